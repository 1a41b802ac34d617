"""Where the frame goes while the pilot flies: along the nose in warp, and down in an entry."""

import math

from vrgame.frame.navigation import Regime
from vrgame.maths.kernels import shared
from vrgame.maths.quaternion import Quat, quat, rotate
from vrgame.maths.vector import FORWARD, UP, ZERO, Vec, clamp, dot, length, smoothstep, unit, vec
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


@shared
def follow_pilot(voyage: Voyage, ship: Quat, home_up: Vec) -> Wish:
    """`home_up` is what to right the frame to in orbit, or zero."""
    frame, clearance = voyage.frame[0], clearance_of(voyage)
    nose, up = rotate(ship, FORWARD), unit(vec(frame["place"]))
    own_up, sine = rotate(quat(frame["stars_from_level"]), UP), dot(nose, up)
    heading, warping = level_with(nose, up), frame["regime"] == Regime.WARP.value
    if warping:
        ceiling = voyage.bounds[frame["near"]]["ceiling"]
        least = CLIMB + (STEEPEST - CLIMB) * smoothstep(2000.0, 200.0, clearance)
        least -= (1.0 + CLIMB) * smoothstep(1.5 * ceiling, 3.0 * ceiling, clearance)
        way = pitched(heading, up, least) if frame["leaving"] and sine < least else nose
        return Wish(way, math.inf, frame["throttle"] ** 2, ZERO, False)
    entering = frame["regime"] == Regime.ENTRY.value
    turn = turn_between(own_up, up if entering else home_up if length(home_up) else own_up)
    if not entering:
        return Wish(nose, 0.0, 0.0, turn, False)
    way = pitched(heading, up, clamp(sine + DIVE, -STEEPEST, SHALLOWEST))
    speed = SINK * (clearance - HANDOVER) + LAST_SPEED if clearance > HANDOVER else 0.0
    slow = length(vec(frame["velocity"])) < 2.0 * LAST_SPEED
    return Wish(way, speed, 1.0, turn, clearance < HANDOVER and slow and length(turn) < LEVELLED)
