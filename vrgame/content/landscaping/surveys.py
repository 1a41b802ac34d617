"""Samples the ground at many spots of a map at once."""

import math

import numpy as np
from numpy.typing import NDArray

from vrgame.content.terrain.cover import cover
from vrgame.content.terrain.relief import Relief, height
from vrgame.maths.kernels import Table, kernel, shared
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, rotate
from vrgame.maths.vector import Vec, length, store, unit

SURVEYED = np.dtype(
    [
        ("height", "f8"),
        ("slope", "f8", 2),  # rise over run, along X and Z
        ("albedo", "f8", 3),
        ("footing", "i8"),
    ]
)


def survey(relief: Relief, origin: Pose, spots: NDArray[np.float64], finest: float) -> Table:
    rows, radius = np.empty(len(spots), SURVEYED), length(origin.position)
    _survey(relief, origin.orientation, radius, np.array(spots, order="C"), float(finest), rows)
    return rows


@shared
def _under(relief: Relief, turn: Quat, point: Vec, finest: float) -> tuple[Vec, float]:
    up = unit(rotate(turn, point))
    return up, (relief.radius + height(relief, up, finest)) * point[1] / length(point) - point[1]


@kernel
def _survey(
    relief: Relief, turn: Quat, radius: float, spots: NDArray[np.float64], step: float, rows: Table
) -> None:
    for index in range(len(spots)):
        x, z, row = spots[index, 0], spots[index, 1], rows[index]
        up, ground = _under(relief, turn, (x, radius, z), step)
        east = (_under(relief, turn, (x + step, radius, z), step)[1] - ground) / step
        south = (_under(relief, turn, (x, radius, z + step), step)[1] - ground) / step
        found = cover(relief, up, ground, math.hypot(east, south), step)
        row["height"], row["footing"] = ground, found.footing
        store(row["slope"], (east, south))
        store(row["albedo"], found.albedo)
