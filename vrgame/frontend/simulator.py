"""A simulated headset: both eyes in a window, with a head and a hand on the mouse and keys."""

from msgspec.structs import replace

from vrgame.content.settings import Graphics
from vrgame.frame.feedback import Feedback
from vrgame.frame.input import Button, FrameInput, Hand, Handedness
from vrgame.frame.view import View
from vrgame.frontend.desk import Desk, DeskInput, Shortcut
from vrgame.frontend.eyes import headset_views
from vrgame.frontend.interface import Mode
from vrgame.frontend.window import Window
from vrgame.frontend.windowed import Windowed
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import about, facing, from_angles, rotate
from vrgame.maths.vector import FORWARD, RIGHT, UP, ZERO, along, length, scale, sub

_LEANS = {
    Shortcut.LEAN_FORWARD: FORWARD,
    Shortcut.LEAN_BACK: scale(FORWARD, -1.0),
    Shortcut.LEAN_RIGHT: RIGHT,
    Shortcut.LEAN_LEFT: scale(RIGHT, -1.0),
    Shortcut.LEAN_UP: UP,
    Shortcut.LEAN_DOWN: scale(UP, -1.0),
}
_LEAN_SPEED = 0.4
"""In metres a second."""
_FURTHEST_LEAN = 0.5
_WRIST = (0.16, -0.25, -0.2)
"""Where the hand is held, in the seat's space."""
_POINTING_DISTANCE = 0.9
"""The hand's ray crosses the mouse's this many metres from the eye, about where panels hang."""


class Simulator(Windowed):
    mode = Mode.SIM
    eyes = 2

    def __init__(self, window: Window, desk: Desk, graphics: Graphics) -> None:
        super().__init__(window, desk, graphics)
        self._position = ZERO
        self._aim: Pose | None = None
        """Of the right hand, while it is switched on."""

    def end_frame(self, feedback: Feedback) -> None:
        if feedback.recentre:
            self._position, self._yaw = ZERO, 0.0
        super().end_frame(feedback)

    def _move_head(self, desk: DeskInput, seconds: float) -> Pose:
        for key in desk.shortcuts_held & _LEANS.keys():
            way = rotate(about(UP, self._yaw), _LEANS[key])
            leant = along(self._position, way, _LEAN_SPEED * seconds)
            self._position = scale(leant, _FURTHEST_LEAN / max(length(leant), _FURTHEST_LEAN))
        return Pose(self._position, from_angles(self._pitch, self._yaw, 0.0))

    def _views(self, head: Pose, aspect: float) -> tuple[View, ...]:
        return headset_views(head, aspect)

    def _completed(self, frame: FrameInput, desk: DeskInput) -> FrameInput:
        if Shortcut.HAND in desk.shortcuts_pressed:
            self._aim = None if self._aim else Pose(_WRIST)
        if self._aim is None or not frame.focused:
            return replace(frame, tracked=True)
        if ray := frame.mouse_ray:
            spot = along(ray.position, ray.forward, _POINTING_DISTANCE)
            self._aim = Pose(_WRIST, facing(sub(spot, _WRIST)))
        return replace(
            frame,
            tracked=True,
            hands=(Hand(Handedness.RIGHT, self._aim),),
            held=_click_as_trigger(frame.held),
            pressed=_click_as_trigger(frame.pressed),
            mouse_ray=None,
        )


def _click_as_trigger(buttons: frozenset[Button]) -> frozenset[Button]:
    if Button.MOUSE_LEFT not in buttons:
        return buttons
    return buttons - {Button.MOUSE_LEFT} | {Button.RIGHT_TRIGGER}
