"""The throttle slides with the hand, and stays where it is left. Only boost springs back."""

from bisect import bisect
from enum import IntEnum

from vrgame.content.cockpit import DETENT, FULL, GATE, REVERSE
from vrgame.frame.sound import Sound
from vrgame.maths.vector import clamp
from vrgame.modes.cockpit.answers import Feel

PLAY = 0.003
"""Metres past an edge before it counts, so that a trembling hand does not rattle there."""


class Notch(IntEnum):
    ASTERN = 0
    ZERO = 1
    AHEAD = 2
    AT_THE_GATE = 3
    BOOST = 4


_EDGES = (-DETENT, DETENT, FULL, GATE)
_OUT = Feel(Sound.DETENT, 0.25, 0.015, 1.1)
_FEELS = {
    Notch.ASTERN: _OUT,
    Notch.ZERO: Feel(Sound.DETENT, 0.6, 0.03, 0.8),
    Notch.AHEAD: _OUT,
    Notch.AT_THE_GATE: Feel(Sound.DETENT, 0.6, 0.03, 0.7),
    Notch.BOOST: Feel(Sound.DETENT, 1.0, 0.07, 0.55),
}


class Throttle:
    def __init__(self) -> None:
        self.ahead = 0.0
        """The share of full speed, from -1 to 1."""
        self._notch, self._anchor = Notch.ZERO, 0.0

    @property
    def boost(self) -> bool:
        return self._notch is Notch.BOOST

    def set(self, ahead: float, hand: float = 0.0) -> None:
        """Put it there, under a hand that is `hand` metres ahead in the seat's space."""
        slide = slide_for(ahead, boost=False)
        self.ahead, self._notch, self._anchor = ahead, Notch(bisect(_EDGES, slide)), hand - slide

    def follow(self, hand: float) -> Feel | None:
        """A hand that runs past a stop slips, so that it answers at once on coming back."""
        slide = clamp(hand - self._anchor, REVERSE, GATE + 2 * PLAY)
        self._anchor, was = hand - slide, self._notch
        self._notch = Notch(
            min(max(was, bisect(_EDGES, slide - PLAY)), bisect(_EDGES, slide + PLAY))
        )
        stop = FULL if slide > 0 else REVERSE
        share = clamp((abs(slide) - DETENT) / (abs(stop) - DETENT), 0.0, 1.0)
        self.ahead = 0.0 if self._notch is Notch.ZERO else share if slide > 0 else -share
        return None if self._notch is was else _FEELS[self._notch]


def slide_for(ahead: float, boost: bool) -> float:
    """Where the handle stands, in metres ahead of its detent."""
    if boost or not ahead:
        return GATE * boost
    return DETENT + ahead * (FULL - DETENT) if ahead > 0 else -DETENT - ahead * (REVERSE + DETENT)
