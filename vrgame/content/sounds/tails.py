"""What the surroundings add to a sound: a diffuse ring, and the roll of a far one."""

import numpy as np
from numpy.typing import NDArray

from vrgame.content.sounds.recipe import Distant
from vrgame.content.sounds.signals import (
    SAMPLE_RATE,
    Signal,
    Takes,
    as_takes,
    at_unit_power,
    faded,
    fall,
    quick_size,
    rise,
    samples_in,
    timeline,
    wander,
)

BANDS = ((60, 700, 1.0), (700, 3000, 0.7), (3000, 9000, 0.35))
"""Of a ring: the edges of each in Hz, and its share of the decay time and of the level."""
FRONT = 3.0
"""How much stronger the first of a far sound to arrive is than its roll."""
ECHOES = 8.0
"""How many times a far sound swells again as it rolls away."""
SWELL = 1.0
"""By how much it does, in nepers."""


def ring(dry: Signal, decay: float, loop: bool, random: np.random.Generator) -> Signal:
    """Convolves with decaying noise whose highs die first, as they do in a real space."""
    time = timeline(min(samples_in(decay) + 1, len(dry)))
    response = np.zeros_like(time)
    for above, below, share in BANDS:
        response += _noise(random, len(time), above, below) * fall(time, decay * share) * share
    response *= rise(time / 0.012)
    size = len(dry) if loop else quick_size(len(dry) + len(time))
    return at_unit_power(_convolved(dry, response, size)[: len(dry)]) * float(np.std(dry))


def from_afar(takes: Takes, distant: Distant, seed: int) -> Takes:
    """The distant version of each take. It arrives by many paths, so it swells and then rolls."""
    time = timeline(samples_in(distant.roll + distant.attack))
    count = takes.shape[1] + len(time) // 2
    size = quick_size(takes.shape[1] + len(time))
    settled = rise(timeline(count) / (distant.roll / 3))  # The first swell stays the strongest.
    random, versions = np.random.default_rng(seed), []
    for take in takes:
        roll = _noise(random, len(time), 45, distant.below / 2) * fall(time, distant.roll)
        front = _noise(random, len(time), 90, distant.below) * fall(time, 6 * distant.attack)
        response = (FRONT * front + roll) * rise(time / distant.attack)
        heard = _convolved(take.astype(np.float32), response, size)[:count]
        swells = wander(random, ECHOES / distant.roll, count) * settled
        versions.append(faded(heard * np.exp(SWELL * swells), 0.25 * count / SAMPLE_RATE))
    return as_takes(versions)


def _noise(random: np.random.Generator, count: int, above: float, below: float) -> Signal:
    """At unit power, with Butterworth's second-order slopes on both sides."""
    size = quick_size(count)
    hertz = np.fft.rfftfreq(size, 1 / SAMPLE_RATE).astype(np.float32)
    low, high = np.square(hertz / above), np.square(hertz / below)
    spectrum: NDArray[np.complex64]
    spectrum = random.standard_normal(2 * len(hertz), np.float32).view(np.complex64)
    spectrum *= low / np.sqrt((1 + low * low) * (1 + high * high))
    return at_unit_power(np.asarray(np.fft.irfft(spectrum, size)[:count], np.float32))


def _convolved(signal: Signal, response: Signal, size: int) -> Signal:
    product = np.fft.rfft(signal, size) * np.fft.rfft(response, size)
    return np.asarray(np.fft.irfft(product, size), np.float32)
