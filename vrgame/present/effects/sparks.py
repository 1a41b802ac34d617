"""A spray of sparks, which cool from white through orange as they fly."""

import math

from vrgame.frame.scene import Shape
from vrgame.maths.kernels import shared
from vrgame.maths.noise import scramble, uniform
from vrgame.maths.vector import Vec, add, along, scale, unit
from vrgame.present.effects.canvas import Canvas, detail, sprite

BRIGHTNESS = 40.0
SPARKS_PER_RADIAN = 500.0
"""A distant spray needs fewer."""


@shared
def scatter(seed: int, index: int) -> Vec:
    """A direction. It is less even than `on_sphere`'s, and needs one hash and no sine."""
    bits = scramble(seed, index)
    return unit(((bits & 1023) - 511.5, (bits >> 10 & 1023) - 511.5, (bits >> 20 & 1023) - 511.5))


@shared
def spray(
    canvas: Canvas, at: Vec, lean: Vec, reach: float, count: int, seed: int, age: float
) -> None:
    """`age` runs from 0 to 1. A `lean` of length 1 keeps the sparks to one side of a surface."""
    for i in range(
        min(count, int(detail(canvas.sight, at, reach, 2.0 * reach) * SPARKS_PER_RADIAN))
    ):
        own = scramble(seed, i)
        spent = age / (0.35 + 0.65 * uniform(own, 0))
        if spent < 1.0:
            path = scale(add(scatter(own, 1), lean), reach * (0.25 + 0.75 * uniform(own, 2)))
            head, heat = spent * (1.6 - 0.75 * spent), 1.0 - spent
            colour = scale((1.0, 0.15 + 0.55 * heat, 0.4 * heat * heat), BRIGHTNESS * heat)
            tip, streak = along(at, path, head), scale(path, -head * (0.06 + 0.14 * heat))
            sprite(canvas, Shape.SPARK, tip, 0.022 * math.sqrt(reach), streak, colour, 0.0, 0.0)
