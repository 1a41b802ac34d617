"""Ordnance leaving its rail, and warheads and flak shells going off."""

import math

from vrgame.frame.scene import Shape
from vrgame.frame.snapshot import Munition, is_flak
from vrgame.maths.kernels import Row, shared
from vrgame.maths.noise import on_sphere, scramble, uniform
from vrgame.maths.vector import ZERO, along, scale, vec
from vrgame.present.effects.blasts import FLAME, blast
from vrgame.present.effects.canvas import Canvas, Stage, detail, glow, light, sprite
from vrgame.present.effects.memory import BRIEF_SECONDS, FLAK_SECONDS, coasted, riding
from vrgame.present.effects.sparks import spray

FLAK_PUFFS = 5
SMALLEST_FLAK = 0.002
"""A burst that takes up less of an angle is a flash with no smoke."""
FIREBALL, SWELLING = 0.3, 0.003
"""A warhead's blast as a share of the radius within which it harms, and more for each metre."""
SHOCK_SECONDS = 0.5
SMALLEST_SHOCK = 0.005
"""The angle of a burst's radius under which it has no ring."""
SHOCK = (20.0, 16.0, 12.0)
EXHAUST = (0.45, 0.45, 0.47)


@shared
def show_burst(canvas: Canvas, burst: Row, age: float) -> None:
    at, size, seed = vec(burst["position"]), burst["size"], burst["seed"]
    if is_flak(burst):
        if age < FLAK_SECONDS:
            _flak(canvas, burst, age / FLAK_SECONDS)
        return
    blast(canvas, at, vec(burst["velocity"]), size * (FIREBALL + SWELLING * size), seed, age)
    share = age / SHOCK_SECONDS
    if share < 1.0 and detail(canvas.sight, at, size, 2.5 * size) > SMALLEST_SHOCK:
        radius = 2.5 * size * math.sqrt(share)
        sprite(canvas, Shape.RING, at, radius, on_sphere(seed, 5), SHOCK, share, uniform(seed, 6))


@shared
def _flak(canvas: Canvas, burst: Row, share: float) -> None:
    """A hard flash, splinters, and a knot of black smoke that hangs where the shell was."""
    at, size, seed = vec(burst["position"]), 0.45 * burst["size"], burst["seed"]
    angle = detail(canvas.sight, at, size, 8.0 * size)
    if angle < SMALLEST_FLAK and (angle == 0.0 or share > 0.2):
        return
    flash, puffs = math.exp(-25.0 * share), 1.0 + 300.0 * (angle - SMALLEST_FLAK)
    swell, cooled = size * (1.0 - 0.7 * flash + 0.5 * share), 0.48 * (1.0 - flash) + 0.52 * share
    for i in range(min(FLAK_PUFFS, math.ceil(puffs - 1.0))):
        own = scramble(seed, i)
        centre = along(at, on_sphere(own, 0), 0.7 * swell * min(i, 1))
        radius = swell * (0.6 * min(1.0, puffs - 1.0 - i) if i else min(1.0, 5.0 * (puffs - 1.0)))
        sprite(canvas, Shape.FIRE, centre, radius, ZERO, FLAME, cooled, uniform(own, 1))
    if share < 0.2:
        colour = scale((1.0, 0.6, 0.25), 40.0 * flash)
        glow(canvas, at, 3.5 * size, colour)
        light(canvas, at, 2.0 * size, 8.0 * size, scale(colour, 4.0))
        spray(canvas, at, ZERO, 3.5 * size, int(min(24.0, 4.0 * puffs - 8.0)), seed, 5.0 * share)


@shared
def show_launch(canvas: Canvas, stage: Stage, launch: Row, age: float) -> None:
    size = 3.0 if launch["size"] == Munition.TORPEDO.value else 1.2
    share, at = age / BRIEF_SECONDS, coasted(launch, 0.6 * age)
    if share >= 1.0 or detail(canvas.sight, at, size, 30.0 * size) < 0.001:
        return
    seed = uniform(launch["seed"], 0)
    sprite(
        canvas, Shape.SMOKE, at, size * (1.0 + 3.0 * math.sqrt(share)), ZERO, EXHAUST, share, seed
    )
    if share < 0.25:
        rail, flash = riding(stage, launch), scale((1.0, 0.7, 0.4), 30.0 * (1.0 - 4.0 * share) ** 2)
        glow(canvas, rail, 2.0 * size, flash)
        light(canvas, rail, 3.0 * size, 12.0 * size, flash)
