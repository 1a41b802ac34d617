"""Plays a score, or cuts up a recording, into cells.

A cell is a bar or two with all that rings on after them. Cells overlap when they are played, so any
may follow any other with no click, and the last of a piece dies away as it would in the hall.
"""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vrgame.content.music.score import Arrangement, Score
from vrgame.content.music.timbre import RATE, Samples, Timbre, band_of_noise, clock
from vrgame.content.sounds.signals import amplitude, fall

HALL = ((160, 700, 2.5, 0.0), (700, 2500, 2.1, -4.0), (2500, 7000, 1.2, -10.0))
"""Bands of its echo: from and to in Hz, seconds of decay, and level."""
HALL_SECONDS = 2.2
HALL_ONSET = 0.04
HALL_GAIN = 0.2
"""For white noise. Its lows, where most of the music lies, come back about four times as strong."""
UNEVENNESS = 0.05
"""Of the force of notes that are marked alike."""
FORCE_POWER = 1.3
FAINTEST = 0.001
"""A share of a cell's peak, below which its tail is cut."""
LAST_FADE = 0.1
SPLICE = 0.25
"""Seconds over which a recording's cells fade into one another."""
PHRASES_PER_SECTION = 4
"""In a recording."""
BLOCK = 32_768


class Cell(NamedTuple):
    samples: Samples
    section: int
    bar: int
    """Its first, within the section."""
    bars: int


def perform(score: Score, seed: int) -> Iterator[Cell]:
    random, timbres = np.random.default_rng(seed), {}
    for section, arranged in enumerate(score.arrange()):
        for name, part in arranged.parts.items():
            if name not in timbres:
                timbres[name] = Timbre(part.instrument, random)
        for bar in range(0, len(arranged.chords), score.bars_per_cell):
            bars = min(score.bars_per_cell, len(arranged.chords) - bar)
            played = list(_notes(score, arranged, range(bar, bar + bars), timbres, random))
            yield Cell(_in_hall(played), section, bar, bars)


def splice(score: Score, recording: NDArray[np.int16], rate: int) -> Iterator[Cell]:
    """`recording` has rows of left and right, and starts on a bar line."""
    total = max(round(len(recording) / rate / score.bar), 1)
    section_bars = PHRASES_PER_SECTION * score.phrase
    ramp = np.linspace(0, 1, round(SPLICE * rate), dtype=np.float32)
    first = 0
    while first < total:
        section, bar = divmod(first, section_bars)
        bars = min(score.bars_per_cell, section_bars - bar, total - first)
        start, end = (round(n * score.bar * rate) for n in (first, first + bars))
        samples = np.zeros((2, end - start + len(ramp)), np.float32)
        taken = recording[start : end + len(ramp)].T
        samples[:, : taken.shape[1]] = taken
        samples[:, : len(ramp)] *= ramp if first else 1
        samples[:, -len(ramp) :] *= ramp[::-1]
        yield Cell(samples, section, bar, bars)
        first += bars


class _Played(NamedTuple):
    start: int
    samples: Samples
    gain: float
    hall: float


def _notes(
    score: Score,
    arranged: Arrangement,
    bars: range,
    timbres: dict[str, Timbre],
    random: np.random.Generator,
) -> Iterator[_Played]:
    beat, first, last = 60 / score.tempo, bars.start * score.beats, bars.stop * score.beats
    marks = np.linspace(0, len(arranged.chords) * score.beats, len(arranged.dynamics))
    for name, (instrument, notes) in arranged.parts.items():
        for note in notes:
            if first <= note.beat < last:
                dynamic = float(np.interp(note.beat + note.beats / 2, marks, arranged.dynamics))
                force = dynamic * note.stress * random.uniform(1 - 2 * UNEVENNESS, 1)
                start = (note.beat - first) * beat + instrument.loose * random.random()
                samples = timbres[name].note(note.pitch, note.beats * beat, force)
                gain = amplitude(instrument.level) * force**FORCE_POWER
                yield _Played(round(start * RATE), samples, gain, instrument.hall)


def _in_hall(played: list[_Played]) -> Samples:
    end = max((note.start + note.samples.shape[1] for note in played), default=0)
    size = BLOCK * math.ceil((end + HALL_SECONDS * RATE) / BLOCK)
    mix, sent = np.zeros((2, size), np.float32), np.zeros(size, np.float32)
    for start, samples, gain, hall in played:
        span = slice(start, start + samples.shape[1])
        mix[:, span] += samples * gain
        sent[span] += samples[0] * (gain * hall)
    mix += np.fft.irfft(np.fft.rfft(sent) * _hall(size))
    heard = np.abs(mix).max(axis=0)
    fade = round(LAST_FADE * RATE)
    count = max(size - int(np.argmax(heard[::-1] >= FAINTEST * heard.max())), fade)
    mix[:, count - fade : count] *= np.linspace(1, 0, fade, dtype=np.float32)
    return mix[:, :count].copy()


@cache
def _hall(size: int) -> NDArray[np.complex64]:
    return np.asarray(np.fft.rfft(_echo(), size), np.complex64)


@cache
def _echo() -> Samples:
    """Decaying noise whose highs die first, different for each ear."""
    random, time = np.random.default_rng(0), clock(round(HALL_SECONDS * RATE))
    bands = [
        band_of_noise(random, len(time), above, below) * fall(time, decay) * amplitude(level)
        for above, below, decay, level in HALL
    ]
    echo = np.sum(bands, axis=0) * np.minimum(time / HALL_ONSET, 1) ** 2
    return np.asarray(echo * HALL_GAIN / np.linalg.norm(echo[0]), np.float32)
