"""What a world's ground is made of."""

from typing import NamedTuple

from vrgame.content.footing import Footing
from vrgame.content.terrain.relief import Relief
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
    """`slope` is rise over run."""
    shade = 0.3 + 0.2 * height / relief.highest - 0.1 * min(slope, 1.0)
    return Cover((shade, shade, shade), 0.0, 0.0, Footing.ROCK.value)
