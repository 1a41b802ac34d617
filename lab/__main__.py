"""`python -m lab ARGUMENTS` runs `python ARGUMENTS` with Monado as its OpenXR runtime."""

import argparse
import subprocess
import sys
from pathlib import Path

from lab.display import virtual_display
from lab.monado import monado
from lab.waiting import LabError, running


def main() -> int:
    parser = argparse.ArgumentParser("python -m lab", description=__doc__)
    parser.add_argument("--scale", type=int, default=50, help="of the eyes, in per cent")
    parser.add_argument("--picture", type=Path, help="keep here what the wearer sees, each second")
    parser.add_argument("arguments", nargs="+", help="for Python, after --")
    chosen = parser.parse_args()
    with monado(chosen.scale) as runtime, virtual_display(1280, 720) as desktop:
        command = runtime.command(sys.executable, *chosen.arguments)
        with running(command, env=desktop.environment() | runtime.environment) as program:
            while True:
                try:
                    return int(program.wait(1))
                except subprocess.TimeoutExpired:
                    picture = runtime.compositor.picture()
                    # The compositor's window is gone, and its display black, between sessions.
                    if chosen.picture and picture.getbbox():
                        picture.save(chosen.picture)


try:
    sys.exit(main())
except LabError as error:
    sys.exit(str(error))
