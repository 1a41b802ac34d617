"""Where straight paths meet spheres, convex solids and moving targets."""

import math

from vrgame.maths.kernels import Table, shared
from vrgame.maths.vector import ZERO, Vec, along, dot, sub

MISS = math.inf


@shared
def enter_sphere(start: Vec, path: Vec, centre: Vec, radius: float) -> float:
    """The least t >= 0 at which `start + t * path` is inside the sphere, or `MISS`."""
    offset = sub(start, centre)
    outside = dot(offset, offset) - radius * radius
    if outside <= 0.0:
        return 0.0
    closing = -dot(offset, path)
    room = closing * closing - dot(path, path) * outside
    if closing <= 0.0 or room < 0.0:
        return MISS
    return outside / (closing + math.sqrt(room))


@shared
def enter_convex(
    start: Vec, path: Vec, planes: Table, first: int, count: int, margin: float = 0.0
) -> tuple[float, Vec]:
    """As `enter_sphere`, with the normal. A row (n, d) of `planes` keeps n.x <= d + margin."""
    enter, leave, normal = 0.0, MISS, ZERO
    for i in range(first, first + count):
        n = (planes[i, 0], planes[i, 1], planes[i, 2])
        gap, rate = planes[i, 3] + margin - dot(n, start), dot(n, path)
        if rate < 0.0:
            if gap / rate > enter:
                enter, normal = gap / rate, n
        elif rate > 0.0:
            leave = min(leave, gap / rate)
        elif gap < 0.0:
            return MISS, ZERO
        if enter > leave:
            return MISS, ZERO
    return enter, normal


@shared
def lead(offset: Vec, velocity: Vec, speed: float) -> Vec:
    """Where to aim a shot of `speed` at a target, all relative to the shooter.

    A target that outruns the shot gives its present place.
    """
    spare = speed * speed - dot(velocity, velocity)
    if spare <= 0.0:
        return offset
    opening = dot(offset, velocity)
    seconds = (opening + math.sqrt(opening * opening + spare * dot(offset, offset))) / spare
    return along(offset, velocity, seconds)
