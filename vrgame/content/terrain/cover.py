"""What a world's ground is made of."""

from typing import NamedTuple

from vrgame.content.terrain.relief import Relief, sampled
from vrgame.maths.kernels import shared
from vrgame.maths.vector import Vec


class Cover(NamedTuple):
    albedo: Vec
    """Linear."""
    wet: float
    """1 on a sea or a lake."""
    glow: float
    """Of lava, from 0 to 1."""
    footing: int
    """A `Footing`."""


@shared
def cover(relief: Relief, up: Vec, height: float, slope: float, finest: float) -> Cover:
    """`slope` is rise over run. `height` is what `relief.height` gives there."""
    _, red, green, blue, wet, glow, footing = sampled(relief, up, finest, abs(slope))
    return Cover((red, green, blue), wet, glow, int(footing))
