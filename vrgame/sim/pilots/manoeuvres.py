"""Where a pilot wants the nose and the ship to go, in each mode."""

import math
from typing import NamedTuple

from vrgame.content.hulls import centre_of, outward_of
from vrgame.content.parts import Doctrine
from vrgame.frame.snapshot import NOBODY, row_of
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import facing, quat, rotate
from vrgame.maths.vector import (
    FORWARD,
    UP,
    ZERO,
    Vec,
    add,
    along,
    clamp,
    cross,
    dot,
    length,
    lerp,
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
"""The gap at which one large ship turns side on to another, unless it has heavy turrets."""
STAND_OFF = 0.55
"""That gap with them, as a share of their range."""
TURNING_ROOM = 0.6
"""It begins to turn this share of the gap early."""
STEERAGE = 0.5
"""The share of cruising speed at which it then circles."""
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
    way = unit(lead_on(ship, position, target, point, kind["bolt_speed"]))
    speed = dot(vec(target["velocity"]), way) + (distance - TAIL) * CLOSING
    velocity = scale(nose, clamp(speed, SLOWEST * cruise, cruise))
    if pilot["part"] != NOBODY and distance < kind["gun_range"]:
        velocity = along(scale(nose, SLOWEST * cruise), perpendicular(nose), STRAFE_SLIDE * cruise)
    outrun = distance > CHASE_RANGE and dot(vec(target["velocity"]), way) > 0.7 * cruise
    hurry = (outrun or distance > BOOST_RANGE) and dot(nose, way) > LINED_UP
    return Wish(way, velocity, hurry)


@shared
def duty(state: State, pilot: Row, waypoints: Table, target: int) -> Wish:
    """Keep station on a leader, fly the route, engage a ship broadside on, or wait."""
    ship, leader = state.ships[pilot["row"]], leader_of(state.ships, pilot)
    kind, position = state.fleet.kinds[ship["kind"]], vec(ship["position"])
    pilot["bank"] = 0.0
    if leader != NOBODY:
        return _keep_station(state, ship, pilot, state.ships[leader])
    if pilot["waypoint"] < pilot["route_end"]:
        offset = sub(add(vec(waypoints[pilot["waypoint"]]), vec(pilot["lane"])), position)
        gap = length(offset)
        stops = pilot["waypoint"] == pilot["route_end"] - 1 and not pilot["depart"]
        if gap < WAYPOINT_REACHED + (0.0 if stops else kind["radius"]):
            pilot["waypoint"] += 1
        return _approach(state, pilot, unit(offset), gap if stops else math.inf)
    if target != NOBODY and not is_craft(kind):
        return _broadside(state, ship, pilot, state.ships[target])
    return Wish(nose_of(ship), ZERO, False)


@shared
def chase(ship: Row, kind: Row, torpedo: Row) -> Wish:
    ahead = lead_on(
        ship, vec(ship["position"]), torpedo, vec(torpedo["position"]), kind["bolt_speed"]
    )
    speed = dot(vec(torpedo["velocity"]), unit(ahead)) + (length(ahead) - TAIL) * CLOSING
    speed = clamp(speed, SLOWEST * kind["cruise"], kind["cruise"])
    return Wish(unit(ahead), scale(nose_of(ship), speed), False)


@shared
def _broadside(state: State, ship: Row, pilot: Row, target: Row) -> Wish:
    """Close, and turn side on to circle the foe. With no order to attack, only turn."""
    kind, offset = (
        state.fleet.kinds[ship["kind"]],
        sub(vec(target["position"]), vec(ship["position"])),
    )
    way, stand_off = unit(offset), max(BROADSIDE, STAND_OFF * kind["battery_range"])
    # Ships that face the foe all turn the same way, so that a line of them does not collide.
    abeam = unit(cross(way, UP))
    abeam = abeam if dot(abeam, nose_of(ship)) > -0.5 else scale(abeam, -1.0)
    # It heels until its beam points at the foe, since broadside turrets cannot dip far.
    pilot["bank"] = math.asin(clamp(way[1], -1.0, 1.0)) * dot(cross(abeam, UP), way)
    if pilot["attack"][0] == NOBODY:
        return Wish(abeam, ZERO, False)
    gap = length(offset) - stand_off - kind["radius"]
    closing = clamp(gap / (TURNING_ROOM * stand_off), 0.0, 1.0)
    inward = _approach(state, pilot, scale(way, math.copysign(1.0, gap)), abs(gap)).velocity
    velocity = along(inward, abeam, STEERAGE * kind["cruise"] * (1.0 - closing))
    return Wish(unit(lerp(abeam, way, closing)), velocity, False)


@shared
def _approach(state: State, pilot: Row, way: Vec, room: float) -> Wish:
    """No faster than the ship can stop from, in the room that there is."""
    cruise = state.fleet.kinds[state.ships[pilot["row"]]["kind"]]["cruise"]
    braking = max(state.systems[pilot["row"]]["push"][2], 0.1)
    return Wish(way, scale(way, min(cruise * pilot["throttle"], math.sqrt(braking * room))), False)


@shared
def _keep_station(state: State, ship: Row, pilot: Row, leader: Row) -> Wish:
    """A screen's station turns with the bearing of the leader's foe, not with the leader."""
    kind, centre = state.fleet.kinds[ship["kind"]], vec(leader["position"])
    frame, foe = quat(leader["orientation"]), row_of(state.ships, leader["target"])
    if kind["doctrine"] == Doctrine.SCREEN.value and foe != NOBODY:
        frame = facing(sub(vec(state.ships[foe]["position"]), centre))
    offset = sub(add(centre, rotate(frame, vec(pilot["station"]))), vec(ship["position"]))
    closing = scale(offset, CLOSING)
    if not is_craft(kind):
        closing = at_most(
            closing, math.sqrt(state.systems[pilot["row"]]["push"][2] * length(offset))
        )
    velocity = add(vec(leader["velocity"]), closing)
    way = unit(velocity) if length(offset) > ON_STATION else nose_of(leader)
    behind = length(velocity) > kind["boost"] and dot(nose_of(ship), unit(velocity)) > LINED_UP
    return Wish(way, at_most(velocity, kind["cruise"]), behind)
