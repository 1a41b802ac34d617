"""The views that a head has on a flat screen and in the simulated headset, and the seat's place."""

import math
from typing import NamedTuple

from vrgame.content.headsets import Field, Headset
from vrgame.frame.view import View
from vrgame.maths.frustum import Frustum
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import about, facing, from_angles, multiply, pitch_and_yaw, rotate
from vrgame.maths.vector import UP, clamp, scale

RESTING_PITCH = math.radians(-6)
"""A flat screen looks a little down, to hold both the instruments and the way ahead."""
RESTING_HEAD = Pose(orientation=from_angles(RESTING_PITCH, 0.0, 0.0))
EYE_SPACING = 0.063
"""In metres: the mean for adults."""
LONGEST_STEP = 0.1
"""In seconds: after a stall a head on the mouse and keys moves on from where it was."""

_NEARLY_VERTICAL = 0.98
_RADIANS_PER_COUNT = 0.003
_STEEPEST = math.radians(85)


class Optics(NamedTuple):
    head_from_eyes: tuple[Pose, Pose]
    left: Frustum
    """The right eye's is its mirror image."""

    @classmethod
    def of(cls, headset: Headset) -> "Optics":
        field, half, cant = headset.field, headset.eye_spacing / 2, math.radians(headset.cant)
        edges = -field.outer, field.inner, -field.down, field.up
        return cls(
            (Pose((-half, 0.0, 0.0), about(UP, cant)), Pose((half, 0.0, 0.0), about(UP, -cant))),
            Frustum(*(math.tan(math.radians(angle)) for angle in edges)),
        )

    @property
    def aspect(self) -> float:
        """Of a picture that shows the whole of an eye's field."""
        return (self.left.right - self.left.left) / (self.left.up - self.left.down)

    def views(self, head: Pose, aspect: float | None = None) -> tuple[View, ...]:
        """The left and right eye, cropped so that a picture of `aspect` is not stretched."""
        (left, right), edges = self.head_from_eyes, self.left
        wide, high = share_shown(self.aspect, aspect) if aspect else (1.0, 1.0)
        outer, inner = edges.left * wide, edges.right * wide
        down, up = edges.down * high, edges.up * high
        return (
            View(head @ left, Frustum(outer, inner, down, up)),
            View(head @ right, Frustum(-inner, -outer, down, up)),
        )


TYPICAL = Optics.of(
    Headset(
        format=1,
        title="Typical",
        field=Field(outer=54, inner=40, down=55, up=44),
        eye_spacing=EYE_SPACING,
    )
)
"""For when no headset has been named or located."""


def flat_views(head: Pose, field_of_view: float, aspect: float) -> tuple[View, ...]:
    """`field_of_view` is vertical and in degrees, as in the settings."""
    return (View(head, Frustum.centred(math.radians(field_of_view), aspect)),)


def headset_views(head: Pose, aspect: float | None = None) -> tuple[View, ...]:
    return TYPICAL.views(head, aspect)


def turned_head(pitch: float, yaw: float, motion: tuple[float, float]) -> tuple[float, float]:
    """By the mouse's counts, right and down, as far as straight behind."""
    return (
        clamp(pitch - motion[1] * _RADIANS_PER_COUNT, -_STEEPEST, _STEEPEST),
        clamp(yaw - motion[0] * _RADIANS_PER_COUNT, -math.pi, math.pi),
    )


def share_shown(aspect: float, frame_aspect: float) -> tuple[float, float]:
    """How much of a picture's width and height is left when it is cropped to fill a frame."""
    return min(frame_aspect / aspect, 1.0), min(aspect / frame_aspect, 1.0)


def ray_through(view: View, x: float, y: float) -> Pose:
    """The ray through a point of the view's picture, given from 0 to 1 from its top left."""
    eye = view.seat_from_eye
    return Pose(eye.position, multiply(eye.orientation, facing(view.frustum.direction(x, y))))


def ray_across(views: tuple[View, ...], x: float, y: float) -> Pose:
    """`ray_through`, for views that lie side by side."""
    eye, across = divmod(x * len(views), 1.0)
    return ray_through(views[int(eye)], across, y)


def seat_under(head: Pose) -> Pose:
    """The level seat that has its origin at `head` and faces the same way."""
    heading = head.forward
    if abs(heading[1]) > _NEARLY_VERTICAL:
        # Looking at the feet, the crown points the way the body faces; at the zenith, the chin.
        heading = scale(rotate(head.orientation, UP), -heading[1])
    return Pose(head.position, about(UP, pitch_and_yaw(heading)[1]))
