"""One of the pilot's hands: what it has hold of, and which of its buttons that has used up."""

import math
from enum import Enum, auto

from vrgame.content.cockpit import STICK, THROTTLE
from vrgame.frame.input import Button, Hand, Handedness
from vrgame.maths.pose import Pose
from vrgame.modes.cockpit.switchboard import CLOSE, DIAL, DialGrip, Finger

GRASP = 0.11
"""Metres from a handle within which a squeeze takes it."""

_BUTTONS = {
    Handedness.LEFT: (Button.LEFT_GRIP, Button.LEFT_TRIGGER),
    Handedness.RIGHT: (Button.RIGHT_GRIP, Button.RIGHT_TRIGGER),
}


class Handle(Enum):
    STICK = auto()
    THROTTLE = auto()

    def place(self, side: float) -> tuple[float, float, float]:
        return (STICK if self is Handle.STICK else THROTTLE).handle_at(side)


class Arm:
    def __init__(self, which: Handedness) -> None:
        self.which, self.finger = which, Finger(which)
        self.grip, self.trigger = _BUTTONS[which]
        self.handle: Handle | None = None
        self.dial: DialGrip | None = None

    def drop(self) -> None:
        self.handle = self.dial = None
        self.finger.lift()


def handle_by(seat_from_grip: Pose, side: float) -> Handle | None:
    """The one that a squeeze would take."""
    fist = seat_from_grip.position
    handle = Handle.STICK if fist[0] * side > 0 else Handle.THROTTLE
    return handle if math.dist(fist, handle.place(side)) < GRASP else None


def is_at_dial(hand: Hand, seat_from_grip: Pose) -> bool:
    points = seat_from_grip.position, hand.fingertip or seat_from_grip.position
    return any(math.dist(point, DIAL) < CLOSE for point in points)
