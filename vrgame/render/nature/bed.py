"""Sounds a map's sea, for the colour of its shallows and the line of its surf."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vrgame.content.landscaping.laying import LaidMap
from vrgame.content.landscaping.overlay import SHOAL
from vrgame.content.terrain.relief import FOOTSTEP, Relief, height
from vrgame.maths.kernels import kernel
from vrgame.maths.quaternion import Quat, rotate
from vrgame.maths.vector import Vec, add, length, unit

SIDE = 256
DEEPEST = 20.0
"""The water is taken to be so deep at the edge of the soundings, and beyond. No bed shows there."""
_RIM = 0.12
"""The share of them over which it gets so."""


class Soundings(NamedTuple):
    depths: NDArray[np.float32]
    """In rows along the map's z. They are negative ashore."""
    west: float
    north: float
    wide: float
    long: float


@cache
def sound_bed(laid: LaidMap) -> Soundings:
    """They stop short of where the bed comes up to meet the world's solid sea."""
    low, high, pose = *laid.bounds, laid.body_from_map
    inset = np.minimum(SHOAL, (high - low) / 4)
    corner, size, steps = low + inset, high - low - 2 * inset, (np.arange(SIDE) + 0.5) / SIDE
    ground = np.zeros((SIDE, SIDE))
    _sound(laid.drained, pose.position, pose.orientation, corner + steps[:, None] * size, ground)
    depths = length(pose.position) - laid.drained.radius + (laid.sea_level or 0.0) - ground
    rim = np.clip(1.0 - np.minimum(steps, 1.0 - steps) / _RIM, 0.0, 1.0)
    depths += (depths > 0.0) * DEEPEST * np.maximum(rim, rim[:, None]) ** 2
    return Soundings(depths.astype(np.float32), *corner.tolist(), *size.tolist())


@kernel
def _sound(
    relief: Relief, origin: Vec, turn: Quat, steps: NDArray[np.float64], into: NDArray[np.float64]
) -> None:
    for row in range(len(steps)):
        for column in range(len(steps)):
            up = unit(add(origin, rotate(turn, (steps[column, 0], 0.0, steps[row, 1]))))
            into[row, column] = height(relief, up, FOOTSTEP)
