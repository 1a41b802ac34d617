"""Narrows a tracked view gently while the ship turns or accelerates."""

import math

from vrgame.frame.snapshot import NOBODY
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table
from vrgame.maths.vector import length, smoothstep, vec

EASE_SECONDS = 0.3


class Narrowing:
    def __init__(self) -> None:
        self._amount = 0.0

    def follow(self, wanted: float, seconds: float) -> float:
        self._amount += (wanted - self._amount) * (1 - math.exp(-seconds / EASE_SECONDS))
        return self._amount


@direct_kernel
def flight_discomfort(ships: Table, row: int) -> float:
    if row == NOBODY:
        return 0.0
    turning = smoothstep(math.radians(10), math.radians(70), length(vec(ships[row]["spin"])))
    thrusting = smoothstep(0.5, 2.0, length(vec(ships[row]["thrust"])))
    return max(0.6 * turning, 0.4 * thrusting)
