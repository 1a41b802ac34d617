"""A binding: the controls that work one action on one device, and the shape of its axes."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from msgspec import Struct


class Part(Enum):
    """How a control is read as an amount from 0 to 1."""

    BUTTON = ""
    PLUS = "plus"
    """An axis from its centre to one end."""
    MINUS = "minus"
    RISING = "rising"
    """An axis from end to end, as a pedal or a throttle goes."""
    FALLING = "falling"

    @property
    def is_lever(self) -> bool:
        return self in (Part.RISING, Part.FALLING)

    def amount(self, reading: float) -> float:
        signed = -reading if self in (Part.MINUS, Part.FALLING) else reading
        return (signed + 1) / 2 if self.is_lever else max(signed, 0.0)


class Source(NamedTuple):
    control: str
    part: Part = Part.BUTTON

    def overlaps(self, other: "Source") -> bool:
        return self.control == other.control and {self.part, other.part} != {Part.PLUS, Part.MINUS}


class Route(NamedTuple):
    """One way to work an action. Only an analogue action has a `minus`."""

    plus: Source | None
    minus: Source | None = None
    chord: str = ""
    """A button that must be held. While it is, the same controls lose their plain meanings."""

    @classmethod
    def along(cls, axis: str, backwards: bool = False, chord: str = "") -> "Route":
        halves = Source(axis, Part.PLUS), Source(axis, Part.MINUS)
        return cls(halves[backwards], halves[not backwards], chord)

    @property
    def is_whole_axis(self) -> bool:
        plus, minus = self.plus, self.minus
        return bool(plus and minus and plus.control == minus.control and not plus.overlaps(minus))

    @property
    def sources(self) -> Iterator[Source]:
        return filter(None, (self.minus, self.plus))

    def without(self, other: "Route") -> "Route":
        """What is left of it once `other` has taken the controls that they share."""
        if any(self.chord == source.control for source in other.sources) and not other.chord:
            return Route(None)

        def kept(source: Source | None) -> Source | None:
            if source and self.chord == other.chord and any(map(source.overlaps, other.sources)):
                return None
            return None if source and not self.chord and source.control == other.chord else source

        return Route(kept(self.plus), kept(self.minus), self.chord)


class Binding(Struct, frozen=True):
    routes: tuple[Route, ...] = ()
    dead_zone: float = 0.0
    curve: float = 1.0
    """An exponent: above 1, an axis is finer near rest."""
    invert: bool = False

    def shaped(self, amount: float) -> float:
        if amount <= self.dead_zone:
            return 0.0
        return float(min((amount - self.dead_zone) / (1 - self.dead_zone), 1.0) ** self.curve)

    @property
    def has_axis(self) -> bool:
        return any(each.part is not Part.BUTTON for route in self.routes for each in route.sources)
