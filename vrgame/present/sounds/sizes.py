"""How a thing's size is heard."""

from vrgame.frame.sound import Sound
from vrgame.maths.kernels import Row, shared
from vrgame.maths.vector import clamp
from vrgame.present.demise import HULK_RADIUS

FIGHTER, MEDIUM, LARGE = 7.0, 10.0, HULK_RADIUS
"""Radii in metres: the one that sounds are made for, and those from which a thing is more."""


@shared
def is_large(kind: Row) -> bool:
    return bool(kind["radius"] >= LARGE)


@shared
def depth_of(radius: float) -> float:
    """The pitch at which something of this size makes a fighter's sound."""
    return clamp((FIGHTER / max(radius, 1.0)) ** 0.3, 0.55, 1.25)


@shared
def explosion_of(radius: float) -> int:
    if radius >= LARGE:
        return Sound.LARGE_EXPLOSION.value
    return Sound.MEDIUM_EXPLOSION.value if radius >= MEDIUM else Sound.SMALL_EXPLOSION.value
