"""What a world's ground is made of."""

from typing import NamedTuple

from vrgame.content.terrain.relief import Relief, sampled
from vrgame.maths.kernels import shared
from vrgame.maths.vector import Vec

CLEARED = 0.5
"""A sample's footing has this much added where all rocks are cleared away."""


class Cover(NamedTuple):
    albedo: Vec
    """Linear."""
    wet: float
    """1 on a sea or a lake."""
    glow: float
    """Of lava, from 0 to 1."""
    footing: int
    """A `Footing`."""
    cleared: float = 0.0
    """The share of its rocks that a map has taken away."""


@shared
def cover(relief: Relief, up: Vec, height: float, slope: float, finest: float) -> Cover:
    """`slope` is rise over run. `height` is what `relief.height` gives there."""
    _, red, green, blue, wet, glow, footing = sampled(relief, up, finest, abs(slope))
    return Cover((red, green, blue), wet, glow, int(footing), footing % 1.0 / CLEARED)
