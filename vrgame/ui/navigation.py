"""What keys and gamepads say to a menu."""

from enum import Enum, auto

from msgspec.structs import replace

from vrgame.frame.input import Button, FrameInput

REPEAT_DELAY = 0.4
REPEAT_GAP = 0.1


class Nudge(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    ACCEPT = auto()
    BACK = auto()
    NEXT_TAB = auto()
    PREVIOUS_TAB = auto()


_REPEATING = {
    **dict.fromkeys((Button.UP, Button.W, Button.PAD_UP), Nudge.UP),
    **dict.fromkeys((Button.DOWN, Button.S, Button.PAD_DOWN), Nudge.DOWN),
    **dict.fromkeys((Button.LEFT, Button.A, Button.PAD_LEFT), Nudge.LEFT),
    **dict.fromkeys((Button.RIGHT, Button.D, Button.PAD_RIGHT), Nudge.RIGHT),
}
_NUDGES = _REPEATING | {
    **dict.fromkeys((Button.ENTER, Button.PAD_ACCEPT), Nudge.ACCEPT),
    **dict.fromkeys((Button.ESCAPE, Button.MENU, Button.PAD_BACK), Nudge.BACK),
    **dict.fromkeys((Button.TAB, Button.E, Button.PAD_NEXT), Nudge.NEXT_TAB),
    **dict.fromkeys((Button.Q, Button.PAD_PREVIOUS), Nudge.PREVIOUS_TAB),
}
NAVIGATING = frozenset(_NUDGES)


def unnavigated(frame: FrameInput) -> FrameInput:
    """Without the keys and gamepads that work a menu."""
    held, pressed = frame.held - NAVIGATING, frame.pressed - NAVIGATING
    return replace(frame, held=held, pressed=pressed, joysticks=())


class Navigation:
    """A direction repeats while it is held, but only if it was pressed here."""

    def __init__(self) -> None:
        self._button: Button | None = None
        self._due = 0.0

    def read(self, frame: FrameInput, seconds: float) -> Nudge | None:
        if pressed := frame.pressed & _NUDGES.keys():
            self._button, self._due = min(pressed), seconds + REPEAT_DELAY
            return _NUDGES[self._button]
        if self._button is None or self._button not in frame.held:
            self._button = None
        elif seconds >= self._due:
            self._due = seconds + REPEAT_GAP
            return _REPEATING.get(self._button)
        return None
