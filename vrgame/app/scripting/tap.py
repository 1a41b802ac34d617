"""Stands between a frontend and the game, for a script to speak and listen through."""

from msgspec.structs import replace
from PIL import Image

from vrgame.content.settings import Graphics
from vrgame.frame.feedback import Feedback
from vrgame.frame.input import Button, FrameInput
from vrgame.frame.scene import Surface
from vrgame.frontend.interface import Frontend, Mode
from vrgame.gpu.screen import read_surface


class Tap:
    def __init__(self, frontend: Frontend, watched: bool) -> None:
        """Unless it is `watched`, a frame is drawn only for a picture."""
        self._frontend, self._watched = frontend, watched
        self.time: float | None = None
        """The script's clock, in place of the frontend's."""
        self.keys: frozenset[Button] = frozenset()
        self.wants_picture = False
        self.picture: Image.Image | None = None
        self.pulses = 0
        self.frame = FrameInput(time=0.0, views=(), focused=False)
        """The latest."""
        self._held = self.keys
        self._drawn: Surface | None = None

    @property
    def mode(self) -> Mode:
        return self._frontend.mode

    def begin_frame(self) -> FrameInput:
        given = self._frontend.begin_frame()
        if not given.tracked:
            # The runtime has gone, and what is left is the desk, which is not the script's.
            given = FrameInput(
                time=given.time,
                views=given.views,
                head=given.head,
                interrupted=given.interrupted,
                closing=given.closing,
            )
        before, self._held = self._held, self.keys if given.focused else frozenset()
        self.frame = replace(
            given,
            time=given.time if self.time is None else self.time,
            held=given.held | self._held,
            pressed=given.pressed | (self._held - before),
            mouse_ray=None,
        )
        return self.frame

    def surface(self) -> Surface | None:
        self._drawn = self._frontend.surface() if self._watched or self.wants_picture else None
        return self._drawn

    def end_frame(self, feedback: Feedback) -> None:
        if self.wants_picture and self._drawn:
            self.picture = Image.fromarray(read_surface(self._drawn, len(self.frame.views)))
            self.wants_picture = False
        self.pulses += len(feedback.pulses)
        self._frontend.end_frame(replace(feedback, capture_mouse=False))

    def apply(self, graphics: Graphics) -> None:
        self._frontend.apply(graphics)

    def close(self) -> None:
        self._frontend.close()
