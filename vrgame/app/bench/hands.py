"""A pilot for the benchmark. One hand stirs the stick; the other goes from throttle to switches."""

import math

from msgspec import structs

from vrgame.content.cockpit import SEAT_FROM_KNOB, STICK, THROTTLE, Knob
from vrgame.frame.grip import GRIP_FROM_FIST, fingertip_of
from vrgame.frame.input import Button, FrameInput, Hand, Handedness
from vrgame.frontend.offscreen import Offscreen
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees
from vrgame.maths.vector import add, sub

SPELL = 2.0
"""Seconds for which the left hand does each of its jobs."""
BOWED = Pose(orientation=from_degrees((-15, 0, 0)))
_LEVEL = GRIP_FROM_FIST.inverse()


class BusyHands(Offscreen):
    _held: frozenset[Button] = frozenset()

    def begin_frame(self) -> FrameInput:
        self.head = BOWED
        frame = super().begin_frame()
        sway, held = math.sin(frame.time * math.tau), {Button.RIGHT_GRIP}
        right = Pose(STICK.handle_at(1.0), from_degrees((6 * sway, 0, 6 * sway)))
        if frame.time // SPELL % 2:
            tip = SEAT_FROM_KNOB[Knob.HEADLIGHTS].apply((0.0, 0.0, 0.05 + 0.04 * sway))
            left = sub(tip, fingertip_of(Handedness.LEFT, _LEVEL))
        else:
            left = add(THROTTLE.handle_at(1.0), (0.0, 0.0, -0.05 * sway))
            held.add(Button.LEFT_GRIP)
        pressed, self._held = frozenset(held) - self._held, frozenset(held)
        hands = _hand(Handedness.LEFT, Pose(left)), _hand(Handedness.RIGHT, right)
        return structs.replace(frame, hands=hands, held=self._held, pressed=pressed)


def _hand(which: Handedness, seat_from_fist: Pose) -> Hand:
    grip = seat_from_fist @ _LEVEL
    return Hand(which, seat_from_fist, seat_from_grip=grip, fingertip=fingertip_of(which, grip))
