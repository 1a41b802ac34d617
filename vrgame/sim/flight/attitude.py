"""Turns the stick into a spin, with or without the stabilisers, and a direction into the stick."""

import math

from vrgame.maths.extremes import greater, lesser
from vrgame.maths.kernels import shared
from vrgame.maths.quaternion import Quat, pitch_and_yaw, rotate, unrotate
from vrgame.maths.vector import (
    FORWARD,
    RIGHT,
    UP,
    Vec,
    add,
    along,
    angle_between,
    clamp,
    cross,
    length,
    scale,
    unit,
)

GENTLE = math.radians(18.0)
"""The fastest, in rad/s, that anything turns a pilot who did not ask for it."""
STEEPEST = math.radians(89.0)
"""Where the stabilisers stop the nose: past the vertical, level flight is upside down."""
STEEP = 0.9
"""The sine of the pitch beyond which roll and heading begin to merge."""
GAIN = 5.0
"""Rad/s of correction for each radian of error."""


@shared
def spin_for(orientation: Quat, turn: Vec, rates: Vec, stabilised: bool) -> Vec:
    pitch, yaw, roll = turn[0] * rates[0], turn[1] * rates[1], turn[2] * rates[2]
    if not stabilised:
        return pitch, yaw, roll
    # As on foot, yaw is about the level's vertical, so no input ever rolls the ship.
    up = unrotate(orientation, UP)
    if abs(up[2]) < STEEP:
        righting = (0.0, 0.0, -GAIN * bank_of(orientation))
    else:
        climb = math.atan2(-up[2], up[1])
        pitch = min(pitch, max(GAIN / 2 * (STEEPEST - climb), -GENTLE))
        pitch = max(pitch, min(GAIN / 2 * (-STEEPEST - climb), GENTLE))
        righting = scale(cross(up, RIGHT), GAIN * up[0])
    return add(along((pitch, 0.0, 0.0), up, yaw), at_most(righting, GENTLE))


@shared
def bank_of(orientation: Quat) -> float:
    """The angle by which a ship is rolled to the left."""
    up = unrotate(orientation, UP)
    return math.atan2(up[0], up[1])


@shared
def spin_towards(orientation: Quat, direction: Vec, twist: Vec, stabilised: bool) -> Vec:
    """The rates of pitch and yaw that bring the nose to `direction` without overshooting."""
    if stabilised:
        right, up = rotate(orientation, RIGHT), unrotate(orientation, UP)
        pitch, yaw = pitch_and_yaw(direction)
        yaw -= math.atan2(-right[2], right[0])
        error = (pitch - math.atan2(-up[2], up[1]), (yaw + math.pi) % math.tau - math.pi, 0.0)
    else:
        local = unrotate(orientation, direction)
        axis = cross(FORWARD, local)
        error = scale(unit(axis) if length(axis) > 1e-9 else UP, angle_between(FORWARD, local))
    angle = max(length(error), 1e-9)
    stoppable = math.sqrt(min(twist[0], twist[1]) * angle)
    return scale(error, lesser(GAIN, stoppable / angle))


@shared
def stick_for(spin: Vec, rates: Vec) -> Vec:
    """The shares of the top rates that come nearest to a spin, keeping its way."""
    pitch, yaw = spin[0] / rates[0], spin[1] / rates[1]
    over = greater(greater(abs(pitch), abs(yaw)), 1.0)
    return pitch / over, yaw / over, clamp(spin[2] / rates[2], -1.0, 1.0)


@shared
def at_most(vector: Vec, size: float) -> Vec:
    return scale(vector, lesser(1.0, size / greater(length(vector), 1e-12)))
