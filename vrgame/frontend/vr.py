"""Playing in a headset, with a mirror in the window, and going on flat if the runtime dies."""

from functools import partial

from msgspec.structs import replace

from vrgame.content.settings import Graphics
from vrgame.frame.feedback import Feedback
from vrgame.frame.input import FrameInput
from vrgame.frame.scene import Surface
from vrgame.frontend.desk import Desk
from vrgame.frontend.eyes import ray_through, share_shown
from vrgame.frontend.fallback import Fallback, RuntimeLostError
from vrgame.frontend.flat import Flat
from vrgame.frontend.interface import Mode
from vrgame.frontend.openxr.calls import XrError
from vrgame.frontend.openxr.headset import Headset
from vrgame.frontend.openxr.runtime import cause_of, graphics_binding
from vrgame.frontend.window import Window

_MIRROR_SECONDS = 1 / 40
"""The least time between mirrored frames. Slower than any monitor, they never queue up for one,
even where a driver insists on vsync."""


class Vr(Fallback):
    def __init__(self, window: Window, desk: Desk, graphics: Graphics) -> None:
        super().__init__(_Mirrored(window, desk), partial(Flat, window, desk), graphics)


class _Mirrored:
    mode = Mode.VR

    def __init__(self, window: Window, desk: Desk) -> None:
        self._window, self._desk = window, desk
        self._headset = Headset(graphics_binding(), window.make_current)
        window.set_vsync(False)
        self._failure: Exception | None = None
        self._drawn: Surface | None = None
        self._time = self._mirrored_at = 0.0

    def begin_frame(self) -> FrameInput:
        if not self._failure:
            try:
                return self._with_desk(self._headset.begin_frame())
            except XrError as error:
                self._failure = error
        self._headset.close()
        raise RuntimeLostError(cause_of(self._failure))

    def surface(self) -> Surface | None:
        try:
            self._drawn = self._headset.surface()
        except XrError as error:
            self._failure = error
        return self._drawn

    def end_frame(self, feedback: Feedback) -> None:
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
        self._window.set_full_screen(graphics.full_screen)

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
