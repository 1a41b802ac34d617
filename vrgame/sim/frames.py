"""Places a level in space: an orbiting frame, under a planet's inertial frame, under the Sun's.

Both inertial frames have the stars' axes. Nothing in a level is ever expressed in the Sun's frame,
where float64 is a millimetre coarse at Neptune: the Sun is brought down to the level instead.
"""

import math

from vrgame.content.bodies import load_body, load_planet
from vrgame.content.place import Place
from vrgame.frame.sky import Sky
from vrgame.maths.globe import latitude_and_longitude, standing_at
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import about, conjugate, multiply, rotate, unrotate
from vrgame.maths.vector import RIGHT, UP, Vec, along

GRAVITATION = 6.6743e-11
OBLIQUITY = math.radians(23.4393)
"""The tilt of the ecliptic from the stars' equator."""


class Orbit:
    """A level's circular orbit. Its +Y points away from the planet, and it travels along -Z."""

    def __init__(self, place: Place) -> None:
        body = load_body(place.body)
        radius = body.radius + place.altitude
        self.rate = math.sqrt(GRAVITATION * body.mass / radius**3)
        """Radians of orbit a second."""
        self._centre: Vec = (0.0, -radius, 0.0)
        self._spin = math.tau / body.day
        self._planet = load_planet(place.body)
        self._season = math.radians(place.season)

        # The planet starts turned so that the ground below has the hour that was asked for.
        latitude, longitude = math.radians(place.latitude), math.radians(place.longitude)
        stars_from_equator = standing_at(math.radians(body.pole[1]), math.radians(body.pole[0]))
        _, noon = latitude_and_longitude(unrotate(stars_from_equator, self._sunward(0.0)))
        turn = noon + math.tau * (place.hour - 12.0) / 24.0 - longitude
        self._stars_from_body = multiply(stars_from_equator, about(UP, turn))
        body_from_level = standing_at(latitude, longitude, math.radians(place.heading))
        self._level_from_stars = conjugate(multiply(self._stars_from_body, body_from_level))

    def sky(self, seconds: float) -> Sky:
        level_from_stars = multiply(about(RIGHT, self.rate * seconds), self._level_from_stars)
        stars_from_body = multiply(self._stars_from_body, about(UP, self._spin * seconds))
        sunward = rotate(level_from_stars, self._sunward(seconds))
        return Sky(
            along(self._centre, sunward, self._planet.distance),
            level_from_stars,
            Pose(self._centre, multiply(level_from_stars, stars_from_body)),
        )

    def _sunward(self, seconds: float) -> Vec:
        """From the planet to the Sun, in the stars' axes."""
        longitude = self._season + math.tau * seconds / self._planet.year
        aside = math.sin(longitude)
        return aside * math.cos(OBLIQUITY), aside * math.sin(OBLIQUITY), math.cos(longitude)
