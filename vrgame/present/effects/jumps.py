"""The flash of a ship that warps in or out."""

import math

from vrgame.frame.scene import Shape
from vrgame.frame.snapshot import Happening
from vrgame.maths.kernels import Row, shared
from vrgame.maths.noise import uniform
from vrgame.maths.quaternion import quat, rotate
from vrgame.maths.vector import FORWARD, scale, vec
from vrgame.present.effects.canvas import Canvas, Stage, detail, far_glow, glow, light, sprite
from vrgame.present.effects.memory import BRIEF_SECONDS, riding

COLOUR = (0.55, 0.75, 1.0)
SMALLEST = 0.0015
"""A ship that takes up less of an angle has only the flash."""


@shared
def show_jump(canvas: Canvas, stage: Stage, jump: Row, age: float) -> None:
    share, size = min(1.0, age / BRIEF_SECONDS), jump["size"]
    at, ahead = riding(stage, jump), rotate(quat(jump["orientation"]), FORWARD)
    if detail(canvas.sight, at, size, 90.0 * size) < SMALLEST:
        far_glow(canvas, at, 4.0 * size, scale(COLOUR, 40.0 * (1.0 - share) ** 4))
        return
    flash, seed = scale(COLOUR, 40.0 * (1.0 - share) ** 4), uniform(jump["seed"], 0)
    # An arrival's wake shrinks into the ship from behind; a departure's shoots away ahead.
    arriving = jump["what"] == Happening.ARRIVAL
    wake = -40.0 * math.exp(-4.0 * share) if arriving else 10.0 + 80.0 * share
    sprite(canvas, Shape.PLUME, at, 0.7 * size, scale(ahead, size * wake), flash, 0.0, seed)
    glow(canvas, at, 4.0 * size, flash)
    ring = size * (1.0 + 3.0 * math.sqrt(share))
    sprite(canvas, Shape.RING, vec(jump["position"]), ring, ahead, scale(COLOUR, 20.0), share, seed)
    light(canvas, at, 2.0 * size, 10.0 * size, flash)
