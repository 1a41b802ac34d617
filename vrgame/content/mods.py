"""The mods that have a script: a folder in `mods/` with a `main.lua`."""

from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from vrgame import folders
from vrgame.errors import BadInputError, unknown

MAIN = "main.lua"
LONGEST = 256 << 10
"""Bytes."""
_BYTECODE, _UTF_16 = b"\x1b", (b"\xff\xfe", b"\xfe\xff")


class Cover(NamedTuple):
    title: str
    about: str


def scripted_mods() -> dict[str, Path]:
    """Each name, with its script. The user's take the place of the game's own."""
    roots = folders.SHIPPED, folders.home()
    found = (path for root in roots for path in sorted((root / "mods").glob(f"[!.]*/{MAIN}")))
    return {path.parent.name.strip().lower(): path for path in found}


def find_mod(name: str) -> Path:
    mods = scripted_mods()
    if name not in mods:
        raise BadInputError(unknown("mod", name, mods))
    return mods[name]


def read_script(path: Path) -> str:
    try:
        if path.exists() and not path.is_file():
            raise BadInputError(f"{path}: is not a file")
        with path.open("rb") as file:
            data = file.read(LONGEST + 1)
    except OSError as error:
        raise BadInputError(f"{path}: cannot be read: {error.strerror}") from None
    if len(data) > LONGEST:
        raise BadInputError(f"{path}: is larger than {LONGEST >> 10} KiB")
    if data.startswith((_BYTECODE, *_UTF_16)):
        raise BadInputError(f"{path}: must be Lua's source, saved as UTF-8")
    return data.decode("utf-8-sig", errors="surrogateescape")


def cover_of(path: Path) -> Cover:
    """From the comment that it begins with: the first line, and the rest."""
    try:
        lines = read_script(path).encode(errors="replace").decode().splitlines()
    except BadInputError:
        lines = []
    heading = takewhile(lambda line: line.startswith("-- "), lines[:4])
    title, *about = [line[3:].strip() for line in heading] or [""]
    return Cover((title or path.parent.name)[:40], " ".join(about)[:200])
