"""How blows, blasts and thrust move the cabin round the pilot. They never move the head."""

import math

from vrgame.frame.snapshot import Happening
from vrgame.maths.vector import ZERO, Vec, along, length, lerp

SHUDDER, SHUDDER_SECONDS = 0.003, 0.35
"""Metres, for the hardest blow, and how long that takes to die away."""
SURGE, SURGE_SECONDS = 0.0015, 0.25
"""Metres that full thrust carries the cabin ahead of its pilot, and how soon."""
RUMBLE = 0.0004
"""Metres, in a boost."""
BLOWS = {
    Happening.SHIELD_HIT: 0.35,
    Happening.HULL_HIT: 0.7,
    Happening.COLLISION: 0.9,
    Happening.DEATH: 1.0,
}
"""How hard each thing that happens to the pilot's ship strikes it, from 0 to 1."""


class Shake:
    def __init__(self) -> None:
        self._struck, self._blow = 0.0, 0.0
        self._seconds, self._thrust = 0.0, ZERO

    def strike(self, seconds: float, blow: float) -> None:
        """`blow` is from 0 to 1."""
        if blow >= self._shudder(seconds):
            self._struck, self._blow = seconds, blow

    def offset(self, seconds: float, thrust: Vec, share: float) -> Vec:
        """In the seat's space. `thrust` is the ship's, which is over 1 in a boost."""
        eased = min(1.0, (seconds - self._seconds) / SURGE_SECONDS)
        self._seconds, self._thrust = seconds, lerp(self._thrust, thrust, max(0.0, eased))
        push = length(self._thrust)
        size = max(SHUDDER * self._shudder(seconds), RUMBLE * min(1.0, push - 1.0)) * share
        tremor = size * math.sin(seconds * 97), size * math.sin(seconds * 131), 0.0
        return along(tremor, self._thrust, SURGE * share / max(push, 1.0))

    def _shudder(self, seconds: float) -> float:
        return self._blow * min(1.0, max(0.0, 1 - (seconds - self._struck) / SHUDDER_SECONDS))
