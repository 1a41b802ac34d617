"""`Hands`: work the wheel for a bend, and learn from the answer how hard the rover can turn."""

from vrgame.frame.snapshot import TICK
from vrgame.maths.vector import clamp

TIGHTEST = 0.16
"""The curvature that it takes full lock to give at a crawl."""
GUESS, LEAST, MOST = 5.0, 1.0, 11.0
"""Of the m/s² that it gives at speed."""
LAG = 0.22
"""Seconds in which a rover answers its wheel."""
LEARNING = 12.0
"""The rate a second, at full lock."""
DAMPING = 0.35


class Hands:
    def __init__(self) -> None:
        self.grip, self._felt = GUESS, 0.0

    def steering(self, bend: float, speed: float, turning: float, is_braking: bool) -> float:
        """For each tick. Both `bend` and `turning` are to the right. It steers for a rate of turn,
        which also catches a slide."""
        speed, felt = max(speed, 2.0), self._felt
        if TIGHTEST * speed**2 > 2 * self.grip and not is_braking:
            surprise = turning * speed - self.grip * felt
            self.grip = clamp(self.grip + LEARNING * TICK * surprise * felt, LEAST, MOST)
        full = min(TIGHTEST * speed, self.grip / speed)
        steering = clamp((bend * speed + DAMPING * (bend * speed - turning)) / full, -1.0, 1.0)
        self._felt += (steering - felt) * TICK / LAG
        return steering
