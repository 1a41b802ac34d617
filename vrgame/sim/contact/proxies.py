"""Sweeps the ships' proxies to find the pairs that may touch in the coming tick."""

from vrgame.frame.snapshot import TICK
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table, shared
from vrgame.maths.noise import on_sphere
from vrgame.maths.rays import MISS
from vrgame.maths.vector import along, length, store, sub, unit, vec
from vrgame.sim.broadphase import moving_entries, ships_met
from vrgame.sim.contact.bounces import bounce, is_fixed, kind_of, sweep_ball, yielding
from vrgame.sim.state import PLAYER_ROW, State

MAX_RESIDENTS = 6
IN_SIGHT = 400.0
"""Metres from the player within which a touch is worth Rapier's time."""
MAX_PAIRS = 4 * MAX_RESIDENTS
MAX_NEIGHBOURS = 64
"""A ship in a worse crush than this meets only some of its neighbours in each tick."""
PARTING_SPEED = 5.0
"""Of ships that arrived inside one another."""
TANGLED = 2
"""Counts down each tick, so it lasts only while an overlap renews it."""


@direct_kernel
def find_touches(state: State, pairs: Table) -> int:
    """List the pairs of rows that Rapier is to take, and count them. The rest bounce here."""
    for row in state.living[: state.clock[0]["living"]]:
        systems = state.systems[row]
        systems["resident"], systems["tangled"] = 0, max(systems["tangled"] - 1, 0)
    count = residents = 0
    for index in moving_entries(state):
        entry = state.grid.entries[index]
        row, neighbours = entry["row"], ships_met(state, entry, MAX_NEIGHBOURS)
        own = state.systems[row]
        if neighbours == MAX_NEIGHBOURS and own["tangled"]:
            own["tangled"] = TANGLED
        for other in state.found[:neighbours]:
            t = _first_touch(state, row, other)
            if t == MISS:
                continue
            theirs = state.systems[other]
            newcomers = 2 - own["resident"] - theirs["resident"]
            has_room = residents + newcomers <= MAX_RESIDENTS and count < MAX_PAIRS
            if t == 0.0 and (own["tangled"] or (theirs["tangled"] and not is_fixed(state, other))):
                _ease_apart(state, row, other)
            elif has_room and _is_in_sight(state, row, other):
                own["resident"] = theirs["resident"] = 1
                own["knocked_by"], theirs["knocked_by"] = other, row
                pairs[count, 0], pairs[count, 1] = row, other
                count, residents = count + 1, residents + newcomers
            else:
                bounce(state, row, other)
    return count


@shared
def _is_in_sight(state: State, row: int, other: int) -> bool:
    """Whether the smaller of two ships, which is where they touch, is near the player."""
    smaller = state.ships[_by_size(state, row, other)[0]]
    gap = length(sub(vec(smaller["position"]), vec(state.ships[PLAYER_ROW]["position"])))
    return row == PLAYER_ROW or gap <= IN_SIGHT


@shared
def _by_size(state: State, row: int, other: int) -> tuple[int, int]:
    smaller = kind_of(state, row)["radius"] <= kind_of(state, other)["radius"]
    return (row, other) if smaller else (other, row)


@shared
def _first_touch(state: State, row: int, other: int) -> float:
    """When, in this tick, the smaller ship's bounding sphere meets the other's hull, or `MISS`."""
    row, other = _by_size(state, row, other)
    centre, radius = vec(state.ships[row]["position"]), kind_of(state, row)["radius"]
    return sweep_ball(state, row, other, centre, radius)[0]


@shared
def _ease_apart(state: State, row: int, other: int) -> None:
    """Two hulls that pass through each other would jam a solver, so they slide clear instead."""
    offset = sub(vec(state.ships[row]["position"]), vec(state.ships[other]["position"]))
    away = unit(offset) if length(offset) > 1e-3 else on_sphere(row, other)
    share = yielding(state, row, other)
    for one, step in ((row, share), (other, share - 1.0)):
        position = state.ships[one]["position"]
        store(position, along(vec(position), away, step * PARTING_SPEED * TICK))
        if state.systems[one]["tangled"]:
            state.systems[one]["tangled"] = TANGLED
