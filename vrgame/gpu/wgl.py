"""Windows' context without a display: WGL in a window that is never shown."""

import ctypes
import struct
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from ctypes import c_char_p, c_int, c_uint, c_void_p, c_wchar_p

from vrgame.errors import UnavailableError

assert sys.platform == "win32"

_NO_DRIVER = "the graphics driver offers no OpenGL 4.5; install the newest from your card's maker"

_PIXEL_FORMAT = struct.pack("<HHIBB30x", 40, 1, 0x25, 0, 32)
"""A PIXELFORMATDESCRIPTOR: size, version, double-buffered OpenGL in a window, RGBA, 32 bits."""
_CORE_4_5 = (0x2091, 4, 0x2092, 5, 0x9126, 1)
"""Major version, minor version and profile, each after its key."""
_FLAGS = 0x2094
_DEBUG_FLAG = 1

_user, _gdi, _gl = (ctypes.WinDLL(name) for name in ("user32", "gdi32", "opengl32"))
for _function, _returns, _takes in (
    (
        _user.CreateWindowExW,
        c_void_p,
        [c_uint, c_wchar_p, c_wchar_p, c_uint, *[c_int] * 4, *[c_void_p] * 4],
    ),
    (_user.DestroyWindow, c_int, [c_void_p]),
    (_user.GetDC, c_void_p, [c_void_p]),
    (_user.ReleaseDC, c_int, [c_void_p] * 2),
    (_gdi.ChoosePixelFormat, c_int, [c_void_p, c_char_p]),
    (_gdi.SetPixelFormat, c_int, [c_void_p, c_int, c_char_p]),
    (_gl.wglCreateContext, c_void_p, [c_void_p]),
    (_gl.wglDeleteContext, c_int, [c_void_p]),
    (_gl.wglMakeCurrent, c_int, [c_void_p] * 2),
    (_gl.wglGetCurrentDC, c_void_p, []),
    (_gl.wglGetCurrentContext, c_void_p, []),
    (_gl.wglGetProcAddress, c_void_p, [c_char_p]),
):
    _function.restype, _function.argtypes = _returns, _takes


@contextmanager
def headless(debug: bool) -> Iterator[None]:
    outer = _gl.wglGetCurrentDC(), _gl.wglGetCurrentContext()
    with ExitStack() as undo:
        undo.callback(_gl.wglMakeCurrent, *outer)
        window = _user.CreateWindowExW(0, "STATIC", "", 0, 0, 0, 1, 1, None, None, None, None)
        undo.callback(_user.DestroyWindow, window)
        device = _user.GetDC(window)
        undo.callback(_user.ReleaseDC, window, device)
        _gdi.SetPixelFormat(device, _gdi.ChoosePixelFormat(device, _PIXEL_FORMAT), _PIXEL_FORMAT)
        # Only with an old-style context current can the maker of core contexts be looked up.
        _enter(device, _gl.wglCreateContext(device), undo)
        _enter(device, _core_context(device, debug), undo)
        yield


def _core_context(device: int, debug: bool) -> int | None:
    address = _gl.wglGetProcAddress(b"wglCreateContextAttribsARB")
    if not address:
        return None
    create = ctypes.WINFUNCTYPE(c_void_p, c_void_p, c_void_p, c_void_p)(address)
    attributes = (*_CORE_4_5, _FLAGS, _DEBUG_FLAG if debug else 0, 0)
    context: int | None = create(device, None, (c_int * len(attributes))(*attributes))
    return context


def _enter(device: int, context: int | None, undo: ExitStack) -> None:
    undo.callback(_gl.wglDeleteContext, context)
    if not context or not _gl.wglMakeCurrent(device, context):
        raise UnavailableError(_NO_DRIVER)
