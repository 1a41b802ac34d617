"""Where a pilot wants the nose and the ship to go, in each mode."""

import math
from typing import NamedTuple

from vrgame.content.hulls import centre_of, outward_of
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import quat, rotate
from vrgame.maths.vector import (
    FORWARD,
    ZERO,
    Vec,
    add,
    along,
    clamp,
    dot,
    length,
    perpendicular,
    scale,
    sub,
    unit,
    vec,
)
from vrgame.sim.flight.attitude import at_most
from vrgame.sim.pilots.choosing import can_see, leader_of
from vrgame.sim.pilots.crew import Mode
from vrgame.sim.state import State, is_craft
from vrgame.sim.weapons.aiming import lead_on

TAIL = 200.0
"""The distance at which a pursuer sits behind its prey."""
CLOSING = 0.5
"""M/s of closing speed for each metre from where a pilot wants to be."""
SLOWEST = 0.55
"""The share of cruising speed that an attacker keeps, so that fights are made of passes."""
BOOST_RANGE = 1500.0
CHASE_RANGE = 380.0
"""A pilot boosts after a target that is this far off and running."""
LINED_UP = math.cos(math.radians(20.0))
STRAFE_SLIDE = 0.25
"""The share of cruising speed at which a fighter slides across a large ship's guns."""
VANTAGE = 550.0
"""How far out a pilot goes to see a part that its ship hides."""
BROADSIDE = 700.0
"""The gap at which one large ship stops to fight another."""
ON_STATION = 120.0
WAYPOINT_REACHED = 60.0


class Wish(NamedTuple):
    facing: Vec
    velocity: Vec
    boost: bool


@shared
def nose_of(ship: Row) -> Vec:
    return rotate(quat(ship["orientation"]), FORWARD)


@shared
def run(ship: Row, kind: Row, pilot: Row) -> Wish:
    """Extend, evade or flee: full speed along the heading that the pilot has picked."""
    fleeing = pilot["mode"] == Mode.FLEE.value
    return Wish(vec(pilot["heading"]), scale(nose_of(ship), kind["cruise"]), fleeing)


@shared
def attack(state: State, pilot: Row, target: Row) -> Wish:
    ship = state.ships[pilot["row"]]
    kind, nose, position = state.fleet.kinds[ship["kind"]], nose_of(ship), vec(ship["position"])
    point, cruise = centre_of(state.fleet, target, pilot["part"]), kind["cruise"]
    if pilot["part"] != NOBODY and not can_see(state, ship, target, pilot["part"]):
        vantage = along(point, outward_of(state.fleet, target, pilot["part"]), VANTAGE)
        return Wish(unit(sub(vantage, position)), scale(nose, cruise), False)
    distance = length(sub(point, position))
    facing = unit(lead_on(ship, position, target, point, kind["bolt_speed"]))
    speed = dot(vec(target["velocity"]), facing) + (distance - TAIL) * CLOSING
    velocity = scale(nose, clamp(speed, SLOWEST * cruise, cruise))
    if pilot["part"] != NOBODY and distance < kind["gun_range"]:
        velocity = along(scale(nose, SLOWEST * cruise), perpendicular(nose), STRAFE_SLIDE * cruise)
    outrun = distance > CHASE_RANGE and dot(vec(target["velocity"]), facing) > 0.7 * cruise
    hurry = (outrun or distance > BOOST_RANGE) and dot(nose, facing) > LINED_UP
    return Wish(facing, velocity, hurry)


@shared
def duty(state: State, pilot: Row, waypoints: Table, target: int) -> Wish:
    """Keep station on a leader, fly the route, close with a target too large to chase, or wait."""
    ship, leader = state.ships[pilot["row"]], leader_of(state.ships, pilot)
    kind, position = state.fleet.kinds[ship["kind"]], vec(ship["position"])
    if leader != NOBODY:
        return _keep_station(ship, kind, pilot, state.ships[leader])
    if pilot["waypoint"] < pilot["route_end"]:
        offset = sub(add(vec(waypoints[pilot["waypoint"]]), vec(pilot["lane"])), position)
        gap = length(offset)
        stops = pilot["waypoint"] == pilot["route_end"] - 1 and not pilot["depart"]
        if gap < WAYPOINT_REACHED + (0.0 if stops else kind["radius"]):
            pilot["waypoint"] += 1
        return _approach(state, pilot, unit(offset), gap if stops else math.inf)
    if target != NOBODY and not is_craft(kind):
        offset = sub(vec(state.ships[target]["position"]), position)
        gap = length(offset) - BROADSIDE - kind["radius"]
        return _approach(state, pilot, unit(offset), max(gap, 0.0))
    return Wish(nose_of(ship), ZERO, False)


@shared
def _approach(state: State, pilot: Row, way: Vec, room: float) -> Wish:
    """No faster than the ship can stop from, in the room that there is."""
    cruise = state.fleet.kinds[state.ships[pilot["row"]]["kind"]]["cruise"]
    braking = max(state.systems[pilot["row"]]["push"][2], 0.1)
    return Wish(way, scale(way, min(cruise * pilot["throttle"], math.sqrt(braking * room))), False)


@shared
def _keep_station(ship: Row, kind: Row, pilot: Row, leader: Row) -> Wish:
    station = add(
        vec(leader["position"]), rotate(quat(leader["orientation"]), vec(pilot["station"]))
    )
    offset = sub(station, vec(ship["position"]))
    velocity = along(vec(leader["velocity"]), offset, CLOSING)
    facing = unit(velocity) if length(offset) > ON_STATION else nose_of(leader)
    behind = length(velocity) > kind["boost"] and dot(nose_of(ship), unit(velocity)) > LINED_UP
    return Wish(facing, at_most(velocity, kind["cruise"]), behind)
