"""Finds the ships near a path, through a grid of cells that wraps round in every direction.

Each cell heads a chain of the boxes that reach into it. Rocks are entered once. Each tick starts
from their chains and links the other ships in front, so one walk of a cell meets both.
"""

import math

import numpy as np

from vrgame.content.hulls import extent_of
from vrgame.frame.snapshot import TICK
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.prefetch import prefetch
from vrgame.maths.vector import Vec, along, length, sub, vec
from vrgame.sim.state import ENTRY, Grid, State, is_craft, is_flying, is_rock

CELL_BITS = 7
"""A cell is 128 m wide."""
SIDE = 32
"""Cells along each axis before the grid repeats."""
OVERSIZE = SIDE**3
"""An extra cell that every query visits, for boxes that reach into too many of the others."""
MAX_CELLS = 512
END = 0
"""The entry that ends every chain, and is never used."""
FARTHEST = float(1 << 30)

Corner = tuple[int, int, int]
"""In whole metres."""


def new_grid(radii: Table) -> Grid:
    """A grid with room for ships of these sizes. If they outgrow it, it only gets slower."""
    across = np.ceil(2.0 * radii / (1 << CELL_BITS)) + 1
    entries = END + 1 + len(radii) + int(np.minimum(across**3, MAX_CELLS).sum())
    cells = np.full(OVERSIZE + 1, END, np.int32)
    return Grid(cells, cells.copy(), np.zeros(entries, ENTRY), np.zeros(entries, np.int32))


@direct_kernel
def map_ships(state: State) -> None:
    """List the ships that are flying, and box each one's path through the coming tick."""
    grid, clock = state.grid, state.clock[0]
    if _call_the_roll(state):
        _map_rocks(state)
    cells, rock_cells = grid.cells, grid.rock_cells
    for cell in range(len(cells)):
        cells[cell] = rock_cells[cell]
    clock["entries"] = clock["rock_entries"]
    # Last to first, so that each chain runs in the order of the rows.
    for index in range(clock["living"] - 1, -1, -1):
        row = state.living[index]
        low, high = _swept_box(state, state.ships[row])
        _enter(state, cells, row, low, high)


@shared
def prefetch_grid(state: State) -> None:
    """Drawing leaves it out of the cache, and it is far quicker fetched in order than by chains."""
    prefetch(state.grid.cells, 0, len(state.grid.cells))
    prefetch(state.grid.entries, 0, state.clock[0]["entries"])


@shared
def ships_near(state: State, start: Vec, end: Vec, reach: float, limit: int) -> int:
    """Put up to `limit` rows in `state.found`, and count them. None within reach is missed.

    The cost goes with the number of cells in the box round the path, so keep `reach` short.
    """
    low, high = box_round(start, end, reach)
    count = _gather(state, state.grid.cells[OVERSIZE], OVERSIZE, low, high, 0, limit)
    return _search(state, state.grid.cells, low, high, count, limit)


@shared
def box_round(start: Vec, end: Vec, reach: float) -> tuple[Corner, Corner]:
    """Whole numbers are compared without a branch, which floats may not be."""
    (a, b, c), (x, y, z), more = _corner(start), _corner(end), -_metres(-reach)
    low = min(a, x) - more, min(b, y) - more, min(c, z) - more
    return low, (max(a, x) + more, max(b, y) + more, max(c, z) + more)


@shared
def overlaps(entry: Row, low: Corner, high: Corner) -> bool:
    meets = True
    for axis in range(3):
        meets &= (entry["low"][axis] <= high[axis]) & (entry["high"][axis] >= low[axis])
    return meets


@shared
def cell_at(corner: Corner) -> int:
    return _cell(corner[0] >> CELL_BITS, corner[1] >> CELL_BITS, corner[2] >> CELL_BITS)


@shared
def moving_entries(state: State) -> range:
    """Those of every ship but the rocks, in the order of their rows."""
    return range(state.clock[0]["entries"] - 1, state.clock[0]["rock_entries"] - 1, -1)


@shared
def ships_met(state: State, entry: Row, limit: int) -> int:
    """As `ships_near`, for one of `moving_entries`. Over them all, each pair comes up once."""
    grid, cell, least, most = state.grid, entry["cell"], entry["low"], entry["high"]
    low = (int(least[0]), int(least[1]), int(least[2]))
    high = (int(most[0]), int(most[1]), int(most[2]))
    count = _gather(state, entry["next"], cell, low, high, 0, limit)
    if cell == OVERSIZE:
        return _search(state, grid.rock_cells, low, high, count, limit)
    return _gather(state, grid.cells[OVERSIZE], cell, low, high, count, limit)


@shared
def _search(state: State, cells: Table, low: Corner, high: Corner, count: int, limit: int) -> int:
    """Walk the chains of all a box's cells in turns, so that no step waits on the one before."""
    queue, tried, waiting = state.grid.queue, 0, 0
    for x in _span(low[0], high[0]):
        for y in _span(low[1], high[1]):
            for z in _span(low[2], high[2]):
                waiting = _queued(queue, waiting, cells[_cell(x, y, z)])
    while tried < waiting and count < limit:
        entry = state.grid.entries[queue[tried]]
        count = _tried(state, entry, entry["cell"], low, high, count)
        tried, waiting = tried + 1, _queued(queue, waiting, entry["next"])
    return count


@shared
def _queued(queue: Table, waiting: int, index: int) -> int:
    queue[waiting] = index
    return waiting + int(index != END)


@shared
def _gather(
    state: State, index: int, cell: int, low: Corner, high: Corner, count: int, limit: int
) -> int:
    """Walk one chain."""
    while index != END and count < limit:
        entry = state.grid.entries[index]
        count, index = _tried(state, entry, cell, low, high, count), entry["next"]
    return count


@shared
def _tried(state: State, entry: Row, cell: int, low: Corner, high: Corner, count: int) -> int:
    """The new count. A box lies in many cells, and counts in the one where the overlap begins."""
    x, y, z = entry["low"][0], entry["low"][1], entry["low"][2]
    first = cell_at((max(x, low[0]), max(y, low[1]), max(z, low[2])))
    # Written whether it counts or not: a branch here could not be foreseen.
    state.found[count] = entry["row"]
    return count + int(overlaps(entry, low, high) & ((cell == OVERSIZE) | (cell == first)))


@shared
def _call_the_roll(state: State) -> bool:
    """Fill `living` and `rocks`, and say whether the rocks are any different."""
    clock, living, rocks, changed = state.clock[0], 0, 0, False
    for row in range(len(state.ships)):
        ship = state.ships[row]
        if not is_flying(ship):
            continue
        if is_rock(state.fleet.kinds[ship["kind"]]):
            changed |= state.rocks[rocks] != row
            state.rocks[rocks] = row
            rocks += 1
        else:
            state.living[living] = row
            living += 1
    changed |= rocks != clock["rocks"] or clock["rock_entries"] == END
    clock["living"], clock["rocks"] = living, rocks
    return bool(changed)


@shared
def _map_rocks(state: State) -> None:
    """A rock tumbles on the spot, so its box is that of its bounding sphere."""
    clock, cells = state.clock[0], state.grid.rock_cells
    for cell in range(len(cells)):
        cells[cell] = END
    clock["entries"] = END + 1
    for row in state.rocks[: clock["rocks"]]:
        rock = state.ships[row]
        centre, radius = vec(rock["position"]), state.fleet.kinds[rock["kind"]]["radius"]
        size = (radius, radius, radius)
        _enter(state, cells, row, sub(centre, size), along(centre, size, 1.0))
    clock["rock_entries"] = clock["entries"]


@shared
def _swept_box(state: State, ship: Row) -> tuple[Vec, Vec]:
    """The corners of a box that holds a ship for a tick, even if it bounces straight back."""
    kind, centre = state.fleet.kinds[ship["kind"]], vec(ship["position"])
    size = (kind["radius"], kind["radius"], kind["radius"])
    if not is_craft(kind):
        centre, size = extent_of(kind, ship)
        size = along(size, (1.0, 1.0, 1.0), length(vec(ship["spin"])) * kind["radius"] * TICK)
    x, y, z = vec(ship["velocity"])
    size = along(size, (abs(x), abs(y), abs(z)), TICK)
    return sub(centre, size), along(centre, size, 1.0)


@shared
def _enter(state: State, cells: Table, row: int, least: Vec, most: Vec) -> None:
    low, high = _corner(least), _corner(most)
    xs, ys, zs = _span(low[0], high[0]), _span(low[1], high[1]), _span(low[2], high[2])
    # One entry for each ship is kept back, so that there is always room in the oversize cell.
    spare = len(state.grid.entries) - len(state.ships) - state.clock[0]["entries"]
    if (xs.stop - xs.start) * (ys.stop - ys.start) * (zs.stop - zs.start) > min(spare, MAX_CELLS):
        _link(state, cells, OVERSIZE, row, low, high)
        return
    for x in xs:
        for y in ys:
            for z in zs:
                _link(state, cells, _cell(x, y, z), row, low, high)


@shared
def _link(state: State, cells: Table, cell: int, row: int, low: Corner, high: Corner) -> None:
    index = state.clock[0]["entries"]
    entry = state.grid.entries[index]
    for axis in range(3):
        entry["low"][axis], entry["high"][axis] = low[axis], high[axis]
    entry["row"], entry["cell"], entry["next"] = row, cell, cells[cell]
    cells[cell], state.clock[0]["entries"] = index, index + 1


@shared
def _corner(point: Vec) -> Corner:
    """Rounding every corner down keeps their order, so boxes that overlap still do."""
    return _metres(point[0]), _metres(point[1]), _metres(point[2])


@shared
def _metres(value: float) -> int:
    return math.floor(min(max(value, -FARTHEST), FARTHEST))


@shared
def _span(low: int, high: int) -> range:
    """The cells between two coordinates, going no more than once round the grid."""
    first = low >> CELL_BITS
    return range(first, min((high >> CELL_BITS) + 1, first + SIDE))


@shared
def _cell(x: int, y: int, z: int) -> int:
    return (x % SIDE * SIDE + y % SIDE) * SIDE + z % SIDE
