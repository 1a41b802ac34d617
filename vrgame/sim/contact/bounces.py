"""Turns two ships apart with plain impulses, where a contact world would cost too much."""

from vrgame.content.hulls import is_fitted, sweep
from vrgame.frame.snapshot import NOBODY, TICK
from vrgame.maths.kernels import Row, shared
from vrgame.maths.quaternion import quat, rotate
from vrgame.maths.rays import MISS
from vrgame.maths.vector import ZERO, Vec, add, along, dot, length, scale, store, sub, unit, vec
from vrgame.sim.state import State, is_rock

RESTITUTION = 0.2
GLANCES = 3
"""Ships that would still meet after this many impulses in one tick are stopped dead."""


@shared
def bounce(state: State, row: int, other: int) -> None:
    """Push two ships apart if they really meet in this tick, until they no longer do."""
    for glance in range(GLANCES + 1):
        soonest, normal = MISS, ZERO
        for one, hull, sign in ((row, other, 1.0), (other, row, -1.0)):
            t, facing = _core_touch(state, one, hull)
            if t < soonest:
                soonest, normal = t, scale(facing, sign)
        closing = sub(vec(state.ships[other]["velocity"]), vec(state.ships[row]["velocity"]))
        if dot(closing, normal) <= 0.0:
            return
        stopped = closing if glance == GLANCES else scale(normal, dot(closing, normal))
        _push(state, row, other, scale(stopped, 1.0 + RESTITUTION))


@shared
def yielding(state: State, row: int, other: int) -> float:
    """The share of a push between two ships that moves the first."""
    mass, theirs = kind_of(state, row)["mass"], kind_of(state, other)["mass"]
    return 1.0 if is_fixed(state, other) else float(theirs / (mass + theirs))


@shared
def kind_of(state: State, row: int) -> Row:
    return state.fleet.kinds[state.ships[row]["kind"]]


@shared
def is_fixed(state: State, row: int) -> bool:
    return is_rock(kind_of(state, row))


@shared
def sweep_ball(state: State, row: int, other: int, start: Vec, radius: float) -> tuple[float, Vec]:
    """When a ball that moves with one ship meets the other's hull, and the normal there."""
    ship, hull = state.ships[row], state.ships[other]
    path = scale(sub(vec(ship["velocity"]), vec(hull["velocity"])), TICK)
    margin = radius + length(vec(hull["spin"])) * kind_of(state, other)["radius"] * TICK
    t, _, normal = sweep(state.fleet, hull, state.parts, start, path, margin, NOBODY, 1.0)
    return t, normal


@shared
def _core_touch(state: State, row: int, other: int) -> tuple[float, Vec]:
    """As `sweep_ball`, for the first to touch of the balls inside a ship's pieces.

    One that is already inside the other hull has no normal, and gives way to any that has.
    """
    fleet, ship, kind = state.fleet, state.ships[row], kind_of(state, row)
    soonest, normal = MISS, ZERO
    for piece in fleet.pieces[kind["first_piece"] : kind["first_piece"] + kind["pieces"]]:
        if is_fitted(fleet, ship, state.parts, piece["mount"]):
            offset = rotate(quat(ship["orientation"]), vec(piece["centre"]))
            start = add(vec(ship["position"]), offset)
            t, facing = sweep_ball(state, row, other, start, piece["core"])
            if t < MISS and dot(facing, facing) == 0.0:
                apart = sub(vec(ship["position"]), vec(state.ships[other]["position"]))
                t, facing = 1.0, unit(apart)
            if t < soonest:
                soonest, normal = t, facing
    return soonest, normal


@shared
def _push(state: State, row: int, other: int, change: Vec) -> None:
    """Change the first ship's velocity relative to the other's, keeping their momentum."""
    share = yielding(state, row, other)
    for one, by, step in ((row, other, share), (other, row, share - 1.0)):
        velocity, systems = state.ships[one]["velocity"], state.systems[one]
        store(velocity, along(vec(velocity), change, step))
        store(systems["knock"], along(vec(systems["knock"]), change, step))
        systems["knocked_by"] = by
