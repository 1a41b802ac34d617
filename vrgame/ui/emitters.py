"""The dashboard's three hologram emitters, which the cockpit's model has in the same places."""

import math
from functools import cache

from vrgame.maths.vector import Vec, add
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import line
from vrgame.ui.quads import Quads

LEFT_EMITTER: Vec = (-0.40, -0.45, -0.66)
CENTRE_EMITTER: Vec = (0.0, -0.47, -0.72)
RIGHT_EMITTER: Vec = (0.40, -0.45, -0.66)
HOVER = 0.13


def above(emitter: Vec) -> Vec:
    """The middle of an emitter's hologram."""
    return add(emitter, (0.0, HOVER, 0.0))


@cache
def beams(emitter: Vec, spread: float, palette: Palette) -> Quads:
    """A faint fan of light from an emitter up to its hologram."""
    quads = []
    for n in range(10):
        x, z = math.sin(n * math.tau / 10), math.cos(n * math.tau / 10)
        start = add(emitter, (0.012 * x, 0.004, 0.012 * z))
        end = add(emitter, (spread * x, HOVER * 0.8, spread * z))
        quads.append(line(start, end, 0.016, faded(palette.plain, 0.16), beam=True))
    return b"".join(quads)
