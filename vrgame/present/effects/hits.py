"""What a bolt does to a shield or a hull, and what one hull does to another."""

import math

from vrgame.frame.scene import Shape
from vrgame.maths.kernels import Row, shared
from vrgame.maths.noise import uniform
from vrgame.maths.vector import ZERO, along, clamp, scale, vec
from vrgame.present.effects.blasts import FLAME
from vrgame.present.effects.canvas import Canvas, Stage, glow, light, sprite
from vrgame.present.effects.memory import riding
from vrgame.present.effects.sparks import spray

SHIELD = (0.16, 0.62, 1.0)
SHIELD_SECONDS = 0.55
SPARK_SECONDS = 0.8
MUTED = 0.35
"""The strength of a hit that comes hard on the heels of another."""


@shared
def show_shield_hit(canvas: Canvas, stage: Stage, hit: Row, age: float) -> None:
    share = age / SHIELD_SECONDS
    if share < 1.0:
        size = 1.5 * math.sqrt(stage.fleet.kinds[hit["kind"]]["radius"])
        normal = vec(hit["normal"])
        at = along(riding(stage, hit), normal, 0.15 * size)
        colour = scale(SHIELD, 24.0 * (MUTED if hit["muted"] else 1.0) * (1.0 - share) ** 2)
        sprite(canvas, Shape.SHIELD, at, size, normal, colour, share, uniform(hit["seed"], 0))
        glow(canvas, at, size, scale(colour, 1.4 * math.exp(-6.0 * share)))
        light(canvas, along(at, normal, 0.4 * size), size, 5.0 * size, scale(colour, 2.0))


@shared
def show_strike(canvas: Canvas, stage: Stage, hit: Row, age: float) -> None:
    """A bolt on bare hull, or a collision: `size`, the damage or the speed, sets the scale."""
    share = age / SPARK_SECONDS
    if share < 1.0:
        size = clamp(0.7 * math.sqrt(hit["size"]), 0.6, 5.0)
        normal = vec(hit["normal"])
        at = along(riding(stage, hit), normal, 0.2 * size)
        puff = along(at, normal, 2.0 * size * share)
        seed = uniform(hit["seed"], 0)
        sprite(canvas, Shape.FIRE, puff, size * (0.6 + 1.2 * share), ZERO, FLAME, share**0.6, seed)
        spray(canvas, at, normal, 6.0 * size, 24, hit["seed"], share)
        flash = scale((1.0, 0.6, 0.25), 40.0 * (MUTED if hit["muted"] else 1.0) * (1 - share) ** 7)
        glow(canvas, at, 3.0 * size, flash)
        light(canvas, along(at, normal, size), 2.0 * size, 10.0 * size, scale(flash, 3.0))
