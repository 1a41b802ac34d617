"""What lies round the ship: which body is the near one, and how fast there is room to go."""

import math

from vrgame.content.ephemeris import STAR, from_parent
from vrgame.maths.kernels import Row, shared
from vrgame.maths.quaternion import quat, rotate
from vrgame.maths.vector import UP, ZERO, Vec, add, along, dot, length, store, sub, unit, vec
from vrgame.sim.voyage.tables import NOWHERE, Voyage

INWARD, OUTWARD = 0.55, 1.05
"""The share of the gap to a thing that warp covers in a second, towards it and away from it."""
RING_GAP = 60_000.0
"""Rings slow a ship as if they were this much farther off, so that it can cross them."""
LEAST_GAP = 60.0
LINGER = 1.05
"""A body stays the near one out to this many times its domain."""


@shared
def look_round(voyage: Voyage, date: float) -> None:
    """Sight the near body's family, the star and the destination. No other can be the nearest."""
    bodies, sights, near = voyage.bodies, voyage.sights, voyage.frame[0]["near"]
    parent = bodies[near]["parent"]
    for row in range(len(bodies)):
        around = bodies[row]["parent"]
        sights[row]["seen"] = around == near or (around == parent and parent != STAR)
    for last in (near, voyage.course[0]["body"]):
        row = last
        while row != NOWHERE:
            sights[row]["seen"], row = True, bodies[row]["parent"]
    store(sights[STAR]["offset"], ZERO)
    for row in range(STAR + 1, len(bodies)):
        if sights[row]["seen"]:
            centre = vec(sights[bodies[row]["parent"]]["offset"])
            store(sights[row]["offset"], add(centre, from_parent(bodies[row], date)))
    origin = vec(sights[near]["offset"])
    for sight in sights:
        store(sight["offset"], sub(vec(sight["offset"]), origin) if sight["seen"] else ZERO)


@shared
def nearer_body(voyage: Voyage) -> int:
    """The body whose domain the ship is in: the near one, its parent, or one of its moons."""
    near, place = voyage.frame[0]["near"], vec(voyage.frame[0]["place"])
    for row in range(near + 1, len(voyage.bodies)):
        if voyage.bodies[row]["parent"] == near:
            distance = length(sub(vec(voyage.sights[row]["offset"]), place))
            if distance < voyage.bounds[row]["domain"]:
                return row
    outside = length(place) > LINGER * voyage.bounds[near]["domain"]
    return int(voyage.bodies[near]["parent"] if outside else near)


@shared
def clearance_of(voyage: Voyage) -> float:
    """The ship's height over the near body's ground, or over its floor."""
    frame = voyage.frame[0]
    lowest = voyage.bodies[frame["near"]]["radius"] + voyage.bounds[frame["near"]]["floor"]
    return float(length(vec(frame["place"])) - lowest - frame["ground"])


@shared
def warp_limit(voyage: Voyage, way: Vec, neighbour: Vec) -> float:
    """The top speed along a direction. It also notes the room that the ship has."""
    frame, bodies = voyage.frame[0], voyage.bodies
    room = length(neighbour) - voyage.home[0]["bulk"]
    limit = _limit(room, neighbour, way)
    for row in range(len(bodies)):
        if voyage.sights[row]["seen"]:
            offset = sub(vec(voyage.sights[row]["offset"]), vec(frame["place"]))
            gap = length(offset) - bodies[row]["radius"] - voyage.bounds[row]["floor"]
            gap -= frame["ground"] if row == frame["near"] else 0.0
            room, limit = min(room, gap), min(limit, _limit(gap, offset, way))
            if bodies[row]["rings"][1] > 0.0:
                offset = _to_rings(bodies[row], offset)
                limit = min(limit, _limit(length(offset) + RING_GAP, offset, way))
    frame["room"] = max(room, LEAST_GAP)
    return limit


@shared
def room_from_others(voyage: Voyage) -> float:
    """The gap to the nearest body but the near one."""
    frame, room = voyage.frame[0], math.inf
    for row in range(len(voyage.bodies)):
        if voyage.sights[row]["seen"] and row != frame["near"]:
            offset = sub(vec(voyage.sights[row]["offset"]), vec(frame["place"]))
            room = min(room, length(offset) - voyage.bodies[row]["radius"])
    return room


@shared
def pole_of(body: Row) -> Vec:
    return rotate(quat(body["stars_from_equator"]), UP)


@shared
def _limit(gap: float, offset: Vec, way: Vec) -> float:
    closing = 0.5 + 0.5 * dot(unit(offset), way)
    return max(gap, LEAST_GAP) * (OUTWARD + closing * (INWARD - OUTWARD))


@shared
def _to_rings(body: Row, centre: Vec) -> Vec:
    """From the ship to the nearest point of the rings of a body that is at `centre` from it."""
    pole = pole_of(body)
    inward = along(centre, pole, -dot(centre, pole))
    radius = min(max(length(inward), body["rings"][0]), body["rings"][1])
    return along(centre, unit(inward), -radius)
