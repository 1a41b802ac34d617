"""The ground round a walker, as small meshes.

They lie on a grid over the faces of a cube round the world, so a patch is the same whoever asks
for it and whenever. Those in use are always of one face, whose grid runs on past its edges.
"""

import math
from typing import NamedTuple

import numpy as np

from vrgame.content.terrain.relief import FOOTSTEP, Relief, height
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table, shared
from vrgame.maths.pose import Pose
from vrgame.maths.vector import Vec, scale, store, sub, unit
from vrgame.sim.contact.rapier.scenery import Fixture
from vrgame.sim.contact.rapier.shapes import sheet

WIDTH, CELLS = 12.0, 20
"""Of a patch, in metres at the middle of a face. Towards a corner it shrinks to two thirds."""
SOIL = -1
"""The tag of ground, whose footing changes from step to step."""
KEPT = 64

_CORNERS = np.arange((CELLS + 1) ** 2, dtype=np.uint32).reshape(CELLS + 1, -1)[:-1, :-1].ravel()
_CELL = np.array([[0, 1, CELLS + 2], [0, CELLS + 2, CELLS + 1]], np.uint32)
_TRIANGLES = (_CORNERS[:, None, None] + _CELL).reshape(-1, 3)


class Square(NamedTuple):
    axis: int
    side: float
    """With `axis`, which face of the cube."""
    column: int
    row: int

    def around(self, reach: int) -> list["Square"]:
        steps = range(-reach, reach + 1)
        axis, side, column, row = self
        return [Square(axis, side, column + i, row + j) for i in steps for j in steps]


class Patches:
    def __init__(self, relief: Relief) -> None:
        self._relief = relief
        self._built: dict[Square, list[Fixture]] = {}
        self._ready: Square | None = None

    def square_at(self, point: Vec) -> Square:
        sizes = abs(point[0]), abs(point[1]), abs(point[2])
        axis = sizes.index(max(sizes))
        column, row = (
            math.floor(math.atan(point[(axis + i) % 3] / sizes[axis]) * self._relief.radius / WIDTH)
            for i in (1, 2)
        )
        return Square(axis, math.copysign(1.0, point[axis]), column, row)

    def fixtures(self, middle: Square) -> list[Fixture]:
        """Of a square and its neighbours; the first is at the middle one's centre."""
        squares = sorted(middle.around(1), key=lambda square: square != middle)
        return [fixture for square in squares for fixture in self._patch(square)]

    def prepare(self, middle: Square) -> None:
        """Build one patch that the walker may soon need."""
        if middle != self._ready:
            wanted = [*middle.around(1), *middle.around(2)]
            if missing := next((square for square in wanted if square not in self._built), None):
                self._patch(missing)
                return
            self._ready = middle
            if len(self._built) > KEPT:
                self._built = {square: self._built[square] for square in wanted}

    def _patch(self, square: Square) -> list[Fixture]:
        if square not in self._built:
            points = np.empty(((CELLS + 1) ** 2, 3), np.float32)
            centre = _survey(self._relief, *square, points)
            self._built[square] = [Fixture(sheet(points, _TRIANGLES), Pose(centre), SOIL)]
        return self._built[square]


@direct_kernel
def _survey(relief: Relief, axis: int, side: float, column: int, row: int, points: Table) -> Vec:
    """Fill in a patch's points, from its centre, and return that."""
    centre = _ground(relief, axis, side, column + 0.5, row + 0.5)
    for i in range(CELLS + 1):
        for j in range(CELLS + 1):
            point = _ground(relief, axis, side, column + i / CELLS, row + j / CELLS)
            store(points[i * (CELLS + 1) + j], sub(point, centre))
    return centre


@shared
def _ground(relief: Relief, axis: int, side: float, column: float, row: float) -> Vec:
    u, v = math.tan(column * WIDTH / relief.radius), math.tan(row * WIDTH / relief.radius)
    up = unit((side, u, v) if axis == 0 else (v, side, u) if axis == 1 else (u, v, side))
    return scale(up, relief.radius + height(relief, up, FOOTSTEP))
