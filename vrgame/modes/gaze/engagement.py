"""Decides how much of the flying is done by looking. Any other control takes it back at once."""

from enum import Enum, auto

from vrgame.content.settings import GazeFlight
from vrgame.frame.input import Button, FrameInput, Handedness
from vrgame.maths.vector import ZERO
from vrgame.modes.controls.devices import STICKLESS
from vrgame.modes.levers import Levers
from vrgame.ui.pointer import Pointer, Source

IDLE = 4.0
"""Seconds with no input after which gaze flight is offered or, if it is set to on, resumes."""
PUSHED = 0.3
"""Of a thumbstick's travel: more than drift."""

_NO_BUTTONS: frozenset[Button] = frozenset()
_BUTTONS = {
    which: frozenset(button for button in Button if button.name.startswith(f"{which.name}_"))
    - {Button.LEFT_BRACKET, Button.RIGHT_BRACKET}
    for which in Handedness
}


class Share(Enum):
    NOTHING = auto()
    HELM = auto()
    """For one controller: its stick steers and its trigger fires, and looking does the rest."""
    EVERYTHING = auto()


class Engagement:
    def __init__(self) -> None:
        self.launcher: Pointer | None = None
        """What the mission was chosen with."""
        self.share = Share.NOTHING
        self.offered = False
        self._idle = 0.0

    def accept(self) -> None:
        self.share = Share.EVERYTHING

    def follow(
        self, frame: FrameInput, seat: Levers, own: Levers, setting: GazeFlight, elapsed: float
    ) -> None:
        """`seat` is the last frame's levers, of every control, and `own` those that gaze gave."""
        if not frame.tracked:
            self.share, self.offered = Share.NOTHING, False
            return
        if self.launcher:
            self._start(frame, self.launcher)
        if _is_busy(frame, seat, own):
            self._idle, self.share = 0.0, self._beside_other_controls(frame)
        self._idle += elapsed
        idle = self._idle >= IDLE and self.share is Share.NOTHING
        if setting is GazeFlight.ON and idle:
            self.accept()
        elif setting is GazeFlight.OFF and self.share is Share.EVERYTHING:
            self.share = Share.NOTHING
        self.offered = setting is GazeFlight.AUTO and idle

    def _start(self, frame: FrameInput, launcher: Pointer) -> None:
        hand = next((hand for hand in frame.hands if hand.which is launcher.hand), None)
        if launcher.source is Source.GAZE or (hand and hand.grasp in STICKLESS):
            self.accept()
        elif hand and _lone(frame):
            self.share = Share.HELM
        self.launcher = None

    def _beside_other_controls(self, frame: FrameInput) -> Share:
        """A lone controller gets the helm while it is in use, and not while it lies on a desk."""
        if (which := _lone(frame)) is None:
            return Share.NOTHING
        if frame.pressed - _BUTTONS[which] or frame.mouse_motion != (0, 0):
            return Share.NOTHING
        used = frame.pressed or _is_pushed(frame) or self.share is Share.HELM
        return Share.HELM if used else Share.NOTHING


def _lone(frame: FrameInput) -> Handedness | None:
    """The hand with the only thumbstick."""
    sticks = [hand.which for hand in frame.hands if hand.grasp not in STICKLESS]
    return sticks[0] if len(sticks) == 1 else None


def _is_pushed(frame: FrameInput) -> bool:
    return any(max(map(abs, hand.stick)) > PUSHED for hand in frame.hands)


def _is_busy(frame: FrameInput, seat: Levers, own: Levers) -> bool:
    """A hand with no stick cannot steer, so what it presses adds to gaze flight."""
    if frame.mouse_motion != (0, 0) or seat.turn not in (ZERO, own.turn):
        return True
    spare = _NO_BUTTONS.union(*(_BUTTONS[h.which] for h in frame.hands if h.grasp in STICKLESS))
    if frame.pressed - spare or _is_pushed(frame):
        return True
    moved = seat.move not in (ZERO, own.move) or seat.fire > own.fire or seat.boost > own.boost
    return moved and not spare
