"""Picks out the few bolts whose paths meet a box of the broad phase.

Asking the grid about one bolt at a time costs mostly branches that the processor cannot foresee.
Here all the bolts walk their cells' chains in step, and each test only decides what is kept.
"""

import numpy as np

from vrgame.frame.snapshot import TICK
from vrgame.maths.kernels import shared
from vrgame.maths.vector import along, store, vec
from vrgame.sim.broadphase import CELL_BITS, END, OVERSIZE, box_round, cell_at, overlaps
from vrgame.sim.state import Screen, State

PROBE = np.dtype([("low", "i4", 3), ("high", "i4", 3), ("bolt", "i4"), ("entry", "i4")])
"""The box round a bolt's path, and the next entry that it is to be tried against."""


def new_screen(bolts: int) -> Screen:
    return Screen(np.zeros(2 * bolts, PROBE), np.zeros(bolts, np.bool_))


@shared
def screen_bolts(state: State) -> None:
    """Mark in `suspects` each bolt that may meet a ship in this tick. No other does."""
    probes, suspects = state.screen
    count = _start_probes(state)
    while count:
        walking, count = count, 0
        for index in range(walking):
            probe = probes[index]
            entry = state.grid.entries[probe["entry"]]
            suspects[probe["bolt"]] |= overlaps(entry, probe["low"], probe["high"])
            probes[count] = probe
            probes[count]["entry"] = entry["next"]
            count += entry["next"] != END


@shared
def _start_probes(state: State) -> int:
    """Start one in each occupied cell of a path that lies in one or two. Any other is suspect."""
    (probes, suspects), cells, count = state.screen, state.grid.cells, 0
    anything_oversize = cells[OVERSIZE] != END
    for index in range(state.clock[0]["bolts"]):
        bolt = state.bolts[index]
        start = vec(bolt["position"])
        low, high = box_round(start, along(start, vec(bolt["velocity"]), TICK), 0.0)
        crossings = 0
        for axis in range(3):
            crossings += (high[axis] >> CELL_BITS) - (low[axis] >> CELL_BITS)
        suspects[index] = anything_oversize | (crossings > 1)
        for cell, wanted in ((cell_at(low), crossings <= 1), (cell_at(high), crossings == 1)):
            probe = probes[count]
            store(probe["low"], low)
            store(probe["high"], high)
            probe["bolt"], probe["entry"] = index, cells[cell]
            count += wanted & (cells[cell] != END)
    return count
