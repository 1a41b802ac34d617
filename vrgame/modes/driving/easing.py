"""Makes keys as gentle as a wheel and pedals: a tap is a small turn."""

import math
from typing import NamedTuple


class Pace(NamedTuple):
    """In full travels a second."""

    out: float
    back: float


KEYED_STEERING, KEYED_THROTTLE = Pace(3.0, 6.0), Pace(4.0, math.inf)
STEERING, THROTTLE = Pace(9.0, 9.0), Pace(math.inf, math.inf)
"""Of an axis. A thumbstick can be flicked faster than any wheel turns."""


def eased(now: float, wanted: float, pace: Pace, seconds: float) -> float:
    if not seconds:
        return now
    if now * (wanted - now) < 0:
        stop = wanted if now * wanted > 0 else 0.0
        return _towards(now, stop, pace.back * seconds)
    return _towards(now, wanted, pace.out * seconds)


def _towards(now: float, wanted: float, step: float) -> float:
    return wanted if abs(wanted - now) <= step else now + math.copysign(step, wanted - now)
