"""The pilot's gloves: a palm and fifteen bones each, placed from this very frame's hands.

A glove's own space has its fingers along -Z and its back up. The figures are the right hand's.
"""

import math
from typing import NamedTuple

import numpy as np

from vrgame.content.cockpit import STICK, THROTTLE, Piece
from vrgame.frame.grip import FINGERTIPS, GRIP_FROM_FIST, fingertip_of
from vrgame.frame.input import Hand, Handedness
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import (
    IDENTITY,
    Quat,
    about,
    blend,
    facing,
    from_degrees,
    multiply,
    quat,
    rotate,
)
from vrgame.maths.vector import RIGHT, ZERO, Vec, add, along, length, smoothstep, store, sub, vec

BONES = (0.043, 0.027, 0.024)
"""The lengths of a finger's three models, in metres."""
ROWS = 1 + 5 * len(BONES)
POINTING = (0.9, 0.0, 0.85, 0.9, 0.95)
"""Curls, from the thumb to the little finger."""

FINGER = np.dtype(
    [
        ("knuckle", "f8", 3),
        ("scale", "f8"),
        ("open", "f8", 4),  # this and the next turn its first bone
        ("closed", "f8", 4),
        ("bends", "f8", (2, 2)),  # of its other two joints, open and then closed
    ]
)


class Hold(NamedTuple):
    holder_from_glove: Pose
    curls: tuple[float, float, float, float, float]


_THUMB_UP = Pose(orientation=from_degrees((0, 0, -90)))
_GRIP_FROM_GLOVE = GRIP_FROM_FIST @ _THUMB_UP @ Pose((0.0, 0.032, 0.0))
_ROUND_A_HANDLE = Pose((0.0, 0.034, 0.022))
ON_STICK = Hold(
    Pose(STICK.handle, from_degrees((-7, 0, 0))) @ _THUMB_UP @ _ROUND_A_HANDLE,
    (0.8, 0.48, 0.76, 0.76, 0.74),
)
ON_THROTTLE = Hold(
    Pose(THROTTLE.handle, from_degrees((16, 0, 0))) @ _ROUND_A_HANDLE, (0.5, 0.62, 0.66, 0.66, 0.6)
)
ON_RIM = Hold(_THUMB_UP @ _ROUND_A_HANDLE, (0.75, 0.66, 0.8, 0.8, 0.8))
_PULL = 0.16
"""How much farther a trigger curls a finger that lies on a handle."""


def _fingers() -> Table:
    knuckle = (-0.031, 0.0, -0.028)
    index = sub(_GRIP_FROM_GLOVE.inverse().apply(FINGERTIPS[Handedness.RIGHT]), knuckle)
    loose, tight, turn = (7, 5), (92, 48), from_degrees
    rows = [
        ((-0.02, -0.008, 0.052), 1.04, turn((-14, 47, 55)), turn((-40, 27, 80)), (6, 4), (30, 36)),
        (knuckle, length(index) / sum(BONES), facing(index), turn((-70, -3, 0)), (0, 0), tight),
        ((-0.0095, 0.002, -0.03), 1.05, turn((-8, -3, 0)), turn((-74, 0, 0)), loose, tight),
        ((0.0115, 0.001, -0.027), 0.98, turn((-10, -9, 0)), turn((-77, 0, -3)), loose, tight),
        ((0.0315, -0.002, -0.021), 0.84, turn((-12, -19, -6)), turn((-80, 0, -8)), loose, tight),
    ]
    return np.array([(*row[:4], np.radians(row[4:])) for row in rows], FINGER)


class Gloves:
    def __init__(self, rows: Table, first_model: int) -> None:
        """`rows` is room for two of them."""
        self._rows, self._first_model, self._fingers = rows, first_model, _fingers()
        finger = [Piece.FINGER_ROOT, Piece.FINGER_MIDDLE, Piece.FINGER_TIP]
        pieces = [Piece.GLOVE_RIGHT, Piece.THUMB_ROOT, *finger[1:], *finger * 4]
        rows["model"] = first_model + np.array(pieces * 2)
        self.hold(0, Hand(Handedness.RIGHT, Pose()), Pose(), ON_STICK)  # Not in flight.

    def free(self, slot: int, hand: Hand, grip: Pose, seat: Pose, pointing: float) -> None:
        """`seat` is local. `pointing` shapes the hand to point, whatever its sensors say."""
        curls = [own + (to - own) * pointing for own, to in zip(hand.curls, POINTING, strict=True)]
        place = grip.position
        if hand.fingertip:
            # A bare hand is not of the glove's size, and its fingertip matters most.
            astray = sub(hand.fingertip, fingertip_of(hand.which, grip))
            place = along(place, astray, smoothstep(0.5, 0.15, curls[1]))
        self._place(slot, hand, seat @ Pose(place, grip.orientation), _GRIP_FROM_GLOVE, curls)

    def hold(self, slot: int, hand: Hand, local_from_holder: Pose, hold: Hold) -> None:
        curls = list(hold.curls)
        curls[1] += _PULL * smoothstep(0.45, 1.0, hand.curls[1])
        self._place(slot, hand, local_from_holder, hold.holder_from_glove, curls)

    def _place(self, slot: int, hand: Hand, holder: Pose, glove: Pose, curls: list[float]) -> None:
        left, (thumb, index, middle, ring, little) = hand.which is Handedness.LEFT, curls
        palm = self._first_model + (Piece.GLOVE_LEFT if left else Piece.GLOVE_RIGHT)
        _place(
            *(self._rows, slot * ROWS, self._fingers, palm, -1.0 if left else 1.0),
            *(holder.position, holder.orientation, glove.position, glove.orientation),
            *(thumb, (index, middle, ring, little)),
        )


@direct_kernel
def _place(
    rows: Table,
    first: int,
    fingers: Table,
    palm: int,
    side: float,
    holder_at: Vec,
    holder_turn: Quat,
    glove_at: Vec,
    glove_turn: Quat,
    thumb: float,
    curls: Quat,
) -> None:
    holder, glove = (holder_at, holder_turn), (glove_at, glove_turn)
    rows[first]["model"] = palm
    _put(rows[first], holder, glove, side, (ZERO, IDENTITY), 1.0)
    for n in range(len(fingers)):
        finger, curl = fingers[n], thumb if n == 0 else curls[n - 1]
        curl = min(max(curl, 0.0), 1.0) if math.isfinite(curl) else 0.0
        at, turn = vec(finger["knuckle"]), blend(quat(finger["open"]), quat(finger["closed"]), curl)
        for bone in range(len(BONES)):
            if bone:
                loose, tight = finger["bends"][0][bone - 1], finger["bends"][1][bone - 1]
                turn = multiply(turn, about(RIGHT, -loose - (tight - loose) * curl))
            row = rows[first + 1 + n * len(BONES) + bone]
            _put(row, holder, glove, side, (at, turn), finger["scale"])
            at = add(at, rotate(turn, (0.0, 0.0, -BONES[bone] * finger["scale"])))


@shared
def _put(
    row: Row,
    holder: tuple[Vec, Quat],
    glove: tuple[Vec, Quat],
    side: float,
    piece: tuple[Vec, Quat],
    size: float,
) -> None:
    """A left hand is a right one mirrored in its holder's space."""
    x, y, z = add(glove[0], rotate(glove[1], piece[0]))
    i, j, k, w = multiply(glove[1], piece[1])
    store(row["position"], add(holder[0], rotate(holder[1], (x * side, y, z))))
    store(row["orientation"], multiply(holder[1], (i, j * side, k * side, w)))
    row["scale"] = size
