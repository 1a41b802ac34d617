"""What flat and the simulator share: views side by side in a window, and a head on the mouse."""

import math
import time
from abc import ABC, abstractmethod
from typing import ClassVar

from vrgame.content.settings import Graphics
from vrgame.frame.feedback import Feedback
from vrgame.frame.input import FrameInput
from vrgame.frame.scene import WINDOW, Surface
from vrgame.frame.view import View
from vrgame.frontend.desk import STILL, Desk, DeskInput, Shortcut
from vrgame.frontend.eyes import ray_through
from vrgame.frontend.window import Window
from vrgame.gpu.canvas import Canvas
from vrgame.gpu.device import is_software
from vrgame.maths.pose import Pose
from vrgame.maths.vector import clamp

_RADIANS_PER_COUNT = 0.003
_STEEPEST = math.radians(85)
_LONGEST_STEP = 0.1
"""In seconds: after a stall the head moves on from where it was."""


class Windowed(ABC):
    eyes: ClassVar[int]
    resting_pitch: ClassVar[float] = 0.0

    def __init__(self, window: Window, desk: Desk, graphics: Graphics) -> None:
        self._window, self._desk = window, desk
        self._canvas: Canvas | None = None
        self._drawn: Surface | None = None
        # Copying a canvas to the window would cost a software rasteriser an eighth of its frame.
        self._direct = self.eyes == 1 and is_software()
        self._eye_size = (1, 1)
        self._time = time.perf_counter()
        self._looking = False
        self._pitch, self._yaw = self.resting_pitch, 0.0
        self.apply(graphics)

    def begin_frame(self) -> FrameInput:
        desk = self._desk.poll()
        if self._window.showing:
            self._eye_size = (self._window.pixels[0] // self.eyes, self._window.pixels[1])
        before, self._time = self._time, time.perf_counter()
        self._looking = Shortcut.LOOK in desk.shortcuts_held
        if self._looking:
            self._turn_head(*desk.motion)
        head = self._move_head(desk, min(self._time - before, _LONGEST_STEP))
        views = self._views(head, self._eye_size[0] / self._eye_size[1])
        frame = FrameInput(
            time=self._time,
            views=views,
            head=head,
            held=desk.held,
            pressed=desk.pressed,
            mouse_motion=STILL if self._looking else desk.motion,
            mouse_ray=_mouse_ray(views, *desk.cursor) if desk.cursor else None,
            scroll=desk.scroll,
            typed=desk.typed,
            focused=desk.focused,
            closing=self._window.closing,
        )
        return self._completed(frame, desk)

    def surface(self) -> Surface | None:
        if not self._window.showing:
            return None
        if self._direct:
            self._drawn = Surface(WINDOW, *self._eye_size, srgb=False)
            return self._drawn
        canvas = self._canvas
        if canvas is None or (canvas.surface.width, canvas.surface.height) != self._eye_size:
            if canvas:
                canvas.close()
            canvas = self._canvas = Canvas(*self._eye_size, self.eyes)
        self._drawn = canvas.surface
        return self._drawn

    def end_frame(self, feedback: Feedback) -> None:
        self._desk.capture(feedback.capture_mouse or self._looking)
        drawn, self._drawn = self._drawn, None
        if drawn:
            if not self._direct:
                self._window.screen.show(drawn, self.eyes, self._window.pixels)
            self._window.swap()
        else:
            self._window.idle()

    def apply(self, graphics: Graphics) -> None:
        self._graphics = graphics
        self._window.set_vsync(graphics.vsync)
        self._window.set_full_screen(graphics.full_screen)

    def close(self) -> None:
        self._window.close()

    def _turn_head(self, right: float, down: float) -> None:
        self._yaw = clamp(self._yaw - right * _RADIANS_PER_COUNT, -math.pi, math.pi)
        self._pitch = clamp(self._pitch - down * _RADIANS_PER_COUNT, -_STEEPEST, _STEEPEST)

    @abstractmethod
    def _move_head(self, desk: DeskInput, seconds: float) -> Pose: ...

    @abstractmethod
    def _views(self, head: Pose, aspect: float) -> tuple[View, ...]: ...

    def _completed(self, frame: FrameInput, desk: DeskInput) -> FrameInput:
        """The frame with whatever this frontend has besides a head, keys and a mouse."""
        return frame


def _mouse_ray(views: tuple[View, ...], x: float, y: float) -> Pose:
    eye, across = divmod(x * len(views), 1.0)
    return ray_through(views[int(eye)], across, y)
