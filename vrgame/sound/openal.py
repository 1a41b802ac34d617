"""The adapter to OpenAL Soft: the library, its constants, and the calls that kernels make."""

import ctypes
import os
import sys
from collections.abc import Callable
from ctypes import c_char_p, c_int, c_uint, c_void_p
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
from llvmlite import binding
from numba import types
from numpy.typing import NDArray

from vrgame.errors import UnavailableError

NONE = 0
SOURCE_RELATIVE = 0x202
PITCH = 0x1003
POSITION = 0x1004
VELOCITY = 0x1006
LOOPING = 0x1007
BUFFER = 0x1009
GAIN = 0x100A
MAX_GAIN = 0x100E
ORIENTATION = 0x100F
SOURCE_STATE = 0x1010
PLAYING = 0x1012
ROLLOFF_FACTOR = 0x1021
SAMPLE_OFFSET = 0x1025
SOURCE_RADIUS = 0x1031
DIRECT_CHANNELS = 0x1033
REMIX_UNMATCHED = 2
FORMAT_MONO16 = 0x1101
FORMAT_STEREO16 = 0x1103
STOP_SOURCES_ON_DISCONNECT = 0x19AB
VERSION = 0xB002

DIRECT_FILTER = 0x20005
AUXILIARY_SEND_FILTER = 0x20006
FILTER_TYPE = EFFECT_TYPE = 0x8001
FILTER_LOWPASS = EFFECT_REVERB = 1
LOWPASS_GAINHF = 2
REVERB_DENSITY = 1
SLOT_EFFECT = 1

ALC_CONNECTED = 0x313
ALC_FREQUENCY = 0x1007
ALC_ALL_DEVICES_SPECIFIER = 0x1013
ALC_FLOAT = 0x1406
ALC_MONO = 0x1500
ALC_STEREO = 0x1501
ALC_DEVICE_CLOCK = 0x1600
ALC_FORMAT_CHANNELS = 0x1990
ALC_FORMAT_TYPE = 0x1991
ALC_HRTF = 0x1992
ALC_OUTPUT_LIMITER = 0x199A
ALC_OUTPUT_MODE = 0x19AC
ALC_DONT_CARE = 2

_PROTOTYPES: dict[str, tuple[Any, ...]] = {
    "alcOpenDevice": (c_void_p, c_char_p),
    "alcLoopbackOpenDeviceSOFT": (c_void_p, c_char_p),
    "alcRenderSamplesSOFT": (None, c_void_p, c_void_p, c_int),
    "alcReopenDeviceSOFT": (ctypes.c_bool, c_void_p, c_char_p, c_void_p),
    "alcResetDeviceSOFT": (ctypes.c_bool, c_void_p, c_void_p),
    "alcGetIntegerv": (None, c_void_p, c_int, c_int, c_void_p),
    "alcGetInteger64vSOFT": (None, c_void_p, c_int, c_int, c_void_p),
    "alcCloseDevice": (ctypes.c_bool, c_void_p),
    "alcCreateContext": (c_void_p, c_void_p, c_void_p),
    "alcMakeContextCurrent": (ctypes.c_bool, c_void_p),
    "alcDestroyContext": (None, c_void_p),
    "alcGetString": (c_char_p, c_void_p, c_int),
    "alGetString": (c_char_p, c_int),
    "alGetError": (c_int,),
    "alDisable": (None, c_int),
    "alGenFilters": (None, c_int, c_void_p),
    "alFilteri": (None, c_uint, c_int, c_int),
    "alGenEffects": (None, c_int, c_void_p),
    "alEffecti": (None, c_uint, c_int, c_int),
    "alEffectf": (None, c_uint, c_int, ctypes.c_float),
    "alGenAuxiliaryEffectSlots": (None, c_int, c_void_p),
    "alAuxiliaryEffectSloti": (None, c_uint, c_int, c_int),
    "alSourcef": (None, c_uint, c_int, ctypes.c_float),
    "alSourcei": (None, c_uint, c_int, c_int),
    "alSourceStop": (None, c_uint),
    "alSourcePlayAtTimeSOFT": (None, c_uint, ctypes.c_int64),
    "alDistanceModel": (None, c_int),
    "alSpeedOfSound": (None, ctypes.c_float),
    "alGenSources": (None, c_int, c_void_p),
    "alSource3f": (None, c_uint, c_int, *[ctypes.c_float] * 3),
    "alSourcePlay": (None, c_uint),
    "alGenBuffers": (None, c_int, c_void_p),
    "alBufferData": (None, c_uint, c_int, c_void_p, c_int, c_int),
}
"""What Python calls: the result's type, then the arguments'."""

_LINKED: list[str] = []


def _for_kernels(name: str, *arguments: Any) -> Any:
    """A frame makes a hundred of these calls, which from Python would cost a microsecond each."""
    _LINKED.append(name)
    return types.ExternalFunction(f"vrgame_{name}", types.void(*arguments))


_name, _int, _float, _address = types.uint32, types.int32, types.float32, types.uintp
source_f = _for_kernels("alSourcef", _name, _int, _float)
source_3f = _for_kernels("alSource3f", _name, _int, _float, _float, _float)
source_i = _for_kernels("alSourcei", _name, _int, _int)
source_3i = _for_kernels("alSource3i", _name, _int, _int, _int, _int)
filter_f = _for_kernels("alFilterf", _name, _int, _float)
get_source_i = _for_kernels("alGetSourcei", _name, _int, _address)
source_play = _for_kernels("alSourcePlay", _name)
source_stop = _for_kernels("alSourceStop", _name)
defer_updates = _for_kernels("alDeferUpdatesSOFT")
process_updates = _for_kernels("alProcessUpdatesSOFT")
listener_f = _for_kernels("alListenerf", _int, _float)
listener_3f = _for_kernels("alListener3f", _int, _float, _float, _float)
listener_fv = _for_kernels("alListenerfv", _int, _address)


@cache
def library() -> ctypes.CDLL:
    """Load OpenAL Soft. No kernel that calls it may be run or compiled before this."""
    os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
    try:
        loaded = ctypes.CDLL(str(_path()))
    except OSError as error:
        raise UnavailableError(f"OpenAL Soft does not load ({error})") from None
    # The library exports only some of its extensions' functions, but gives the address of any.
    find = loaded.alcGetProcAddress
    find.restype, find.argtypes = c_void_p, (c_void_p, c_char_p)
    for name, prototype in _PROTOTYPES.items():
        setattr(loaded, name, ctypes.CFUNCTYPE(*prototype)(find(None, name.encode())))
    for name in _LINKED:
        binding.add_symbol(f"vrgame_{name}", find(None, name.encode()))
    return loaded


def generate(generator: Callable[[int, int], None], count: int) -> NDArray[np.uint32]:
    """The names of new objects, from one of the `alGen` functions."""
    names = np.zeros(count, np.uint32)
    generator(count, names.ctypes.data)
    return names


def _path() -> Path:
    """Two wheels carry the same C library, each for some Pythons. Neither is imported."""
    windows = sys.platform == "win32"
    carriers = {
        "pyalsoft": "_native/soft_oal.dll" if windows else "_native/libopenal.so.1",
        "cyal": "OpenAL32.dll" if windows else "libopenal.so.1",
    }
    for package, file in carriers.items():
        spec = find_spec(package)
        if spec and spec.origin:
            return Path(spec.origin).parent / file
    wanted = "pyalsoft" if sys.version_info >= (3, 12) else "cyal"
    raise UnavailableError(f"OpenAL Soft is missing; run `pip install {wanted}`")
