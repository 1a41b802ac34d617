"""Where the autopilot wants the frame to go, and which way it wants the ship to face.

It cruises to a gate, swinging round the destination as it closes, and from there runs straight
in to the goal. Its speed is always a share of what is left, so it cannot overshoot.
"""

import math
from typing import NamedTuple

from vrgame.frame.commands import Errand
from vrgame.frame.navigation import Stage
from vrgame.maths.kernels import shared
from vrgame.maths.quaternion import Quat, rotate
from vrgame.maths.vector import (
    FORWARD,
    UP,
    ZERO,
    Vec,
    add,
    along,
    angle_between,
    dot,
    length,
    scale,
    smoothstep,
    sub,
    unit,
    vec,
)
from vrgame.sim.voyage.bearings import level_with, pitched, turn_to_face
from vrgame.sim.voyage.obstacles import over_ground, round_obstacles
from vrgame.sim.voyage.surroundings import INWARD, clearance_of
from vrgame.sim.voyage.tables import Voyage

SWING = math.radians(14.0)
"""The fastest that it goes round a world, which the nose must be able to follow."""
SWING_ZONE = 200.0
"""In distances of the gate from the world's centre."""
GLIDE = 0.3
"""The share of the way to a landing that an entry covers in a second."""
TAIL = 12.0
"""Within this many tolerances of the goal it brakes evenly, or it would never quite arrive."""
THROUGH_GATE = 0.25
"""How near to the gate the approach begins, as a share of the approach's length."""
ALIGNED = (math.cos(math.radians(70.0)), math.cos(math.radians(15.0)))
"""Between these cosines of the nose's error, the drive goes from idle to full."""
FRAMED = math.radians(2.0)
RAISED = math.sin(math.radians(4.0))
"""A world is held this far above the nose, clear of the instruments."""
NOSE_DOWN = math.radians(10.0)
"""Below the horizon, on the way down."""


class Wish(NamedTuple):
    way: Vec
    speed: float
    """The most that is wanted."""
    effort: float
    """The share of that, or of the limit, to go at."""
    turn: Vec
    """What is left for the frame to turn through: an axis, times an angle."""
    there: bool
    """The stage is over."""


@shared
def guide(
    voyage: Voyage, origin: Vec, axes: Quat, ship: Quat, neighbour: Vec, hurry: float
) -> Wish:
    """The course's places count from `origin`, along `axes`. `ship` is turned among the stars."""
    frame, course = voyage.frame[0], voyage.course[0]
    target, errand = course["body"], course["errand"]
    place = sub(vec(frame["place"]), vec(voyage.sights[target]["offset"]))
    gate = add(origin, rotate(axes, vec(course["gate"])))
    goal = add(origin, rotate(axes, vec(course["goal"])))
    run, left, distance = length(sub(goal, gate)), length(sub(goal, place)), length(place)
    landing, here = errand == Errand.LAND.value, frame["near"] == target
    cruising, tolerance = course["stage"] == Stage.CRUISE.value, course["tolerance"]
    low = course["charted"] != 0 and (landing or errand == Errand.DOCK.value)
    if cruising:
        wanted, short = _spiral(voyage, place, gate, low, hurry), length(sub(gate, place))
        brake = math.sqrt(1.0 + TAIL * max(tolerance, 0.1 * run) / max(short, 1.0))
        way, speed = round_obstacles(voyage, unit(wanted), short, neighbour), length(wanted) * brake
        there = short < THROUGH_GATE * run or (left < 0.5 * run and not low)
    else:
        way, there = unit(sub(goal, place)), False
        speed = (GLIDE if landing else INWARD) * math.sqrt(left * (left + TAIL * tolerance))
    wanted_clearance = min(0.12 * left + 100.0, 0.5 * voyage.bounds[frame["near"]]["ceiling"])
    way = over_ground(way, unit(vec(frame["place"])), clearance_of(voyage), wanted_clearance + 1.0)

    nose, roof = rotate(axes, vec(course["facing"])), rotate(axes, vec(course["upward"]))
    if not here:
        nose, roof = way, rotate(ship, UP)
    elif low and (cruising or landing):
        heading = along(sub(goal, place), nose, 0.3 * run + tolerance)
        nose, roof = _over_horizon(voyage, unit(place), heading)
    elif cruising:
        nose = unit(scale(place, -1.0))
        nose = pitched(nose, level_with(roof, nose), -RAISED)
    turn, effort = turn_to_face(ship, nose, roof), 1.0
    if cruising and (not here or distance > 3.0 * voyage.bounds[target]["view"]):
        effort = smoothstep(ALIGNED[0], ALIGNED[1], dot(rotate(ship, FORWARD), nose))
    if run == 0.0 or not cruising:
        there = left < tolerance and length(turn) < FRAMED
    return Wish(way, speed, effort, turn, there and here and course["charted"] != 0)


@shared
def _spiral(voyage: Voyage, place: Vec, gate: Vec, low: bool, hurry: float) -> Vec:
    """The velocity that closes on a gate's distance from the centre, and goes round to its side.

    It keeps high until it is nearly over a low gate, since there is little room to move down there.
    """
    target, out, distance = voyage.course[0]["body"], unit(place), length(place)
    angle, radius = angle_between(out, gate), voyage.bodies[target]["radius"]
    wanted = length(gate) + (radius * min(0.5 * angle, 0.5) if low else 0.0)
    zone = min(SWING_ZONE * length(gate), voyage.bounds[target]["domain"])
    swing = min(1.3 * INWARD * angle, SWING / hurry) * smoothstep(1.2 * zone, 0.6 * zone, distance)
    closing = along(ZERO, out, INWARD * (wanted - distance))
    return along(closing, level_with(gate, out), swing * distance)


@shared
def _over_horizon(voyage: Voyage, up: Vec, heading: Vec) -> tuple[Vec, Vec]:
    """A nose and a roof that keep the horizon level, and a little above the middle of the view."""
    radius, clearance = voyage.bodies[voyage.frame[0]["near"]]["radius"], clearance_of(voyage)
    dip = math.acos(radius / (radius + max(clearance, 0.0))) + NOSE_DOWN
    dip = min(dip, math.pi / 2) * smoothstep(500.0, 6000.0, clearance)
    ahead = level_with(heading, up)
    return pitched(ahead, up, -math.sin(dip)), pitched(up, ahead, math.sin(dip))
