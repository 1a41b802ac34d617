"""The rocks that lie on a world: the same ones for whoever asks, and whatever was asked before.

Each grade of rock is twice the size of the last, and is scattered over squares twice as wide.
"""

import math

import numpy as np

from vrgame.content.terrain.cover import cover
from vrgame.content.terrain.lattice import FACES, Square, level_within, place_on, side_of, up_at
from vrgame.content.terrain.relief import FOOTSTEP, Relief, height
from vrgame.maths.kernels import Table, kernel, shared
from vrgame.maths.noise import scramble, uniform
from vrgame.maths.vector import (
    Vec,
    along,
    cross,
    length,
    perpendicular,
    scale,
    smoothstep,
    store,
    sub,
    unit,
)

ROCK = np.dtype([("position", "f8", 3), ("radius", "f8"), ("seed", "i8")])
"""Its centre is in the body's axes. It is about as solid as a ball of `SOLID` times its radius."""
SOLID = 0.8

GRADES = 6
SMALLEST = 0.055
"""The least radius of the first grade."""
WIDEST_SQUARE = 22.0
"""Of the first grade. The body's size decides how much narrower it is, by up to half."""
MOST_IN_SQUARE = 360
_PLENTY = (1.0, 0.62, 0.3, 0.11, 0.04, 0.012)
"""Of each grade, as a share of the most."""
_STONY = (0.0, 0.0, 0.0, 1.0, 0.7, 0.2, 0.06, 0.0, 0.0)
"""The share that each `Footing` keeps."""
_FIELDS = (23.0, 170.0)
"""Metres over which rocks gather and thin out."""
_STEEPEST = 0.8
_PROUD = 0.14
"""How far a centre is above level ground, in radii."""


def rocks_near(relief: Relief, point: Vec, reach: float, least: float) -> Table:
    """`ROCK` rows: those of at least that radius whose centres are within `reach` of a point."""
    rocks = np.empty(MOST_IN_SQUARE, ROCK)
    while (count := _gather(relief, point, float(reach), float(least), rocks)) == len(rocks):
        rocks = np.empty(4 * count, ROCK)
    return rocks[:count]


def warm_up(relief: Relief) -> None:
    rocks_near(relief, (0.0, float(relief.radius), 0.0), 1.0, 1.0)


@shared
def grade_at(radius: float, level: int) -> int:
    """Of the rocks in that level's squares. There are none unless it is in `range(GRADES)`."""
    return level_within(radius, WIDEST_SQUARE) - level


@shared
def largest_of(grade: int) -> float:
    return SMALLEST * (2 << grade)


@shared
def scatter(
    relief: Relief, square: Square, point: Vec, reach: float, least: float, rocks: Table
) -> int:
    """Write those of a square's rocks that `rocks_near` would give and that fit; count them."""
    grade, count, below = grade_at(relief.radius, square.level), 0, unit(point)
    if not 0 <= grade < GRADES:
        return 0
    area = (side_of(relief.radius, square.level + grade) / WIDEST_SQUARE) ** 2
    own = scramble(scramble(scramble(relief.seed, FACES * grade + square.face), square.x), square.y)
    for index in range(int(MOST_IN_SQUARE * area * _PLENTY[grade] + uniform(own, 0))):
        seed = scramble(own, index + 1)
        radius = SMALLEST * 2.0 ** (grade + uniform(seed, 0) ** 1.6)
        if radius < least or count == len(rocks):
            continue
        up = up_at(square, uniform(seed, 1), uniform(seed, 2))
        if length(sub(up, below)) * (relief.radius - relief.highest) > reach:
            continue
        luck = uniform(seed, 3) / _gathering(relief, up)
        if luck > 1.0:
            continue
        ground, slope = _bed(relief, up, max(radius, FOOTSTEP))
        found = cover(relief, up, ground, slope, FOOTSTEP)
        position = scale(up, relief.radius + ground + radius * (_PROUD - 0.5 * slope))
        lies = slope < _STEEPEST and max(found.wet, found.glow) < 0.3
        stony = _STONY[found.footing] * (1.0 - found.cleared)
        if lies and luck < stony and length(sub(position, point)) <= reach:
            store(rocks[count]["position"], position)
            rocks[count]["radius"], rocks[count]["seed"] = radius, seed
            count += 1
    return count


@shared
def _gathering(relief: Relief, up: Vec) -> float:
    """From nearly 0 on a bare flat to 1 in a field of rocks."""
    total = 0.0
    for width in _FIELDS:
        x, y, z = scale(up, relief.radius / width)
        total += math.sin(x + 1.7 * math.sin(0.8 * y)) + math.sin(y + 1.7 * math.sin(0.7 * z))
        total += math.sin(z + 1.7 * math.sin(0.9 * x))
    return 0.12 + 0.88 * smoothstep(-1.8, 2.2, total)


@shared
def _bed(relief: Relief, up: Vec, step: float) -> tuple[float, float]:
    """The ground's height, and its slope over `step`."""
    east, angle = perpendicular(up), step / relief.radius
    ground = height(relief, up, FOOTSTEP)
    one = height(relief, unit(along(up, east, angle)), FOOTSTEP)
    other = height(relief, unit(along(up, cross(up, east), angle)), FOOTSTEP)
    return ground, math.hypot(one - ground, other - ground) / step


@kernel
def _gather(relief: Relief, point: Vec, reach: float, least: float, rocks: Table) -> int:
    count, first = 0, level_within(relief.radius, WIDEST_SQUARE)
    # By a face's corner, a step on the ground can be worth up to 1.5 on the face.
    margin = 1.5 * reach / side_of(relief.radius - relief.highest, 0)
    for face in range(FACES):
        across, down = place_on(face, point)
        for grade in range(min(GRADES, first + 1)):
            if largest_of(grade) < least:
                continue
            squares = 1 << (first - grade)
            for y in _spanned(down, margin, squares):
                for x in _spanned(across, margin, squares):
                    square = Square(face, first - grade, x, y)
                    count += scatter(relief, square, point, reach, least, rocks[count:])
    return count


@shared
def _spanned(middle: float, margin: float, squares: int) -> range:
    low, high = math.floor((middle - margin) * squares), math.floor((middle + margin) * squares)
    return range(max(low, 0), min(high + 1, squares))
