"""`python -m lab -- ARGUMENTS` runs `python ARGUMENTS` with Monado as its OpenXR runtime."""

import argparse
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from lab.display import Display, virtual_display
from lab.monado import monado
from lab.validation import Validation
from lab.waiting import LabError, running


def main() -> int:
    parser = argparse.ArgumentParser("python -m lab", description=__doc__)
    parser.add_argument("--scale", type=int, default=50, help="of the eyes, in per cent")
    parser.add_argument("--picture", type=Path, help="keep here what the wearer sees, each second")
    parser.add_argument("--validate", action="store_true", help="fail on any misuse of OpenXR")
    parser.add_argument("--script", help="play this; what follows -- is a level and its options")
    parser.add_argument("arguments", nargs="*", help="for Python, after --")
    chosen = parser.parse_args()
    if chosen.script:
        chosen.arguments[:0] = "-m", "lab.script", chosen.script
    if not chosen.arguments:
        parser.error("give --script, or arguments for Python after --")
    with ExitStack() as opened:
        runtime = opened.enter_context(monado(chosen.scale))
        desktop = opened.enter_context(virtual_display(1280, 720))
        environment, validation = desktop.environment() | runtime.environment, None
        if chosen.validate:
            folder = Path(opened.enter_context(tempfile.TemporaryDirectory()))
            validation = Validation(runtime.installation, folder)
            environment |= validation.environment
        command = runtime.command(sys.executable, *chosen.arguments)
        program = opened.enter_context(running(command, env=environment))
        status = _watch(program, runtime.compositor, chosen.picture)
        if validation and (complaints := validation.complaints()):
            raise LabError("\n".join(complaints))
        return status


def _watch(program: "subprocess.Popen[Any]", compositor: Display, path: Path | None) -> int:
    while True:
        try:
            return int(program.wait(1))
        except subprocess.TimeoutExpired:
            # Between sessions the compositor has no window, and its display is black.
            if path and (picture := compositor.picture()).getbbox():
                picture.save(path)


try:
    sys.exit(main())
except LabError as error:
    sys.exit(str(error))
