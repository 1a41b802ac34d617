"""The air round the ship: how dense it is, how it drags, and how hot it gets."""

import math

from vrgame.maths.kernels import Row, shared
from vrgame.maths.vector import smoothstep
from vrgame.sim.voyage.bounds import THIN_AIR

BALLISTIC = 6000.0
"""The ship's mass over its drag area, in kg/m²."""
GLOW = (math.log(3e8), math.log(3e10))
"""From the first glow to the fiercest, in the root of the density times the cube of the speed."""


@shared
def density_at(body: Row, distance: float) -> float:
    if body["air_density"] == 0.0:
        return 0.0
    return float(body["air_density"] * math.exp((body["radius"] - distance) / body["scale_height"]))


@shared
def kept_by_drag(density: float, speed: float, seconds: float) -> float:
    """The share of a speed that is left after a time. It is exact, so no air is too thick."""
    return 1.0 / (1.0 + density * speed * seconds / (2.0 * BALLISTIC))


@shared
def heat_of(density: float, speed: float) -> float:
    flux = math.log(math.sqrt(density) * speed * speed * speed + 1.0)
    return smoothstep(GLOW[0], GLOW[1], flux) * smoothstep(THIN_AIR, 6.0 * THIN_AIR, density)
