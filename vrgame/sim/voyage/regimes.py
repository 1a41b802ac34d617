"""When the frame passes from one way of moving to another, and from one body to the next."""

from vrgame.content.ephemeris import STAR
from vrgame.frame.commands import Errand
from vrgame.frame.navigation import Regime, Stage
from vrgame.maths.kernels import Row, shared
from vrgame.maths.quaternion import Quat, rotate
from vrgame.maths.vector import Vec, cross, dot, length, store, unit, vec
from vrgame.sim.voyage.bearings import level_with
from vrgame.sim.voyage.obstacles import SHIP_BERTH
from vrgame.sim.voyage.surroundings import clearance_of
from vrgame.sim.voyage.tables import News, Voyage

ONWARD = (0.1, 0.0, -1.0)
"""An orbit goes the way of the nose or, if that points up or down, to the right."""
SAGGED = 0.8
"""The share of the ceiling below which an orbit becomes an entry."""
LEFT = 1.5
"""This many times the ceiling up, a ship has left, and may enter again."""
STAR_GAP = 1.0
"""In the star's radii, above its floor."""
CLOSE_COMPANY = 400.0
"""With another ship nearer than this, time runs as it should."""


@shared
def review(voyage: Voyage, ship: Quat, neighbour: Vec, there: bool, resting: bool) -> int:
    """Change the regime or the stage if it is time to, and return the `News`."""
    frame, course = voyage.frame[0], voyage.course[0]
    regime, news, near = frame["regime"], News.NONE.value, frame["near"]
    clearance, ceiling = clearance_of(voyage), voyage.bounds[near]["ceiling"]
    gap, velocity = length(neighbour) - voyage.home[0]["bulk"], vec(frame["velocity"])
    stage, low = course["stage"], clearance < ceiling and near != STAR
    if stage == Stage.CRUISE.value or stage == Stage.APPROACH.value:
        if there:
            regime, news = _move_on(frame, course, regime)
        elif stage == Stage.APPROACH.value and course["errand"] == Errand.LAND.value and low:
            regime = Regime.ENTRY.value
    elif regime == Regime.WARP.value:
        frame["leaving"] = frame["leaving"] != 0 and clearance < LEFT * ceiling
        sunk = near == STAR and clearance < STAR_GAP * voyage.bodies[STAR]["radius"]
        if gap < SHIP_BERTH and dot(velocity, neighbour) > 0.0:
            regime, news = Regime.ORBIT.value, News.NEAR_SHIP.value
        elif sunk and dot(velocity, vec(frame["place"])) < 0.0:
            regime, news = Regime.ORBIT.value, News.NEAR_STAR.value
        elif low and not frame["leaving"]:
            regime = Regime.ENTRY.value
    elif regime == Regime.ENTRY.value and there:
        regime = Regime.SURFACE.value
    elif regime == Regime.ORBIT.value and low and clearance < SAGGED * ceiling:
        regime = Regime.ENTRY.value
    elif regime == Regime.SURFACE.value and not low:
        regime = Regime.ORBIT.value
    if regime == Regime.WARP.value or regime == Regime.SURFACE.value:
        aim_orbit(frame, ship)
    crowded = gap < CLOSE_COMPANY and not resting
    if crowded or regime == Regime.ENTRY.value or news != News.NONE.value:
        frame["rate"] = 1
    frame["regime"] = regime
    return int(news)


@shared
def aim_orbit(frame: Row, ship: Quat) -> None:
    up = unit(vec(frame["place"]))
    store(frame["axis"], cross(up, level_with(rotate(ship, ONWARD), up)))


@shared
def _move_on(frame: Row, course: Row, regime: int) -> tuple[int, int]:
    errand = course["errand"]
    if course["stage"] == Stage.CRUISE.value and errand != Errand.ORBIT.value:
        course["stage"] = Stage.APPROACH.value
        return regime, News.NONE.value
    if errand == Errand.LAND.value or errand == Errand.DOCK.value:
        course["stage"], frame["rate"] = Stage.SETTLE.value, 1
        return Regime.SURFACE.value if errand == Errand.LAND.value else Regime.ORBIT.value, 0
    if errand == Errand.RINGS.value:
        # A free orbit would dip through them, so the drive holds the ship's height.
        store(frame["axis"], vec(course["upward"]))
    course["stage"] = Stage.IDLE.value
    return Regime.ORBIT.value, News.ARRIVED.value
