"""Rigid transforms. Name one `a_from_b`: it takes a point in b's space to a's."""

from msgspec import Struct

from vrgame.maths.quaternion import IDENTITY, Quat, blend, conjugate, multiply, rotate
from vrgame.maths.vector import FORWARD, ZERO, Floats, Vec, add, lerp, scale


class Pose(Struct, frozen=True, array_like=True, gc=False):
    position: Vec = ZERO
    orientation: Quat = IDENTITY

    def __matmul__(self, inner: "Pose") -> "Pose":
        """`a_from_b @ b_from_c` is `a_from_c`."""
        return Pose(self.apply(inner.position), multiply(self.orientation, inner.orientation))

    def apply(self, point: Floats) -> Vec:
        return add(self.position, rotate(self.orientation, point))

    def inverse(self) -> "Pose":
        back = conjugate(self.orientation)
        return Pose(rotate(back, scale(self.position, -1.0)), back)

    def towards(self, other: "Pose", share: float) -> "Pose":
        return Pose(
            lerp(self.position, other.position, share),
            blend(self.orientation, other.orientation, share),
        )

    @property
    def forward(self) -> Vec:
        return rotate(self.orientation, FORWARD)
