"""Counts flashes in a run of pictures, by the general flash threshold of WCAG 2.

A flash is a rise and a fall of a tenth of white or more, whose dark side is under 0.8. It is large
if it covers a quarter of any field of 10°.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

STEP, BRIGHT = 0.1, 0.8
FIELD, LARGE = 10.0, 0.25


def luminance(pictures):
    shown = np.asarray(pictures, np.float32)[..., :3] / 255
    linear = np.where(shown <= 0.04045, shown / 12.92, ((shown + 0.055) / 1.055) ** 2.4)
    return linear @ np.float32([0.2126, 0.7152, 0.0722])


def flashes(levels, rate):
    """The most in any second, at each pixel."""
    low = high = levels[0]
    way, turns = np.zeros(low.shape, int), []
    for level in levels:
        rose = (way <= 0) & (level - low >= STEP) & (low < BRIGHT)
        fell = (way >= 0) & (high - level >= STEP) & (level < BRIGHT)
        way, turned = np.where(rose, 1, np.where(fell, -1, way)), rose | fell
        low = np.where(turned, level, np.minimum(low, level))
        high = np.where(turned, level, np.maximum(high, level))
        turns.append(turned)
    return sliding_window_view(turns, min(rate, len(turns)), 0).sum(-1).max(0) / 2


def large_flashes(levels, rate, pixels_a_degree):
    """The most a second that a large patch makes. Its pixels need not flash together."""
    side = round(FIELD * pixels_a_degree)
    fields = sliding_window_view(flashes(levels, rate), (side, side))[::2, ::2]
    return float(np.quantile(fields, 1 - LARGE, axis=(2, 3), method="lower").max())
