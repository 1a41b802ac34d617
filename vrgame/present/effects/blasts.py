"""An explosion of any size: a flash, a fireball that cools to smoke, and sparks."""

import math

from vrgame.frame.scene import Shape
from vrgame.maths.kernels import shared
from vrgame.maths.noise import on_sphere, scramble, uniform
from vrgame.maths.vector import ZERO, Vec, along, clamp, scale
from vrgame.present.effects.canvas import Canvas, apparent, glow, light, sprite
from vrgame.present.effects.sparks import spray

FLAME = (40.0, 40.0, 40.0)
"""Ordinary fire: the shader gives it the colour of its heat."""
BILLOWS = 20
SPARKS = 80
READABLE = 0.04
"""A blast that takes up less of an angle than this is enlarged, so that a far kill still tells."""
COAST_SECONDS = 1.5
"""A fireball keeps its ship's speed for about this long, so that the pieces fly on out of it."""


@shared
def blast_seconds(size: float) -> float:
    """Large things burn slowly, which is most of what makes them look large."""
    return float(1.4 * size**0.33)


@shared
def blast(canvas: Canvas, at: Vec, velocity: Vec, size: float, seed: int, age: float) -> None:
    """`size` is the radius of what blew up, and `age` is in seconds."""
    share = age / blast_seconds(size)
    if not 0.0 <= share < 1.0:
        return
    at = along(at, velocity, COAST_SECONDS * (1.0 - math.exp(-age / COAST_SECONDS)))
    size *= clamp(math.sqrt(READABLE / apparent(canvas, at, size)), 1.0, 1.7)
    swell = 1.3 * (1.0 - math.exp(-22.0 * share)) + 1.0 * share
    for i in range(BILLOWS if apparent(canvas, at, size) > 0.004 else BILLOWS // 3):
        own = scramble(seed, i)
        # The outermost come first and cool first, so that smoke frames a heart of flame.
        inward = (i * 3 % BILLOWS if i < BILLOWS // 3 else i) / BILLOWS
        spent = share / (0.6 + 0.4 * uniform(own, 0))
        if spent < 1.0:
            flung = (1.0 - inward) * (0.9 + 1.3 * uniform(own, 4) ** 2) + 0.15
            centre = along(at, on_sphere(own, 1), size * swell * flung)
            radius = size * (0.25 + 0.75 * swell) * (0.35 + 0.55 * inward + 0.3 * uniform(own, 2))
            cooled = spent ** (0.65 + 0.45 * inward)
            sprite(canvas, Shape.FIRE, centre, radius, ZERO, FLAME, cooled, uniform(own, 3))
    spray(canvas, at, ZERO, 9.0 * size, SPARKS, seed + 1, min(1.0, 1.3 * share))
    flash, embers = math.exp(-22.0 * share), (1.0 - share) ** 5
    glow(canvas, at, 6.0 * size, scale((1.0, 0.3 + 0.4 * flash, 0.05 + 0.4 * flash), 40.0 * flash))
    colour = (260.0 * embers, 85.0 * embers + 90.0 * flash, 16.0 * embers + 90.0 * flash)
    light(canvas, at, 3.0 * size, 18.0 * size, colour)
