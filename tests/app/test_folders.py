"""The game in an awkward home, started from a folder that it cannot write to."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import run
from vrgame import folders
from vrgame.maths.kernels import source_digest

# Root writes through any permissions, so the checkout is mounted read-only, for one process.
READ_ONLY = 'mount --bind -o ro "$0" "$0" && cd "$0" && ! touch probe 2>/dev/null && exec "$@"'
QUICK_TO_COMPILE = "vrgame.present.effects.sight"


@pytest.mark.mounts
def test_a_cyrillic_home_with_spaces_and_a_read_only_install_work_kernel_cache_included(tmp_path):
    home = tmp_path / "Юрий Гагарин"
    cache, settings = home / ".cache/vrgame", home / ".config/vrgame/settings.toml"
    own = cache / "kernels" / source_digest(QUICK_TO_COMPILE)
    for folder in (own, settings.parent):
        folder.mkdir(parents=True)
    # All but one module's kernels are borrowed, since compiling them would take minutes.
    for entry in [*folders.cache().iterdir(), *(folders.cache() / "kernels").iterdir()]:
        link = cache / entry.relative_to(folders.cache())
        if not link.exists():
            link.symlink_to(entry)
    for shaders in Path.home().glob(".cache/mesa_shader_cache*"):
        (cache.parent / shaders.name).symlink_to(shaders)
    settings.write_text('[graphics]\npreset = "low"\nvsync = "да"\n', encoding="utf-8")
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("VRGAME_", "XDG_"))}
    alone = run.own_mounts()
    shot = ["shot", "picket", "--size", "64x64", "--out", home / "снимок 1.png"]
    done = subprocess.run(
        [*alone, "sh", "-c", READ_ONLY, folders.SHIPPED, sys.executable, "-m", "vrgame", *shot],
        env=kept | {"HOME": str(home)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert f"{settings}:3: " in done.stderr
    assert Image.open(home / "снимок 1.png").getbbox()
    assert list(own.rglob("*.nbc"))
