"""Reads a recording, at any rate, into the mixer's own form."""

from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from vrgame.content.sounds.signals import (
    FULL_SCALE,
    SAMPLE_RATE,
    Signal,
    Takes,
    as_takes,
    faded,
    samples_in,
)
from vrgame.errors import BadInputError

SHORTEST_TAKE = 0.01
LONGEST_TAKE = 30.0
SPLICE = 0.03
"""Seconds over which a recorded loop's end is blended into its start."""
LAST_FADE = 0.004


def read_recording(path: Path, longest: float, stereo: bool = False) -> NDArray[np.int16]:
    """Its samples; in `stereo`, rows of left and right. `longest` is in seconds."""
    try:
        with soundfile.SoundFile(path) as file:
            rate = file.samplerate
            if file.frames > longest * rate:
                seconds = file.frames / rate
                raise BadInputError(f"{path}: lasts {seconds:.1f} s; the limit is {longest:g} s")
            samples = file.read(dtype="float32", always_2d=True)
    except soundfile.LibsndfileError as error:
        cause = error.error_string.rstrip(".").lower()
        raise BadInputError(f"{path}: cannot be read as WAV, Ogg or FLAC ({cause})") from None
    if not samples.size:
        raise BadInputError(f"{path}: holds no sound")
    if not (stereo and samples.shape[1] == 2):
        samples = samples.mean(axis=1)
        samples = np.stack([samples, samples], axis=1) if stereo else samples
    samples = soxr.resample(np.nan_to_num(samples), rate, SAMPLE_RATE)
    return np.asarray(np.round(samples.clip(-1, 1) * FULL_SCALE), np.int16)


def read_takes(paths: tuple[Path, ...], loop: bool) -> Takes:
    """Recordings of an effect, made fit to play: at full scale, with no click at either end."""
    signals = []
    for path in paths:
        signal = read_recording(path, LONGEST_TAKE).astype(np.float32)
        if len(signal) < samples_in(SHORTEST_TAKE):
            raise BadInputError(f"{path}: is shorter than the limit of {SHORTEST_TAKE:g} s")
        signal -= signal.mean()
        signals.append(_spliced(signal) if loop else faded(signal, LAST_FADE))
    return as_takes(signals)


def _spliced(signal: Signal) -> Signal:
    count = min(samples_in(SPLICE), len(signal) // 2)
    turn = np.linspace(0, np.pi / 2, count, dtype=np.float32)
    signal[:count] = signal[:count] * np.sin(turn) + signal[-count:] * np.cos(turn)
    return signal[:-count]
