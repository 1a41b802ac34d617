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
from vrgame.frontend.interface import Mode
from vrgame.frontend.joysticks.hub import Hub
from vrgame.frontend.launch import has_display, open_frontend
from vrgame.frontend.simulator.headset import SimulatedHeadset

UNWATCHED_SIZE = (480, 270)
UNWATCHED_RATE = 10.0
"""Pictures for each second of the world's time, when there is no display to show them on."""


def main_menu(mode: Mode, settings: Settings, faults: list[str]) -> None:
    loaded = load_level(FIRST_LEVEL)
    if has_display() or mode is Mode.VR:
        display = _open(mode, settings)
        _run(display, settings, loaded, Plan(), lambda game: game.greet(faults))
    else:
        _tour(loaded, settings)


def play(
    loaded: LoadedLevel, mode: Mode, settings: Settings, plan: Plan, size: tuple[int, int] | None
) -> Report:
    ends_by_itself = plan.pilot is Pilot.AUTO or plan.seconds is not None
    if has_display() or mode is Mode.VR or not ends_by_itself:
        return _run(_open(mode, settings, size), settings, loaded, plan, Game.introduce)
    from vrgame.frontend.offscreen import Offscreen

    print("There is no display, so the pictures are drawn offscreen.", file=sys.stderr)
    stereo = mode is Mode.SIM
    frontend = Offscreen(*(size or UNWATCHED_SIZE), stereo, settings.graphics, UNWATCHED_RATE)
    if stereo:
        frontend.optics = SimulatedHeadset(settings.simulator).optics
    return _run(Display(frontend, settings), settings, loaded, plan)


def end_on_signals(display: Display) -> None:
    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, lambda *_: setattr(display, "closing", True))


def _open(mode: Mode, settings: Settings, size: tuple[int, int] | None = None) -> Display:
    simulated = SimulatedHeadset(settings.simulator) if mode is Mode.SIM else None
    frontend = open_frontend(mode, settings.graphics, size, simulated)
    from vrgame.frontend.keycaps import keycap

    display = Display(frontend, settings, Audio(), Hub(), keycap)
    display.simulated = simulated
    return display


def _run(
    display: Display,
    settings: Settings,
    loaded: LoadedLevel,
    plan: Plan,
    start: Callable[[Game], None] = lambda _: None,
) -> Report:
    with closing(display), closing(Edits()) as edits:
        end_on_signals(display)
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
