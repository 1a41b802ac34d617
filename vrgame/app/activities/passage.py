"""From one activity's view to the next's: a glide on a flat screen, else a fade and a cut."""

import math

from msgspec import structs

from vrgame.frame.input import FrameInput
from vrgame.frame.moment import Moment
from vrgame.maths.pose import Pose
from vrgame.maths.vector import length, smoothstep

GLIDE = 0.75
FADE_OUT, DARK, FADE_IN = 0.15, 0.1, 0.3
"""All in seconds."""
AWAY, ASKEW = 0.35, math.cos(math.radians(60))
"""A head that comes back to the seat farther from it, or more turned, is recentred in the dark."""


class Passage:
    def __init__(self) -> None:
        self._ship_from_seat: Pose | None = None
        self._head, self._tracked = Pose(), False
        self._age, self._fresh, self._checked = 0.0, False, True

    @property
    def under_way(self) -> bool:
        """The view is not yet the new activity's."""
        return self._ship_from_seat is not None and self._age < (
            FADE_OUT if self._tracked else GLIDE
        )

    @property
    def darkness(self) -> float:
        if self._ship_from_seat is None or not self._tracked:
            return 0.0
        lit = FADE_OUT + DARK
        return smoothstep(0.0, FADE_OUT, self._age) - smoothstep(lit, lit + FADE_IN, self._age)

    def start(self, shown: Moment) -> None:
        self._ship_from_seat = shown.seat_from_ship.inverse()
        self._age, self._fresh, self._checked = 0.0, True, False

    def finish(self) -> None:
        self._ship_from_seat = None

    def see(self, frame: FrameInput) -> None:
        """Each frame, in the space of the activity's seat."""
        if self._fresh and self._ship_from_seat:
            self._ship_from_seat = self._ship_from_seat @ self._head @ frame.head.inverse()
        self._head, self._tracked, self._fresh = frame.head, frame.tracked, False

    def advance(self, seconds: float) -> None:
        self._age += seconds
        if self._age > max(GLIDE, FADE_OUT + DARK + FADE_IN):
            self.finish()

    def take_recentre(self) -> bool:
        """True once, at the cut, if the player has wandered off in their room."""
        if self._checked or self._fresh or self.under_way:
            return False
        self._checked, head = True, self._head
        return self._tracked and (length(head.position) > AWAY or -head.forward[2] < ASKEW)

    def shown(self, moment: Moment) -> Moment:
        if not (self._ship_from_seat and self.under_way):
            return moment
        seat = moment.level_from_ship @ self._ship_from_seat
        if not self._tracked:
            seat = seat.towards(moment.level_from_seat, smoothstep(0.0, GLIDE, self._age))
        return structs.replace(moment, level_from_seat=seat, afoot=True)
