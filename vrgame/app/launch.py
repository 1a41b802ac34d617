"""Starts the game on whatever display there is."""

import signal
import sys
from collections.abc import Callable
from contextlib import closing
from itertools import count
from pathlib import Path

from vrgame.app.audio import Audio
from vrgame.app.catalogue import FIRST_LEVEL
from vrgame.app.display import Display
from vrgame.app.edits import Edits
from vrgame.app.game import Game
from vrgame.app.plan import Pilot, Plan
from vrgame.app.tally import Report, describe
from vrgame.content.level import LoadedLevel, load_level
from vrgame.content.settings import Settings
from vrgame.frontend.interface import Frontend, Mode
from vrgame.frontend.launch import has_display, open_frontend

UNWATCHED_SIZE = (480, 270)
UNWATCHED_RATE = 10.0
"""Pictures for each second of the world's time, when there is no display to show them on."""


def main_menu(mode: Mode, settings: Settings, faults: list[str]) -> None:
    loaded = load_level(FIRST_LEVEL)
    if has_display() or mode is Mode.VR:
        frontend = open_frontend(mode, settings.graphics)
        _run(frontend, settings, loaded, Plan(), Audio(), lambda game: game.open_main_menu(faults))
    else:
        _tour(loaded, settings)


def play(
    loaded: LoadedLevel, mode: Mode, settings: Settings, plan: Plan, size: tuple[int, int] | None
) -> Report:
    ends_by_itself = plan.pilot is Pilot.AUTO or plan.seconds is not None
    if has_display() or mode is Mode.VR or not ends_by_itself:
        return _run(open_frontend(mode, settings.graphics, size), settings, loaded, plan, Audio())
    from vrgame.frontend.offscreen import Offscreen

    print("There is no display, so the pictures are drawn offscreen.", file=sys.stderr)
    stereo = mode is Mode.SIM
    frontend = Offscreen(*(size or UNWATCHED_SIZE), stereo, settings.graphics, UNWATCHED_RATE)
    return _run(frontend, settings, loaded, plan, audio=None)


def _run(
    frontend: Frontend,
    settings: Settings,
    loaded: LoadedLevel,
    plan: Plan,
    audio: Audio | None,
    start: Callable[[Game], None] = lambda _: None,
) -> Report:
    with closing(Display(frontend, settings, audio)) as display, closing(Edits()) as edits:
        for ending in (signal.SIGINT, signal.SIGTERM):
            signal.signal(ending, lambda *_: setattr(display, "closing", True))
        game = Game(display, settings, loaded, plan, edits.saved)
        start(game)
        return game.run()


def _tour(loaded: LoadedLevel, settings: Settings) -> None:
    from vrgame.app.pictures import tour

    print(f"There is no display, so the autopilot flies {loaded.name} offscreen.", file=sys.stderr)
    names = (Path("pictures", f"flight-{number}").absolute() for number in count(1))
    folder = next(name for name in names if not name.exists())
    folder.mkdir(parents=True)
    session, paths = tour(loaded, settings, folder)
    print(describe(session.report()))
    print(f"{len(paths)} stereo pictures are in {folder}")
