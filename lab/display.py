"""A private X display in memory, with a keyboard, a mouse and a camera."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from PIL import Image, ImageGrab

from lab.waiting import LabError, running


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
