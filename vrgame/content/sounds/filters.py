"""The filters that a layer passes through.

Each takes `loop`, and then first runs over the signal's end, so that it meets the start already
ringing as it would be the second time round.
"""

import math

import numpy as np
from numpy.typing import NDArray

from vrgame.content.sounds.signals import SAMPLE_RATE, SIXTY_DECIBELS, Signal, samples_in
from vrgame.maths.kernels import kernel

STRIDE = 8
"""Samples for which a moving cut-off stands still."""
HIGHEST = 0.45 * SAMPLE_RATE
FLAT = math.sqrt(0.5)
"""The resonance of a filter that has no peak."""
SETTLING = 1.0
"""Seconds in which the slowest filter forgets how it started."""
TRICKLE = 1e-20
"""Added to a filter's input, so that in silence it does not sink into slow denormal numbers."""
REFLECTIONS = (0.8, 0.45)
"""The strengths of a comb's delayed copies."""


def band(signal: Signal, above: Signal, below: Signal, resonance: float, loop: bool) -> Signal:
    """Second-order slopes on both sides. The cut-offs are in Hz, at each sample."""
    angles = np.minimum([above[::STRIDE], below[::STRIDE]], HIGHEST) * (math.pi / SAMPLE_RATE)
    out = np.empty(len(signal), np.float32)
    lead = min(samples_in(SETTLING), len(signal)) if loop else 0
    _band(signal.astype(np.float32), np.tan(angles, dtype=np.float64), 1 / resonance, lead, out)
    return out


def comb(signal: Signal, spacing: Signal, loop: bool) -> Signal:
    """Adds copies that are late by one and two periods of `spacing`."""
    total, delay = signal.copy(), SAMPLE_RATE / spacing
    for order, strength in enumerate(REFLECTIONS, 1):
        late = order * delay
        whole = late.astype(np.intp)
        places = np.arange(len(signal)) - whole
        newer, older = signal.take(places, mode="wrap"), signal.take(places - 1, mode="wrap")
        total += strength * (newer + (older - newer) * (late % 1)) * (loop | (places > 0))
    return total


def resonate(
    drive: Signal, hertz: Signal, decays: Signal, gains: Signal, spots: NDArray[np.intp], loop: bool
) -> Signal:
    """Rings a damped sine for each mode. `spots` picks the row of `gains` at each sample."""
    radii = np.exp(-SIXTY_DECIBELS / (decays * SAMPLE_RATE))
    angles = math.tau * np.minimum(hertz, HIGHEST) / SAMPLE_RATE
    feedback = np.array([2 * radii * np.cos(angles), -radii * radii])
    out = np.empty(len(drive), np.float32)
    lead = min(samples_in(float(decays.max())), len(drive)) if loop else 0
    state = np.zeros_like(feedback)
    _resonate(drive.astype(np.float32), feedback, gains * np.sin(angles), spots, lead, state, out)
    return out


@kernel
def _band(signal: Signal, gains: Signal, damping: float, lead: int, out: Signal) -> None:
    """Two state-variable filters with trapezoidal integrators, which stay stable as they sweep."""
    flat = 1 / FLAT
    a = b = c = d = 0.0
    for n in range(-lead, len(signal)):
        step = (n if n >= 0 else n + len(signal)) // STRIDE
        g, h = gains[0, step], gains[1, step]
        high = (signal[n] + TRICKLE - (flat + g) * a - b) * (1 / (1 + g * (flat + g)))
        middle = g * high + a
        a, b = middle + g * high, b + 2 * g * middle
        rest = (high + TRICKLE - (damping + h) * c - d) * (1 / (1 + h * (damping + h)))
        middle = h * rest + c
        out[n] = h * middle + d
        c, d = middle + h * rest, d + 2 * h * middle


@kernel
def _resonate(
    drive: Signal,
    feedback: Signal,
    gains: Signal,
    spots: NDArray[np.intp],
    lead: int,
    state: Signal,
    out: Signal,
) -> None:
    for n in range(-lead, len(drive)):
        push, spot, total = drive[n] + TRICKLE, spots[n], 0.0
        for mode in range(state.shape[1]):
            last = state[0, mode]
            now = feedback[0, mode] * last + feedback[1, mode] * state[1, mode]
            now += gains[spot, mode] * push
            state[0, mode], state[1, mode] = now, last
            total += now
        out[n] = total
