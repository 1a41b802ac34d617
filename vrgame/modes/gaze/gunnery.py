"""Targets the enemy that the crosshair rests on, and says when the guns would hit."""

import math

import numpy as np

from vrgame.content.fields import Side
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.vector import FORWARD, Vec, angle_between, sub
from vrgame.ui.situation import Situation

NEAR = math.radians(4)
"""Round a ship or its lead ring, within which the crosshair is on it."""
WATCHING = math.radians(7)
"""A look this near to the target is following that, whatever panel or instrument it is behind."""
SEARCH = 0.1
"""Seconds between searches of the contacts."""
REST = 0.4
"""Seconds on another enemy before it becomes the target."""
HOT = 0.92
"""The heat at which the guns hold off, which costs less than overheating."""


class Gunnery:
    def __init__(self) -> None:
        self._under, self._rested, self._searched = NOBODY, 0.0, 0.0

    def rests_on(self, now: Situation, head: Vec, elapsed: float) -> int | None:
        """The handle of an enemy, in the frame in which it should become the target."""
        self._rested, self._searched = self._rested + elapsed, self._searched + elapsed
        if self._searched < SEARCH:
            return None
        under = NOBODY if _is_on_foe(now, head) else _enemy_under(now, head)
        self._rested *= under == self._under
        self._under, self._searched = under, 0.0
        return under if under != NOBODY and self._rested >= REST else None


def is_watching_target(now: Situation, look: Vec) -> bool:
    quarry = now.quarry
    return quarry is not None and any(
        angle_between(look, at) < WATCHING for at in (quarry.place, quarry.lead)
    )


def should_fire(now: Situation, head: Vec, fixed_guns: bool) -> bool:
    reach = NEAR + (0.0 if fixed_guns else now.rating.gimbal - NEAR / 2)
    return (
        now.quarry is not None
        and now.quarry.range < now.rating.gun_range
        and now.gauges.heat < HOT
        and _is_on_foe(now, head)
        and angle_between(head, FORWARD) < reach
    )


def _is_on_foe(now: Situation, head: Vec) -> bool:
    """Whether the target is an enemy, and the crosshair is on it or on its lead ring."""
    if (quarry := now.quarry) is None or quarry.side != Side.ENEMY:
        return False
    near, eye = NEAR + math.atan2(quarry.radius / 2, quarry.range), now.outlook.head
    return any(angle_between(head, sub(at, eye)) < near for at in (quarry.place, quarry.lead))


def _enemy_under(now: Situation, head: Vec) -> int:
    """The one nearest to the crosshair, other than the target."""
    contacts = now.contacts
    if not len(contacts):
        return NOBODY
    places = contacts["place"]
    ranges = np.sqrt((places * places).sum(axis=1)) + 1e-9
    angles = np.arccos(np.clip(places @ head / ranges, -1.0, 1.0))
    off = angles - np.arctan2(contacts["radius"] / 2, ranges)
    near = (off < NEAR) & (contacts["side"] == Side.ENEMY)
    best = int(np.where(near, angles, np.inf).argmin())
    row = contacts["row"][best]
    return (
        int(now.moment.ships["handle"][row]) if near[best] and row != now.gauges.target else NOBODY
    )
