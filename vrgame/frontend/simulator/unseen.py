"""The simulator with no display. It keeps no time: whoever wears it must."""

from contextlib import ExitStack, closing

from vrgame.content.settings import Graphics
from vrgame.frame.feedback import Feedback
from vrgame.frame.input import FrameInput
from vrgame.frame.scene import Surface
from vrgame.frontend.eyes import RESTING_HEAD, flat_views
from vrgame.frontend.interface import Mode
from vrgame.frontend.simulator.headset import SimulatedHeadset
from vrgame.gpu.canvas import Canvas
from vrgame.gpu.context import offscreen_context


class Unseen:
    def __init__(self, headset: SimulatedHeadset, eye: tuple[int, int]) -> None:
        self.mode = Mode.SIM
        self._headset, self._graphics, self._opened = headset, Graphics(), ExitStack()
        self._opened.enter_context(offscreen_context())
        self._surface = self._canvas(*eye, layers=2)

    def flattened(self, graphics: Graphics) -> "Unseen":
        """Itself, from now on one view as wide as both eyes were."""
        self.mode, self._graphics = Mode.FLAT, graphics
        self._surface = self._canvas(2 * self._surface.width, self._surface.height, layers=1)
        return self

    def begin_frame(self) -> FrameInput:
        aspect = self._surface.width / self._surface.height
        if self.mode is Mode.SIM:
            return self._headset.frame(0.0, aspect)
        views = flat_views(RESTING_HEAD, self._graphics.field_of_view, aspect)
        return FrameInput(time=0.0, views=views, head=RESTING_HEAD)

    def surface(self) -> Surface:
        return self._surface

    def end_frame(self, feedback: Feedback) -> None:
        self._headset.take(feedback)

    def apply(self, graphics: Graphics) -> None:
        self._graphics = graphics

    def close(self) -> None:
        self._opened.close()

    def _canvas(self, width: int, height: int, layers: int) -> Surface:
        return self._opened.enter_context(closing(Canvas(width, height, layers))).surface
