"""EGL on Linux: a context without a display, and the handles of a Wayland window's."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import CFUNCTYPE, byref, c_char_p, c_int, c_uint, c_void_p
from functools import cache
from typing import Any

from vrgame.errors import UnavailableError

_CURE = "install a graphics driver, or Mesa's software one: apt install libegl1 libgl1-mesa-dri"

_CONFIG_ID = 0x3028
_EXTENSIONS = 0x3055
_NONE = 0x3038
_OPENGL_API = 0x30A2
_PLATFORM_DEVICE = 0x313F
_PLATFORM_SURFACELESS = 0x31DD
_CORE_4_5 = (0x3098, 4, 0x30FB, 5, 0x30FD, 1)
"""Major version, minor version and profile, each after its key."""
_DEBUG = 0x31B0
_MOST_DEVICES = 16


@contextmanager
def headless(debug: bool) -> Iterator[None]:
    egl = _library()
    egl.eglBindAPI(_OPENGL_API)
    outer_display, outer = egl.eglGetCurrentDisplay(), egl.eglGetCurrentContext()
    display, context = _enter_first_that_works(egl, debug)
    try:
        yield
    finally:
        # The display stays initialised: it is shared by every context of the process.
        egl.eglMakeCurrent(outer_display or display, None, None, outer)
        egl.eglDestroyContext(display, context)


def current_handles() -> tuple[int, int, int, int]:
    """The addresses of `eglGetProcAddress`, and of the current display, config and context."""
    egl = _library()
    display, context = egl.eglGetCurrentDisplay(), egl.eglGetCurrentContext()
    number, config, count = c_int(), c_void_p(), c_int()
    egl.eglQueryContext(c_void_p(display), c_void_p(context), _CONFIG_ID, byref(number))
    wanted = (c_int * 3)(_CONFIG_ID, number.value, _NONE)
    egl.eglChooseConfig(c_void_p(display), wanted, byref(config), 1, byref(count))
    finder = ctypes.cast(egl.eglGetProcAddress, c_void_p)
    return finder.value or 0, display, config.value or 0, context


def _enter_first_that_works(egl: ctypes.CDLL, debug: bool) -> tuple[int, int]:
    attributes = (*_CORE_4_5, _DEBUG, debug, _NONE)
    for platform, device in _platforms(egl):
        display = egl.eglGetPlatformDisplay(platform, device, None)
        if not display or not egl.eglInitialize(display, None, None):
            continue
        context = egl.eglCreateContext(display, None, None, (c_int * len(attributes))(*attributes))
        if context and egl.eglMakeCurrent(display, None, None, context):
            return display, context
    raise UnavailableError(f"no EGL driver offers OpenGL 4.5; {_CURE}")


def _platforms(egl: ctypes.CDLL) -> list[tuple[int, int | None]]:
    """Real GPUs first, since the surfaceless platform may pick software with a GPU at hand."""
    return [*((_PLATFORM_DEVICE, gpu) for gpu in _gpus(egl)), (_PLATFORM_SURFACELESS, None)]


def _gpus(egl: ctypes.CDLL) -> list[int]:
    if b"EGL_EXT_device_base" not in (egl.eglQueryString(None, _EXTENSIONS) or b""):
        return []
    query = CFUNCTYPE(c_uint, c_int, c_void_p, c_void_p)(
        egl.eglGetProcAddress(b"eglQueryDevicesEXT")
    )
    describe = CFUNCTYPE(c_char_p, c_void_p, c_int)(
        egl.eglGetProcAddress(b"eglQueryDeviceStringEXT")
    )
    devices, count = (c_void_p * _MOST_DEVICES)(), c_int()
    query(_MOST_DEVICES, devices, byref(count))
    return [
        device
        for device in devices[: count.value]
        if device and b"EGL_MESA_device_software" not in (describe(device, _EXTENSIONS) or b"")
    ]


@cache
def _library() -> ctypes.CDLL:
    try:
        egl = ctypes.CDLL("libEGL.so.1", ctypes.RTLD_GLOBAL)
    except OSError:
        raise UnavailableError(f"libEGL.so.1 is missing; {_CURE}") from None
    signatures: tuple[tuple[Any, Any, Any], ...] = (
        (egl.eglGetPlatformDisplay, c_void_p, [c_uint, c_void_p, c_void_p]),
        (egl.eglInitialize, c_uint, [c_void_p] * 3),
        (egl.eglCreateContext, c_void_p, [c_void_p] * 4),
        (egl.eglMakeCurrent, c_uint, [c_void_p] * 4),
        (egl.eglDestroyContext, c_uint, [c_void_p] * 2),
        (egl.eglGetCurrentDisplay, c_void_p, []),
        (egl.eglGetCurrentContext, c_void_p, []),
        (egl.eglGetProcAddress, c_void_p, [c_char_p]),
        (egl.eglQueryString, c_char_p, [c_void_p, c_int]),
    )
    for function, returns, takes in signatures:
        function.restype, function.argtypes = returns, takes
    return egl
