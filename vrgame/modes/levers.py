"""`Levers`: the six axes of flight, the trigger and the boost."""

import math

from msgspec import Struct

from vrgame.maths.vector import ZERO, Vec, add, clamp


class Levers(Struct, frozen=True):
    move: Vec = ZERO
    turn: Vec = ZERO
    boost: bool = False
    fire: bool = False
    look: tuple[float, float] = (0.0, 0.0)
    """Right and up, from -1 to 1, for a head that is not tracked."""

    def __add__(self, other: "Levers") -> "Levers":
        return Levers(
            limited(add(self.move, other.move)),
            limited(add(self.turn, other.turn)),
            self.boost or other.boost,
            self.fire or other.fire,
            max(self.look, other.look, key=lambda look: math.hypot(*look)),
        )


def limited(axes: Vec) -> Vec:
    return clamp(axes[0], -1.0, 1.0), clamp(axes[1], -1.0, 1.0), clamp(axes[2], -1.0, 1.0)
