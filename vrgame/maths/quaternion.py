"""Rotations as unit quaternions, xyzw."""

import math

from vrgame.maths.kernels import shared
from vrgame.maths.vector import FORWARD, RIGHT, UP, Floats, Vec, clamp, length, unit

Quat = tuple[float, float, float, float]

IDENTITY: Quat = (0.0, 0.0, 0.0, 1.0)


@shared
def quat(q: Floats) -> Quat:
    """Read four numbers from an array."""
    return float(q[0]), float(q[1]), float(q[2]), float(q[3])


@shared
def multiply(a: Floats, b: Floats) -> Quat:
    """The rotation `b`, then `a`."""
    ax, ay, az, aw = a[0], a[1], a[2], a[3]
    bx, by, bz, bw = b[0], b[1], b[2], b[3]
    return (
        aw * bx + ax * bw + ay * bz - az * by,
        aw * by - ax * bz + ay * bw + az * bx,
        aw * bz + ax * by - ay * bx + az * bw,
        aw * bw - ax * bx - ay * by - az * bz,
    )


@shared
def conjugate(q: Floats) -> Quat:
    return -q[0], -q[1], -q[2], q[3]


@shared
def normalise(q: Floats) -> Quat:
    k = 1.0 / math.sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3])
    return q[0] * k, q[1] * k, q[2] * k, q[3] * k


@shared
def rotate(q: Floats, v: Floats) -> Vec:
    x, y, z, w = q[0], q[1], q[2], q[3]
    tx, ty, tz = 2 * (y * v[2] - z * v[1]), 2 * (z * v[0] - x * v[2]), 2 * (x * v[1] - y * v[0])
    return (
        v[0] + w * tx + y * tz - z * ty,
        v[1] + w * ty + z * tx - x * tz,
        v[2] + w * tz + x * ty - y * tx,
    )


@shared
def unrotate(q: Floats, v: Floats) -> Vec:
    return rotate(conjugate(q), v)


@shared
def about(axis: Floats, angle: float) -> Quat:
    """The rotation by `angle` about the unit vector `axis`."""
    s = math.sin(angle / 2)
    return axis[0] * s, axis[1] * s, axis[2] * s, math.cos(angle / 2)


@shared
def from_spin(spin: Floats, seconds: float) -> Quat:
    """The rotation that an angular velocity makes in a time."""
    return about(unit(spin), length(spin) * seconds)


@shared
def from_angles(pitch: float, yaw: float, roll: float) -> Quat:
    """Yaw left about +Y, then pitch up about +X, then roll left about +Z."""
    return multiply(multiply(about(UP, yaw), about(RIGHT, pitch)), about(FORWARD, -roll))


@shared
def pitch_and_yaw(direction: Floats) -> tuple[float, float]:
    """The angles that turn forward to the unit vector `direction`."""
    return math.asin(clamp(direction[1], -1.0, 1.0)), math.atan2(-direction[0], -direction[2])


@shared
def facing(direction: Floats) -> Quat:
    """The rotation, without roll, that turns forward to `direction`."""
    pitch, yaw = pitch_and_yaw(unit(direction))
    return from_angles(pitch, yaw, 0.0)


@shared
def blend(a: Floats, b: Floats, share: float) -> Quat:
    """Go `share` of the short way from `a` to `b`; even in speed only for small steps."""
    keep = 1.0 - share
    take = share if a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3] >= 0 else -share
    return normalise(
        (
            a[0] * keep + b[0] * take,
            a[1] * keep + b[1] * take,
            a[2] * keep + b[2] * take,
            a[3] * keep + b[3] * take,
        )
    )


def from_degrees(angles: Floats) -> Quat:
    """The rotation for [pitch, yaw, roll] as people type it."""
    return from_angles(math.radians(angles[0]), math.radians(angles[1]), math.radians(angles[2]))
