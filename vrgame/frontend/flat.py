"""A flat screen: one view, from a head that glances round and comes back."""

import math

from vrgame.frame.view import View
from vrgame.frontend.desk import DeskInput
from vrgame.frontend.eyes import RESTING_PITCH, flat_views
from vrgame.frontend.interface import Mode
from vrgame.frontend.windowed import Windowed
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_angles

_RETURN_SECONDS = 0.1
"""The time constant with which the head comes back to rest."""
_SHOULDER_LEAN = 0.2
"""In metres: looking behind, the head moves aside to see past the seat."""


class Flat(Windowed):
    mode = Mode.FLAT
    eyes = 1
    resting_pitch = RESTING_PITCH

    def _move_head(self, desk: DeskInput, seconds: float) -> Pose:
        if not self._looking:
            left = math.exp(-seconds / _RETURN_SECONDS)
            self._yaw *= left
            self._pitch = RESTING_PITCH + (self._pitch - RESTING_PITCH) * left
        aside = -_SHOULDER_LEAN * math.sin(self._yaw / 2) ** 3
        return Pose((aside, 0.0, 0.0), from_angles(self._pitch, self._yaw, 0.0))

    def _views(self, head: Pose, aspect: float) -> tuple[View, ...]:
        return flat_views(head, self._graphics.field_of_view, aspect)
