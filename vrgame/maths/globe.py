"""Latitude and longitude on a globe or among the stars.

North is +Y, longitude 0 is +Z and 90 degrees east is +X. Among the stars, read declination for
latitude and right ascension for longitude.
"""

import math

from vrgame.maths.kernels import shared
from vrgame.maths.quaternion import Quat, about, multiply
from vrgame.maths.vector import RIGHT, UP, Floats, Vec


@shared
def direction_of(latitude: float, longitude: float) -> Vec:
    ring = math.cos(latitude)
    return ring * math.sin(longitude), math.sin(latitude), ring * math.cos(longitude)


@shared
def latitude_and_longitude(direction: Floats) -> tuple[float, float]:
    x, y, z = direction[0], direction[1], direction[2]
    return math.atan2(y, math.hypot(x, z)), math.atan2(x, z)


def standing_at(latitude: float, longitude: float, heading: float = 0.0) -> Quat:
    """The turn that takes +Y straight up from a place, and -Z `heading` clockwise from north."""
    upright = multiply(about(UP, longitude), about(RIGHT, math.pi / 2 - latitude))
    return multiply(upright, about(UP, -heading))
