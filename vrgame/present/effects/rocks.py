"""The chips that come off an asteroid."""

import math

from vrgame.maths.kernels import Row, shared
from vrgame.maths.noise import on_sphere, scramble, uniform
from vrgame.maths.quaternion import about
from vrgame.maths.vector import Vec, add, along, scale, smoothstep, vec
from vrgame.present.effects.canvas import Canvas, Piece, Stage, detail, solid
from vrgame.present.effects.debris import clear_of_cabin

CHIPS = 7
RUBBLE_SECONDS = 9.0
"""Of a whole rock that breaks up."""


@shared
def show_rubble(
    canvas: Canvas, stage: Stage, event: Row, at: Vec, size: float, share: float
) -> None:
    """`share` runs from 0 to 1. A chip is a small copy of the rock that it came from."""
    count = 500.0 * detail(canvas.sight, at, size, 6.0 * size) if share < 1.0 else 0.0
    kind = stage.fleet.kinds[event["kind"]]
    model, livery = stage.fleet.mounts[kind["first_mount"]]["model"], stage.liveries[event["side"]]
    for i in range(min(CHIPS, math.ceil(count))):
        own, shown = scramble(event["seed"], i), min(1.0, count - i)
        path = scale(add(on_sphere(own, 0), scale(vec(event["normal"]), 1.2)), size)
        chip = along(at, path, 0.2 + share * (2.0 + 3.0 * uniform(own, 2)))
        radius = size * (0.08 + 0.2 * uniform(own, 3)) * smoothstep(1.0, 0.7, share) * shown
        radius *= clear_of_cabin(canvas, chip, radius)
        turn = about(on_sphere(own, 4), 2.0 + 6.0 * share)
        solid(canvas, model, Piece(chip, turn, radius / kind["radius"]), livery, i, 0.0)
