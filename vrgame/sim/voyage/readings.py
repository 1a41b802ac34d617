"""Reads off the frame what the rest of the game is told."""

import math

from vrgame.content.ephemeris import STAR
from vrgame.frame.commands import Errand
from vrgame.frame.navigation import Regime, Stage
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table, shared
from vrgame.maths.quaternion import Quat, conjugate, quat, rotate, unrotate
from vrgame.maths.vector import (
    UP,
    Vec,
    add,
    along,
    cross,
    length,
    sub,
    vec,
)
from vrgame.sim.state import PLAYER_ROW
from vrgame.sim.voyage.air import density_at
from vrgame.sim.voyage.home import SIGHT
from vrgame.sim.voyage.pace import fastest_on, hurry_of
from vrgame.sim.voyage.tables import NOWHERE, Voyage

LEAVING, CLOSING = 1.5, 1.55
"""Seconds of warp for the gap to grow by a factor of e, and to shrink by one."""
APPROACH = (5.0, 32.0, 14.0, 12.0)
SETTLING = (0.0, 18.0, 26.0, 0.0)
"""Seconds that the last two stages take, for each `Errand`."""


@direct_kernel
def read_frame(
    voyage: Voyage, ships: Table
) -> tuple[
    tuple[Vec, Quat, Vec, Quat, int, float],
    int,
    tuple[Vec, float, float, float, float, int],
    tuple[float, float, float, int],
    float,
]:
    """The makings of a `Sky` and a `Navigation`, and then the pull of gravity."""
    frame, course = voyage.frame[0], voyage.course[0]
    body, regime = voyage.bodies[frame["near"]], frame["regime"]
    level, turn = quat(frame["stars_from_level"]), quat(frame["level_from_body"])
    place, centre = vec(frame["place"]), vec(frame["centre"])
    sun = add(centre, unrotate(level, vec(voyage.sights[STAR]["offset"])))
    over, distance = sub(vec(frame["ship"]), centre), length(place)
    carried = along(cross(vec(frame["sweep"]), place), vec(frame["velocity"]), hurry_of(frame))
    velocity = add(vec(ships[PLAYER_ROW]["velocity"]), unrotate(level, carried))
    gravity, rate = 0.0, frame["rate"]
    if regime >= Regime.ENTRY.value:
        velocity = along(velocity, cross(rotate(turn, UP), over), -body["meridian"][1])
    if regime == Regime.SURFACE.value:
        velocity = add(vec(ships[PLAYER_ROW]["velocity"]), unrotate(level, vec(frame["velocity"])))
        gravity = body["pull"] / distance**2
        rate = min(rate, max(int(fastest_on(body) / 100.0) * 100, 100))
    altitude, air = distance - body["radius"] - frame["ground"], density_at(body, distance)
    left, seconds = _way_left(voyage) if course["body"] != NOWHERE else (0.0, 0.0)
    return (
        (sun, conjugate(level), centre, turn, frame["near"], frame["date"]),
        regime,
        (velocity, altitude, frame["drive"], air, frame["heat"], rate),
        (left, seconds, frame["throttle"], course["stage"]),
        gravity,
    )


@shared
def _way_left(voyage: Voyage) -> tuple[float, float]:
    """In metres and in seconds."""
    frame, course = voyage.frame[0], voyage.course[0]
    target, errand, stage = course["body"], course["errand"], course["stage"]
    radius = voyage.bodies[target]["radius"]
    centre = length(sub(vec(voyage.sights[target]["offset"]), vec(frame["place"])))
    left, last = max(centre - radius, 0.0), voyage.bounds[target]["view"] - radius
    ship, home = vec(frame["ship"]), voyage.home[0]
    if frame["near"] == target and errand == Errand.DOCK.value:
        hangar = add(vec(home["position"]), rotate(quat(home["orientation"]), vec(course["site"])))
        left = length(sub(hangar, ship)) if home["distance"] < SIGHT else home["distance"]
    elif frame["near"] == target and errand == Errand.LAND.value and course["tries"] > 0:
        site = rotate(quat(frame["level_from_body"]), vec(course["site"]))
        left = length(sub(add(vec(frame["centre"]), site), ship))
    if course["reached"]:
        return left, 0.0
    if stage == Stage.SETTLE.value:
        return left, SETTLING[errand] * min(math.sqrt(left / 450.0), 1.5)
    if stage == Stage.APPROACH.value:
        run = length(sub(vec(course["gate"]), vec(course["goal"]))) + course["tolerance"]
        near = max(left, course["tolerance"]) if errand != Errand.RINGS.value else frame["room"]
        share = math.log(near / course["tolerance"]) / math.log(1.0 + run / course["tolerance"])
        return left, SETTLING[errand] + 0.7 * APPROACH[errand] * min(share, 1.0)
    widest = max(0.5 * left, 1.0)
    climb = LEAVING * max(math.log(widest / max(frame["room"], 1.0)), 0.0)
    fall = CLOSING * max(math.log(max(left, 1.0) / last), 0.0)
    return left, (climb + fall) / hurry_of(frame) + APPROACH[errand] + SETTLING[errand]
