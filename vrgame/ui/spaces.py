"""Carries input and holograms between the seat's space and another, such as a table's."""

from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from vrgame.frame.input import FrameInput, Hand
from vrgame.frame.scene import HOLOGRAM
from vrgame.frame.view import View
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import rotate
from vrgame.ui.quads import Quads

UNHIDDEN = -1
"""A hologram's `on_panel`, if it is seen through everything."""
_AXES = (1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0)
_WORDS = HOLOGRAM.itemsize // 16
"""A row is so many groups of four numbers, of which the first three each begin with a vector."""


def frame_in(there_from_seat: Pose, frame: FrameInput) -> FrameInput:
    """With everything that is tracked of the player in another space."""
    there = there_from_seat

    def carried(hand: Hand) -> Hand:
        return replace(
            hand,
            seat_from_aim=there @ hand.seat_from_aim,
            seat_from_grip=hand.seat_from_grip and there @ hand.seat_from_grip,
            fingertip=hand.fingertip and there.apply(hand.fingertip),
        )

    return replace(
        frame,
        views=tuple([View(there @ view.seat_from_eye, view.frustum) for view in frame.views]),
        head=there @ frame.head,
        eyes=frame.eyes and there @ frame.eyes,
        hands=tuple(map(carried, frame.hands)),
        mouse_ray=frame.mouse_ray and there @ frame.mouse_ray,
    )


def moved(quads: Quads, seat_from_there: Pose) -> Quads:
    """Holograms that were drawn in another space, in the seat's."""
    if not quads:
        return quads
    rows = np.frombuffer(bytearray(quads), "f4").reshape(-1, _WORDS, 4)
    turn = np.array([rotate(seat_from_there.orientation, axis) for axis in _AXES], "f4")
    rows[:, :3, :3] = rows[:, :3, :3] @ turn
    rows[:, 0, :3] += seat_from_there.position
    return rows.tobytes()


@lru_cache(8)
def foremost(quads: Quads) -> Quads:
    """The same, but no wall hides them, as one would with a walker's face a step from it."""
    table = np.frombuffer(bytearray(quads), HOLOGRAM)
    table["on_panel"][table["on_panel"] == 0] = UNHIDDEN
    return table.tobytes()
