"""Motors that hold one point of a body, and its turning, against the world's own axes."""

import rapier3d

from vrgame.maths.vector import Vec
from vrgame.sim.contact.rapier.fittings import Pivot

RIGID = 1e6
"""A motor's gain, a second, at which only its strength limits it."""

_AXIS = rapier3d.JointAxis
LINEAR = _AXIS.LIN_X, _AXIS.LIN_Y, _AXIS.LIN_Z
ANGULAR = _AXIS.ANG_X, _AXIS.ANG_Y, _AXIS.ANG_Z

Axes = tuple[rapier3d.JointAxis, ...]


def hold_at(joint: Pivot, point: Vec) -> None:
    """Of a coupling from the ground, in its body's frame."""
    joint.local_anchor2 = point


def drive(joint: Pivot, axes: Axes, rates: Vec, most: Vec, gain: float = RIGID) -> None:
    for axis, rate, strength in zip(axes, rates, most, strict=True):
        joint.set_motor_velocity(axis, rate, gain)
        joint.set_motor_max_force(axis, strength)


def impulses(joint: Pivot, axes: Axes) -> Vec:
    """On the body, in the last substep."""
    x, y, z = (-motor.impulse if (motor := joint.motor(axis)) else 0.0 for axis in axes)
    return x, y, z
