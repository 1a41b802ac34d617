"""The ripple of a struck shield, which must ride with its ship however that turns."""

import math

from vrgame.frame.scene import Shape
from vrgame.maths.kernels import Row, shared
from vrgame.maths.noise import uniform
from vrgame.maths.vector import along, scale, vec
from vrgame.present.effects.canvas import Canvas, Stage, detail, sprite
from vrgame.present.effects.events import MUTED
from vrgame.present.effects.memory import riding

SECONDS = 0.55
SMALLEST = 0.002
"""A ripple that takes up less of an angle is left out."""


@shared
def show_ripple(canvas: Canvas, stage: Stage, hit: Row, age: float) -> None:
    if age >= SECONDS:
        return
    size, normal = 1.5 * math.sqrt(stage.fleet.kinds[hit["kind"]]["radius"]), vec(hit["normal"])
    at, share = along(riding(stage, hit), normal, 0.15 * size), age / SECONDS
    if detail(canvas.sight, at, size, size) > SMALLEST:
        strength = (MUTED if hit["muted"] else 1.0) * (1.0 - share) ** 2
        colour = scale(vec(stage.figures[0]["bolts_ripple"]), strength)
        sprite(canvas, Shape.SHIELD, at, size, normal, colour, share, uniform(hit["seed"], 0))
