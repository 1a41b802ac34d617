"""The part of the look that kernels are given: the colours that carry meaning."""

from vrgame.content.fields import Colour, Section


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


class Colours(Section, frozen=True):
    friendly: Livery
    neutral: Livery
    enemy: Livery
    holograms: Holograms

    @property
    def liveries(self) -> tuple[Livery, Livery, Livery]:
        """Indexed by `Side`."""
        return self.friendly, self.neutral, self.enemy
