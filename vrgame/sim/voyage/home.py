"""Where the level began. Its other ships stay there, in orbit or over the ground."""

import math

from vrgame.maths.kernels import Row, shared
from vrgame.maths.quaternion import Quat, multiply, quat, rotate
from vrgame.maths.vector import UP, Vec, length, scale, vec

SIGHT = 200_000.0
"""Beyond this from home, where a carrier is a pixel or two long, its ships leave the world."""
FAR_OFF = (0.0, 1e20, 0.0)
"""Where the nearest ship is when there is none."""


@shared
def home_pose(home: Row, stars_from_body: Quat) -> tuple[Vec, Quat]:
    """Its place and its turn among the stars, while its body is the near one."""
    place, turn = scale(rotate(quat(home["upright"]), UP), home["radius"]), quat(home["turn"])
    if is_in_orbit(home):
        return place, turn
    return rotate(stars_from_body, place), multiply(stars_from_body, turn)


@shared
def is_in_orbit(home: Row) -> bool:
    return length(vec(home["sweep"])) > 0.0


@shared
def reach_of(home: Row, body: Row) -> float:
    """Within this of home, a ship shares its orbit."""
    return float(min(SIGHT, 0.4 * math.fabs(home["radius"] - body["radius"])))
