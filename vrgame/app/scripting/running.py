"""Runs the game under a script, from its start to a report."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from json import dumps
from pathlib import Path

from vrgame import folders
from vrgame.app.audio import Audio
from vrgame.app.catalogue import FIRST_LEVEL
from vrgame.app.display import Display
from vrgame.app.game import Game
from vrgame.app.launch import end_on_signals
from vrgame.app.plan import Plan
from vrgame.app.scripting.performance import Performance, Runtime
from vrgame.app.scripting.script import LoadedScript
from vrgame.app.scripting.tap import Tap
from vrgame.app.tally import Report, describe
from vrgame.content.level import LoadedLevel, load_level
from vrgame.content.settings import Settings
from vrgame.frontend.fallback import Fallback
from vrgame.frontend.interface import Mode
from vrgame.frontend.launch import has_display, open_frontend
from vrgame.frontend.simulator.headset import SimulatedHeadset
from vrgame.frontend.simulator.unseen import Unseen

UNSEEN_HEIGHT = 640
"""Pixels, of a picture taken with no display and no `--size`."""


def simulate(
    script: LoadedScript,
    level: LoadedLevel | None,
    settings: Settings,
    plan: Plan,
    size: tuple[int, int] | None,
) -> Report:
    """On the simulator: in a window if there is a display. No `level` means the main menu."""
    headset = SimulatedHeadset(settings.simulator)
    lacks = f"{settings.simulator.headset} has no eye tracking; set another simulator.headset"
    script.refuse(
        (index, ("eyes",), lacks)
        for index, step in enumerate(script.script.step)
        if step.eyes and not headset.profile.eye_tracking
    )
    with stranger():
        if has_display():
            shown = open_frontend(Mode.SIM, settings.graphics, size, headset, scripted=True)
            tap, audio = Tap(shown, watched=True), Audio()
        else:
            whole = round(UNSEEN_HEIGHT * headset.optics.aspect), UNSEEN_HEIGHT
            unseen = Unseen(headset, size or whole)
            tap, audio = Tap(Fallback(unseen, unseen.flattened, settings.graphics), False), None
        with closing(Display(tap, settings, audio)) as display:
            display.simulated = headset
            end_on_signals(display)
            return perform(script, headset, display, level, settings, plan)


def perform(
    script: LoadedScript,
    runtime: Runtime,
    display: Display,
    level: LoadedLevel | None,
    settings: Settings,
    plan: Plan,
) -> Report:
    """The display's frontend must be a `Tap`."""
    assert isinstance(display.frontend, Tap)
    game = Game(display, settings, level or load_level(FIRST_LEVEL), plan)
    if level is None:
        game.open_main_menu()
    performance = Performance(script, runtime, display.frontend, game)
    return game.run(performance.frames()) | {"script": performance.report()}


def tell(report: Report, json: bool) -> int:
    """Print a report, and give the exit status."""
    script = report["script"]
    for line in (*(f"Wrote {name}" for name in script["pictures"]), *script["failures"]):
        print(line, file=sys.stderr)
    verdict = "Passed" if script["passed"] else "Failed"
    summary = f"{verdict}: steps {script['steps']}, expectations {script['expectations']}"
    print(dumps(report) if json else f"{describe(report)}\n{summary}")
    return 0 if script["passed"] else 1


@contextmanager
def stranger() -> Iterator[None]:
    """A home of its own with only the player's mods, so that a script neither depends on their
    settings, bindings and saved flight nor changes them."""
    mods, before = folders.home() / "mods", os.environ.get("VRGAME_HOME", "")
    with tempfile.TemporaryDirectory(prefix="vrgame-script-") as home:
        if mods.is_dir():
            shutil.copytree(mods, Path(home, "mods"))
        os.environ["VRGAME_HOME"] = home
        try:
            yield
        finally:
            os.environ["VRGAME_HOME"] = before
