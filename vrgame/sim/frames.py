"""Places a level in space: an orbiting frame, under a planet's inertial frame, under the Sun's.

Both inertial frames have the stars' axes. Nothing in a level is ever expressed in the Sun's frame,
where float64 is a millimetre coarse at Neptune: the Sun is brought down to the level instead.
"""

import math
from typing import NamedTuple

from vrgame.content.bodies import load_body, load_planet
from vrgame.content.place import Place
from vrgame.frame.sky import Sky
from vrgame.maths.direct import direct_kernel
from vrgame.maths.globe import latitude_and_longitude, standing_at
from vrgame.maths.kernels import shared
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, about, conjugate, multiply, rotate, unrotate
from vrgame.maths.vector import RIGHT, UP, Vec, along

GRAVITATION = 6.6743e-11
OBLIQUITY = math.radians(23.4393)
"""The tilt of the ecliptic from the stars' equator."""


class Course(NamedTuple):
    """How things stand as a level starts, and the rates in rad/s at which they change."""

    level_from_stars: Quat
    rate: float
    stars_from_body: Quat
    spin: float
    season: float
    year_rate: float
    centre: Vec
    """Of the body, in the level."""
    sun_distance: float


class Orbit:
    """A level's circular orbit. Its +Y points away from the planet, and it travels along -Z."""

    def __init__(self, place: Place) -> None:
        body, planet = load_body(place.body), load_planet(place.body)
        radius, season = body.radius + place.altitude, math.radians(place.season)
        self.rate = math.sqrt(GRAVITATION * body.mass / radius**3)
        """Radians of orbit a second."""

        # The planet starts turned so that the ground below has the hour that was asked for.
        latitude, longitude = math.radians(place.latitude), math.radians(place.longitude)
        stars_from_equator = standing_at(math.radians(body.pole[1]), math.radians(body.pole[0]))
        _, noon = latitude_and_longitude(unrotate(stars_from_equator, _sunward(season)))
        turn = noon + math.tau * (place.hour - 12.0) / 24.0 - longitude
        stars_from_body = multiply(stars_from_equator, about(UP, turn))
        body_from_level = standing_at(latitude, longitude, math.radians(place.heading))
        self._course = Course(
            conjugate(multiply(stars_from_body, body_from_level)),
            self.rate,
            stars_from_body,
            math.tau / body.day,
            season,
            math.tau / planet.year,
            (0.0, -float(radius), 0.0),
            float(planet.distance),
        )

    def sky(self, seconds: float) -> Sky:
        sun, level_from_stars, level_from_body = _follow(self._course, seconds)
        return Sky(sun, level_from_stars, Pose(self._course.centre, level_from_body))


@direct_kernel
def _follow(course: Course, seconds: float) -> tuple[Vec, Quat, Quat]:
    """Where the Sun is in the level, and how the stars and the body are turned."""
    level_from_stars = multiply(about(RIGHT, course.rate * seconds), course.level_from_stars)
    stars_from_body = multiply(course.stars_from_body, about(UP, course.spin * seconds))
    sunward = rotate(level_from_stars, _sunward(course.season + course.year_rate * seconds))
    sun = along(course.centre, sunward, course.sun_distance)
    return sun, level_from_stars, multiply(level_from_stars, stars_from_body)


@shared
def _sunward(longitude: float) -> Vec:
    """From the planet to the Sun, in the stars' axes."""
    aside = math.sin(longitude)
    return aside * math.cos(OBLIQUITY), aside * math.sin(OBLIQUITY), math.cos(longitude)
