"""Loads each sound's takes into the device, and notes what the voices need to know of them."""

import numpy as np
from numpy.typing import NDArray

from vrgame.content.sounds.bank import TRAITS, Clip
from vrgame.content.sounds.recipe import MAX_VARIANTS
from vrgame.content.sounds.signals import FULL_SCALE, SAMPLE_RATE
from vrgame.frame.sound import Sound
from vrgame.maths.kernels import Table
from vrgame.sound import openal

STAGES = 32
"""The equal parts of a sound, for each of which its level is known."""
MOMENT = SAMPLE_RATE // 5
"""The samples over which the ear sums a sound's loudness."""
MOST_RAISED = 4.0
"""The most that a distant version is amplified to match the near one."""
DISTANT = len(Sound)
"""Add this to a `Sound` for the row of its distant version."""

PLAYLIST = np.dtype(
    [
        *TRAITS.descr,
        ("buffers", "u4", MAX_VARIANTS),
        ("peak_ahead", "f8", STAGES),  # from each stage to the end, as a share of full scale
        ("variant", "i8"),  # the one played last
        ("plays", "i8"),
    ],
    align=True,
)


def upload(clips: dict[str, Clip]) -> Table:
    playlist = np.zeros(2 * DISTANT, PLAYLIST)
    for sound in Sound:
        clip = clips[sound.recipe]
        playlist[list(TRAITS.names or ())][[sound, sound + DISTANT]] = clip.traits
        _load(playlist, sound, clip.samples)
        if len(clip.distant):
            _load(playlist, sound + DISTANT, clip.distant)
            matched = _loudness(clip.samples) / _loudness(clip.distant)
            playlist["gain"][sound + DISTANT] *= min(matched, MOST_RAISED)
        else:
            playlist["far"][sound] = np.inf
    return playlist


def _load(playlist: Table, row: int, takes: NDArray[np.int16]) -> None:
    al, entry = openal.library(), playlist[row]
    buffers = openal.generate(al.alGenBuffers, len(takes))
    for buffer, take in zip(buffers.tolist(), takes, strict=True):
        al.alBufferData(buffer, openal.FORMAT_MONO16, take.ctypes.data, take.nbytes, SAMPLE_RATE)
    entry["buffers"][: len(takes)] = buffers
    entry["variants"], entry["seconds"] = len(takes), takes.shape[1] / SAMPLE_RATE
    starts = np.arange(STAGES) * takes.shape[1] // STAGES
    highest = np.maximum.reduceat(takes, starts, axis=1).max(axis=0) / FULL_SCALE
    lowest = np.minimum.reduceat(takes, starts, axis=1).min(axis=0) / FULL_SCALE
    entry["peak_ahead"] = np.maximum.accumulate(np.maximum(highest, -lowest)[::-1])[::-1]


def _loudness(takes: NDArray[np.int16]) -> float:
    """The amplitude of a take's loudest moment, on average."""
    # A quarter of the samples give the power as well as all of them do.
    energy = np.cumsum(np.pad(takes, ((0, 0), (MOMENT, 0)))[:, ::4].astype(float) ** 2, axis=1)
    moments = energy[:, MOMENT // 4 :] - energy[:, : -MOMENT // 4]
    return float(np.sqrt(moments.max(axis=1, initial=1.0).mean()))
