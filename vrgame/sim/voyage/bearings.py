"""The geometry of turning and travelling over a globe."""

import math

from vrgame.maths.kernels import shared
from vrgame.maths.quaternion import Quat, rotate
from vrgame.maths.vector import (
    FORWARD,
    UP,
    Vec,
    along,
    angle_between,
    cross,
    dot,
    length,
    perpendicular,
    scale,
    smoothstep,
    unit,
)


@shared
def level_with(direction: Vec, up: Vec) -> Vec:
    """The unit vector at right angles to `up` that is nearest to a direction."""
    flat = along(direction, up, -dot(direction, up))
    return unit(flat) if length(flat) > 1e-9 * length(direction) + 1e-12 else perpendicular(up)


@shared
def pitched(heading: Vec, up: Vec, sine: float) -> Vec:
    """A level heading, raised by the angle that has this sine."""
    return along(scale(heading, math.sqrt(1.0 - sine * sine)), up, sine)


@shared
def turn_between(start: Vec, end: Vec) -> Vec:
    """The shortest turn from one unit vector to another: its axis, times its angle."""
    return scale(cross(start, level_with(end, start)), angle_between(start, end))


@shared
def turn_to_face(orientation: Quat, nose: Vec, roof: Vec) -> Vec:
    """As `turn_between`, for a ship. It rolls only once its nose is coming round."""
    ahead, above = rotate(orientation, FORWARD), rotate(orientation, UP)
    sine, cosine = dot(cross(above, roof), ahead), dot(above, roof)
    sure = smoothstep(0.0, 0.8, dot(ahead, nose)) * smoothstep(0.0, 0.3, math.hypot(sine, cosine))
    return along(turn_between(ahead, nose), ahead, sure * math.atan2(sine, cosine))
