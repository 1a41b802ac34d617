"""Brings a piece's cells to the loudness of its mood."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from vrgame.content.music.mood import Mood
from vrgame.content.music.performance import Cell
from vrgame.content.music.score import Score
from vrgame.content.sounds.signals import FULL_SCALE, amplitude

LOUDNESS = {
    Mood.CALM: -20.5,
    Mood.TENSION: -20.0,
    Mood.BATTLE: -18.0,
    Mood.VICTORY: -19.0,
    Mood.DEFEAT: -21.0,
}
"""Of a whole piece: RMS in dB below full scale, at full volume."""
LEVELLING = 0.45
"""The share of the decibels between sections that is taken out, or engines would hide soft ones."""
KNEE = 0.48
CEILING = 0.7
"""Peaks are rounded off between these, which leaves room for the tail of the cell before."""
FAINTEST_POWER = 1e-12


def master(score: Score, cells: list[Cell], rate: int) -> Iterator[NDArray[np.int16]]:
    """Each cell, as rows of left and right. A recording keeps its own balance."""
    sections = [cell.section for cell in cells]
    energies = np.bincount(sections, [np.square(cell.samples).sum() for cell in cells])
    counts = np.bincount(sections, [2 * rate * score.bar * cell.bars for cell in cells])
    powers = np.maximum(energies / counts, FAINTEST_POWER)
    gains = powers ** (-LEVELLING / 2 if score.section else 0)
    loudness = np.sqrt(np.average(powers * gains**2, weights=counts))
    gains *= amplitude(LOUDNESS[score.mood] + score.level) / loudness
    for cell in cells:
        samples = cell.samples * float(gains[cell.section])
        loud, room = np.abs(samples) > KNEE, CEILING - KNEE
        peaks = samples[loud]
        samples[loud] = np.sign(peaks) * (KNEE + room * np.tanh((np.abs(peaks) - KNEE) / room))
        yield np.stack(list(np.rint(samples * FULL_SCALE).astype(np.int16)), axis=1)
