"""Walking by gaze: look at your feet to start and to stop, and at an arrow by them to turn."""

import math
from collections.abc import Sequence

from vrgame.content.settings import Controls, GazeFlight
from vrgame.frame.input import FrameInput
from vrgame.frame.sound import Sound
from vrgame.maths.vector import Vec, angle_between, clamp, dot, length, sub, unit
from vrgame.modes.controls.presence import Presence
from vrgame.modes.gaze.engagement import IDLE
from vrgame.ui.instruments.boots import ARROW_REACH, ARROWS, PAUSE
from vrgame.ui.pointer import Dwell

AT_FEET, RAISED = math.sin(math.radians(-52)), math.sin(math.radians(-42))
"""A look is at the feet from below the first until it is above the second."""
GLANCE = 0.35
"""Seconds for which it must rest there."""
TURN = math.radians(45)
GATHERING = 0.4
"""Seconds in which the pace is reached."""
COMFORTABLE, SLOWING = 0.85, 0.6
"""Metres from a button at which a walk ends, and before that in which it slows."""
IN_THE_WAY = math.cos(math.radians(32))
STUCK = 1.2
"""Seconds of getting nowhere after which it ends too."""


class Gazing:
    def __init__(self, presence: Presence) -> None:
        self.available = self.walking = False
        self.effort = 0.0
        """Of a walking pace, from 0 to 1."""
        self.progress = 0.0
        """Of the dwell on the feet or on an arrow."""
        self.arrow: int | None = None
        """The one that is looked at: -1 for the left, 1 for the right, or `PAUSE`."""
        self.at_feet = self._pausing = False
        self._presence, self._dwell = presence, Dwell()
        self._idle = self._clock = self._stuck = 0.0
        self._rested: float | None = None
        self._spared: list[Vec] | None = None

    def halt(self) -> None:
        self.walking, self.effort, self.progress, self.arrow = False, 0.0, 0.0, None
        self._dwell = Dwell()

    def take_pause(self) -> bool:
        pausing, self._pausing = self._pausing, False
        return pausing

    def offer(self, frame: FrameInput, busy: bool, controls: Controls, seconds: float) -> None:
        """It is for those with no stick in hand, and any other control ends it at once."""
        self._idle, presence = 0.0 if busy else self._idle + seconds, self._presence
        idle = self._idle > IDLE and (controls.gaze_flight is GazeFlight.ON or not frame.hands)
        allowed = frame.tracked and controls.gaze_flight is not GazeFlight.OFF and not busy
        self.available = allowed and (presence.steers_by_gaze or idle)
        if not self.available:
            self.halt()

    def look(
        self, frame: FrameInput, distracted: bool, seconds: float
    ) -> tuple[float, Sound | None]:
        """Returns a turn to the left, and a sound."""
        self._clock += seconds
        look = frame.gaze.forward
        on = (way for way, place in ARROWS.items() if _is_on(frame, look, place))
        self.arrow = None if distracted else next(on, None)
        self.progress = self._dwell.progress(self.arrow, self._clock)
        if self.arrow == PAUSE and self.progress == 1:
            self._dwell, self._pausing = Dwell(), True
        elif self.arrow and self.progress == 1:
            self._dwell.again(self._clock)
            return -self.arrow * TURN, Sound.MENU_HOVER
        was_at_feet = self.at_feet
        self.at_feet = not self.arrow and look[1] < (RAISED if was_at_feet else AT_FEET)
        if not (self.at_feet and was_at_feet):
            self._rested = 0.0
        elif self._rested is not None:
            self._rested += seconds
            self.progress = min(self._rested / GLANCE, 1.0)
            if self.progress == 1:
                self.walking, self._rested, self._spared = not self.walking, None, None
                return 0.0, Sound.HOLOGRAM_ON if self.walking else Sound.HOLOGRAM_OFF
        return 0.0, None

    def walk(
        self, place: Vec, heading: Vec, stops: Sequence[Vec], speed: float, seconds: float
    ) -> Sound | None:
        """Set `effort`. The vectors are in the ship's space, and `place` is the head's."""
        if not self.walking or self.at_feet or self.arrow:
            self.effort = self._stuck = 0.0
            return None
        gaps = {stop: _gap(place, stop) for stop in stops}
        # Whatever it had stopped at lets it go, until it has been left behind.
        spared = stops if self._spared is None else self._spared
        self._spared = [s for s in spared if s in gaps and length(gaps[s]) < COMFORTABLE + 0.15]
        ahead = (
            length(gap)
            for stop, gap in gaps.items()
            if stop not in self._spared and dot(unit(gap), heading) > IN_THE_WAY
        )
        left = min(ahead, default=math.inf) - COMFORTABLE
        self._stuck = self._stuck + seconds if speed < 0.1 else 0.0
        if left <= 0 or self._stuck > STUCK:
            self.halt()
            return Sound.HOLOGRAM_OFF
        self.effort = min(self.effort + seconds / GATHERING, clamp(left / SLOWING, 0.3, 1.0))
        return None


def _is_on(frame: FrameInput, look: Vec, place: Vec) -> bool:
    return angle_between(look, unit(sub(place, frame.gaze.position))) < ARROW_REACH


def _gap(place: Vec, stop: Vec) -> Vec:
    """Along the deck, unless the stop is on another level."""
    x, y, z = sub(stop, place)
    return x, y if abs(y) > 1.5 else 0.0, z
