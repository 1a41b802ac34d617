"""Where the mix goes: a sound device, or memory. One is open at a time."""

import ctypes
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vrgame.content.sounds.signals import SAMPLE_RATE
from vrgame.errors import UnavailableError
from vrgame.sound import openal

_NO_DEVICE = "no sound device; connect one" + (
    ", and install libpulse0 or libasound2" if sys.platform == "linux" else ""
)
_PREFIX = "OpenAL Soft on "
"""Some systems' devices all have names that begin so."""


class Wiring(NamedTuple):
    """How the mix is to reach the ears."""

    device: str = ""
    """Its name, or none for the system's default."""
    mono: bool = False
    binaural: bool | None = None
    """None leaves it to whether the device says that it is headphones."""


class Device:
    def __init__(self, handle: int | None, wiring: Wiring) -> None:
        self._al, self._handle, self.wiring = openal.library(), handle, wiring
        if not handle:
            raise UnavailableError(_NO_DEVICE)
        self._context = self._al.alcCreateContext(handle, self._attributes(wiring))
        if not self._context:
            self._al.alcCloseDevice(handle)
            raise UnavailableError("the sound device would not start")
        self._al.alcMakeContextCurrent(self._context)
        # So that what was playing goes on when a lost device is replaced.
        self._al.alDisable(openal.STOP_SOURCES_ON_DISCONNECT)

    @property
    def connected(self) -> bool:
        answer = ctypes.c_int()
        self._al.alcGetIntegerv(self._handle, openal.ALC_CONNECTED, 1, ctypes.byref(answer))
        return bool(answer.value)

    @property
    def clock(self) -> int:
        """Nanoseconds of sound that have been mixed. Asking waits for the mixer."""
        answer = ctypes.c_int64()
        self._al.alcGetInteger64vSOFT(
            self._handle, openal.ALC_DEVICE_CLOCK, 1, ctypes.byref(answer)
        )
        return answer.value

    @property
    def name(self) -> str:
        return _plain(self._al.alcGetString(self._handle, openal.ALC_ALL_DEVICES_SPECIFIER))

    def rewire(self, wiring: Wiring) -> bool:
        """Move all that is playing to another device or format, if it opens. It takes long."""
        name, attributes = _specifier(wiring.device), self._attributes(wiring)
        done = bool(self._al.alcReopenDeviceSOFT(self._handle, name, attributes))
        self.wiring = wiring if done else self.wiring
        return done

    def describe(self) -> str:
        version = self._al.alGetString(openal.VERSION).split()[-1]
        return f"{self.name}, through OpenAL Soft {version.decode()}"

    def close(self) -> None:
        self._al.alcMakeContextCurrent(None)
        self._al.alcDestroyContext(self._context)
        self._al.alcCloseDevice(self._handle)

    def _attributes(self, wiring: Wiring) -> bytes:
        pairs = {**self._format(wiring), openal.ALC_OUTPUT_LIMITER: 1}.items()
        return np.array([*pairs, (0, 0)], np.int32).tobytes()

    def _format(self, wiring: Wiring) -> dict[int, int]:
        if wiring.mono:
            return {openal.ALC_HRTF: 0, openal.ALC_OUTPUT_MODE: openal.ALC_MONO}
        return {
            openal.ALC_HRTF: openal.ALC_DONT_CARE if wiring.binaural is None else wiring.binaural
        }


def open_device(wiring: Wiring) -> Device:
    _hush_alsa()
    return Device(openal.library().alcOpenDevice(_specifier(wiring.device)), wiring)


def device_names() -> tuple[str, ...]:
    """The system's default comes first. Asking takes long."""
    return tuple(map(_plain, _specifiers()))


class Loopback(Device):
    """The same mixer, run on demand with no sound card. It counts as headphones."""

    def __init__(self) -> None:
        super().__init__(openal.library().alcLoopbackOpenDeviceSOFT(None), Wiring(binaural=True))
        self.before_render: Callable[[], None] = lambda: None
        """What a real device would leave to a thread."""

    def rewire(self, wiring: Wiring) -> bool:
        if self._format(wiring) != self._format(self.wiring):
            self._al.alcResetDeviceSOFT(self._handle, self._attributes(wiring))
        self.wiring = wiring
        return True

    def render(self, seconds: float) -> NDArray[np.float32]:
        """The next samples, as rows of left and right."""
        self.before_render()
        mono = self.wiring.mono
        samples = np.zeros((round(seconds * SAMPLE_RATE), 1 if mono else 2), np.float32)
        self._al.alcRenderSamplesSOFT(self._handle, samples.ctypes.data, len(samples))
        return samples.repeat(2, axis=1) if mono else samples

    def _format(self, wiring: Wiring) -> dict[int, int]:
        return {
            openal.ALC_FREQUENCY: SAMPLE_RATE,
            openal.ALC_FORMAT_CHANNELS: openal.ALC_MONO if wiring.mono else openal.ALC_STEREO,
            openal.ALC_FORMAT_TYPE: openal.ALC_FLOAT,
            openal.ALC_HRTF: wiring.binaural is not False and not wiring.mono,
        }


def _specifiers() -> list[bytes]:
    _hush_alsa()
    # Indexing makes a second function, whose result need not stop at the list's first zero.
    get_list = openal.library()["alcGetString"]
    get_list.restype = ctypes.c_void_p
    found, address = [], get_list(None, openal.ALC_ALL_DEVICES_SPECIFIER)
    while address and (name := ctypes.string_at(address)):
        found.append(name)
        address += len(name) + 1
    return found


def _specifier(name: str) -> bytes | None:
    """None is the default, which also stands in for a device that has gone."""
    return next((each for each in _specifiers() if _plain(each) == name), None) if name else None


def _plain(specifier: bytes) -> str:
    return specifier.decode(errors="replace").removeprefix(_PREFIX)


@cache
def _hush_alsa() -> object:
    """ALSA writes a screenful to standard error when it finds no card. The cache keeps its hook."""
    ignore = ctypes.CFUNCTYPE(None)(lambda: None)
    with suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ignore)
    return ignore
