"""Where the frame goes while the pilot flies: along the nose in warp, and down in an entry."""

import math

from vrgame.frame.navigation import Regime
from vrgame.maths.kernels import shared
from vrgame.maths.quaternion import Quat, quat, rotate
from vrgame.maths.vector import (
    FORWARD,
    UP,
    ZERO,
    Vec,
    angle_between,
    clamp,
    dot,
    length,
    lerp,
    smoothstep,
    sub,
    unit,
    vec,
)
from vrgame.sim.voyage.bearings import level_with, pitched, turn_between
from vrgame.sim.voyage.guidance import Wish
from vrgame.sim.voyage.obstacles import STEEPEST
from vrgame.sim.voyage.surroundings import clearance_of
from vrgame.sim.voyage.tables import Voyage

HANDOVER = 1500.0
"""The clearance at which an entry leaves the ship to its thrusters."""
SINK, LAST_SPEED = 0.42, 150.0
"""An entry covers this share of the height that is left in a second, and this many metres more."""
DIVE, SHALLOWEST = -0.6, -0.15
"""Sines of an entry's path: with the nose level, and with it raised."""
CLIMB = 0.4
"""The sine of the shallowest path out."""
LEVELLED = math.radians(1.0)
EASING, CLOSE = 0.45, (12.0, 3.0)
"""The drive gives up this share of its speed at a world, between these heights in its radii."""
AIDED = (math.radians(9.0), math.radians(5.0))
"""Between these angles from the nose, a far world draws the ship's path to itself."""
SMALL = (0.25, 0.1)
"""But not one whose radius is more than this share of its distance: the pilot picks the place."""


@shared
def follow_pilot(voyage: Voyage, ship: Quat, home_up: Vec) -> Wish:
    """`home_up` is what to right the frame to in orbit, or zero."""
    frame, clearance = voyage.frame[0], clearance_of(voyage)
    nose, up = rotate(ship, FORWARD), unit(vec(frame["place"]))
    if frame["regime"] == Regime.WARP.value:
        return _warp(voyage, _aided(voyage, nose), up, clearance)
    own_up = rotate(quat(frame["stars_from_level"]), UP)
    entering = frame["regime"] == Regime.ENTRY.value
    turn = turn_between(own_up, up if entering else home_up if length(home_up) else own_up)
    if not entering:
        return Wish(nose, 0.0, 0.0, turn, False)
    way = pitched(level_with(nose, up), up, clamp(dot(nose, up) + DIVE, -STEEPEST, SHALLOWEST))
    speed = SINK * (clearance - HANDOVER) + LAST_SPEED if clearance > HANDOVER else 0.0
    slow = length(vec(frame["velocity"])) < 2.0 * LAST_SPEED
    return Wish(way, speed, 1.0, turn, clearance < HANDOVER and slow and length(turn) < LEVELLED)


@shared
def _warp(voyage: Voyage, way: Vec, up: Vec, clearance: float) -> Wish:
    """Until it is well clear of the ground that it has left, it climbs wherever the nose points."""
    frame, sine = voyage.frame[0], dot(way, up)
    if frame["leaving"]:
        least = CLIMB + (STEEPEST - CLIMB) * smoothstep(HANDOVER, 0.0, clearance)
        way = pitched(level_with(way, up), up, least) if sine < least else way
    radii = clearance / voyage.bodies[frame["near"]]["radius"]
    easing = EASING * smoothstep(CLOSE[0], CLOSE[1], radii) * smoothstep(0.0, -0.5, dot(way, up))
    return Wish(way, math.inf, (1.0 - easing) * frame["throttle"] ** 2, ZERO, False)


@shared
def _aided(voyage: Voyage, nose: Vec) -> Vec:
    """Unaided, an error of aim doubles every second, and a planet slides out of the sights."""
    way, best = nose, math.inf
    for row in range(len(voyage.bodies)):
        offset = sub(vec(voyage.sights[row]["offset"]), vec(voyage.frame[0]["place"]))
        if not voyage.sights[row]["seen"] or dot(unit(offset), nose) < math.cos(AIDED[0]):
            continue
        angle, size = angle_between(nose, offset), voyage.bodies[row]["radius"] / length(offset)
        # The destination comes first, and then a planet before its moons.
        cost = 0.0 if row == voyage.course[0]["body"] else angle / math.sqrt(math.sqrt(size))
        if cost < best:
            pull = smoothstep(AIDED[0], AIDED[1], angle) * smoothstep(SMALL[0], SMALL[1], size)
            way, best = unit(lerp(nose, unit(offset), pull)), cost
    return way
