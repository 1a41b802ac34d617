"""What a bolt does to a shield, a hull or a rock, and what one hull does to another."""

import math

from vrgame.frame.scene import Shape
from vrgame.frame.snapshot import Happening
from vrgame.maths.kernels import Row, shared
from vrgame.maths.noise import uniform
from vrgame.maths.vector import ZERO, Vec, along, clamp, scale, vec
from vrgame.present.effects.blasts import FLAME
from vrgame.present.effects.canvas import Canvas, Stage, away, detail, far_glow, glow, light, sprite
from vrgame.present.effects.memory import BRIEF_SECONDS, FLASH_SECONDS, coasted, is_rock, riding
from vrgame.present.effects.rocks import show_rubble
from vrgame.present.effects.sparks import spray

SHIELD = (0.16, 0.62, 1.0)
SPARKING = (1.0, 0.6, 0.25)
SHIELD_SECONDS = 0.55
SPARK_SECONDS = 0.8
MUTED = 0.35
"""The strength of a hit that comes hard on the heels of another."""
SMALLEST = 0.0013
"""A hit that takes up less of an angle is only a glint."""
GLINT = 0.005
"""The least radius of that, in radians."""
SWERVE = 30.0
"""Metres that a struck ship may stray from its course while the hit shows."""


@shared
def show_hit(canvas: Canvas, stage: Stage, hit: Row, age: float) -> None:
    """`size`, the damage or the speed of a collision, sets the scale."""
    shielded, at = hit["what"] == Happening.SHIELD_HIT, coasted(hit, age)
    size, strength = clamp(0.7 * math.sqrt(hit["size"]), 0.6, 12.0), MUTED if hit["muted"] else 1.0
    angle = detail(canvas.sight, at, size, 10.0 * size + SWERVE)
    if angle == 0.0:
        return
    if hit["remote"] or angle < SMALLEST:
        if age < FLASH_SECONDS:
            strength *= 30.0 * (1.0 - age / FLASH_SECONDS) ** 2
            radius = max(3.0 * size, GLINT * away(canvas.sight, at))
            far_glow(canvas, at, radius, scale(SHIELD if shielded else SPARKING, strength))
    elif shielded:
        if age < SHIELD_SECONDS:
            _ripple(canvas, stage, hit, strength, age / SHIELD_SECONDS)
    else:
        at = along(riding(stage, hit), vec(hit["normal"]), 0.2 * size)
        share = age / SPARK_SECONDS
        if is_rock(stage.fleet, hit["kind"]):
            show_rubble(canvas, stage, hit, at, 2.2 * size, age / BRIEF_SECONDS)
        elif share < 1.0:
            _scorch(canvas, hit, at, size, share)
        if share < 0.5:
            flash = scale(SPARKING, 40.0 * strength * (1.0 - share) ** 7)
            glow(canvas, at, 3.0 * size, flash)
            lamp = along(at, vec(hit["normal"]), size)
            light(canvas, lamp, 2.0 * size, 10.0 * size, scale(flash, 3.0))


@shared
def _ripple(canvas: Canvas, stage: Stage, hit: Row, strength: float, share: float) -> None:
    size, normal = 1.5 * math.sqrt(stage.fleet.kinds[hit["kind"]]["radius"]), vec(hit["normal"])
    at = along(riding(stage, hit), normal, 0.15 * size)
    colour = scale(SHIELD, 24.0 * strength * (1.0 - share) ** 2)
    sprite(canvas, Shape.SHIELD, at, size, normal, colour, share, uniform(hit["seed"], 0))
    glow(canvas, at, size, scale(colour, 1.4 * math.exp(-6.0 * share)))
    light(canvas, along(at, normal, 0.4 * size), size, 5.0 * size, scale(colour, 2.0))


@shared
def _scorch(canvas: Canvas, hit: Row, at: Vec, size: float, share: float) -> None:
    normal, seed = vec(hit["normal"]), uniform(hit["seed"], 0)
    puff = along(at, normal, 2.0 * size * share)
    sprite(
        canvas,
        Shape.FIRE,
        puff,
        size * (0.6 + 1.2 * share),
        ZERO,
        FLAME,
        0.1 + 0.9 * share**0.6,
        seed,
    )
    spray(canvas, at, normal, 6.0 * size, 24, hit["seed"], share)
