"""Sweeps the ships' proxies to find the pairs that may touch in the coming tick."""

from vrgame.content.hulls import is_fitted, sweep
from vrgame.frame.snapshot import NOBODY, TICK
from vrgame.maths.kernels import Row, Table, kernel, shared
from vrgame.maths.noise import on_sphere
from vrgame.maths.quaternion import quat, rotate
from vrgame.maths.rays import MISS
from vrgame.maths.vector import ZERO, Vec, add, along, dot, length, scale, store, sub, unit, vec
from vrgame.sim.broadphase import ships_near, swept_box
from vrgame.sim.state import PLAYER_ROW, State, is_rock

MAX_RESIDENTS = 6
IN_SIGHT = 400.0
"""Metres from the player within which a touch is worth Rapier's time."""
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
    living = state.living[: state.clock[0]["living"]]
    for row in living:
        systems = state.systems[row]
        systems["resident"], systems["tangled"] = 0, max(systems["tangled"] - 1, 0)
    count = residents = 0
    for row in living:
        own = state.systems[row]
        low, high = swept_box(state, state.ships[row])
        neighbours = ships_near(state, low, high, 0.0, MAX_NEIGHBOURS)
        if neighbours == MAX_NEIGHBOURS and own["tangled"]:
            own["tangled"] = TANGLED
        for other in state.found[:neighbours]:
            t = _first_touch(state, row, other) if _owns_pair(state, row, other) else MISS
            if t == MISS:
                continue
            theirs = state.systems[other]
            newcomers = 2 - own["resident"] - theirs["resident"]
            has_room = residents + newcomers <= MAX_RESIDENTS and count < MAX_PAIRS
            if t == 0.0 and (own["tangled"] or (theirs["tangled"] and not _is_fixed(state, other))):
                _ease_apart(state, row, other)
            elif has_room and _is_in_sight(state, row, other):
                own["resident"] = theirs["resident"] = 1
                own["knocked_by"], theirs["knocked_by"] = other, row
                pairs[count, 0], pairs[count, 1] = row, other
                count, residents = count + 1, residents + newcomers
            else:
                _bounce(state, row, other)
    return count


@shared
def yielding(state: State, row: int, other: int) -> float:
    """The share of a push between two ships that moves the first."""
    mass, theirs = _kind(state, row)["mass"], _kind(state, other)["mass"]
    return 1.0 if _is_fixed(state, other) else float(theirs / (mass + theirs))


@shared
def _kind(state: State, row: int) -> Row:
    return state.fleet.kinds[state.ships[row]["kind"]]


@shared
def _is_fixed(state: State, row: int) -> bool:
    return is_rock(_kind(state, row))


@shared
def _owns_pair(state: State, row: int, other: int) -> bool:
    """Each pair is met once, by its earlier ship, so the player is first in. Rocks do not look."""
    return row < other or (row > other and _is_fixed(state, other))


@shared
def _is_in_sight(state: State, row: int, other: int) -> bool:
    """Whether the smaller of two ships, which is where they touch, is near the player."""
    smaller = state.ships[_by_size(state, row, other)[0]]
    gap = length(sub(vec(smaller["position"]), vec(state.ships[PLAYER_ROW]["position"])))
    return row == PLAYER_ROW or gap <= IN_SIGHT


@shared
def _by_size(state: State, row: int, other: int) -> tuple[int, int]:
    smaller = _kind(state, row)["radius"] <= _kind(state, other)["radius"]
    return (row, other) if smaller else (other, row)


@shared
def _first_touch(state: State, row: int, other: int) -> float:
    """When, in this tick, the smaller ship's bounding sphere meets the other's hull, or `MISS`."""
    row, other = _by_size(state, row, other)
    centre, radius = vec(state.ships[row]["position"]), _kind(state, row)["radius"]
    return _sweep_ball(state, row, other, centre, radius)[0]


@shared
def _sweep_ball(state: State, row: int, other: int, start: Vec, radius: float) -> tuple[float, Vec]:
    """When a ball that moves with one ship meets the other's hull, and the normal there."""
    ship, hull = state.ships[row], state.ships[other]
    path = scale(sub(vec(ship["velocity"]), vec(hull["velocity"])), TICK)
    margin = radius + length(vec(hull["spin"])) * _kind(state, other)["radius"] * TICK
    t, _, normal = sweep(state.fleet, hull, state.parts, start, path, margin, NOBODY, 1.0)
    return t, normal


@shared
def _core_touch(state: State, row: int, other: int) -> tuple[float, Vec]:
    """As `_sweep_ball`, for the first to touch of the balls inside a ship's pieces.

    One that is already inside the other hull has no normal, and gives way to any that has.
    """
    fleet, ship, kind = state.fleet, state.ships[row], _kind(state, row)
    soonest, normal = MISS, ZERO
    for piece in fleet.pieces[kind["first_piece"] : kind["first_piece"] + kind["pieces"]]:
        if is_fitted(fleet, ship, state.parts, piece["mount"]):
            offset = rotate(quat(ship["orientation"]), vec(piece["centre"]))
            start = add(vec(ship["position"]), offset)
            t, facing = _sweep_ball(state, row, other, start, piece["core"])
            if t < MISS and dot(facing, facing) == 0.0:
                apart = sub(vec(ship["position"]), vec(state.ships[other]["position"]))
                t, facing = 1.0, unit(apart)
            if t < soonest:
                soonest, normal = t, facing
    return soonest, normal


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
def _bounce(state: State, row: int, other: int) -> None:
    """One impulse, if the ships really meet: a near miss costs nothing here either."""
    soonest, normal = MISS, ZERO
    for one, hull, sign in ((row, other, 1.0), (other, row, -1.0)):
        t, facing = _core_touch(state, one, hull)
        if t < soonest:
            soonest, normal = t, scale(facing, sign)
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
