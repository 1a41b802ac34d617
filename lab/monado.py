"""Running Monado with a simulated headset and two simulated Index controllers."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lab.display import Display, virtual_display
from lab.installation import Installation, find_monado
from lab.isolation import PORT
from lab.waiting import LabError, running, wait_for
from lab.wearer import DOOR_VARIABLE

COMPOSITOR_SIZE = (960, 540)
"""Of the window in which Monado shows both eyes."""
SERVICE_VARIABLE = "VRGAME_LAB_SERVICE"
"""Holds the id of the service's process."""
_ISOLATED = (sys.executable, "-m", "lab.isolation")


@dataclass(frozen=True)
class Monado:
    installation: Installation
    service: "subprocess.Popen[Any]"
    compositor: Display
    """Shows what the wearer sees, and nothing else."""
    door: str
    """Where a `Wearer` connects."""
    environment: dict[str, str]
    """What a program needs, besides a display, to use this runtime."""

    def command(self, *words: str) -> list[str]:
        """The command that runs a program, given by its full path, against this runtime."""
        return [*self.installation.launcher, *words]

    def recentre(self) -> None:
        """Do what the system's recentring button does."""
        recentre(self.installation, self.compositor.environment() | self.environment)


def recentre(installation: Installation, environment: dict[str, str]) -> None:
    command = [*installation.command("monado-ctl"), "-c"]
    subprocess.run(command, env=environment, capture_output=True, check=True)


@contextmanager
def monado(scale: int = 50) -> Iterator[Monado]:
    """`scale` is the eyes' size, as a percentage of 960x1080."""
    installation = find_monado()
    with ExitStack() as opened:
        folder = Path(opened.enter_context(tempfile.TemporaryDirectory(prefix="lab-")))
        compositor = opened.enter_context(virtual_display(*COMPOSITOR_SIZE))
        door = str(folder / "door")
        _configure(folder)
        shared = installation.environment | {
            "XDG_RUNTIME_DIR": str(folder),
            "XR_RUNTIME_JSON": str(installation.manifest),
            DOOR_VARIABLE: door,
        }
        own = {
            "XDG_CONFIG_HOME": str(folder),
            "XRT_NO_STDIN": "1",
            "XRT_COMPOSITOR_FORCE_XCB": "1",
            "XRT_COMPOSITOR_SCALE_PERCENTAGE": str(scale),
        }
        log = folder / "monado.log"
        service = opened.enter_context(
            running(
                [*_ISOLATED, door, *installation.command("monado-service")],
                cwd=Path(__file__).parents[1],
                env=compositor.environment() | shared | own,
                stdout=opened.enter_context(log.open("w")),
                stderr=subprocess.STDOUT,
            )
        )
        listening = folder / "monado_comp_ipc"
        wait_for(lambda: listening.exists() or service.poll() is not None, "Monado to start")
        if service.poll() is not None:
            raise LabError(f"Monado stopped as it started:\n{log.read_text()[-2000:]}")
        shared[SERVICE_VARIABLE] = str(service.pid)
        yield Monado(installation, service, compositor, door, shared)


def _configure(folder: Path) -> None:
    remote = {"version": 0, "port": PORT, "view_count": 2}
    (folder / "monado").mkdir()
    (folder / "monado/config_v0.json").write_text(
        json.dumps({"active": "remote", "remote": remote})
    )
