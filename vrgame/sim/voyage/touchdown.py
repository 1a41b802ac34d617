"""Finds somewhere to land, lays the course to it, and brings the ship down the last of the way."""

import math

from vrgame.content.terrain.cover import cover
from vrgame.content.terrain.relief import FOOTSTEP, Relief, height
from vrgame.content.terrain.rocks import rocks_near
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
GENTLE_SLOPE, FAIR_SLOPE = 0.08, 0.2
"""Rise over run. It holds out for the first, unless a spot was given or it has looked long."""
STEEPEST_SLOPE = 0.4
"""If the best that it finds is worse, it does not go down."""
PATIENCE = 30
FOOTPRINT = 12.0
"""From the middle of the ship, the ground that must be clear of boulders."""
SOUNDED = (FOOTPRINT,) * 5 + (1.5 * FOOTPRINT,) * 8
"""How far out the ground is sounded: often enough that no cliff's edge slips between."""
NEXT_TRY, WIDENING = 10.0, 1.04
"""The search spirals out from a spot by about this many metres a try, and ever faster."""
GOLDEN_ANGLE = math.pi * (3.0 - math.sqrt(5.0))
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
BOULDER = 0.9
"""The radius of a rock that it will not land over."""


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
        is_choosy = tries < PATIENCE and not course["spotted"]
        if course["flaw"] <= (GENTLE_SLOPE if is_choosy else FAIR_SLOPE) or tries + 1 >= MOST_TRIES:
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


def sound(relief: Relief, up: Vec) -> tuple[float, float]:
    """The ground's height, and its flaw: its slope, and more if it is rocky or not firm."""
    ground, east = height(relief, up, FOOTSTEP), perpendicular(up)
    slope = 0.0
    for turn, reach in enumerate(SOUNDED):
        way = rotate(about(up, turn * GOLDEN_ANGLE), east)
        there = height(relief, unit(along(up, way, reach / relief.radius)), FOOTSTEP)
        slope = max(slope, abs(there - ground) / reach)
    made_of = cover(relief, up, ground, slope, FOOTSTEP)
    flaw = slope + 10.0 * (made_of.wet > 0.1 or made_of.glow > 0.05)
    if flaw <= FAIR_SLOPE:
        middle = scale(up, relief.radius + ground)
        flaw += FAIR_SLOPE * len(rocks_near(relief, middle, FOOTPRINT, BOULDER))
    return ground, flaw
