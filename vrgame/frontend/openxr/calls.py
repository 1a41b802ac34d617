"""Calling OpenXR each frame, and reading and writing its poses.

pyopenxr's wrappers build new structures for each call and raise on some codes of success, so the
calls of a frame go to its raw functions, with structures that are made once.
"""

import math
import struct
from typing import Any

import xr
from xr import raw_functions

from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, normalise
from vrgame.maths.vector import Vec

raw: Any = raw_functions
XrError: type[Exception] = xr.XrException

NANOSECONDS = 1_000_000_000
"""In a second."""

_POSE = struct.Struct("7f")
# Views and spaces use the same bits.
_ORIENTATION_VALID = int(xr.SpaceLocationFlags.ORIENTATION_VALID_BIT)
_POSITION_VALID = int(xr.SpaceLocationFlags.POSITION_VALID_BIT)


def succeeded(result: xr.Result) -> bool:
    """True for plain success and False for a qualified one; an error is raised."""
    if result < 0:
        raise xr.check_result(result)
    return not result


def valid_parts(pose: xr.Posef, flags: int) -> tuple[Vec | None, Quat | None]:
    """The position and the orientation, each only if it is both marked valid and usable."""
    qx, qy, qz, qw, x, y, z = _POSE.unpack_from(pose)
    placed = flags & _POSITION_VALID and math.isfinite(x + y + z)
    turned = flags & _ORIENTATION_VALID and 0.5 < qx * qx + qy * qy + qz * qz + qw * qw < 2
    return (x, y, z) if placed else None, normalise((qx, qy, qz, qw)) if turned else None


def write_pose(into: xr.Posef, pose: Pose) -> None:
    _POSE.pack_into(into, 0, *pose.orientation, *pose.position)
