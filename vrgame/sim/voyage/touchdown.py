"""Finds somewhere to land, lays the course to it, and brings the ship down the last of the way."""

import math

from vrgame.content.terrain.relief import Relief
from vrgame.content.terrain.soundings import FAIR_SLOPE, GOLDEN_ANGLE, STEEPEST_SLOPE, sound
from vrgame.maths.globe import direction_of
from vrgame.maths.kernels import Row
from vrgame.maths.quaternion import about, rotate
from vrgame.maths.vector import (
    Vec,
    along,
    angle_between,
    clamp,
    length,
    perpendicular,
    scale,
    smoothstep,
    unit,
    vec,
)
from vrgame.sim.voyage.bearings import level_with, pitched
from vrgame.sim.voyage.stick import closing
from vrgame.sim.voyage.viewpoints import at_phase

MOST_TRIES, TRIES_A_TICK = 240, 3
GENTLE_SLOPE, PATIENCE = 0.08, 30
"""Rise over run. It holds out for that for so many tries, unless a spot was given."""
NEAR_ENOUGH = 45
"""By this try it takes any ground that a ship can stand on, rather than go farther from a spot."""
NEXT_TRY, WIDENING = 10.0, 1.04
"""The search spirals out from a spot by about this many metres a try, and ever faster."""
SUN_HEIGHTS = (math.radians(18.0), math.radians(30.0))
"""With no spot given: high enough to see by, and low enough for shadows."""
ANY_DAYLIGHT = (math.radians(5.0), math.radians(85.0))
"""If all the ground in that light is sea."""
LEAD = 4.0
"""It looks this many times its height ahead, so that it need not turn back."""
GLIDE_SLOPE = 0.4
HOVER = (260.0, 200.0)
"""The entry ends this far short of the site, and this far above it."""
TOLERANCE = 120.0
FASTEST, SINK, TOUCH = 90.0, 0.45, 0.8
"""On thrusters: m/s across; the share of the height a second, and the m/s besides, down."""
OVER_SITE, FLARE = 5.0, 3.0
"""It comes down within the first of the site, and at its slowest for the second, since on a
slope one leg touches early."""


def search(course: Row, relief: Relief, ship: Vec, nose: Vec, sunward: Vec) -> bool:
    """Try a few more places, and say whether the search is over. Vectors have the body's axes."""
    lead = clamp(LEAD * (length(ship) - relief.radius - relief.highest), 0.0, 0.3 * relief.radius)
    ahead = unit(along(unit(ship), level_with(nose, unit(ship)), lead / relief.radius))
    for _ in range(TRIES_A_TICK):
        tries = int(course["tries"])
        if course["spotted"]:
            up = _near_spot(direction_of(*course["spot"].tolist()), tries, relief.radius)
        else:
            up = _in_daylight(ahead, sunward, tries)
        ground, flaw = sound(relief, up)
        if tries == 0 or flaw < course["flaw"]:
            course["flaw"], course["site"] = flaw, scale(up, relief.radius + ground)
        course["tries"] = tries + 1
        enough = GENTLE_SLOPE if tries < PATIENCE else FAIR_SLOPE
        if course["spotted"]:
            enough = FAIR_SLOPE + (STEEPEST_SLOPE - FAIR_SLOPE) * smoothstep(0, NEAR_ENOUGH, tries)
        if course["flaw"] <= enough or tries + 1 >= MOST_TRIES:
            return True
    return False


def lay_glide(course: Row, ship: Vec, ceiling: float) -> None:
    """From a gate at the top of the air, or lower for a short hop, to just short of the site."""
    site = vec(course["site"])
    up, radius = unit(site), length(site)
    heading = level_with(scale(ship, -1.0), up)
    way_off = max(angle_between(ship, up) * radius, length(ship) - radius)
    back = clamp(0.7 * way_off, 4.0 * HOVER[0], 1.1 * ceiling / GLIDE_SLOPE)
    behind = pitched(scale(heading, -1.0), up, math.cos(back / radius))
    course["gate"] = scale(behind, radius + HOVER[1] + GLIDE_SLOPE * back)
    course["goal"] = along(along(site, heading, -HOVER[0]), up, HOVER[1])
    course["facing"], course["upward"] = heading, up
    course["tolerance"], course["charted"] = TOLERANCE, True


def descent(to_site: Vec, clearance: float) -> Vec:
    """The velocity, in the level, of a ship whose feet are at a height over the ground below."""
    across = to_site[0], 0.0, to_site[2]
    distance = length(across)
    x, _, z = closing(across, min(FASTEST, 3.0 + 1.2 * max(clearance, 0.0)))
    wanted = min(GLIDE_SLOPE * (distance - OVER_SITE), HOVER[1])
    rise = SINK * (wanted - clearance) if wanted > 0.0 else -SINK * max(clearance - FLARE, 0.0)
    rise -= TOUCH * smoothstep(2.0 * OVER_SITE, OVER_SITE, distance)
    return x, clamp(rise, -45.0, 45.0), z


def _near_spot(spot: Vec, tries: int, radius: float) -> Vec:
    distance = NEXT_TRY * math.sqrt(tries) * WIDENING**tries
    aside = rotate(about(spot, tries * GOLDEN_ANGLE), perpendicular(spot))
    return unit(along(spot, aside, distance / radius))


def _in_daylight(below: Vec, sunward: Vec, tries: int) -> Vec:
    """To either side in turn, ever farther round the ring of ground that has the right light."""
    nearest = at_phase(below, sunward, *(math.pi / 2 - each for each in SUN_HEIGHTS[::-1]))
    if tries == 0:
        return nearest
    low, high = SUN_HEIGHTS if tries < MOST_TRIES / 2 else ANY_DAYLIGHT
    sun_height = low + (high - low) * (tries * GOLDEN_ANGLE / math.tau % 1.0)
    swing = about(sunward, math.tau * tries / MOST_TRIES * (-1) ** tries)
    return pitched(rotate(swing, level_with(nearest, sunward)), sunward, math.sin(sun_height))
