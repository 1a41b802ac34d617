"""Where the controls that a hand works are, in the seat's space, and the models that show them."""

import math
from enum import IntEnum
from typing import NamedTuple

from vrgame.content.fleet import Assembly
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees
from vrgame.maths.vector import Vec


class Piece(IntEnum):
    """A model. They follow the likenesses among `likeness.drawn_models`, in this order."""

    SWITCHBOARD = 0
    SWITCH_LEVER = 1
    SWITCH_LAMP = 2
    PUSH_BUTTON = 3
    POWER_DIAL = 4
    STICK_BASE = 5
    STICK = 6
    THROTTLE_BASE = 7
    THROTTLE = 8
    GLOVE_LEFT = 9
    GLOVE_RIGHT = 10
    THUMB_ROOT = 11
    FINGER_ROOT = 12
    FINGER_MIDDLE = 13
    FINGER_TIP = 14


PIECE_MODELS = tuple(piece.name.lower().replace("_", "-") for piece in Piece)


class Knob(IntEnum):
    """What is on the switchboard, face by face."""

    HEADLIGHTS = 0
    STABILISERS = 1
    DRIFT = 2
    MATCH_SPEED = 3
    POWER = 4
    TARGET = 5
    MISSILE = 6
    DECOY = 7


FACES = (
    Pose((-0.218, -0.49, -0.425), from_degrees((-45, 22, 0))),
    Pose((0.0, -0.49, -0.472), from_degrees((-45, 0, 0))),
    Pose((0.218, -0.49, -0.425), from_degrees((-45, -22, 0))),
)
"""The switchboard's, as in its recipe. Each faces +Z."""
SEAT_FROM_KNOB = (
    *(FACES[0] @ Pose((x, y, 0.0)) for y in (0.025, -0.025) for x in (-0.114, 0.014)),
    FACES[1],
    *(FACES[2] @ Pose((x, y, 0.0)) for x, y in ((0.0, 0.025), (-0.063, -0.025), (0.063, -0.025))),
)
EXTENTS = (*[(0.026, 0.025, 0.032)] * 4, (0.07, 0.055, 0.024), *[(0.06, 0.025, 0.014)] * 3)
"""Half the width and half the height within which each `Knob` answers, and how tall it stands."""
DIAL_STEP = math.radians(90)
"""From each `Bus` clockwise to the next. The four lie evenly about the top."""


class Lever(NamedTuple):
    """For a right-handed pilot. For the other, x is mirrored."""

    base: Vec
    handle: Vec
    """From the base, when it is at rest."""

    def handle_at(self, side: float) -> Vec:
        x, y, z = self.base
        return x * side, y + self.handle[1], z + self.handle[2]


STICK = Lever((0.42, -0.65, -0.24), (0.0, 0.1, -0.011))
THROTTLE = Lever((-0.42, -0.635, -0.2), (0.0, 0.08, 0.0))

FULL_TILT = math.radians(24)
"""Of the wrist and of the stick alike, so that the glove does what the hand does."""
REVERSE, DETENT, FULL, GATE = -0.04, 0.01, 0.1, 0.125
"""Metres ahead along the throttle's slot: its back stop, the edge of zero, full, and boost."""


def has_controls(ship: Assembly) -> bool:
    return any(fitted.part.seat and fitted.part.seat.controls for fitted in ship.parts)
