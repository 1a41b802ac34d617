"""Seat height: raises all that is tracked of the player, before anything else sees it."""

from msgspec.structs import replace

from vrgame.frame.input import FrameInput, Hand
from vrgame.maths.pose import Pose
from vrgame.maths.vector import add


def raised(frame: FrameInput, metres: float) -> FrameInput:
    if not (metres and frame.tracked):
        return frame
    rise = 0.0, metres, 0.0

    def up(pose: Pose) -> Pose:
        return Pose(add(pose.position, rise), pose.orientation)

    def lifted(hand: Hand) -> Hand:
        return replace(
            hand,
            seat_from_aim=up(hand.seat_from_aim),
            seat_from_grip=hand.seat_from_grip and up(hand.seat_from_grip),
            fingertip=hand.fingertip and add(hand.fingertip, rise),
        )

    return replace(
        frame,
        views=tuple([replace(view, seat_from_eye=up(view.seat_from_eye)) for view in frame.views]),
        head=up(frame.head),
        eyes=frame.eyes and up(frame.eyes),
        hands=tuple(map(lifted, frame.hands)),
        mouse_ray=frame.mouse_ray and up(frame.mouse_ray),
    )
