"""A frontend with no display and no controls, whose pictures are read back."""

from contextlib import ExitStack

import numpy as np
from PIL import Image

from vrgame.content.settings import Graphics
from vrgame.frame.feedback import Feedback
from vrgame.frame.input import FrameInput
from vrgame.frame.scene import Surface
from vrgame.frontend.eyes import RESTING_HEAD, TYPICAL, flat_views, seat_under
from vrgame.frontend.interface import Mode
from vrgame.gpu.canvas import Canvas
from vrgame.gpu.context import offscreen_context


class Offscreen:
    """`width` and `height` are of one eye. Time starts at 0 and advances `1 / rate` a frame."""

    def __init__(
        self, width: int, height: int, stereo: bool, graphics: Graphics, rate: float = 60.0
    ) -> None:
        self.mode = Mode.SIM if stereo else Mode.FLAT
        self.head = RESTING_HEAD
        self.optics = TYPICAL
        self._stereo, self._graphics, self._rate = stereo, graphics, rate
        self._aspect = width / height
        self._frames = 0
        with ExitStack() as opened:
            opened.enter_context(offscreen_context())
            self._canvas = Canvas(width, height, 2 if stereo else 1)
            opened.callback(self._canvas.close)
            self._opened = opened.pop_all()

    def begin_frame(self) -> FrameInput:
        if self._stereo:
            views = self.optics.views(self.head, self._aspect)
        else:
            views = flat_views(self.head, self._graphics.field_of_view, self._aspect)
        time = self._frames / self._rate
        return FrameInput(time=time, views=views, head=self.head, tracked=self._stereo)

    def surface(self) -> Surface:
        return self._canvas.surface

    def end_frame(self, feedback: Feedback) -> None:
        self._frames += 1
        if feedback.recentre and self._stereo:
            self.head = seat_under(self.head).inverse() @ self.head

    def picture(self) -> Image.Image:
        """What was last drawn, with the eyes side by side."""
        return Image.fromarray(np.hstack(list(self._canvas.read())))

    def apply(self, graphics: Graphics) -> None:
        self._graphics = graphics

    def close(self) -> None:
        self._opened.close()
