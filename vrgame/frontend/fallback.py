"""Going on flat when a headset's runtime dies, be it a real one or the simulator's."""

import sys
from collections.abc import Callable

from msgspec.structs import replace

from vrgame.content.settings import Graphics
from vrgame.frame.feedback import Feedback
from vrgame.frame.input import FrameInput
from vrgame.frame.scene import Surface
from vrgame.frontend.interface import Frontend, Mode


class RuntimeLostError(Exception):
    """Raised as a frame begins, by a frontend that has let go of all but its GL context."""


class Fallback:
    def __init__(
        self, headset: Frontend, open_flat: Callable[[Graphics], Frontend], graphics: Graphics
    ) -> None:
        self._running, self._open_flat = headset, open_flat
        self.apply(graphics)

    @property
    def mode(self) -> Mode:
        return self._running.mode

    def begin_frame(self) -> FrameInput:
        try:
            return self._running.begin_frame()
        except RuntimeLostError as cause:
            print(f"Playing flat: the OpenXR runtime was lost ({cause})", file=sys.stderr)
        self._running = self._open_flat(self._graphics)
        return replace(self._running.begin_frame(), interrupted=True)

    def surface(self) -> Surface | None:
        return self._running.surface()

    def end_frame(self, feedback: Feedback) -> None:
        self._running.end_frame(feedback)

    def apply(self, graphics: Graphics) -> None:
        self._graphics = graphics
        self._running.apply(graphics)

    def close(self) -> None:
        self._running.close()
