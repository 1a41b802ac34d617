"""The player out of the seat, and what moves in their ship."""

from msgspec import Struct

from vrgame.content.footing import Footing
from vrgame.maths.vector import UP, ZERO, Vec


class Walker(Struct, frozen=True, gc=False):
    aboard: int
    """The handle of the ship whose space the rest is in, or NOBODY for the level's frame."""
    feet: Vec
    velocity: Vec = ZERO
    eye: float = 1.65
    """Above the feet. It sinks in a crouch."""
    grounded: bool = True
    footing: Footing = Footing.METAL
    landed: float = 0.0
    """The speed at which the feet came down in this tick."""
    room: int = -1
    """Of the player's deck, or NOBODY outside it."""
    up: Vec = UP
    stepped: Vec = ZERO
    """How much of this tick's `Walk.step` was made."""


class Arc(Struct, frozen=True, gc=False):
    """Where a `Teleport` would lead, in the walker's space."""

    points: tuple[Vec, ...]
    valid: bool
    """The feet would stand on the last point."""


class Hatches(Struct, frozen=True, gc=False):
    doors: tuple[float, ...] = ()
    """How far each of the deck's is open, from 0 to 1."""
    ramp: float = 0.0
    """Radians by which it has swung down from shut."""
