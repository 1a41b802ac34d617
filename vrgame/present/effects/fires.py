"""Flame and smoke that stream from lost parts, badly hurt ships and wreckage."""

import math

from vrgame.content.hulls import is_fitted
from vrgame.frame.scene import Shape
from vrgame.maths.kernels import Row, shared
from vrgame.maths.noise import scramble, uniform
from vrgame.maths.quaternion import quat, rotate
from vrgame.maths.vector import ZERO, Vec, along, length, scale, smoothstep, unit, vec
from vrgame.present.effects.blasts import FLAME
from vrgame.present.effects.canvas import Canvas, Stage, detail, light, point_on, sprite
from vrgame.present.effects.sparks import scatter

PUFFS = 20
SMALLEST, FULL = 0.0008, 0.008
"""The angle under which a fire is not shown, and how much more it takes to have every puff."""
SMALLEST_BURNING = 0.005
"""A ship that takes up less of an angle has no fire large enough to show."""
GOLDEN = 0.618034
"""Its multiples pick evenly spaced puffs, however many are kept."""
BADLY_HURT = 0.4
"""The share of its hull under which a ship burns."""
LONGEST_TRAIL = 20.0
"""In sizes of the fire: any longer, and its puffs would part."""


@shared
def burn(canvas: Canvas, at: Vec, wind: Vec, size: float, seed: int, time: float) -> None:
    """A fire whose smoke is carried off at the velocity `wind`. It was lit at `time` 0."""
    density = min(1.0, (detail(canvas.sight, at, size, LONGEST_TRAIL * size) - SMALLEST) / FULL)
    if density <= 0.0:
        return
    # A far fire keeps fewer of its puffs, each one larger.
    girth = size / math.sqrt(math.sqrt(max(density, 0.2)))
    seconds = 0.8 * math.sqrt(1.0 + size)
    trail = scale(unit(wind), min(length(wind) * seconds, LONGEST_TRAIL * size))
    beat = time * PUFFS / seconds + uniform(seed, 0)
    for back in range(min(PUFFS - 1, math.floor(beat)), -1, -1):
        born = math.floor(beat) - back
        kept = min(1.0, 5.0 * (1.2 * density - born * GOLDEN % 1.0))
        if kept <= 0.0:
            continue
        share, own = (beat - born) / PUFFS, scramble(seed, born)
        centre = along(along(at, trail, share), scatter(own, 0), size * (0.15 + 0.9 * share))
        radius = kept * girth * (0.8 + 2.0 * share) * smoothstep(-0.03, 0.05, share)
        sprite(
            canvas,
            Shape.FIRE,
            centre,
            radius,
            ZERO,
            FLAME,
            0.12 + 0.88 * math.sqrt(share * math.sqrt(share)),
            uniform(own, 1),
        )
    waver = 70.0 + 8.0 * math.sin(7.0 * time + seed % 7)
    light(canvas, along(at, trail, 0.1), 1.5 * size, 7.0 * size, scale((1.0, 0.33, 0.06), waver))


@shared
def show_damage(canvas: Canvas, stage: Stage, ship: Row) -> None:
    kind = stage.fleet.kinds[ship["kind"]]
    for index in range(kind["mounts"]):
        if not is_fitted(stage.fleet, ship, stage.parts, index):
            mount = stage.fleet.mounts[kind["first_mount"] + index]
            _vent(canvas, stage, ship, vec(mount["position"]), 0.6 * mount["radius"], index)
    hurt = 1.0 - ship["hull"] / (BADLY_HURT * kind["hull"])
    if hurt > 0.0 and kind["pieces"] > 0:
        size = 0.28 * kind["radius"] ** 0.7 * (0.7 + 0.5 * hurt)
        for i in range(1 + int(hurt * kind["radius"] / 40.0)):
            piece = kind["first_piece"] + scramble(ship["handle"], i) % kind["pieces"]
            x, y, z = vec(stage.fleet.pieces[piece]["centre"])
            # A small ship burns aft, clear of its cockpit.
            _vent(canvas, stage, ship, (x, y, abs(z) + size if i == 0 else z), size, -1 - i)


@shared
def _vent(canvas: Canvas, stage: Stage, ship: Row, offset: Vec, size: float, index: int) -> None:
    outward = rotate(quat(ship["orientation"]), unit((offset[0], offset[1] + 0.1, 0.0)))
    wind = along(scale(outward, 5.0 * size), vec(ship["velocity"]), -0.5)
    seed = scramble(ship["handle"], index)
    burn(canvas, point_on(ship, offset), wind, size, seed, stage.time)
