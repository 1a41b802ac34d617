"""A private X display in memory, with a keyboard, a mouse and a camera."""

import ctypes
import os
import shutil
import struct
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import c_long, c_ulong, c_void_p
from dataclasses import dataclass

from PIL import Image, ImageGrab

from lab.waiting import LabError, running

_CLIENT_MESSAGE = 33
_EVENT = struct.Struct("iLiPLLiL128x")
"""An `XClientMessageEvent`: type, serial, sent, display, window, kind, format and first datum."""


@dataclass(frozen=True)
class Display:
    name: str

    def environment(self) -> dict[str, str]:
        """For a program that is to use this display and never the developer's own."""
        inherited = {key: value for key, value in os.environ.items() if "WAYLAND" not in key}
        return {**inherited, "DISPLAY": self.name}

    def picture(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self.name)

    def xdotool(self, *words: object) -> str:
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=self.environment(), text=True)

    def window(self, title: str) -> int:
        return int(self.xdotool("search", "--name", f"^{title}$"))

    def ask_to_close(self, window: int) -> None:
        """Do what a window manager does when the close button is clicked; xdotool cannot."""
        x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype, x11.XInternAtom.restype = c_void_p, c_ulong
        display = c_void_p(x11.XOpenDisplay(self.name.encode()))
        kind = x11.XInternAtom(display, b"WM_PROTOCOLS", False)
        wish = x11.XInternAtom(display, b"WM_DELETE_WINDOW", False)
        event = _EVENT.pack(_CLIENT_MESSAGE, 0, 0, 0, window, kind, 32, wish)
        x11.XSendEvent(display, c_ulong(window), False, c_long(0), event)
        x11.XCloseDisplay(display)


def require_tools() -> None:
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        raise LabError("Xvfb and xdotool are needed: on Linux, apt-get install xvfb xdotool")


@contextmanager
def virtual_display(width: int, height: int) -> Iterator[Display]:
    require_tools()
    # Xvfb picks a free number, and prints it once it is ready.
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp"]
    command += ["-screen", "0", f"{width}x{height}x24"]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        number = server.stdout.readline().strip()
        if not number:
            raise LabError(f"Xvfb does not start; try it by hand: {' '.join(command)}")
        yield Display(f":{number}")
