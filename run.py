#!/usr/bin/env python3
"""Play or test Perigee on a machine that has only Python.

python run.py [vrgame arguments]
python run.py test [pytest arguments]
"""

from __future__ import annotations

import ctypes
import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent

# Each module, library or program, and the Debian and Ubuntu packages that bring it.
PIP = {"ensurepip": f"python3.{sys.version_info.minor}-venv"}
GRAPHICS = {"libEGL.so.1": "libegl1 libgl1-mesa-dri", "libGL.so.1": "libgl1"}
X11 = {
    "libX11.so.6": "libx11-6",
    "libXcursor.so.1": "libxcursor1",
    "libXi.so.6": "libxi6",
    "libXinerama.so.1": "libxinerama1",
    "libXrandr.so.2": "libxrandr2",
}
WINDOW_TESTS = {**X11, "Xvfb": "xvfb", "xdotool": "xdotool"}
SHADER_TESTS = {"glslangValidator": "glslang-tools"}


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Perigee needs Python 3.11, 3.12 or 3.13; this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        return test(arguments[1:])
    provide({**GRAPHICS, **(X11 if os.environ.get("DISPLAY") else {})})
    command = [environment(), "-m", "vrgame", *arguments]
    if os.name == "posix":
        os.execv(command[0], command)  # So that signals reach the game itself.
    return subprocess.call(command)


def test(arguments: list[str]) -> int:
    provide({**GRAPHICS, **WINDOW_TESTS, **SHADER_TESTS})
    if sys.platform == "linux" and missing(GRAPHICS):
        sys.exit("The tests cannot run without OpenGL.")
    python = environment()
    left_out = tests_that_cannot_run(python)
    notes = [f"The tests marked {mark!r} were left out: {why}" for mark, why in left_out.items()]
    if notes and os.environ.get("VRGAME_ALL_TESTS"):
        sys.exit("\n".join([*notes, "VRGAME_ALL_TESTS is set, so that is a failure."]))
    chosen = ["-m", " and ".join(f"not {mark}" for mark in left_out)] if left_out else []
    shared = ["--numprocesses=2", "--dist=loadfile"]
    status = subprocess.call([python, "-m", "pytest", *chosen, *shared, *arguments], cwd=ROOT)
    for note in notes:
        say(note)
    return status


def tests_that_cannot_run(python: str) -> dict[str, str]:
    """Each pytest mark that this machine lacks something for, with the cause and the cure."""
    marks = {}
    if lacking := missing(SHADER_TESTS):
        marks["glslang"] = advice(lacking)
    if not may_mount():
        marks["mounts"] = "they need Linux, and root or a system that allows user namespaces."
    if sys.platform != "linux":
        marks["window"] = marks["monado"] = "they need Linux."
    elif lacking := missing(WINDOW_TESTS):
        marks["window"] = marks["monado"] = advice(lacking)
    else:
        trial = [python, "-m", "lab", "--validate", "--", "-c", "pass"]
        say("Trying Monado, which the first time may mean fetching it.")
        tried = subprocess.run(trial, cwd=ROOT, capture_output=True, text=True, check=False)
        if tried.returncode:
            marks["monado"] = tried.stderr.strip()
    return marks


def own_mounts() -> list[str]:
    """Put before a command, it keeps what that mounts from every other process."""
    return ["unshare", "--mount", *(["--map-root-user"] if os.geteuid() else [])]


def may_mount() -> bool:
    if sys.platform != "linux" or not shutil.which("unshare"):
        return False
    trial = [*own_mounts(), "mount", "--bind", "-o", "ro", str(ROOT), str(ROOT)]
    return not subprocess.call(trial, stderr=subprocess.DEVNULL)


def environment() -> str:
    """The Python of the game's own virtual environment, which is brought up to date."""
    folder = ROOT / ".venv"
    if not os.access(folder if folder.exists() else ROOT, os.W_OK):
        folder = Path.home() / ".cache/vrgame/venv"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    # Each stamp is written only once its step is whole, so an interrupted one is done again.
    made, filled = folder / "made-for.txt", folder / "filled-with.txt"
    maker, pins = f"{sys.version}\n{ROOT}", digest_of_pins()
    if not (python.exists() and stamped(made, maker)):
        create(folder)
        made.write_text(maker, encoding="utf-8")
    if not stamped(filled, pins):
        say(f"Installing the game's Python packages in {folder}; this is done once.")
        pip = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if subprocess.call([*pip, "-c", "constraints.txt", "-e", ".[test]"], cwd=ROOT, stdout=2):
            sys.exit("The packages could not be installed; pip says why above.")
        filled.write_text(pins, encoding="utf-8")
    return str(python)


def create(folder: Path) -> None:
    if missing(PIP):
        sys.exit("This Python cannot make a virtual environment without ensurepip.")
    try:
        venv.create(folder, clear=True, with_pip=True, symlinks=os.name == "posix")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"No virtual environment could be made in {folder}: {error}")


def digest_of_pins() -> str:
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pins = (ROOT / "constraints.txt").read_bytes()
    return hashlib.sha256(repr(project).encode() + pins).hexdigest()


def stamped(stamp: Path, text: str) -> bool:
    return stamp.exists() and stamp.read_text(encoding="utf-8") == text


def provide(needs: dict[str, str]) -> None:
    if sys.platform == "linux" and (lacking := missing({**PIP, **needs})):
        install(lacking)


def missing(needs: dict[str, str]) -> dict[str, str]:
    return {name: packages for name, packages in needs.items() if not is_present(name)}


def is_present(name: str) -> bool:
    if name in PIP:
        importlib.invalidate_caches()
        return bool(importlib.util.find_spec(name))
    if ".so" not in name:
        return bool(shutil.which(name))
    try:
        ctypes.CDLL(name)
    except OSError:
        return False
    return True


def install(lacking: dict[str, str]) -> None:
    """Install system packages if that needs no password, and otherwise say how to."""
    apt = apt_get()
    if apt:
        packages = " ".join(lacking.values()).split()
        say(f"Installing system packages: {' '.join(packages)}")
        # A source that cannot be reached fails the update, yet may not be needed.
        subprocess.call([*apt, "update"], stdout=subprocess.DEVNULL)
        command = [*apt, "install", "-y", "--no-install-recommends", *packages]
        if not subprocess.call(command, stdout=subprocess.DEVNULL):
            return
    say(f"Some system packages are missing: {advice(lacking)}")


def apt_get() -> list[str] | None:
    command = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    if not shutil.which("apt-get"):
        return None
    if os.geteuid() == 0:
        return command
    trial = ["sudo", "-n", "true"]
    may = shutil.which("sudo") and not subprocess.call(trial, stderr=subprocess.DEVNULL)
    return ["sudo", "-n", *command] if may else None


def advice(lacking: dict[str, str]) -> str:
    if shutil.which("apt-get"):
        return f"run\n    sudo apt-get install {' '.join(lacking.values())}"
    return f"install {', '.join(lacking)}."


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(1)
