"""Seat height: raises all that is tracked of the player, before anything else sees it."""

from vrgame.frame.input import FrameInput
from vrgame.maths.pose import Pose
from vrgame.ui.spaces import frame_in


def raised(frame: FrameInput, metres: float) -> FrameInput:
    return frame_in(Pose((0.0, metres, 0.0)), frame) if metres and frame.tracked else frame
