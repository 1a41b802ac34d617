"""Three-dimensional vectors as tuples, which cost a kernel no allocation."""

import math
from collections.abc import Sequence
from typing import Any

from numpy.typing import NDArray

from vrgame.maths.kernels import shared

Vec = tuple[float, float, float]
Floats = Sequence[float] | NDArray[Any]

ZERO: Vec = (0.0, 0.0, 0.0)
RIGHT: Vec = (1.0, 0.0, 0.0)
UP: Vec = (0.0, 1.0, 0.0)
FORWARD: Vec = (0.0, 0.0, -1.0)


@shared
def vec(a: Floats) -> Vec:
    """Read three numbers from an array."""
    return float(a[0]), float(a[1]), float(a[2])


@shared
def store(into: NDArray[Any], values: Floats) -> None:
    """Write a tuple to an array."""
    for i in range(len(values)):
        into[i] = values[i]


@shared
def add(a: Floats, b: Floats) -> Vec:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]


@shared
def sub(a: Floats, b: Floats) -> Vec:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


@shared
def scale(a: Floats, factor: float) -> Vec:
    return a[0] * factor, a[1] * factor, a[2] * factor


@shared
def along(start: Floats, direction: Floats, amount: float) -> Vec:
    """`start + direction * amount`."""
    return (
        start[0] + direction[0] * amount,
        start[1] + direction[1] * amount,
        start[2] + direction[2] * amount,
    )


@shared
def lerp(a: Floats, b: Floats, share: float) -> Vec:
    return along(a, sub(b, a), share)


@shared
def dot(a: Floats, b: Floats) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@shared
def cross(a: Floats, b: Floats) -> Vec:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


@shared
def length(a: Floats) -> float:
    return math.sqrt(a[0] * a[0] + a[1] * a[1] + a[2] * a[2])


@shared
def unit(a: Floats) -> Vec:
    """The direction of `a`; forward if it has none."""
    size = length(a)
    return scale(a, 1.0 / size) if size > 1e-12 else FORWARD


@shared
def perpendicular(a: Floats) -> Vec:
    """A unit vector at right angles to the unit vector `a`, level where that is possible."""
    return unit(cross(a, UP)) if abs(a[1]) < 0.9999 else unit(cross(a, FORWARD))


@shared
def angle_between(a: Floats, b: Floats) -> float:
    return math.atan2(length(cross(a, b)), dot(a, b))


@shared
def within_cone(direction: Vec, axis: Vec, half_angle: float) -> Vec:
    """The unit vector nearest to `direction` that is at most `half_angle` from `axis`."""
    if dot(direction, axis) >= math.cos(half_angle):
        return direction
    aside = along(direction, axis, -dot(direction, axis))
    aside = unit(aside) if length(aside) > 1e-9 else perpendicular(axis)
    return along(scale(axis, math.cos(half_angle)), aside, math.sin(half_angle))


@shared
def clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


@shared
def smoothstep(low: float, high: float, value: float) -> float:
    t = clamp((value - low) / (high - low), 0.0, 1.0)
    return t * t * (3.0 - 2.0 * t)
