"""The measures and shapes that every stage of making a sound shares."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.floating[Any]]
"""In single precision, which is several times quicker."""
Takes = NDArray[np.int16]
"""A row of samples for each variant."""

SAMPLE_RATE = 48_000
FULL_SCALE = 32_767
SIXTY_DECIBELS = math.log(1000)
FADE_IN = 0.0005


def amplitude(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def samples_in(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


def quick_size(count: int) -> int:
    """A length, no less than `count`, whose factors are small enough for a quick transform."""
    return min(odd << (-(-count // odd) - 1).bit_length() for odd in (2, 6, 10, 18, 30))


def timeline(count: int) -> Signal:
    return np.arange(count, dtype=np.float32) / SAMPLE_RATE


def rise(share: Signal) -> Signal:
    """From 0 to 1, smoothly, as `share` does."""
    share = np.clip(share, 0, 1)
    return share * share * (3 - 2 * share)


def fall(time: Signal, decay: float) -> Signal:
    """Down by 60 dB in `decay`. It stops far below hearing, short of the slow denormal numbers."""
    return np.asarray(np.exp(np.maximum(time * (-SIXTY_DECIBELS / decay), -30)))


def faded(signal: Signal, seconds: float) -> Signal:
    """Starts and ends at nothing; `seconds` is the length of the fade out."""
    time = timeline(len(signal))
    return signal * rise(time / FADE_IN) * rise(time[::-1] / seconds)


def wander(random: np.random.Generator, rate: float, count: int) -> Signal:
    """Smooth noise within ±1 that turns about `rate` times a second, and ends where it began."""
    knots = np.tanh(random.standard_normal(max(round(2 * rate * count / SAMPLE_RATE), 2)))
    steps = np.diff(knots, append=knots[0]).astype(np.float32)
    places = np.arange(count) * (len(knots) / count)
    passed = places.astype(np.intp)
    onward = rise((places - passed).astype(np.float32))
    return np.asarray(knots[passed] + steps[passed] * onward, np.float32)


def loudest(signal: Signal, seconds: float) -> float:
    """The RMS of its strongest stretch of that length."""
    span = samples_in(seconds)
    energy = np.cumsum(np.pad(np.square(signal), span), dtype=np.float64)
    return max(math.sqrt(float((energy[span:] - energy[:-span]).max()) / span), 1e-9)


def at_unit_power(signal: Signal) -> Signal:
    return signal / max(float(np.std(signal)), 1e-9)


def at_full_scale(signal: Signal) -> Signal:
    return signal / max(float(np.abs(signal).max()), 1e-9)


def as_takes(signals: list[Signal]) -> Takes:
    """Each at full scale; the shorter ones end in silence."""
    takes = np.zeros((len(signals), max(map(len, signals))), np.int16)
    for take, signal in zip(takes, signals, strict=True):
        take[: len(signal)] = np.round(at_full_scale(signal) * FULL_SCALE)
    return takes
