"""Where the mix goes: the system's sound device, or memory. One is open at a time."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from vrgame.content.sounds.synthesis import SAMPLE_RATE
from vrgame.errors import UnavailableError
from vrgame.sound import openal

_NO_DEVICE = "no sound device; connect one" + (
    ", and install libpulse0 or libasound2" if sys.platform == "linux" else ""
)


class Device:
    def __init__(self, handle: int | None, attributes: dict[int, int]) -> None:
        self._al, self._handle = openal.library(), handle
        if not handle:
            raise UnavailableError(_NO_DEVICE)
        pairs = {**attributes, openal.ALC_OUTPUT_LIMITER: 1}.items()
        listed = np.array([*pairs, (0, 0)], np.int32)
        self._context = self._al.alcCreateContext(handle, listed.ctypes.data)
        if not self._context:
            self._al.alcCloseDevice(handle)
            raise UnavailableError("the sound device would not start")
        self._al.alcMakeContextCurrent(self._context)

    def describe(self) -> str:
        name = self._al.alcGetString(self._handle, openal.ALC_ALL_DEVICES_SPECIFIER)
        version = self._al.alGetString(openal.VERSION).split()[-1]
        return f"{name.decode(errors='replace')}, through OpenAL Soft {version.decode()}"

    def close(self) -> None:
        self._al.alcMakeContextCurrent(None)
        self._al.alcDestroyContext(self._context)
        self._al.alcCloseDevice(self._handle)


def open_device(headphones: bool = False) -> Device:
    """The system's default. Unless `headphones`, it is binaural only if it says that it is some."""
    hrtf = 1 if headphones else openal.ALC_DONT_CARE
    with _hushed():
        return Device(openal.library().alcOpenDevice(None), {openal.ALC_HRTF: hrtf})


class Loopback(Device):
    """The same binaural mixer, run on demand with no sound card."""

    def __init__(self) -> None:
        attributes = {
            openal.ALC_FREQUENCY: SAMPLE_RATE,
            openal.ALC_FORMAT_CHANNELS: openal.ALC_STEREO,
            openal.ALC_FORMAT_TYPE: openal.ALC_FLOAT,
            openal.ALC_HRTF: 1,
        }
        super().__init__(openal.library().alcLoopbackOpenDeviceSOFT(None), attributes)

    def render(self, seconds: float) -> NDArray[np.float32]:
        """The next samples, as rows of left and right."""
        samples = np.zeros((round(seconds * SAMPLE_RATE), 2), np.float32)
        self._al.alcRenderSamplesSOFT(self._handle, samples.ctypes.data, len(samples))
        return samples


@contextmanager
def _hushed() -> Iterator[None]:
    """ALSA writes a screenful to standard error when it finds no card."""
    kept = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
