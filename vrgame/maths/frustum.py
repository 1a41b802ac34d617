"""A field of view, which need not be centred."""

import math

from msgspec import Struct

from vrgame.maths.vector import Vec, unit

NEAR = 0.05
"""The near plane, in metres. Depth is `NEAR / distance`: reversed, with no far plane."""


class Frustum(Struct, frozen=True, gc=False):
    """The tangents of the angles to the four edges; `left` and `down` are usually negative."""

    left: float
    right: float
    down: float
    up: float

    @classmethod
    def centred(cls, vertical_angle: float, aspect: float) -> "Frustum":
        up = math.tan(vertical_angle / 2)
        return cls(-up * aspect, up * aspect, -up, up)

    def direction(self, x: float, y: float) -> Vec:
        """The direction through a point of the picture, given from 0 to 1 from its top left."""
        across = self.left + (self.right - self.left) * x
        return unit((across, self.up + (self.down - self.up) * y, -1.0))

    def project(self, point: Vec) -> tuple[float, float]:
        """Where a point in front of the eye lies in the picture; the inverse of `direction`."""
        across, high = point[0] / -point[2], point[1] / -point[2]
        return (
            (across - self.left) / (self.right - self.left),
            (high - self.up) / (self.down - self.up),
        )
