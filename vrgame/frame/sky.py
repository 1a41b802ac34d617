"""What surrounds a level, as seen from the level's frame."""

from msgspec import Struct

from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat
from vrgame.maths.vector import Vec


class Sky(Struct, frozen=True, gc=False):
    sun: Vec
    """The position of the Sun's centre."""
    level_from_stars: Quat
    level_from_body: Pose
    """The body below: the position of its centre, and its turn."""
