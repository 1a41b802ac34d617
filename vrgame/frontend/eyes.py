"""The views that a head has on a flat screen and in the simulated headset, and the seat's place."""

import math

from vrgame.frame.view import View
from vrgame.maths.frustum import Frustum
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import about, facing, multiply, pitch_and_yaw, rotate
from vrgame.maths.vector import UP, scale

RESTING_PITCH = math.radians(-6)
"""A flat screen looks a little down, to hold both the instruments and the way ahead."""
EYE_SPACING = 0.063
"""In metres: the mean for adults."""

# One eye of a Quest 3 sees about this far towards the temple, the nose, the cheek and the brow.
_OUTER, _INNER, _DOWN, _UP = (math.tan(math.radians(angle)) for angle in (54, 40, 55, 44))
HEADSET_ASPECT = (_OUTER + _INNER) / (_DOWN + _UP)

_NEARLY_VERTICAL = 0.98


def flat_views(head: Pose, field_of_view: float, aspect: float) -> tuple[View, ...]:
    """`field_of_view` is vertical and in degrees, as in the settings."""
    return (View(head, Frustum.centred(math.radians(field_of_view), aspect)),)


def headset_views(head: Pose, aspect: float = HEADSET_ASPECT) -> tuple[View, ...]:
    """The left and right eye, cropped so that a picture of `aspect` is not stretched."""
    wide, high = share_shown(HEADSET_ASPECT, aspect)
    outer, inner, down, up = _OUTER * wide, _INNER * wide, -_DOWN * high, _UP * high
    return (
        View(head @ Pose((-EYE_SPACING / 2, 0.0, 0.0)), Frustum(-outer, inner, down, up)),
        View(head @ Pose((EYE_SPACING / 2, 0.0, 0.0)), Frustum(-inner, outer, down, up)),
    )


def share_shown(aspect: float, frame_aspect: float) -> tuple[float, float]:
    """How much of a picture's width and height is left when it is cropped to fill a frame."""
    return min(frame_aspect / aspect, 1.0), min(aspect / frame_aspect, 1.0)


def ray_through(view: View, x: float, y: float) -> Pose:
    """The ray through a point of the view's picture, given from 0 to 1 from its top left."""
    eye = view.seat_from_eye
    return Pose(eye.position, multiply(eye.orientation, facing(view.frustum.direction(x, y))))


def seat_under(head: Pose) -> Pose:
    """The level seat that has its origin at `head` and faces the same way."""
    heading = head.forward
    if abs(heading[1]) > _NEARLY_VERTICAL:
        # Looking at the feet, the crown points the way the body faces; at the zenith, the chin.
        heading = scale(rotate(head.orientation, UP), -heading[1])
    return Pose(head.position, about(UP, pitch_and_yaw(heading)[1]))
