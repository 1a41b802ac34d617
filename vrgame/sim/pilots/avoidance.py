"""Looks ahead for a collision, and for the way out of it."""

from vrgame.content.hulls import sweep
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.kernels import Row, shared
from vrgame.maths.noise import on_sphere
from vrgame.maths.quaternion import quat, rotate
from vrgame.maths.vector import (
    FORWARD,
    UP,
    ZERO,
    Vec,
    along,
    clamp,
    dot,
    length,
    scale,
    sub,
    unit,
    vec,
)
from vrgame.sim.broadphase import ships_near
from vrgame.sim.pilots.attention import CLOSEST_PACE
from vrgame.sim.state import State, is_craft, is_flying

CLEARANCE = 22.0
"""Metres that a pilot leaves between hulls."""
CRAFT_SECONDS = 1.6
"""How far ahead a pilot looks for other small craft."""
CRAFT_REACH = 250.0
CROWDED_REACH = 30.0
"""In a large battle a pilot minds only what is nearly in the way."""
REACTION_SECONDS = 0.8
MAX_NEIGHBOURS = 64
FADE = 0.75
"""What is left of a dodge at the next look, so that a pilot does not turn straight back in."""


@shared
def look_ahead(state: State, pilot: Row) -> Vec:
    """The direction that avoids the most pressing collision, of length 1 if it is upon us."""
    ship, kinds = state.ships[pilot["row"]], state.fleet.kinds
    position, velocity = vec(ship["position"]), vec(ship["velocity"])
    braking = max(state.systems[pilot["row"]]["push"][2], 1.0)
    seconds = REACTION_SECONDS + 0.7 * length(velocity) / braking
    end, radius = along(position, velocity, seconds), kinds[ship["kind"]]["radius"]
    watched = pilot["pace"] <= CLOSEST_PACE
    worst = scale(vec(pilot["dodge"]), FADE if watched else FADE**3)
    reach = radius + (CRAFT_REACH if pilot["pace"] == 1 else CROWDED_REACH)
    for i in range(ships_near(state, position, end, reach, MAX_NEIGHBOURS)):
        other = state.ships[state.found[i]]
        if state.found[i] == pilot["row"] or not is_flying(other):
            continue
        dodge = ZERO
        if not is_craft(kinds[other["kind"]]):
            dodge = _round_hull(state, ship, other, radius + CLEARANCE, seconds)
        elif is_craft(kinds[ship["kind"]]):
            room = radius + kinds[other["kind"]]["radius"] + CLEARANCE
            dodge = _past_craft(ship, other, room, pilot["seed"])
        if length(dodge) > length(worst):
            worst = dodge
    return worst


@shared
def _past_craft(ship: Row, other: Row, room: float, seed: int) -> Vec:
    """Widen the miss at the moment of closest approach."""
    offset = sub(vec(ship["position"]), vec(other["position"]))
    velocity = sub(vec(ship["velocity"]), vec(other["velocity"]))
    when = -dot(offset, velocity) / max(dot(velocity, velocity), 1e-6)
    miss = along(offset, velocity, when)
    if not 0.0 < when < CRAFT_SECONDS or length(miss) > room:
        return ZERO
    aside = unit(along(miss, on_sphere(seed, 0), 0.5))
    way = unit(along(aside, unit(vec(ship["velocity"])), 0.7))
    return scale(way, min(1.6 * (1.0 - length(miss) / room), 1.0))


@shared
def _round_hull(state: State, ship: Row, other: Row, margin: float, seconds: float) -> Vec:
    """Slide along the face that is in the way, and out from the ship's long axis."""
    position, velocity = vec(ship["position"]), sub(vec(ship["velocity"]), vec(other["velocity"]))
    path = scale(velocity, seconds)
    t, _, normal = sweep(state.fleet, other, state.parts, position, path, margin, NOBODY, 1.0)
    if t > 1.0:
        return ZERO
    keel = rotate(quat(other["orientation"]), FORWARD)
    # From a metre below the axis, so that a pilot who is dead in line with it goes over the top.
    below = along(vec(other["position"]), rotate(quat(other["orientation"]), UP), -1.0)
    offset = sub(along(position, path, t), below)
    outward = unit(along(offset, keel, -dot(offset, keel)))
    normal = normal if t > 0.0 else outward
    sliding = along(unit(velocity), normal, -min(dot(unit(velocity), normal), 0.0))
    way = unit(along(along(sliding, normal, 0.4), outward, 0.6))
    return scale(way, clamp(2.0 * (1.0 - t) + 0.3, 0.0, 1.0))
