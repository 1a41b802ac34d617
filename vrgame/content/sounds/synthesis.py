"""Renders a recipe to samples.

Filters and tails work on the spectrum of the whole sound, so they wrap round its ends, and a
loop's frequencies are rounded to whole cycles. A loop therefore has no seam.
"""

import math

import numpy as np
from numpy.typing import NDArray

from vrgame.content.sounds.recipe import Layer, Recipe, Sweep, Wave

Signal = NDArray[np.float64]

SAMPLE_RATE = 48_000
FULL_SCALE = 32_767
SIXTY_DECIBELS = math.log(1000)
SAW_HARMONICS = 24
HIGHEST_PARTIAL = 18_000
"""Hertz: room is left for the mixer to raise the pitch."""
ROLL_OFF = 2000
LOWEST_HEARD = 24.0
FADE_IN = 0.0005
FADE_OUT = 0.15
"""A share of the sound's length."""


def amplitude(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def render(recipe: Recipe, seed: int) -> NDArray[np.int16]:
    """The samples of each variant, a row each, peaking at full scale."""
    takes = [_Take(recipe, np.random.default_rng([seed, n])) for n in range(recipe.variants)]
    return np.round([take.mix() * FULL_SCALE for take in takes]).astype(np.int16)


class _Take:
    """One variant of a sound."""

    def __init__(self, recipe: Recipe, random: np.random.Generator) -> None:
        self._recipe, self._random = recipe, random
        self._time = np.arange(round(recipe.seconds * SAMPLE_RATE)) / SAMPLE_RATE
        self._frequencies = np.fft.rfftfreq(len(self._time), 1 / SAMPLE_RATE)

    def mix(self) -> Signal:
        recipe = self._recipe
        mix = _at_full_scale(np.sum([self._layer(layer) for layer in recipe.layer], axis=0))
        mix = np.tanh(mix * recipe.drive)
        if recipe.ring:
            mix += amplitude(recipe.ring[0]) * self._tail(mix, recipe.ring[1])
        mix = self._band(np.fft.rfft(mix), LOWEST_HEARD, SAMPLE_RATE)
        if not recipe.loop:
            left = self._time[-1] - self._time
            mix *= _rise(self._time / FADE_IN) * _rise(left / (FADE_OUT * recipe.seconds))
        return _at_full_scale(mix)

    def _layer(self, layer: Layer) -> Signal:
        stray = self._recipe.vary * self._random.uniform(-1, 1)
        total = np.zeros_like(self._time)
        for start, semitones in layer.notes:
            ratio = 2 ** ((semitones + stray) / 12)
            note = self._filtered(self._wave(layer, ratio), layer, ratio) * self._envelope(layer)
            delay = round(start * SAMPLE_RATE)
            note = np.roll(note, delay)
            if not self._recipe.loop:
                note[:delay] = 0
            total += note
        return total * amplitude(layer.level)

    def _wave(self, layer: Layer, ratio: float) -> Signal:
        pitch = self._swept(layer.pitch, layer.glide) * ratio
        if layer.wave in (Wave.NOISE, Wave.CRACKLE):
            noise = self._random.standard_normal(len(pitch))
            pops = self._random.random(len(pitch)) < pitch / SAMPLE_RATE
            # Pops of much the same size: one giant would set the level of the whole sound.
            return noise if layer.wave is Wave.NOISE else np.tanh(noise) * pops
        bend = np.zeros_like(pitch)
        if layer.warble:
            bend = layer.warble[1] * np.sin(self._phase(pitch * layer.warble[0]))
        total = np.zeros_like(pitch)
        for partial in layer.partials:
            # Single precision makes the sines several times quicker, once the phase is small.
            phase = ((self._phase(pitch * partial) + bend) % math.tau).astype(np.float32)
            highest = float(pitch.max()) * partial
            for n in range(1, SAW_HARMONICS + 1 if layer.wave is Wave.SAW else 2):
                harmonic = np.sin(phase * n) / (n * math.sqrt(partial))
                if highest * n > HIGHEST_PARTIAL - ROLL_OFF:
                    harmonic *= _rise((HIGHEST_PARTIAL - pitch * partial * n) / ROLL_OFF)
                total += harmonic
        return total

    def _phase(self, hertz: Signal) -> Signal:
        cycles = np.cumsum(hertz) / SAMPLE_RATE
        if self._recipe.loop:
            cycles = cycles * max(round(cycles[-1]), 1) / cycles[-1] + self._random.random()
        return np.asarray(math.tau * cycles)

    def _swept(self, sweep: Sweep, glide: float) -> Signal:
        first, last = sweep if isinstance(sweep, tuple) else (sweep, sweep)
        return last * (first / last) ** np.exp(-self._time / glide)

    def _filtered(self, wave: Signal, layer: Layer, ratio: float) -> Signal:
        """A moving cut-off blends fixed ones an octave apart, each brought to the same power."""
        spectrum = np.fft.rfft(wave)
        octaves = np.log2(self._swept(layer.below, layer.glide) * ratio)
        octaves, lowest = octaves - octaves.min(), 2 ** octaves.min()
        total = np.zeros_like(wave)
        for step in range(math.ceil(octaves.max()) + 1):
            band = self._band(spectrum, layer.above * ratio, lowest * 2**step)
            total += _at_unit_power(band) * np.maximum(1 - np.abs(octaves - step), 0)
        return total

    def _band(self, spectrum: NDArray[np.complex128], above: float, below: float) -> Signal:
        """Butterworth's second-order slopes, on both sides."""
        low, high = 1j * self._frequencies / above, 1j * self._frequencies / below
        response = low**2 / (
            (1 + math.sqrt(2) * low + low**2) * (1 + math.sqrt(2) * high + high**2)
        )
        return np.fft.irfft(spectrum * response, len(self._time))

    def _envelope(self, layer: Layer) -> Signal:
        time = self._time
        steady = self._recipe.loop and layer.decay is None
        envelope = np.ones_like(time) if steady else _rise(time / layer.attack)
        if layer.decay is not None:
            falling = np.maximum(time - layer.attack - layer.hold, 0)
            envelope *= np.exp(-SIXTY_DECIBELS * falling / layer.decay)
            envelope *= _rise((time[-1] - time) / 0.01)
        if layer.throb:
            rate, depth = layer.throb
            envelope *= 1 - depth * np.sin(self._phase(np.full_like(time, rate)) / 2) ** 2
        if layer.flutter:
            rate, depth = layer.flutter
            wander = self._band(np.fft.rfft(self._random.standard_normal(len(time))), 0.1, rate)
            envelope *= 1 + depth * np.tanh(_at_unit_power(wander))
        return envelope

    def _tail(self, dry: Signal, decay: float) -> Signal:
        """Convolves with decaying noise whose highs die first, as they do in a real space."""
        count, time = len(dry), self._time
        noise = np.fft.rfft(self._random.standard_normal(count))
        response = np.zeros(count)
        for above, below, share in ((60, 700, 1.0), (700, 3000, 0.7), (3000, 9000, 0.35)):
            fading = np.exp(-SIXTY_DECIBELS * time / (decay * share))
            response += _at_unit_power(self._band(noise, above, below)) * fading * share
        size = count if self._recipe.loop else 2 * count
        response *= _rise(time / 0.012)
        wet = np.fft.irfft(np.fft.rfft(dry, size) * np.fft.rfft(response, size), size)[:count]
        return _at_unit_power(wet) * float(np.std(dry))


def _rise(share: Signal) -> Signal:
    """From 0 to 1, smoothly, as `share` does."""
    share = np.clip(share, 0, 1)
    return share * share * (3 - 2 * share)


def _at_unit_power(signal: Signal) -> Signal:
    return signal / max(float(np.std(signal)), 1e-9)


def _at_full_scale(signal: Signal) -> Signal:
    return signal / max(float(np.abs(signal).max()), 1e-9)
