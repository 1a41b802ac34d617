"""Where Monado is: installed on this machine, or unpacked from Debian 13 into a cache folder.

Unpacking needs no root and changes nothing else. Debian 13's libraries need its own C library,
so Monado, and any program that loads Monado's client, is started by its dynamic linker.
"""

import shutil
import subprocess
import sys
import sysconfig
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

import platformdirs

from lab.waiting import LabError

TREE = platformdirs.user_cache_path("vrgame-lab") / "trixie-1"
"""The number changes with the list of packages."""

_PACKAGES = (
    *("monado-service", "monado-cli", "libopenxr1-monado", "mesa-vulkan-drivers"),
    *("libgl1-mesa-dri", "libglx-mesa0", "libegl-mesa0", "openxr-layer-corevalidation"),
    *("libxcursor1", "libxi6", "libxinerama1", "libxrandr2"),
    # PyOpenGL tries unversioned names first, and would load the machine's copy beside this one.
    *("libgl-dev", "libegl-dev", "libopengl-dev", "libgles-dev"),
)
_LIBRARY_FOLDERS = (".", "..", "blas", "lapack", "pulseaudio", "libproxy")
"""An installed system reaches all but the first two by links or by absolute paths."""
_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
_MANIFEST = "share/openxr/1/openxr_monado.json"
_CURE = "install Monado (its service, its command-line tools and its OpenXR library)"


@dataclass(frozen=True)
class Installation:
    prefix: Path
    launcher: tuple[str, ...] = ()
    """Goes before the command of any program that talks to this Monado."""
    environment: dict[str, str] = field(default_factory=dict)

    @property
    def manifest(self) -> Path:
        return self.prefix / _MANIFEST

    def validation_layer(self) -> Path:
        """The library of Khronos's validation layer."""
        for prefix in (self.prefix, Path("/usr")):
            for folder in ("lib/*/openxr/1/api_layers", "lib", "lib64"):
                for library in prefix.glob(f"{folder}/libXrApiLayer_core_validation.so"):
                    return library
        raise LabError("OpenXR's validation layer is missing; install openxr-layer-corevalidation")

    def command(self, program: str) -> list[str]:
        return [*self.launcher, str(self.prefix / "bin" / program)]


def find_monado() -> Installation:
    """The installed Monado, or else Debian 13's, which is fetched the first time."""
    if service := shutil.which("monado-service"):
        installed = Installation(Path(service).resolve().parent.parent)
        if installed.manifest.is_file():
            return installed
    if not TREE.is_dir():
        _unpack(_debian_mirror())
    return _unpacked()


def _unpacked() -> Installation:
    libraries = TREE / "usr/lib" / sysconfig.get_config_var("MULTIARCH")
    linker = next(libraries.glob("ld-linux*.so*"))
    search = ":".join(str(libraries / folder) for folder in _LIBRARY_FOLDERS)
    software_vulkan = next((TREE / "usr/share/vulkan/icd.d").glob("lvp_icd*.json"))
    return Installation(
        TREE / "usr",
        (str(linker), "--library-path", search),
        # Textures are shared between Vulkan and OpenGL, so both must be this Mesa's software ones.
        {
            "VK_DRIVER_FILES": str(software_vulkan),
            "LIBGL_ALWAYS_SOFTWARE": "1",
            "__GLX_VENDOR_LIBRARY_NAME": "mesa",
        },
    )


def _debian_mirror() -> str:
    """The mirror that this machine's apt already uses for Debian itself."""
    if shutil.which("apt-get"):
        listing = ["apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)"]
        for address in _run(listing).split():
            if address.rstrip("/").endswith("/debian"):
                return address
    raise LabError(
        f"Monado is not installed, and apt has no Debian mirror to fetch it from; {_CURE}"
    )


def _unpack(mirror: str) -> None:
    print(f"Unpacking Debian 13's Monado into {TREE}; this is done once.", file=sys.stderr)
    try:
        TREE.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=TREE.parent) as scratch:
            draft = Path(scratch, "tree")
            for package in _download(mirror, Path(scratch)):
                _run(["dpkg-deb", "--extract", str(package), str(draft)])
            draft.rename(TREE)
    except OSError as error:
        raise LabError(f"Monado cannot be unpacked ({error}); {_CURE}") from None


def _download(mirror: str, scratch: Path) -> list[Path]:
    """Have apt resolve, fetch and verify the packages, as for a machine with nothing on it."""
    for folder in ("lists/partial", "archives/partial", "empty"):
        (scratch / folder).mkdir(parents=True)
    (scratch / "status").touch()
    (scratch / "sources.list").write_text(f"deb [signed-by={_KEYRING}] {mirror} trixie main\n")
    settings = {
        "Dir::State": scratch,
        "Dir::State::lists": scratch / "lists",
        "Dir::State::status": scratch / "status",
        "Dir::Cache": scratch,
        "Dir::Cache::archives": scratch / "archives",
        "Dir::Etc::SourceList": scratch / "sources.list",
        "Dir::Etc::SourceParts": scratch / "empty",
        "Dir::Etc::PreferencesParts": scratch / "empty",
        "Acquire::Retries": 3,
    }
    apt = ["apt-get", "-qq", *(f"-o{key}={value}" for key, value in settings.items())]
    _run([*apt, "update", "--error-on=any"])
    _run([*apt, "install", "--download-only", "--no-install-recommends", *_PACKAGES])
    return sorted((scratch / "archives").glob("*.deb"))


def _run(command: list[str]) -> str:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        complaint = done.stderr.strip().rpartition("\n")[2]
        raise LabError(f"Monado cannot be fetched ({command[0]}: {complaint}); {_CURE}")
    return done.stdout
