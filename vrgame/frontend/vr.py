"""Playing in a headset, with a mirror in the window, and going on flat if the runtime dies."""

import sys

from msgspec.structs import replace

from vrgame.content.settings import Graphics
from vrgame.frame.feedback import Feedback
from vrgame.frame.input import FrameInput
from vrgame.frame.scene import Surface
from vrgame.frontend.desk import Desk
from vrgame.frontend.eyes import ray_through, share_shown
from vrgame.frontend.flat import Flat
from vrgame.frontend.interface import Mode
from vrgame.frontend.openxr.calls import XrError
from vrgame.frontend.openxr.headset import Headset
from vrgame.frontend.openxr.runtime import cause_of, graphics_binding
from vrgame.frontend.window import Window

_MIRROR_SECONDS = 1 / 40
"""The least time between mirrored frames. Slower than any monitor, they never queue up for one,
even where a driver insists on vsync."""


class Vr:
    def __init__(self, window: Window, desk: Desk, graphics: Graphics) -> None:
        self._window, self._desk, self._graphics = window, desk, graphics
        self._headset = Headset(graphics_binding(), window.make_current)
        window.set_vsync(False)
        window.set_full_screen(graphics.full_screen)
        self._flat: Flat | None = None
        self._failure: Exception | None = None
        self._drawn: Surface | None = None
        self._time = self._mirrored_at = 0.0

    @property
    def mode(self) -> Mode:
        return Mode.FLAT if self._flat else Mode.VR

    def begin_frame(self) -> FrameInput:
        if self._flat:
            return self._flat.begin_frame()
        if not self._failure:
            try:
                return self._with_desk(self._headset.begin_frame())
            except XrError as error:
                self._failure = error
        cause = cause_of(self._failure)
        print(f"Playing flat: the OpenXR runtime was lost ({cause})", file=sys.stderr)
        self._headset.close()
        self._flat = Flat(self._window, self._desk, self._graphics)
        return replace(self._flat.begin_frame(), interrupted=True)

    def surface(self) -> Surface | None:
        if self._flat:
            return self._flat.surface()
        try:
            self._drawn = self._headset.surface()
        except XrError as error:
            self._failure = error
        return self._drawn

    def end_frame(self, feedback: Feedback) -> None:
        if self._flat:
            self._flat.end_frame(feedback)
            return
        self._desk.capture(feedback.capture_mouse)
        # The picture can be read only until the runtime has it back, but the window can wait.
        mirrored = self._mirror()
        try:
            self._headset.end_frame(feedback)
        except XrError as error:
            self._failure = self._failure or error
        if mirrored:
            self._window.swap()
        elif not self._headset.running:
            self._window.idle()

    def apply(self, graphics: Graphics) -> None:
        self._graphics = graphics
        self._window.set_full_screen(graphics.full_screen)
        if self._flat:
            self._flat.apply(graphics)

    def close(self) -> None:
        self._headset.close()
        self._window.close()

    def _with_desk(self, frame: FrameInput) -> FrameInput:
        desk = self._desk.poll()
        self._time = frame.time
        closing = frame.closing or self._window.closing
        if not frame.focused:
            return replace(frame, closing=closing)
        ray = None
        if desk.cursor and self._window.showing:
            (x, y), (wide, high) = desk.cursor, self._mirrored_share()
            ray = ray_through(frame.views[0], 0.5 + (x - 0.5) * wide, 0.5 + (y - 0.5) * high)
        return replace(
            frame,
            held=frame.held | desk.held,
            pressed=frame.pressed | desk.pressed,
            mouse_motion=desk.motion,
            mouse_ray=ray,
            scroll=desk.scroll,
            typed=desk.typed,
            closing=closing,
        )

    def _mirror(self) -> bool:
        """Copy the left eye to the window, if that is due."""
        drawn, self._drawn = self._drawn, None
        due = abs(self._time - self._mirrored_at) >= _MIRROR_SECONDS
        if not (drawn and due and self._window.showing):
            return False
        self._mirrored_at = self._time
        self._window.screen.show(drawn, 1, self._window.pixels, self._mirrored_share())
        return True

    def _mirrored_share(self) -> tuple[float, float]:
        width, height = self._window.pixels
        return share_shown(self._headset.aspect, width / height)
