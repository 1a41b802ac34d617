"""The helm under the radar: a speed that is chosen once and then held."""

import math
from collections.abc import Callable
from enum import Enum
from functools import partial

from vrgame.content.fields import Side
from vrgame.content.hulls import outward_of
from vrgame.content.language import marked as _
from vrgame.content.language import tr
from vrgame.frame.commands import Aid, Store
from vrgame.maths.quaternion import unrotate
from vrgame.maths.vector import clamp
from vrgame.modes.gaze.wishes import Wishes
from vrgame.modes.levers import Levers
from vrgame.ui.page import Choice, Page
from vrgame.ui.readings import Quarry
from vrgame.ui.situation import Situation

SLOW = 0.4
"""Of cruising speed. In a fight, following is never slower: a ship at rest is soon hit."""
BURST = 1.0
"""Seconds for which a thruster fires."""
STAND_OFF = 220.0
"""Metres from the target's hull at which following settles."""
CLOSING = 2.0
"""Seconds in which following means to make up its distance."""
FAR = 1.5
"""Gun ranges, beyond which following boosts."""
IN_SIGHT = 0.25
"""How squarely a part must face the pilot to be shot at, from 0 (edge on) to 1."""

_STILL = Levers()


class Pace(Enum):
    STOP = _("Stop")
    SLOW = _("Slow")
    CRUISE = _("Cruise")
    BOOST = _("Boost")
    FOLLOW = _("Follow")


class Helm:
    def __init__(self, wishes: Wishes, seen: Callable[[], Situation]) -> None:
        self.pace: Pace | None = None
        """None while the speed is left to the pilot's other controls."""
        self.armed = False
        """A warhead goes at the next lock, which a look at a panel may have cost."""
        self._wishes, self._seen = wishes, seen
        self._burst, self._burst_left = _STILL, 0.0

    @property
    def busy(self) -> bool:
        return self.pace is not None or self.armed or self._burst_left > 0

    def page(self) -> Page:
        paces = (Choice(tr(p.value), partial(self._set, p), lit=p is self.pace) for p in Pace)
        return Page("", keys=(tuple(paces),))

    def arm(self) -> None:
        self.armed = not self.armed and self._seen().moment.snapshot.player.warheads > 0

    def burst(self, levers: Levers) -> None:
        self._burst, self._burst_left = levers, BURST

    def work(self, now: Situation, elapsed: float) -> Levers:
        player = now.moment.snapshot.player
        if self.armed and player.lock >= 1:
            self.armed = False
            self._wishes.press(Store.WARHEAD)
        if self.pace is Pace.BOOST and now.gauges.boost <= 0:
            self.pace = Pace.CRUISE
        if self._burst_left > 0:
            self._burst_left -= elapsed
            return self._burst
        # These hold a speed of their own, which a lever would go on adding to.
        if player.matching or player.throttle is not None:
            return _STILL
        match self.pace:
            case Pace.FOLLOW:
                return _following(now)
            case Pace.SLOW:
                return _ahead(SLOW)
            case Pace.CRUISE | Pace.BOOST:
                return _ahead(1.0, self.pace is Pace.BOOST)
        return _STILL

    def _set(self, pace: Pace) -> None:
        """In place of any aid that would keep the ship from that speed."""
        self.pace, player = pace, self._seen().moment.snapshot.player
        self._burst_left = 0.0
        aids = {
            Aid.HOLD_THROTTLE: player.throttle is not None,
            Aid.MATCH_SPEED: player.matching,
            Aid.DRIFT: player.drifting,
        }
        self._wishes.presses += [aid for aid, on in aids.items() if on]


def _ahead(share: float, boost: bool = False) -> Levers:
    return Levers((0.0, 0.0, -share), boost=boost)


def _following(now: Situation) -> Levers:
    """Close on the target, and then keep its pace."""
    if (quarry := now.quarry) is None:
        return _STILL
    hostile, hull = quarry.side == Side.ENEMY, float(now.fleet.tables.kinds["radius"][quarry.kind])
    if -quarry.place[2] < quarry.range / 2:
        return _ahead(SLOW * hostile)  # The nose has yet to come round.
    gap = quarry.range - STAND_OFF - hull / 2
    speed = now.gauges.speed - quarry.coarse_closing + gap / CLOSING
    share = clamp(speed / now.rating.cruise, SLOW * (hostile and gap > 0), 1.0)
    at_part = quarry.mount >= 0 and quarry.range < now.rating.gun_range
    x, y = _way_round(now, quarry) if at_part else (0.0, 0.0)
    return Levers((x, y, -share), boost=gap > FAR * now.rating.gun_range)


def _way_round(now: Situation, quarry: Quarry) -> tuple[float, float]:
    """Right and up: the slide that brings a turret or an engine out from behind its hull."""
    outward = outward_of(now.fleet.tables, now.moment.ships[quarry.row], quarry.mount)
    x, y, z = unrotate(now.outlook.orientation, outward)
    if z > IN_SIGHT:
        return 0.0, 0.0
    across = math.hypot(x, y)
    return (x / across, y / across) if across else (1.0, 0.0)
