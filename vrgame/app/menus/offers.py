"""The blueprints that the skirmish page offers. Each is read only when the dial comes to it."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from vrgame.content.enclosures import Enclosure, assembly_in, enclose_file
from vrgame.content.fields import Shelf
from vrgame.content.library import files_on
from vrgame.content.skirmish import OWN_SHIP
from vrgame.errors import BadInputError


class Offer(NamedTuple):
    title: str
    enclosure: Enclosure


def blueprint_files() -> list[Path]:
    return [path for _, path in sorted(files_on(Shelf.BLUEPRINT).items())]


def offer_of(path: Path) -> Offer | None:
    """None if it cannot be read, or cannot fly."""
    try:
        return _offer(path, path.stat().st_mtime_ns)
    except OSError:
        return None


@lru_cache(256)
def _offer(path: Path, _written: int) -> Offer | None:
    try:
        enclosure = enclose_file(OWN_SHIP, path)
        return Offer(assembly_in(enclosure).ship.title, enclosure)
    except BadInputError:
        return None
