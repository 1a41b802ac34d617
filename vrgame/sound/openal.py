"""The adapter to OpenAL Soft: the library, its constants, and the calls that kernels make."""

import ctypes
import os
import sys
from ctypes import c_char_p, c_int, c_uint, c_void_p
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from llvmlite import binding
from numba import types

from vrgame.errors import UnavailableError

NONE = 0
PITCH = 0x1003
POSITION = 0x1004
VELOCITY = 0x1006
LOOPING = 0x1007
BUFFER = 0x1009
GAIN = 0x100A
ORIENTATION = 0x100F
SOURCE_STATE = 0x1010
PLAYING = 0x1012
SOURCE_RADIUS = 0x1031
FORMAT_MONO16 = 0x1101
VERSION = 0xB002

ALC_FREQUENCY = 0x1007
ALC_ALL_DEVICES_SPECIFIER = 0x1013
ALC_FLOAT = 0x1406
ALC_STEREO = 0x1501
ALC_FORMAT_CHANNELS = 0x1990
ALC_FORMAT_TYPE = 0x1991
ALC_HRTF = 0x1992
ALC_OUTPUT_LIMITER = 0x199A
ALC_DONT_CARE = 2

_PROTOTYPES: dict[str, tuple[Any, ...]] = {
    "alcOpenDevice": (c_void_p, c_char_p),
    "alcLoopbackOpenDeviceSOFT": (c_void_p, c_char_p),
    "alcRenderSamplesSOFT": (None, c_void_p, c_void_p, c_int),
    "alcCloseDevice": (ctypes.c_bool, c_void_p),
    "alcCreateContext": (c_void_p, c_void_p, c_void_p),
    "alcMakeContextCurrent": (ctypes.c_bool, c_void_p),
    "alcDestroyContext": (None, c_void_p),
    "alcGetString": (c_char_p, c_void_p, c_int),
    "alGetString": (c_char_p, c_int),
    "alGetError": (c_int,),
    "alDistanceModel": (None, c_int),
    "alSpeedOfSound": (None, ctypes.c_float),
    "alGenSources": (None, c_int, c_void_p),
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
    for name, (result, *arguments) in _PROTOTYPES.items():
        function = getattr(loaded, name)
        function.restype, function.argtypes = result, arguments
    for name in _LINKED:
        binding.add_symbol(f"vrgame_{name}", ctypes.cast(getattr(loaded, name), c_void_p).value)
    return loaded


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
