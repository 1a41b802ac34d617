"""Narrows a tracked view gently while the ship turns or accelerates."""

import math

from vrgame.maths.kernels import Row
from vrgame.maths.vector import smoothstep

EASE_SECONDS = 0.3


class Narrowing:
    def __init__(self) -> None:
        self._amount = 0.0

    def follow(self, ship: Row | None, seconds: float) -> float:
        """Ease for `seconds` towards what the ship's motion calls for; None opens the view."""
        wanted = 0.0
        if ship is not None:
            spin, thrust = ship["spin"].tolist(), ship["thrust"].tolist()
            turning = smoothstep(math.radians(10), math.radians(70), math.hypot(*spin))
            thrusting = smoothstep(0.5, 2.0, math.hypot(*thrust))
            wanted = max(0.6 * turning, 0.4 * thrusting)
        self._amount += (wanted - self._amount) * (1 - math.exp(-seconds / EASE_SECONDS))
        return self._amount
