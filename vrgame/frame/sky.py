"""What surrounds a level, as seen from the level's frame."""

import math

from msgspec import Struct

from vrgame.maths.globe import latitude_and_longitude
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat
from vrgame.maths.vector import ZERO, Vec


class Rush(Struct, frozen=True, gc=False):
    """How the ship's passage shows round it. The first three fields are those of `Navigation`."""

    velocity: Vec = ZERO
    heat: float = 0.0
    warp: float = 0.0
    ship: Vec = ZERO
    """Its position."""
    radius: float = 1.0


class Sky(Struct, frozen=True, gc=False):
    """The other bodies follow from `near` and `date`, by `content.ephemeris`."""

    sun: Vec
    """The position of the Sun's centre."""
    level_from_stars: Quat
    level_from_body: Pose
    """The body `near`: the position of its centre, and its turn."""
    near: int = 0
    """The body of the level's system that the level's frame belongs to."""
    date: float = 0.0
    """Seconds from noon on 1 January 2000."""
    rush: Rush = Rush()
    """Only a scene's sky has one."""

    def hour_at(self, point: Vec) -> float:
        """Solar time on the ground below a point."""
        body_from_level = self.level_from_body.inverse()
        return solar_hour(body_from_level.apply(point), body_from_level.apply(self.sun))


def solar_hour(place: Vec, sun: Vec) -> float:
    """Both have a body's axes."""
    east = latitude_and_longitude(place)[1] - latitude_and_longitude(sun)[1]
    return (12.0 + 24.0 * east / math.tau) % 24.0
