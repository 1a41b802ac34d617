"""Bends the autopilot's way round bodies, rings, ships and high ground."""

import math

from vrgame.maths.kernels import shared
from vrgame.maths.vector import (
    Vec,
    along,
    clamp,
    dot,
    length,
    scale,
    smoothstep,
    sub,
    unit,
    vec,
    within_cone,
)
from vrgame.sim.voyage.bearings import level_with, pitched
from vrgame.sim.voyage.surroundings import pole_of
from vrgame.sim.voyage.tables import Voyage

SHIP_BERTH = 200.0
"""The gap that warp keeps from another ship."""
NARROWEST = math.radians(30.0)
"""From deep inside a berth, the way out is within this of the straightest."""
STEEPEST = 0.95


@shared
def round_obstacles(voyage: Voyage, way: Vec, remaining: float, neighbour: Vec) -> Vec:
    """The nearest direction to `way` that passes outside every berth. The nearest go last."""
    frame, bodies, target = voyage.frame[0], voyage.bodies, voyage.course[0]["body"]
    place, goal = vec(frame["place"]), vec(voyage.sights[target]["offset"])
    for n in range(len(bodies) + 1):
        row = frame["near"] if n == len(bodies) else n
        if not voyage.sights[row]["seen"] or n == frame["near"]:
            continue
        body, centre = bodies[row], vec(voyage.sights[row]["offset"])
        offset, berth = sub(centre, place), voyage.bounds[row]["berth"]
        outward, core = unit(scale(offset, -1.0)), max(body["radius"], body["rings"][1])
        if row != target:
            berth = min(berth, 0.9 * length(sub(goal, centre)))
        elif body["rings"][1] == 0.0 or length(offset) > berth or remaining < body["radius"]:
            continue
        if body["rings"][1] > 0.0:
            # Among the rings, the way out leads away from their plane as well.
            pole, among = pole_of(body), 1.0 - smoothstep(core, 1.1 * core, length(offset))
            outward = unit(along(outward, pole, math.copysign(among, dot(outward, pole))))
        way = _past(way, outward, length(offset), core, berth, remaining)
    bulk, away = voyage.home[0]["bulk"], unit(scale(neighbour, -1.0))
    return _past(way, away, length(neighbour), bulk, bulk + SHIP_BERTH, remaining)


@shared
def over_ground(way: Vec, up: Vec, clearance: float, wanted: float) -> Vec:
    """Raise a direction, the more the farther that the ship is below the clearance wanted."""
    least = clamp(2.0 * (1.0 - clearance / wanted), -1.0, STEEPEST)
    return pitched(level_with(way, up), up, least) if dot(way, up) < least else way


@shared
def _past(
    way: Vec, outward: Vec, distance: float, core: float, berth: float, remaining: float
) -> Vec:
    """Along the tangent to a berth that is in the way, or out of one that the ship is in."""
    if distance * distance - berth * berth > remaining * remaining:
        return way
    if distance > berth:
        widest = math.pi - math.asin(berth / distance)
    else:
        depth = clamp((berth - distance) / max(berth - core, 1.0), 0.0, 1.0)
        widest = math.pi / 2 + depth * (NARROWEST - math.pi / 2)
    return within_cone(way, outward, widest)
