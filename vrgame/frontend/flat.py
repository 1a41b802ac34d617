"""A flat screen: one view, from a head that glances round and comes back."""

import math
import time

from vrgame.content.settings import Graphics
from vrgame.frame.feedback import Feedback
from vrgame.frame.input import FrameInput
from vrgame.frame.scene import Surface
from vrgame.frontend.desk import STILL, Desk
from vrgame.frontend.eyes import LONGEST_STEP, RESTING_PITCH, flat_views, ray_across, turned_head
from vrgame.frontend.interface import Mode
from vrgame.frontend.panes import Panes
from vrgame.frontend.window import Window
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_angles

_RETURN_SECONDS = 0.1
"""The time constant with which the head comes back to rest."""
_SHOULDER_LEAN = 0.2
"""In metres: looking behind, the head moves aside to see past the seat."""


class Flat:
    mode = Mode.FLAT

    def __init__(self, window: Window, desk: Desk, graphics: Graphics) -> None:
        self._window, self._desk, self._panes = window, desk, Panes(window, eyes=1)
        self._time = time.perf_counter()
        self._looking = False
        self._pitch, self._yaw = RESTING_PITCH, 0.0
        self.apply(graphics)

    def begin_frame(self) -> FrameInput:
        desk = self._desk.poll()
        before, self._time, self._looking = self._time, time.perf_counter(), desk.looking
        head = self._move_head(desk.motion, min(self._time - before, LONGEST_STEP))
        views = flat_views(head, self._graphics.field_of_view, self._panes.measure())
        return FrameInput(
            time=self._time,
            views=views,
            head=head,
            held=desk.held,
            pressed=desk.pressed,
            mouse_motion=STILL if desk.looking else desk.motion,
            mouse_ray=ray_across(views, *desk.cursor) if desk.cursor else None,
            scroll=desk.scroll,
            typed=desk.typed,
            focused=desk.focused,
            closing=self._window.closing,
        )

    def surface(self) -> Surface | None:
        return self._panes.surface()

    def end_frame(self, feedback: Feedback) -> None:
        self._desk.capture(feedback.capture_mouse or self._looking)
        self._panes.show()

    def apply(self, graphics: Graphics) -> None:
        self._graphics = graphics
        self._window.set_vsync(graphics.vsync)
        self._window.set_full_screen(graphics.full_screen)

    def close(self) -> None:
        self._window.close()

    def _move_head(self, motion: tuple[float, float], seconds: float) -> Pose:
        if self._looking:
            self._pitch, self._yaw = turned_head(self._pitch, self._yaw, motion)
        else:
            left = math.exp(-seconds / _RETURN_SECONDS)
            self._yaw *= left
            self._pitch = RESTING_PITCH + (self._pitch - RESTING_PITCH) * left
        aside = -_SHOULDER_LEAN * math.sin(self._yaw / 2) ** 3
        return Pose((aside, 0.0, 0.0), from_angles(self._pitch, self._yaw, 0.0))
