"""Turns the rest of the mix down while someone speaks."""

import math

EFFECTS_DEPTH = 8.0
"""Decibels."""
MUSIC_DEPTH = 7.0
ATTACK = 0.08
"""Seconds. A radio line opens with a click, which gives the mix time to fall."""
RELEASE = 0.7


class Ducking:
    def __init__(self) -> None:
        self.effects = self.music = 1.0
        """Their gains."""
        self._share = 0.0

    def follow(self, speaking: bool, seconds: float) -> None:
        if speaking or self._share > 1e-3:
            lag = math.exp(-seconds / (ATTACK if speaking else RELEASE))
            self._share = speaking + (self._share - speaking) * lag
            self.effects = 10 ** (-EFFECTS_DEPTH * self._share / 20)
            self.music = 10 ** (-MUSIC_DEPTH * self._share / 20)
