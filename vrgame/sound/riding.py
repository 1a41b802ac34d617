"""Two gains that are ridden as an engineer rides faders, so that the limiter has nothing to do."""

import math

import numpy as np

from vrgame.maths.kernels import Row, shared

DIN = 0.19
"""Of full scale: the peak towards which a lasting din outside is brought down. The pilot's own
guns and a near blast then stand out of a battle, and a lone explosion keeps its force."""
DIN_SLOPE = 0.8
"""The decibels taken off for each one that the din is over."""
ADAPTATION = 2.5
"""Seconds over which the din is averaged."""
CEILING = 0.5
"""Of full scale: the peak that the voices together are held to. The rest is headroom for speech,
music, reverberation and the gain of the outer ear."""
RECOVERY = 0.6
"""Seconds in which the voices come back up after something loud."""

RIDERS = np.dtype(
    [
        ("din", "f8"),  # the mean power of what is outside
        ("outside", "f8"),  # the gain of that
        ("all", "f8"),  # the gain of all, on top
    ]
)


@shared
def ride(riders: Row, aboard: float, outside: float, seconds: float) -> None:
    """Each power is a sum of squared peaks: unrelated sounds add so, and their peaks nearly do."""
    riders["din"] += (outside - riders["din"]) * (1 - math.exp(-seconds / ADAPTATION))
    riders["outside"] = max(math.sqrt(riders["din"]) / DIN, 1.0) ** -DIN_SLOPE
    peak = math.sqrt(aboard + outside * riders["outside"] ** 2)
    recovered = 1 - (1 - riders["all"]) * math.exp(-seconds / RECOVERY)
    riders["all"] = min(recovered, CEILING / max(peak, CEILING))
