"""Finds data by name: the game's own, overridden or added to by the user's mods."""

from functools import cache
from pathlib import Path

from vrgame import folders
from vrgame.content.fields import Shelf
from vrgame.errors import BadInputError, unknown

GLTF = (".glb", ".gltf")
"""The endings of the models that are not recipes."""
BLUEPRINT = ".blueprint"

_ENDINGS = {Shelf.MODEL: (".toml", *GLTF), Shelf.BLUEPRINT: (BLUEPRINT,)}


def files_on(shelf: Shelf) -> dict[str, Path]:
    """Each name on a shelf, with its file. Of two mods, the later in the alphabet wins."""
    return _files_on(shelf, folders.home())


def find(shelf: Shelf, name: str) -> Path:
    files = files_on(shelf)
    if name not in files:
        raise BadInputError(unknown(shelf.name.lower(), name, files))
    return files[name]


def versions_of(shelf: Shelf, name: str) -> list[Path]:
    """The game's own file of a name, then each mod's."""
    return [path for path in _shelved(shelf, folders.home()) if path.stem.lower() == name]


def look_again() -> None:
    """Forget which files there are."""
    _files_on.cache_clear()


def is_gltf(path: Path) -> bool:
    return path.suffix.lower() in GLTF


@cache
def _files_on(shelf: Shelf, home: Path) -> dict[str, Path]:
    return {path.stem.lower(): path for path in _shelved(shelf, home)}


def _shelved(shelf: Shelf, home: Path) -> list[Path]:
    at_top = shelf is Shelf.LEVEL or shelf.value.startswith(Shelf.SOUND.value)
    own = folders.SHIPPED if at_top else folders.SHIPPED / "assets"
    endings = _ENDINGS.get(shelf, (".toml",))
    players = [home] if shelf is Shelf.BLUEPRINT else []
    return [
        path
        for root in [own, *sorted((home / "mods").glob("*")), *players]
        for path in sorted((root / shelf.value).glob("*"))
        if path.suffix.lower() in endings and not path.name.startswith(".")
    ]
