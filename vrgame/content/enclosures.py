"""A level's script, and the blueprints that fly in it. Its text encloses a copy of each, and so a
recording or a save goes on working whatever becomes of their files."""

from __future__ import annotations

import base64
import zlib
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta

from vrgame.content import reading
from vrgame.content.fields import Name, Section, Shelf
from vrgame.content.fleet import Assembly
from vrgame.content.library import find
from vrgame.errors import BadInputError

if TYPE_CHECKING:
    from vrgame.content.workshop.catalogue import Catalogue

LONGEST_TEXT = 32 << 20
"""Of a level with its enclosures."""


class Enclosure(Section, frozen=True):
    name: Name
    packed: Annotated[str, Meta(max_length=LONGEST_TEXT)]
    """The file, deflated and in Base64."""

    @property
    def text(self) -> str:
        """To follow a level's. A literal string is read many times faster than any other."""
        name = "".join(f"\\U{ord(letter):08x}" for letter in self.name)
        return f"\n[[enclosure]]\nname = \"{name}\"\npacked = '{self.packed}'\n"

    def opened(self, most: int, source: str) -> bytes:
        """Raises `BadInputError`."""
        try:
            return zlib.decompressobj().decompress(base64.b64decode(self.packed), most)
        except (ValueError, zlib.error):
            raise BadInputError(f"{source}: the level's copy of it is damaged") from None


def enclose(name: str, spelt: bytes) -> Enclosure:
    return Enclosure(name, base64.b64encode(zlib.compress(spelt)).decode())


def enclose_file(name: str, path: Path | None = None) -> Enclosure:
    """Without a `path`, the blueprint of that name."""
    from vrgame.content.workshop.blueprints import MOST_BYTES

    text = reading.read_text(path or find(Shelf.BLUEPRINT, name), MOST_BYTES)
    return enclose(name, text.encode())


def assembly_in(enclosure: Enclosure) -> Assembly:
    """Raises `BadInputError`. A level with no blueprint in it loads nothing of the workshop."""
    from vrgame.content.workshop.catalogue import load_catalogue

    return _assembly(enclosure, load_catalogue())


@lru_cache(64)
def _assembly(enclosure: Enclosure, catalogue: Catalogue) -> Assembly:
    from vrgame.content.workshop.assembling import assembled
    from vrgame.content.workshop.blueprints import MOST_BYTES, parse_blueprint

    source = f"the blueprint {enclosure.name!r}"
    text = enclosure.opened(MOST_BYTES, source).decode(errors="replace")
    return assembled(enclosure.name, parse_blueprint(text, source), catalogue)
