"""Reads a recording, at any rate, into the mixer's own form."""

from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from vrgame.content.sounds.synthesis import FULL_SCALE, SAMPLE_RATE
from vrgame.errors import BadInputError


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
