"""`View`: one eye, or a flat screen."""

from msgspec import Struct

from vrgame.maths.frustum import Frustum
from vrgame.maths.pose import Pose


class View(Struct, frozen=True, gc=False):
    seat_from_eye: Pose
    frustum: Frustum
