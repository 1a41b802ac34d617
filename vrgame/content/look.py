"""The look: the colours that carry meaning."""

from functools import cache

from vrgame.content import reading
from vrgame.content.fields import Colour, Format, Section, Shelf
from vrgame.content.library import find


class Livery(Section, frozen=True):
    """The colours of one side."""

    paint: Colour
    trim: Colour
    bolt: Colour
    engine: Colour
    marker: Colour


class Holograms(Section, frozen=True):
    plain: Colour
    bright: Colour
    shield: Colour
    warning: Colour


class Look(Section, frozen=True):
    format: Format
    friendly: Livery
    neutral: Livery
    enemy: Livery
    holograms: Holograms

    @property
    def liveries(self) -> tuple[Livery, Livery, Livery]:
        """Indexed by `Side`."""
        return self.friendly, self.neutral, self.enemy


@cache
def load_look() -> Look:
    return reading.read(find(Shelf.LOOK, "default"), Look)
