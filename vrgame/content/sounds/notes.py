"""One note of one layer: a wave, through a band, an envelope and perhaps a ringing body."""

import math

import numpy as np
from numpy.typing import NDArray

from vrgame.content.sounds import filters
from vrgame.content.sounds.recipe import Body, Layer, Sweep, Wave, ends
from vrgame.content.sounds.signals import (
    SAMPLE_RATE,
    Signal,
    at_unit_power,
    fall,
    loudest,
    quick_size,
    rise,
    timeline,
    wander,
)

SAW_HARMONICS = 24
HIGHEST_PARTIAL = 18_000
"""Hertz: room is left for the mixer to raise the pitch."""
ROLL_OFF = 2000
FLURRIES = 9.0
"""Of debris, in a second."""
SLIP_JITTER = 0.04
"""By what share the rate of slipping differs from one slip to the next."""
SPOTS = 64
"""The ways in which debris can strike a body."""
LAST_FADE = 0.01
STRIKE = 0.03
"""Seconds: a body's level is that of its loudest stretch of this length."""


class Note:
    def __init__(
        self, layer: Layer, ratio: float, count: int, loop: bool, random: np.random.Generator
    ) -> None:
        """`ratio` transposes it. With `loop` its last sample leads into its first."""
        self._layer, self._ratio, self._loop, self._random = layer, ratio, loop, random
        self._count, self._time = count, timeline(count)
        self._drift: Signal = np.zeros(count, np.float32)
        if layer.wander:
            self._drift = self._wander(layer.wander[0]) * (layer.wander[1] * math.log(2) / 12)
        self._nearness: Signal | float = 1.0
        self._unswept = np.exp(np.maximum(self._time / -layer.glide, -30))
        if layer.abeam is not None:
            along = (self._time - layer.abeam) / layer.glide
            self._nearness = 1 / np.sqrt(1 + along * along)
            self._unswept = (1 - along * self._nearness) / 2

    def render(self) -> Signal:
        layer, wave = self._layer, self._wave()
        note: Signal = at_unit_power(self._filtered(wave)) * self._envelope()
        if layer.body:
            note = self._rung(note, layer.body, wave)
        if layer.drive:
            note = np.tanh(note * layer.drive) / math.tanh(layer.drive)
        return note if self._loop else note * rise(self._time[::-1] / LAST_FADE)

    def _wave(self) -> Signal:
        random, count = self._random, self._count
        match self._layer.wave:
            case Wave.NOISE:
                return random.standard_normal(count, np.float32)
            case Wave.ROAR:
                size = count if self._loop else quick_size(count)
                spectrum = random.standard_normal(size // 2 * 2 + 2, np.float32).view(np.complex64)
                spectrum /= np.sqrt(np.arange(1, len(spectrum) + 1, dtype=np.float32))
                return np.fft.irfft(spectrum, size)[:count]
            case Wave.CRACKLE:
                # Pops of much the same size: one giant would set the level of the whole sound.
                return np.tanh(self._pops(self._swept(self._layer.pitch)))
            case Wave.DEBRIS:
                pops = self._pops(self._swept(self._layer.pitch) * (1 + self._wander(FLURRIES)))
                return np.tanh(pops * np.abs(pops) / 2)
            case Wave.FRICTION:
                return self._slips(self._swept(self._layer.pitch))
        return self._tone(self._swept(self._layer.pitch))

    def _pops(self, rate: Signal) -> Signal:
        pops = np.zeros(self._count, np.float32)
        struck = self._random.random(self._count, np.float32) < rate / SAMPLE_RATE
        pops[struck] = self._random.standard_normal(np.count_nonzero(struck))
        return pops

    def _slips(self, rate: Signal) -> Signal:
        """A kick each time that the strain has built up and lets go."""
        usual = float(rate.mean())
        strain = self._phase(rate * (1 + SLIP_JITTER * self._wander(usual / 2)))
        return np.maximum(np.roll(strain, 1) - strain, 0) * (1 + 0.7 * self._wander(usual / 3))

    def _tone(self, pitch: Signal) -> Signal:
        layer, total = self._layer, np.zeros(self._count, np.float32)
        bend = layer.warble[1] * np.sin(self._phase(pitch * layer.warble[0])) if layer.warble else 0
        for partial in layer.partials:
            phase, highest = self._phase(pitch * partial) + bend, float(pitch.max()) * partial
            for n in range(1, SAW_HARMONICS + 1 if layer.wave is Wave.SAW else 2):
                harmonic = np.sin(phase * n) / (n * math.sqrt(partial))
                if highest * n > HIGHEST_PARTIAL - ROLL_OFF:
                    harmonic *= rise((HIGHEST_PARTIAL - pitch * (partial * n)) / ROLL_OFF)
                total += harmonic
        return total

    def _phase(self, hertz: Signal) -> Signal:
        """Within one turn. A loop's frequency is bent to a whole number of cycles."""
        cycles = np.cumsum(hertz, dtype=np.float64) / SAMPLE_RATE
        if self._loop:
            cycles = cycles * (max(round(cycles[-1]), 1) / cycles[-1]) + self._random.random()
        return (cycles - np.floor(cycles)).astype(np.float32) * math.tau

    def _swept(self, sweep: Sweep) -> Signal:
        first, last = ends(sweep)
        bend = self._unswept * math.log(first / last) + self._drift
        return np.asarray(np.exp(bend) * (last * self._ratio))

    def _wander(self, rate: float) -> Signal:
        return wander(self._random, rate, self._count)

    def _filtered(self, wave: Signal) -> Signal:
        layer = self._layer
        above, below = self._swept(layer.above), self._swept(layer.below)
        if layer.wave not in (Wave.SINE, Wave.SAW, Wave.ROAR):
            # A white wave's power goes as its band's width, and only the envelope should fade it.
            wave = wave / np.sqrt(np.minimum(below, filters.HIGHEST))
        wave = filters.band(wave, above, below, layer.resonance, self._loop)
        return filters.comb(wave, self._swept(layer.comb), self._loop) if layer.comb else wave

    def _envelope(self) -> Signal:
        layer, time = self._layer, self._time
        envelope = np.ones_like(time) if self._loop else rise(time / layer.attack) * self._nearness
        if layer.decay is not None:
            envelope *= fall(np.maximum(time - layer.attack - layer.hold, 0), layer.decay)
        if layer.throb:
            rate, depth = layer.throb
            envelope *= 1 - depth * np.sin(self._phase(np.full_like(time, rate)) / 2) ** 2
        if layer.flutter:
            envelope *= 1 + layer.flutter[1] * self._wander(layer.flutter[0])
        return envelope

    def _rung(self, drive: Signal, body: Body, wave: Signal) -> Signal:
        random, (lowest, highest) = self._random, sorted(body.modes)
        # One mode in each equal step of pitch, so that they are inharmonic but leave no hole.
        ratios = (highest / lowest) ** (
            (np.arange(body.count) + random.random(body.count)) / body.count
        )
        gains = random.standard_normal((SPOTS, body.count))
        spots: NDArray[np.intp] = np.zeros(self._count, np.intp)
        if self._layer.wave is Wave.DEBRIS:
            # Cubing leaves a few modes strong at each spot, so each piece has a pitch of its own.
            gains, spots = gains**3, np.cumsum(wave != 0) % SPOTS
        hertz, decays = lowest * self._ratio * ratios, body.decay / np.sqrt(ratios)
        rung = filters.resonate(drive, hertz, decays, gains, spots, self._loop)
        return rung / loudest(rung, STRIKE)
