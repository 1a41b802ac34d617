"""Decides each frame where effects are worth making, and in how much detail."""

import math
from collections.abc import Sequence

from vrgame.frame.moment import Moment
from vrgame.frame.view import View
from vrgame.maths.direct import direct_kernel
from vrgame.maths.quaternion import IDENTITY, Quat, rotate
from vrgame.maths.vector import FORWARD, Vec, angle_between
from vrgame.present.effects.canvas import Sight

BUDGET = 1000
"""The detailed sprites and pieces that a frame should have."""
EASING = 0.02
"""The most that acuity changes in a frame, so that nothing is seen to change its form."""
BLUNTEST = 0.002
CARRY = 4000.0
CROWD = 500
"""The number of ships that halves `Sight.carry`."""


class Eyesight:
    def __init__(self) -> None:
        self._acuity = 1.0

    def sight(self, moment: Moment, views: Sequence[View]) -> Sight:
        """With no views, everything is in sight."""
        seat, first, last, spread = moment.level_from_seat, IDENTITY, IDENTITY, math.pi
        if views:
            first, last = views[0].seat_from_eye.orientation, views[-1].seat_from_eye.orientation
            spread = max(map(_spread, views))
        axis, cosine = _cone(seat.orientation, first, last, spread)
        x, y, z = seat.position
        carry = CARRY / (1.0 + len(moment.ships) / CROWD)
        return Sight((float(x), float(y), float(z)), axis, cosine, self._acuity, carry)

    def adapt(self, drawn: int) -> None:
        """Ease towards the acuity at which a frame keeps to its budget."""
        spare = max(1.0 - drawn / BUDGET, -1.0)
        self._acuity = min(max(self._acuity * (1.0 + EASING * spare), BLUNTEST), 1.0)

    def squint(self) -> bool:
        """Give up much detail at once, if there is any left to give."""
        keener, self._acuity = self._acuity, max(0.5 * self._acuity, BLUNTEST)
        return self._acuity < keener


def _spread(view: View) -> float:
    """The angle from a view's axis to its farthest corner."""
    edges = view.frustum
    return math.atan(math.hypot(max(-edges.left, edges.right), max(-edges.down, edges.up)))


@direct_kernel
def _cone(seat: Quat, first: Quat, last: Quat, spread: float) -> tuple[Vec, float]:
    axis = rotate(first, FORWARD)
    cant = angle_between(axis, rotate(last, FORWARD))
    return rotate(seat, axis), math.cos(min(spread + cant, math.pi))
