"""How a seat lies to the horizon, in terms that stay smooth through a flip."""

import math
from typing import NamedTuple

from vrgame.frame.snapshot import NOBODY
from vrgame.frame.works import Works
from vrgame.maths.quaternion import (
    IDENTITY,
    Quat,
    conjugate,
    from_spin,
    multiply,
    pitch_and_yaw,
    rotate,
    unrotate,
)
from vrgame.maths.vector import FORWARD, UP, Vec, smoothstep, unit
from vrgame.sim.voyage.bearings import turn_between

TIPPED = math.cos(math.radians(75)), math.cos(math.radians(45))
"""Between these tilts, the way that a seat faces stops being the way that it is going."""


class Attitude(NamedTuple):
    pitch: float
    yaw: float
    trust: float
    """1 while it is upright, and 0 on its side or its roof."""

    @classmethod
    def of(cls, seat: Quat, plumb: Quat) -> "Attitude":
        turn = multiply(conjugate(plumb), seat)
        return cls(*pitch_and_yaw(rotate(turn, FORWARD)), smoothstep(*TIPPED, rotate(turn, UP)[1]))


def plumb_at(works: Works, point: Vec) -> Quat:
    """Turns the yard's up to that at a point, which on a small world is soon another."""
    floor = works.floor_from_yard
    if works.carrier != NOBODY or not any(floor.position):
        return IDENTITY
    up = unrotate(floor.orientation, unit(floor.apply(point)))
    return from_spin(turn_between(UP, up), 1.0)


def nearer_way(angle: float) -> float:
    """The same turn, from -π to π."""
    return math.remainder(angle, math.tau)
