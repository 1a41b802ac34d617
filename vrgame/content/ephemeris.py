"""Where a system's bodies are on a date, and how they are turned, in the stars' axes.

A date is seconds from noon on 1 January 2000.
"""

import math

import numpy as np

from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import Quat, about, multiply, quat, rotate
from vrgame.maths.vector import UP, ZERO, Vec, add, sub

STAR = 0
"""The row of a system's star."""
EQUINOX = (0.0, 0.0, 1.0)
"""Longitude 0."""

BODY = np.dtype(
    [
        ("parent", "i8"),  # an earlier row; -1 for the star
        ("solid", "i8"),
        ("radius", "f8"),
        ("pull", "f8"),  # its mass times the constant of gravitation
        ("air_density", "f8"),  # at its radius; 0 if it has no air
        ("scale_height", "f8"),
        ("rings", "f8", 2),  # their inner and outer radius, or zeros
        ("stars_from_plane", "f8", 4),  # the plane to which the next eight refer
        ("distance", "f8"),
        ("eccentricity", "f8"),
        ("inclination", "f8"),
        ("node", "f8", 2),  # this and the next two: at date 0, and the rate in rad/s
        ("periapsis", "f8", 2),
        ("longitude", "f8", 2),
        ("locked", "i8"),  # it faces its parent, and of the rest only the rate counts
        ("stars_from_equator", "f8", 4),
        ("meridian", "f8", 2),
    ]
)


@shared
def between(bodies: Table, origin: int, body: int, date: float) -> Vec:
    """From one body's centre to another's, by way of the nearest that both go round."""
    offset = ZERO
    while origin != body:
        if body > origin:
            offset, body = add(offset, from_parent(bodies[body], date)), bodies[body]["parent"]
        else:
            offset = sub(offset, from_parent(bodies[origin], date))
            origin = bodies[origin]["parent"]
    return offset


@shared
def from_parent(body: Row, date: float) -> Vec:
    mean = (_angle(body["longitude"], date) - _angle(body["periapsis"], date)) % math.tau
    eccentricity = body["eccentricity"]
    anomaly = mean + 0.85 * eccentricity * (1.0 if mean < math.pi else -1.0)
    for _ in range(8):
        error = anomaly - eccentricity * math.sin(anomaly) - mean
        anomaly -= error / (1.0 - eccentricity * math.cos(anomaly))
        if abs(error) < 1e-9:
            break
    return on_ellipse(body, date, anomaly)


@shared
def on_ellipse(body: Row, date: float, anomaly: float) -> Vec:
    """The point of its orbit at an eccentric anomaly, from its parent."""
    major, eccentricity = body["distance"], body["eccentricity"]
    minor = major * math.sqrt(1.0 - eccentricity * eccentricity)
    point = minor * math.sin(anomaly), 0.0, major * (math.cos(anomaly) - eccentricity)
    return rotate(_along_orbit(body, date, _angle(body["periapsis"], date)), point)


@shared
def stars_from_body(body: Row, date: float) -> Quat:
    if body["locked"]:
        return _along_orbit(body, date, _angle(body["longitude"], date) + math.pi)
    return multiply(quat(body["stars_from_equator"]), about(UP, _angle(body["meridian"], date)))


@shared
def _along_orbit(body: Row, date: float, longitude: float) -> Quat:
    """The turn that takes +Y to its orbit's pole, and +Z to a longitude on that orbit."""
    node = _angle(body["node"], date)
    tilted = multiply(about(UP, node), about(EQUINOX, body["inclination"]))
    return multiply(multiply(quat(body["stars_from_plane"]), tilted), about(UP, longitude - node))


@shared
def _angle(start_and_rate: Table, date: float) -> float:
    return float(start_and_rate[0] + start_and_rate[1] * date)
