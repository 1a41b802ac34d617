"""A row's pose, in plain floats, for the systems that work in Python."""

from vrgame.maths.kernels import Row
from vrgame.maths.pose import Pose


def pose_of(row: Row) -> Pose:
    return Pose(tuple(row["position"].tolist()), tuple(row["orientation"].tolist()))
