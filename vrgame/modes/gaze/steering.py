"""Turns the ship towards where the head points."""

import math

from vrgame.maths.quaternion import pitch_and_yaw
from vrgame.maths.vector import FORWARD, ZERO, Vec, angle_between

DEAD_ZONE = math.radians(4)
FULL_TURN = math.radians(17)
"""Within the guns' gimbal, so that a foe who is being turned after can be fired on."""
GENTLE = 0.85
"""Of the ship's top rate of turn."""
EASE = 0.4
"""Seconds over which steering comes back, so that a turn never starts with a jerk."""
GLANCE = math.radians(150)
"""A second. A head that moves faster is on its way somewhere, and is not followed."""
DASHBOARD = math.radians(-42), math.radians(-20)
"""The pitches between which the instruments lie, out to `DASHBOARD_SIDE` on either hand."""
DASHBOARD_SIDE = math.radians(38)


def is_on_dashboard(look: Vec) -> bool:
    pitch, yaw = pitch_and_yaw(look)
    return DASHBOARD[0] < pitch < DASHBOARD[1] and abs(yaw) < DASHBOARD_SIDE


class Steering:
    def __init__(self) -> None:
        self._authority, self._before = 0.0, FORWARD

    def let_go(self) -> None:
        self._authority = 0.0

    def turn(self, head: Vec, elapsed: float, fixed_guns: bool) -> Vec:
        """As `Levers.turn`. Fixed guns need the nose itself on the foe, so have no dead zone."""
        glancing = elapsed > 0 and angle_between(head, self._before) > GLANCE * elapsed
        self._authority = 0.0 if glancing else min(self._authority + elapsed / EASE, 1.0)
        self._before, (pitch, yaw) = head, pitch_and_yaw(head)
        off, dead = math.hypot(pitch, yaw), 0.0 if fixed_guns else DEAD_ZONE
        if off <= dead:
            return ZERO
        share = GENTLE * self._authority * min((off - dead) / (FULL_TURN - dead), 1.0) / off
        return pitch * share, yaw * share, 0.0
