"""What the game's loop asks of a display and its controls."""

from enum import StrEnum, auto
from typing import Protocol

from vrgame.content.settings import Graphics
from vrgame.frame.feedback import Feedback
from vrgame.frame.input import FrameInput
from vrgame.frame.scene import Surface


class Mode(StrEnum):
    AUTO = auto()
    """A headset if one answers, otherwise flat."""
    VR = auto()
    SIM = auto()
    FLAT = auto()


class Frontend(Protocol):
    """Its GL context is current from when it opens until it closes.

    A frame is `begin_frame`, then `surface` at most once, then `end_frame`.
    """

    @property
    def mode(self) -> Mode:
        """The one running now; never `AUTO`."""

    def begin_frame(self) -> FrameInput:
        """Wait for the display, then sample the controls and the poses."""

    def surface(self) -> Surface | None:
        """Where to draw this frame, with a layer for each view; None to draw nothing."""

    def end_frame(self, feedback: Feedback) -> None:
        """Show what was drawn."""

    def apply(self, graphics: Graphics) -> None:
        """Take up changed settings."""

    def close(self) -> None: ...
