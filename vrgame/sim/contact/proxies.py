"""Sweeps the ships' proxies to find the pairs that may touch in the coming tick."""

from vrgame.content.hulls import sweep
from vrgame.frame.snapshot import NOBODY, TICK
from vrgame.maths.kernels import Row, Table, kernel, shared
from vrgame.maths.noise import on_sphere
from vrgame.maths.rays import MISS, enter_sphere
from vrgame.maths.vector import ZERO, Vec, along, dot, length, scale, store, sub, unit, vec
from vrgame.sim.broadphase import ships_near
from vrgame.sim.state import PLAYER_ROW, State, is_flying

MAX_RESIDENTS = 48
MAX_PAIRS = 4 * MAX_RESIDENTS
MAX_NEIGHBOURS = 64
"""A ship in a worse crush than this meets only some of its neighbours in each tick."""
RESTITUTION = 0.2
PARTING_SPEED = 5.0
"""Of ships that arrived inside one another."""
TANGLED = 2
"""Counts down each tick, so it lasts only while an overlap renews it."""


@kernel
def find_touches(state: State, pairs: Table) -> int:
    """List the pairs of rows that Rapier is to take, and count them. The rest bounce here."""
    ships, kinds = state.ships, state.fleet.kinds
    for systems in state.systems:
        systems["resident"], systems["tangled"] = 0, max(systems["tangled"] - 1, 0)
    count = residents = 0
    for row in range(len(ships)):
        ship, own = ships[row], state.systems[row]
        if not is_flying(ship):
            continue
        start, radius = vec(ship["position"]), kinds[ship["kind"]]["radius"]
        end = along(start, vec(ship["velocity"]), TICK)
        neighbours = ships_near(state, start, end, radius, MAX_NEIGHBOURS)
        if neighbours == MAX_NEIGHBOURS and own["tangled"]:
            own["tangled"] = TANGLED
        for i in range(neighbours):
            other = state.found[i]
            if not _owns_pair(ships, kinds, row, other):
                continue
            t, normal = _first_touch(state, ship, ships[other])
            if t > 1.0:
                continue
            theirs = state.systems[other]
            newcomers = 2 - own["resident"] - theirs["resident"]
            if t == 0.0 and (own["tangled"] or theirs["tangled"]):
                _ease_apart(state, row, other)
            elif residents + newcomers <= MAX_RESIDENTS and count < MAX_PAIRS:
                own["resident"] = theirs["resident"] = 1
                own["knocked_by"], theirs["knocked_by"] = other, row
                pairs[count, 0], pairs[count, 1] = row, other
                count, residents = count + 1, residents + newcomers
            else:
                _bounce(state, row, other, normal)
    return count


@shared
def _owns_pair(ships: Table, kinds: Table, row: int, other: int) -> bool:
    """Each pair is met once: by the player, who is first in, or else by its smaller ship."""
    if row == PLAYER_ROW or other == PLAYER_ROW:
        return other != PLAYER_ROW
    radius, theirs = kinds[ships[row]["kind"]]["radius"], kinds[ships[other]["kind"]]["radius"]
    return bool(radius < theirs or (radius == theirs and row < other))


@shared
def _first_touch(state: State, ship: Row, other: Row) -> tuple[float, Vec]:
    """When, in ticks, a ship's bounding sphere meets the other's hull, and the normal there."""
    start, centre = vec(ship["position"]), vec(other["position"])
    path = scale(sub(vec(ship["velocity"]), vec(other["velocity"])), TICK)
    size = state.fleet.kinds[other["kind"]]["radius"]
    margin = state.fleet.kinds[ship["kind"]]["radius"] + length(vec(other["spin"])) * size * TICK
    if enter_sphere(start, path, centre, size + margin) > 1.0:
        return MISS, ZERO
    t, _, normal = sweep(state.fleet, other, state.parts, start, path, margin, NOBODY)
    return t, normal if length(normal) > 0.0 else unit(sub(start, centre))


@shared
def yielding(state: State, row: int, other: int) -> float:
    """The share of a push between two ships that moves the first."""
    mass = state.fleet.kinds[state.ships[row]["kind"]]["mass"]
    theirs = state.fleet.kinds[state.ships[other]["kind"]]["mass"]
    return float(theirs / (mass + theirs))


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


@shared
def _bounce(state: State, row: int, other: int, normal: Vec) -> None:
    closing = dot(
        sub(vec(state.ships[other]["velocity"]), vec(state.ships[row]["velocity"])), normal
    )
    if closing > 0.0:
        share = yielding(state, row, other)
        for one, by, step in ((row, other, share), (other, row, share - 1.0)):
            velocity, systems = state.ships[one]["velocity"], state.systems[one]
            change = step * closing * (1.0 + RESTITUTION)
            store(velocity, along(vec(velocity), normal, change))
            store(systems["knock"], along(vec(systems["knock"]), normal, change))
            systems["knocked_by"] = by
