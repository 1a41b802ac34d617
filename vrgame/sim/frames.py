"""Places a level in space: a frame in orbit round a body, or standing over its ground.

Nothing in a level is ever expressed in the Sun's frame, where float64 is a millimetre coarse at
Neptune: the Sun is brought down to the level instead.
"""

import datetime
import math
from typing import NamedTuple

from vrgame.content.ephemeris import STAR, between, stars_from_body
from vrgame.content.place import LOWEST_ORBIT, Place
from vrgame.content.system import load_system
from vrgame.content.terrain.relief import FOOTSTEP, height, map_on, relief_of
from vrgame.frame.sky import Sky
from vrgame.maths.direct import direct_kernel
from vrgame.maths.globe import latitude_and_longitude, standing_at
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, about, conjugate, multiply, rotate, unrotate
from vrgame.maths.vector import RIGHT, UP, Vec, add, length

EPOCH = datetime.date(2000, 1, 1)


class Start(NamedTuple):
    """How things stand as a level starts."""

    body: int
    date: float
    level_from_body: Quat
    level_from_stars: Quat
    rate: float
    """Radians of orbit a second; 0 for a frame that turns with the ground."""
    centre: Vec
    """Of the body, in the level."""


class Orbit:
    """A level's circular orbit. Its +Y points away from the planet, and it travels along -Z."""

    def __init__(self, place: Place) -> None:
        system, row = place.worlds, place.row
        self._bodies, body = system.table, system.table[row]
        angles = map(math.radians, (place.latitude, place.longitude, place.heading))
        body_from_level, radius = standing_at(*angles), float(body["radius"] + place.altitude)
        self.rate = math.sqrt(body["pull"] / radius**3) if place.altitude >= LOWEST_ORBIT else 0.0
        if laid := map_on(system, row):
            radius = length(laid.body_from_map.position)
        elif not self.rate and body["solid"]:
            radius += height(relief_of(system, row), rotate(body_from_level, UP), FOOTSTEP)
        date = starting_date(place)
        level_from_stars = conjugate(multiply(stars_from_body(body, date), body_from_level))
        turns = conjugate(body_from_level), level_from_stars
        self.start = Start(row, date, *turns, self.rate, (0.0, -radius, 0.0))

    def sky(self, seconds: float) -> Sky:
        start = self.start
        sun, level_from_stars, level_from_body = _follow(self._bodies, start, seconds)
        below = Pose(start.centre, level_from_body)
        return Sky(sun, level_from_stars, below, start.body, start.date + seconds)


def starting_date(place: Place) -> float:
    """The moment nearest to noon on the place's date at which its ground has its hour."""
    bodies, date = load_system(place.system).table, (place.date - EPOCH).days * 86_400.0
    return date_of_hour(bodies, place.row, math.radians(place.longitude), place.hour, date)


def date_of_hour(bodies: Table, row: int, longitude: float, hour: float, date: float) -> float:
    """The moment nearest to a date at which a body has an hour at a longitude."""
    wanted = longitude - math.tau * (hour - 12.0) / 24.0

    def noon(date: float) -> float:
        """The longitude under the Sun."""
        sunward = between(bodies, row, STAR, date)
        return latitude_and_longitude(unrotate(stars_from_body(bodies[row], date), sunward))[1]

    step = 0.5 / bodies[row]["meridian"][1]
    # Noon moves west, at a rate that differs from the spin by the year's.
    rate = min(math.remainder(noon(date + step) - noon(date), math.tau), -0.1) / step
    for _ in range(12):
        date += math.remainder(wanted - noon(date), math.tau) / rate
    return float(date)


@direct_kernel
def _follow(bodies: Table, start: Start, seconds: float) -> tuple[Vec, Quat, Quat]:
    """Where the Sun is in the level, and how the stars and the body are turned."""
    date = start.date + seconds
    turn = stars_from_body(bodies[start.body], date)
    if start.rate:
        level_from_stars = multiply(about(RIGHT, start.rate * seconds), start.level_from_stars)
        level_from_body = multiply(level_from_stars, turn)
    else:
        level_from_body = start.level_from_body
        level_from_stars = multiply(level_from_body, conjugate(turn))
    sun = add(start.centre, rotate(level_from_stars, between(bodies, start.body, STAR, date)))
    return sun, level_from_stars, level_from_body
