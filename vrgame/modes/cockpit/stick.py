"""The stick follows the wrist, from wherever and however the hand lay when it took hold."""

import math

from vrgame.content.cockpit import FULL_TILT
from vrgame.frame.grip import GRIP_FROM_FIST
from vrgame.maths.quaternion import Quat, about, conjugate, multiply, unrotate
from vrgame.maths.vector import UP, Vec, clamp, length, scale

SLACK, TWIST_SLACK = math.radians(2), math.radians(5)
"""A wrist twists a little whenever it tilts."""
CURVE = 1.5
"""The power to which a deflection is raised, so that it is finer near the centre."""


class Wrist:
    def __init__(self, seat_from_grip: Quat) -> None:
        self._back = conjugate(seat_from_grip)
        _, y, _, w = multiply(seat_from_grip, GRIP_FROM_FIST.orientation)
        self._heading = about(UP, 2 * math.atan2(y, w))

    def turned(self, seat_from_grip: Quat) -> Vec:
        """Radians about each of the seat's axes since it took hold."""
        x, y, z, w = multiply(seat_from_grip, self._back)
        sine = length((x, y, z))
        angle = math.copysign(2 * math.atan2(sine, abs(w)), w)
        return scale((x, y, z), angle / max(sine, 1e-9))

    def tilt(self, seat_from_grip: Quat) -> Vec:
        """Within the stick's stops. For an arm that lies across the lap, ahead is along it."""
        x, y, z = unrotate(self._heading, self.turned(seat_from_grip))
        share = FULL_TILT / max(math.hypot(x, z), FULL_TILT)
        return x * share, clamp(y, -FULL_TILT, FULL_TILT), z * share


def turn_for(tilt: Vec, stabilised: bool, tilt_rolls: bool) -> Vec:
    """A stabilised ship cannot roll, so then a lean and a twist both yaw it."""
    pitch, lean = softened(tilt[0], tilt[2], SLACK, FULL_TILT)
    twist, _ = softened(tilt[1], 0.0, TWIST_SLACK, FULL_TILT)
    if stabilised:
        return pitch, clamp(lean + twist, -1.0, 1.0), 0.0
    return (pitch, twist, lean) if tilt_rolls else (pitch, lean, twist)


def softened(x: float, y: float, slack: float, full: float) -> tuple[float, float]:
    """Shares of `full`, past a round dead zone and through the curve."""
    push = math.hypot(x, y)
    if push <= slack:
        return 0.0, 0.0
    share = min((push - slack) / (full - slack), 1.0) ** CURVE / push
    return x * share, y * share
