"""A globe as six square faces, each halved again and again. Equal steps on a face are equal angles.

The faces are a cube map's, as in `common/cube.glsl`.
"""

import math
from typing import NamedTuple

from vrgame.maths.kernels import shared
from vrgame.maths.vector import Vec, unit

FACES = 6
QUARTER_TURN = math.pi / 2


class Square(NamedTuple):
    """One of the `4 ** level` squares of a face."""

    face: int
    level: int
    x: int
    y: int


@shared
def side_of(radius: float, level: int) -> float:
    """Of a square in the middle of a face. Elsewhere a side may be 30% shorter."""
    return QUARTER_TURN * radius / (1 << level)


@shared
def level_within(radius: float, side: float) -> int:
    """The first whose squares are no larger than `side`."""
    return max(0, math.ceil(math.log2(side_of(radius, 0) / side)))


@shared
def up_at(square: Square, across: float, down: float) -> Vec:
    """The direction through a point of a square, from 0 to 1 each way, or a little beyond."""
    count = 1 << square.level
    x = math.tan(QUARTER_TURN * ((square.x + across) / count - 0.5))
    y = math.tan(QUARTER_TURN * ((square.y + down) / count - 0.5))
    side = 1.0 - 2.0 * (square.face & 1)
    if square.face < 2:
        return unit((side, -y, -side * x))
    return unit((x, side, side * y) if square.face < 4 else (side * x, -y, side))


@shared
def place_on(face: int, point: Vec) -> tuple[float, float]:
    """Where a point is on a face: from 0 to 1 each way if it is on it at all."""
    side, (x, y, z) = 1.0 - 2.0 * (face & 1), point
    across, down, ahead = side * x, -y, side * z
    if face < 2:
        across, down, ahead = -side * z, -y, side * x
    elif face < 4:
        across, down, ahead = x, side * z, side * y
    return (
        0.5 + math.atan2(across, ahead) / QUARTER_TURN,
        0.5 + math.atan2(down, ahead) / QUARTER_TURN,
    )
