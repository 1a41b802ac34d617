"""Builds tiles: the ground of one square of the lattice, sampled on a grid, for drawing."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vrgame.content.footing import Footing
from vrgame.content.terrain.cover import Cover, cover
from vrgame.content.terrain.lattice import Square, place_on, side_of, up_at
from vrgame.content.terrain.relief import FOOTSTEP, Relief, height
from vrgame.content.terrain.rocks import MOST_IN_SQUARE, ROCK, scatter
from vrgame.maths.kernels import Row, Table, kernel, shared
from vrgame.maths.vector import UP, Vec, clamp, cross, dot, length, scale, store, sub, unit, vec
from vrgame.maths.yielding import give_way

SAMPLE = np.dtype(
    [
        ("place", "i4", 3),  # in the body's axes, in whole quanta, so that neighbours meet exactly
        ("normal", "u4"),  # ten bits an axis
        ("colour", "u4"),  # bytes: the root of its albedo, then how wet it is
        ("kinds", "u4"),  # bytes: sand, ice, grass and lava. What is left is rock
        ("horizons", "u4", 2),  # bytes: the sine of the skyline's height, for each of `_WAYS`
    ]
)

ORDER = np.dtype([(name, "i4") for name in ("slot", "parent", "face", "level", "x", "y")])
"""A tile to be built. Its parent has been."""

QUARTER = np.dtype(
    [
        ("up", "f8", 3),  # through its middle
        ("spread", "f8"),  # no `up` in it is farther from that
        ("centre", "f8", 3),
        ("radius", "f8"),  # of a ball round its ground
        ("low", "f8"),
        ("high", "f8"),  # these two are from the body's centre
    ]
)

LOWEST_SINE, SINE_STEP = -0.3, 1.2 / 255
"""What a byte of `horizons` means."""
BORDER = 4
"""Cells beyond its edges over which a tile looks for its skyline. Its parent looked farther."""
_STINT = 4
"""Rows that are worked on without a pause: about 0.2 ms."""
_WAYS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))


class Plan(NamedTuple):
    """How one world is cut into tiles."""

    cells: int
    """Along a tile's side: a multiple of four."""
    deepest: int
    quantum: float


class Notes(NamedTuple):
    """What the CPU keeps of each slot's tile."""

    quarters: Table
    skylines: NDArray[np.uint8]
    """The distant part of each sample's horizons, for the tile's children to inherit."""
    rocks: Table
    beds: NDArray[np.int32]
    """The sample nearest to each rock."""
    rock_counts: NDArray[np.int32]


def notes_for(slots: int, cells: int) -> Notes:
    return Notes(
        np.zeros((slots, 4), QUARTER),
        np.zeros((slots, cells + 1, cells + 1, len(_WAYS)), np.uint8),
        np.zeros((slots, MOST_IN_SQUARE), ROCK),
        np.zeros((slots, MOST_IN_SQUARE), np.int32),
        np.zeros(slots, np.int32),
    )


def build(relief: Relief, plan: Plan, orders: Table, notes: Notes, urgent: bool = True) -> Table:
    """Fill in the orders' notes, and return a row of samples for each. It frees the GIL."""
    side = plan.cells + 1
    samples = np.empty((len(orders), side * side), SAMPLE)
    _build(relief, plan, orders, notes, samples, np.empty((*(side + 2 * BORDER,) * 2, 4)), urgent)
    return samples


@kernel
def _build(
    relief: Relief,
    plan: Plan,
    orders: Table,
    notes: Notes,
    samples: Table,
    grid: NDArray[np.float64],
    urgent: bool,
) -> None:
    """`grid` is scratch: each point's position, then its height."""
    cells = plan.cells
    for index in range(len(orders)):
        order = orders[index]
        square = Square(int(order["face"]), int(order["level"]), int(order["x"]), int(order["y"]))
        finest = 2.0 * side_of(relief.radius, square.level) / cells
        finest = FOOTSTEP if square.level == plan.deepest else max(finest, FOOTSTEP)
        for row in range(len(grid)):
            _rest(row, urgent)
            for column in range(len(grid)):
                up = up_at(square, (column - BORDER) / cells, (row - BORDER) / cells)
                ground = height(relief, up, finest)
                x, y, z = scale(up, relief.radius + ground)
                store(grid[row, column], (x, y, z, ground))
        for row in range(cells + 1):
            _rest(row, urgent)
            for column in range(cells + 1):
                sample = samples[index, row * (cells + 1) + column]
                _describe(relief, plan, grid, row + BORDER, column + BORDER, finest, sample)
                _look_round(relief.radius, grid, order, notes.skylines, row, column, sample)
        for quarter in range(4):
            _bound(grid, cells, quarter, notes.quarters[order["slot"], quarter])
        _strew(relief, square, cells, notes, order["slot"])


@shared
def _rest(row: int, urgent: bool) -> None:
    if not urgent and row % _STINT == 0:
        give_way()


@shared
def _bytes(a: float, b: float, c: float, d: float) -> int:
    packed = 0
    for share in (d, c, b, a):
        packed = packed << 8 | int(255.0 * clamp(share, 0.0, 1.0) + 0.5)
    return packed


@shared
def _describe(
    relief: Relief,
    plan: Plan,
    grid: NDArray[np.float64],
    row: int,
    column: int,
    finest: float,
    sample: Row,
) -> None:
    point = vec(grid[row, column])
    across = sub(vec(grid[row, column + 1]), vec(grid[row, column - 1]))
    down = sub(vec(grid[row + 1, column]), vec(grid[row - 1, column]))
    up, normal, packed = unit(point), unit(cross(down, across)), 0
    for axis in range(3):
        sample["place"][axis] = math.floor(point[axis] / plan.quantum + 0.5)
        packed |= int(511.0 * normal[axis] + 512.5) << 10 * axis
    sample["normal"] = packed
    slope = length(cross(normal, up)) / max(dot(normal, up), 0.01)
    _paint(cover(relief, up, grid[row, column, 3], slope, finest), sample)


@shared
def _paint(found: Cover, sample: Row) -> None:
    red, green, blue = found.albedo
    sample["colour"] = _bytes(math.sqrt(red), math.sqrt(green), math.sqrt(blue), found.wet)
    sand = found.footing == Footing.SAND.value or found.footing == Footing.WATER.value
    ice, grass = found.footing == Footing.ICE.value, found.footing == Footing.GRASS.value
    sample["kinds"] = _bytes(1.0 * sand, 1.0 * ice, 1.0 * grass, found.glow)


@shared
def _look_round(
    radius: float,
    grid: NDArray[np.float64],
    order: Row,
    skylines: NDArray[np.uint8],
    row: int,
    column: int,
    sample: Row,
) -> None:
    y, x, cells, packed = row + BORDER, column + BORDER, skylines.shape[1] - 1, 0
    twice_down, twice_across = row + (order["y"] & 1) * cells, column + (order["x"] & 1) * cells
    for way in range(len(_WAYS)):
        (across, down), near, far = _WAYS[way], -1.0, -1.0
        for step in range(1, BORDER + 1):
            there = grid[y + step * down, x + step * across]
            away = length(sub(vec(there), vec(grid[y, x])))
            sine = (there[3] - grid[y, x, 3]) / away - 0.5 * away / radius
            near, far = max(near, sine), max(far, sine) if 2 * step > BORDER else far
        distant = _sine_byte(far)
        if order["level"]:
            one = skylines[order["parent"], twice_down >> 1, twice_across >> 1, way]
            other = skylines[order["parent"], twice_down + 1 >> 1, twice_across + 1 >> 1, way]
            distant = max(distant, int((np.int64(one) + np.int64(other)) >> 1))
        skylines[order["slot"], row, column, way] = distant
        packed |= max(distant, _sine_byte(near)) << 8 * (way & 3)
        if way & 3 == 3:
            sample["horizons"][way >> 2], packed = packed, 0


@shared
def _sine_byte(sine: float) -> int:
    return int(clamp((sine - LOWEST_SINE) / SINE_STEP + 0.5, 0.0, 255.0))


@shared
def _bound(grid: NDArray[np.float64], cells: int, quarter: int, into: Row) -> None:
    half = cells // 2
    top, left = BORDER + half * (quarter >> 1), BORDER + half * (quarter & 1)
    centre: Vec = vec(grid[top + half // 2, left + half // 2])
    up, spread, radius, low, high = unit(centre), 0.0, 0.0, math.inf, 0.0
    for row in range(top, top + half + 1):
        for column in range(left, left + half + 1):
            point = vec(grid[row, column])
            radius = max(radius, length(sub(point, centre)))
            spread = max(spread, length(sub(unit(point), up)))
            low, high = min(low, length(point)), max(high, length(point))
    store(into["up"], up)
    store(into["centre"], centre)
    # On its way from its parent's shape, the ground may be a little outside its own.
    stray = radius / half
    into["spread"], into["radius"] = spread, radius + stray
    into["low"], into["high"] = low, high


@shared
def _strew(relief: Relief, square: Square, cells: int, notes: Notes, slot: int) -> None:
    rocks = notes.rocks[slot]
    notes.rock_counts[slot] = scatter(relief, square, UP, math.inf, 0.0, rocks)
    for index in range(notes.rock_counts[slot]):
        across, down = place_on(square.face, vec(rocks[index]["position"]))
        column = clamp((across * (1 << square.level) - square.x) * cells + 0.5, 0.0, float(cells))
        row = clamp((down * (1 << square.level) - square.y) * cells + 0.5, 0.0, float(cells))
        notes.beds[slot, index] = int(row) * (cells + 1) + int(column)
