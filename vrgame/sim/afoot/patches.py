"""The ground round a walker, as small meshes.

Each is a square of the terrain's lattice, so it is the same whoever asks for it and whenever.
Those in use are all of one face, whose squares run on past its edges.
"""

import math
from functools import lru_cache
from itertools import product

import numpy as np

from vrgame.content.terrain.lattice import Square, level_within, place_on, up_at
from vrgame.content.terrain.relief import FOOTSTEP, Relief, height
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table, shared
from vrgame.maths.pose import Pose
from vrgame.maths.vector import Vec, cross, length, scale, store, sub
from vrgame.sim.contact.rapier.scenery import Fixture
from vrgame.sim.contact.rapier.shapes import sheet

WIDEST, CELLS = 12.0, 16
"""Of a patch, in metres and in cells along a side."""
SOLID, READY = 2, 3
"""How many squares to each side of the walker's are in use, and built ahead."""
REMEMBERED = 512
"""So many of a world's latest patches are kept."""
SOIL = -1
"""The tag of ground, whose footing changes from step to step."""

_CORNERS = np.arange((CELLS + 1) ** 2, dtype=np.uint32).reshape(CELLS + 1, -1)[:-1, :-1].ravel()
_CELL = np.array([[0, 1, CELLS + 2], [0, CELLS + 2, CELLS + 1]], np.uint32)
_TRIANGLES = (_CORNERS[:, None, None] + _CELL).reshape(-1, 3)
_STEPS = sorted(
    ((x, y) for x in range(-READY, READY + 1) for y in range(-READY, READY + 1)),
    key=lambda step: max(map(abs, step)),
)


class Patches:
    def __init__(self, relief: Relief) -> None:
        self._relief, self._level = relief, level_within(relief.radius, WIDEST)
        self._within = lru_cache(32)(self._squares_within)
        self._patch = lru_cache(REMEMBERED)(self._build)
        self._middle: Square | None = None
        self._wanted: list[Square] = []

    def square_at(self, point: Vec) -> Square:
        sizes = abs(point[0]), abs(point[1]), abs(point[2])
        axis, count = sizes.index(max(sizes)), 1 << self._level
        face = 2 * axis + (point[axis] < 0.0)
        across, down = place_on(face, point)
        return Square(face, self._level, math.floor(across * count), math.floor(down * count))

    def fixtures(self, middle: Square) -> list[Fixture]:
        """Of a square, and then of its neighbours."""
        return [self._patch(square) for square in _around(middle, SOLID)]

    def within(self, middle: Square, reach: float) -> dict[Square, Fixture]:
        """Of the squares that are so many metres from any point of one."""
        return {square: self._patch(square) for square in self._within(middle, reach)}

    def foresee(self, middle: Square, reach: float) -> bool:
        """Build one patch that `within` would, and say whether there was one."""
        return self._build_one(list(self._within(middle, reach)))

    def prepare(self, middle: Square) -> None:
        """Build one patch that the walker may soon need."""
        if middle != self._middle:
            self._middle, self._wanted = middle, _around(middle, READY)
        self._build_one(self._wanted)

    def _build_one(self, wanted: list[Square]) -> bool:
        built = self._patch.cache_info().misses
        while wanted and self._patch.cache_info().misses == built:
            self._patch(wanted.pop(0))
        return self._patch.cache_info().misses > built

    def _squares_within(self, middle: Square, reach: float) -> tuple[Square, ...]:
        corner = up_at(middle, 0.0, 0.0)
        sides = sub(up_at(middle, 1.0, 0.0), corner), sub(up_at(middle, 0.0, 1.0), corner)
        area = self._relief.radius * length(cross(*sides))
        down, across = (math.ceil(reach * length(side) / area) for side in sides)
        face, level, x, y = middle
        steps = product(range(-across, across + 1), range(-down, down + 1))
        return tuple(Square(face, level, x + i, y + j) for i, j in steps)

    def _build(self, square: Square) -> Fixture:
        points = np.empty(((CELLS + 1) ** 2, 3), np.float32)
        centre = _survey(self._relief, square, points)
        return Fixture(sheet(points, _TRIANGLES, is_smooth=True), Pose(centre), SOIL)


def _around(middle: Square, reach: int) -> list[Square]:
    """Nearest first."""
    face, level, x, y = middle
    return [Square(face, level, x + i, y + j) for i, j in _STEPS[: (2 * reach + 1) ** 2]]


@direct_kernel
def _survey(relief: Relief, square: Square, points: Table) -> Vec:
    """Fill in a patch's points, from its centre, and return that."""
    centre = _ground(relief, square, 0.5, 0.5)
    for i in range(CELLS + 1):
        for j in range(CELLS + 1):
            point = _ground(relief, square, i / CELLS, j / CELLS)
            store(points[i * (CELLS + 1) + j], sub(point, centre))
    return centre


@shared
def _ground(relief: Relief, square: Square, across: float, down: float) -> Vec:
    up = up_at(square, across, down)
    return scale(up, relief.radius + height(relief, up, FOOTSTEP))
