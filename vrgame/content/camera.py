"""Where a flat screen's camera can be."""

from enum import Enum
from typing import NamedTuple

from vrgame.maths.vector import Vec


class Camera(Enum):
    COCKPIT = "cockpit"
    BEHIND = "behind"
    """Third person, fixed to the ship."""
    CHASE = "chase"

    @property
    def following(self) -> "Camera":
        cameras = list(Camera)
        return cameras[(cameras.index(self) + 1) % len(cameras)]


class Rig(NamedTuple):
    offset: Vec
    """From the ship's middle, in its radii."""
    lag: float
    """The time constant with which it follows the ship's turns."""
    stretch: float
    """How much farther back it is at cruising speed."""


RIGS = {
    Camera.BEHIND: Rig((0.0, 0.55, 2.5), 0.0, 0.0),
    Camera.CHASE: Rig((0.0, 0.62, 2.9), 0.16, 0.15),
}
