"""The rotations of building on a grid. `arcs` takes arrays too, with their components first."""

import math
from itertools import product

import numpy as np

from vrgame.maths.kernels import Table
from vrgame.maths.quaternion import Quat, about, conjugate, multiply, normalise, quat
from vrgame.maths.vector import UP, Floats, Vec, cross, dot

QUARTER = math.pi / 2

_QUARTERS = np.array([each for each in product((1, 0, -1), repeat=4) if each > (0, 0, 0, 0)], float)
_QUARTERS = _QUARTERS[np.count_nonzero(_QUARTERS, axis=1) != 3][:, ::-1]
_QUARTERS /= np.linalg.norm(_QUARTERS, axis=1, keepdims=True)


def squared(turn: Quat, grid: Quat) -> Quat:
    """The nearest rotation whose axes lie along the grid's."""
    nearest = np.abs(_QUARTERS @ multiply(conjugate(grid), turn)).argmax()
    return normalise(multiply(grid, quat(_QUARTERS[nearest])))


def arc(start: Vec, end: Vec) -> Quat:
    """The shortest rotation from one unit vector to another."""
    if dot(start, end) > -0.99999:
        return normalise((*cross(start, end), 1.0 + dot(start, end)))
    return normalise((*cross(start, (0.0, 0.0, 1.0) if abs(start[2]) < 0.9 else UP), 0.0))


def arcs_from_up(ends: Floats) -> Table:
    """As `arc`, for many."""
    x, y, z = np.asarray(ends)
    turns = np.array([z + (y < -0.99999), np.zeros_like(y), -x, 1.0 + y])
    return np.asarray(turns / np.linalg.norm(turns, axis=0))


def rolled(turn: Quat, quarters: int) -> Quat:
    """About its own Y."""
    return multiply(turn, about(UP, quarters * QUARTER))
