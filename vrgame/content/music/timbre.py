"""Synthesises an instrument's notes. Each that differs is made once."""

import math

import numpy as np
from numpy.typing import NDArray

from vrgame.content.music.harmony import hertz, read_pitch
from vrgame.content.music.instrument import Instrument, Tone
from vrgame.content.sounds.signals import SIXTY_DECIBELS, amplitude, fall, rise

Samples = NDArray[np.float32]
"""In stereo, the left row and the right."""

RATE = 32_000
HIGHEST = 14_000
TABLE = 16_384
"""Samples in one cycle of a tone: so many that they need no interpolation."""
SHADES = 4
"""Steps of brightness from the softest note to the loudest."""
TAKES = 3
SHORT = 0.6
"""Seconds. Shorter notes are repeated often, so they have several takes."""
KEPT = 32
"""The most notes of one instrument that are held in memory."""
FORMANT_OCTAVES = 0.35
VIBRATO_HERTZ = (4.6, 6.0)
VIBRATO_ONSET = 0.35
DRIFT_HERTZ = (0.2, 0.7)
CONTROL = 64
"""Samples between the points at which a player's pitch is worked out."""


def clock(count: int) -> Samples:
    return np.arange(count, dtype=np.float32) / np.float32(RATE)


def band_of_noise(random: np.random.Generator, count: int, above: float, below: float) -> Samples:
    """In stereo, at unit power."""
    size = 1 << max(count - 1, 1024).bit_length()
    frequencies = np.fft.rfftfreq(size, 1 / RATE)[1:].astype(np.float32)
    gains = ((1 + (above / frequencies) ** 4) * (1 + (frequencies / below) ** 4)) ** -0.5
    spectrum = np.zeros((2, size // 2 + 1), np.complex64)
    spectrum[:, 1:] = random.standard_normal((2, size), np.float32).view(np.complex64) * gains
    noise = np.fft.irfft(spectrum)
    return np.asarray(noise[:, :count] / noise.std(), np.float32)


class Timbre:
    def __init__(self, instrument: Instrument, random: np.random.Generator) -> None:
        self._instrument, self._random = instrument, random
        self._home = hertz(read_pitch(instrument.home))
        turn = (instrument.pan + 1) * math.pi / 4
        self._pan = np.array([[math.cos(turn)], [math.sin(turn)]], np.float32)
        self._held: dict[tuple[int, int], tuple[Samples, Samples | None]] = {}
        self._cycles: dict[float, NDArray[np.complex64]] = {}
        self._falls: dict[float, Samples] = {}
        self._noises: dict[int, Samples] = {}
        self._notes: dict[tuple[int, int, int, int], Samples] = {}
        self._played = 0

    def note(self, pitch: int, seconds: float, force: float) -> Samples:
        """`force`, from 0 to 1, makes it brighter but no louder."""
        self._played += 1
        take = self._played % TAKES if seconds < SHORT else 0
        shade = math.ceil(force * SHADES) if self._instrument.tone else 0
        key = pitch, round(seconds * RATE), shade, take
        if key not in self._notes:
            if len(self._notes) == KEPT:
                del self._notes[next(iter(self._notes))]
            self._notes[key] = self._shape(*key)
        return self._notes[key]

    def _shape(self, pitch: int, held: int, shade: int, take: int) -> Samples:
        instrument = self._instrument
        count = held + round(instrument.release * RATE)
        if instrument.decay:
            count = min(count, round(instrument.decay * RATE))
        time = clock(count)
        if (pitch, take) not in self._held or self._held[pitch, take][0].shape[1] < count:
            self._held[pitch, take] = self._sound(hertz(pitch), take, count)
        body, edge = self._held[pitch, take]
        note = body[:, :count]
        if edge is not None:
            note = note + edge[:, :count] * np.float32((shade / SHADES) ** 2)
        envelope = np.ones(count, np.float32)
        onset = max(min(round(instrument.attack * RATE), held // 2), 1)
        envelope[:onset] = rise(time[:onset] * (RATE / onset))
        envelope[held:] *= self._fall(max(count - held, 0), instrument.release)
        if instrument.decay:
            envelope *= self._fall(count, instrument.decay)
        if instrument.swell:
            envelope[:held] *= fall(time[:held][::-1], 60 / instrument.swell * held / RATE)
        return note * (envelope * self._pan)

    def _sound(self, pitch: float, take: int, count: int) -> tuple[Samples, Samples | None]:
        """A note that is never let go, and what force adds to it."""
        instrument, time = self._instrument, clock(count)
        body, edge = np.zeros((2, count), np.float32), None
        if instrument.tone:
            body, edge = self._tone(instrument.tone, pitch, count)
        sharp, settling = instrument.drop
        settled = 1 - self._fall(count, settling * SIXTY_DECIBELS)
        phase = (time + sharp * settling * settled) * np.float32(math.tau * pitch)
        for ratio, level, decay in instrument.modes:
            if pitch * ratio < HIGHEST:
                heard = round(decay * RATE)
                mode = np.sin(phase[:heard] * ratio) * self._fall(count, decay)[:heard]
                body[:, :heard] += mode * (math.sqrt(2) * amplitude(level))
        if instrument.noise:
            if take not in self._noises or self._noises[take].shape[1] < count:
                self._noises[take] = self._noise(time)
            body += self._noises[take][:, :count]
        return body, edge

    def _fall(self, count: int, decay: float) -> Samples:
        if decay not in self._falls or len(self._falls[decay]) < count:
            self._falls[decay] = np.asarray(fall(clock(count), decay), np.float32)
        return self._falls[decay][:count]

    def _noise(self, time: Samples) -> Samples:
        total = np.zeros((2, len(time)), np.float32)
        for band in self._instrument.noise:
            noise = band_of_noise(self._random, len(time), band.above, band.below)
            total += noise * amplitude(band.level) * (fall(time, band.decay) if band.decay else 1)
        return total

    def _tone(self, tone: Tone, pitch: float, count: int) -> tuple[Samples, Samples]:
        """The first player sits in the middle and in tune; the others to either side."""
        if pitch not in self._cycles:
            self._cycles[pitch] = self._cycle(tone, pitch)
        cycle, both = self._cycles[pitch], np.zeros((2, count), np.complex64)
        for player in range(tone.players):
            wave = cycle.take(self._course(tone, pitch, player, count))
            both[player % 2 if player else slice(None)] += wave * (0.75 if player else 1.0)
        both *= (1 + 0.75**2 * (tone.players - 1) / 2) ** -0.5
        opening = 1 - self._fall(count, tone.opens * SIXTY_DECIBELS)
        if tone.closes:
            opening *= self._fall(count, tone.closes * SIXTY_DECIBELS)
        return both.real.copy(), np.asarray(both.imag * opening, np.float32)

    def _cycle(self, tone: Tone, pitch: float) -> NDArray[np.complex64]:
        """The dark wave and, as its imaginary part, what the open filter adds: one look-up."""
        harmonics = np.arange(1, max(int(HIGHEST / pitch), 1) + 1)
        frequencies, gains = harmonics * pitch, harmonics**-tone.slope
        for centre, level in tone.formants:
            nearness = np.exp(-((np.log2(frequencies / centre) / FORMANT_OCTAVES) ** 2))
            gains *= amplitude(level) ** nearness
        cut_offs = np.array([[tone.dark], [tone.bright]]) * math.sqrt(pitch / self._home)
        turns = np.exp(1j * math.tau * self._random.random(len(harmonics)))
        spectra = np.zeros((2, TABLE // 2 + 1), np.complex64)
        spectra[:, harmonics] = gains * turns / np.sqrt(1 + (frequencies / cut_offs) ** 4)
        dark, bright = np.fft.irfft(spectra)
        return np.asarray((dark + 1j * (bright - dark)) / bright.std(), np.complex64)

    def _course(self, tone: Tone, pitch: float, player: int, count: int) -> NDArray[np.uint32]:
        """Where in the cycle a player is at each sample. The phase wraps as its integer does."""
        random, time = self._random, np.arange(count // CONTROL + 1) * (CONTROL / RATE)
        vibrato, drift = (
            np.sin(math.tau * (random.uniform(*rates) * time + random.random()))
            for rates in (VIBRATO_HERTZ, DRIFT_HERTZ)
        )
        side = (-1) ** (player + player // 3) * random.uniform(0.5, 1) if player else 0
        cents = tone.detune * (side + 0.3 * drift)
        cents += tone.vibrato * vibrato * np.minimum(time / VIBRATO_ONSET, 1)
        steps = (pitch / RATE * 2 ** (32 + cents / 1200)).astype(np.uint32).repeat(CONTROL)[:count]
        # Players start nearly in step, so that none cancels another in a short note.
        steps[0] = random.integers(2**29)
        return np.cumsum(steps, dtype=np.uint32) >> np.uint32(33 - TABLE.bit_length())
