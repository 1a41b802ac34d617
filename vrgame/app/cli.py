"""The `vrgame` command. Each sub-command checks its input before it imports anything heavy."""

import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from json import dumps
from pathlib import Path
from typing import Annotated, Any, Literal, NoReturn

from cyclopts import App, CycloptsError, Parameter

from vrgame import __version__
from vrgame.app import modding
from vrgame.app.arguments import (
    Json,
    LevelName,
    Mods,
    Overrides,
    Record,
    Script,
    Seconds,
    Seed,
    parse_size,
    require_wav,
)
from vrgame.app.plan import Pilot, Plan
from vrgame.app.planet import planet
from vrgame.content.fields import Shelf
from vrgame.content.level import LoadedLevel, load_level
from vrgame.content.library import files_on
from vrgame.content.settings import load_settings, overridden, with_mods
from vrgame.errors import BadInputError, UnavailableError, unknown
from vrgame.frontend.interface import Mode

UNDECIDED = 1800.0
"""Seconds of the world's time after which a run with no `--seconds` gives up."""

app = App(
    name="vrgame",
    version=__version__,
    help="Perigee: a space-flight game for headsets and flat screens.",
)

for _command in (*modding.COMMANDS, planet):
    app.command(_command)

Unmanned = Literal["auto", "idle"]


@app.default
def menu(
    *, mode: Mode = Mode.AUTO, script: Script = None, json: Json = False, overrides: Overrides = ()
) -> None:
    """Open the main menu: in a headset if one answers, and otherwise flat."""
    if script:
        _simulate(script, mode, None, Plan(), None, json, overrides)
    if json:
        raise BadInputError("--json: the main menu has a report only with --script")
    faults: list[str] = []
    settings = load_settings(overrides, faults)
    from vrgame.app import launch

    launch.main_menu(mode, settings, faults)


@app.command
def play(
    level: LevelName,
    /,
    *,
    mode: Mode = Mode.AUTO,
    pilot: Pilot = Pilot.HUMAN,
    seconds: Seconds = None,
    seed: Seed = 0,
    size: Annotated[str | None, Parameter(help="Of the window, as WxH.")] = None,
    record: Record = None,
    mods: Mods = (),
    script: Script = None,
    json: Json = False,
    overrides: Overrides = (),
) -> None:
    """Play one level."""
    loaded, window = load_level(level), parse_size(size) if size else None
    plan = Plan(pilot=pilot, seed=seed, seconds=seconds, record=record)
    if script:
        _simulate(script, mode, loaded, plan, window, json, overrides, mods)
    settings = with_mods(load_settings(overrides), mods)
    from vrgame.app import launch, tally

    _print(launch.play(loaded, mode, settings, plan, window), json, tally.describe)


@app.command
def run(
    level: LevelName,
    /,
    *,
    pilot: Unmanned = "auto",
    seconds: Seconds = UNDECIDED,
    seed: Seed = 0,
    record: Record = None,
    mods: Mods = (),
    sound: Annotated[Path | None, Parameter(help="Write what the pilot hears, as .wav.")] = None,
    json: Json = False,
    overrides: Overrides = (),
) -> None:
    """Simulate a level with no display, as fast as possible, until it is won or lost."""
    loaded, settings = load_level(level), with_mods(load_settings(overrides), mods)
    if sound:
        require_wav(sound, seconds)
    from vrgame.app import tally
    from vrgame.app.mods import switch_mods
    from vrgame.app.session import Session

    plan = Plan(pilot=Pilot(pilot), seed=seed, seconds=seconds, record=record)
    with closing(Session(loaded, plan, settings.space.chunk_size)) as session:
        switch_mods(session, settings)
        if sound:
            from vrgame.app.taping import tape

            tape(session, settings.sound, sound)
            print(f"Wrote {sound}", file=sys.stderr)
        while not (session.decided or session.time_is_up):
            session.tick()
    _print(session.report(), json, tally.describe)


@app.command
def shot(
    level: LevelName,
    /,
    *,
    out: Annotated[Path, Parameter(help="A .png, .jpg or .webp file.")],
    at: Seconds = 0.0,
    size: Annotated[str, Parameter(help="Of each eye, as WxH.")] = "1280x720",
    view: Annotated[str, Parameter(help="One that `vrgame levels` lists.")] = "cockpit",
    stereo: Annotated[bool, Parameter(negative="", help="Two eyes, side by side.")] = False,
    pilot: Unmanned = "auto",
    seed: Seed = 0,
    mods: Mods = (),
    overrides: Overrides = (),
) -> None:
    """Draw one frame offscreen."""
    loaded, eye = load_level(level), parse_size(size)
    settings = with_mods(load_settings(overrides), mods)
    from vrgame.app.pictures import Studio, picture_file
    from vrgame.app.views import find_view

    viewpoint = find_view(loaded.level, view)
    with picture_file(out) as save, closing(Studio(loaded, settings, eye, stereo)) as studio:
        sortie = studio.sortie(Plan(pilot=Pilot(pilot), seed=seed))
        sortie.skip_to(at or 0.0)
        save(studio.picture(sortie, viewpoint))
    print(f"Wrote {out}", file=sys.stderr)


@app.command
def levels(*, json: Json = False) -> None:
    """List the levels at hand."""
    from vrgame.app.catalogue import catalogue, describe

    _print(catalogue(), json, describe)


@app.command
def doctor() -> None:
    """Say what this machine has of OpenGL, OpenXR, sound and controllers, and what to mend."""
    from vrgame.app.doctor import report

    sys.exit(report())


@app.command
def bench(
    scene: Annotated[
        str, Parameter(help="A named scene, `all` of those, or a level.")
    ] = "first-contact",
    /,
    *,
    seconds: Seconds = None,
    seed: Seed = 0,
    against: Annotated[Path | None, Parameter(help="An earlier --json report.")] = None,
    json: Json = False,
    overrides: Overrides = (),
) -> None:
    """Time a scene's frames, phase by phase, as the autopilot flies it."""
    from vrgame.app.bench import reports
    from vrgame.app.bench.scenes import NAMES, find_scene

    scenes = [find_scene(name) for name in (NAMES if scene.strip().lower() == "all" else [scene])]
    scenes = scenes if seconds is None else [replace(each, seconds=seconds) for each in scenes]
    earlier = reports.read_earlier(against, [s.loaded.name for s in scenes]) if against else []
    settings = load_settings(overrides)
    from vrgame.app.bench.running import bench

    measured = bench(scenes, settings, seed)
    for report, figures in zip(measured, earlier, strict=False):
        report["worse"] = reports.worse(report, figures)
    _print({"scenes": measured} if len(measured) > 1 else measured[0], json, reports.describe)


@app.command
def replay(file: Path, /, *, json: Json = False, overrides: Overrides = ()) -> None:
    """Run a recording again with no display, and verify it."""
    settings = load_settings(overrides)
    from vrgame.app import tally
    from vrgame.app.verify import verify

    _print(verify(file, settings), json, tally.describe)
    print("The replay matches the recording.", file=sys.stderr)


def main() -> None:
    with telling_failures():
        _require_command_first(sys.argv[1:])
        app(sys.argv[1:], exit_on_error=False, print_error=False, result_action="return_value")


@contextmanager
def telling_failures() -> Iterator[None]:
    """Each ends the program with one line, and the status of its kind."""
    try:
        yield
    except CycloptsError as error:
        _fail(" ".join(str(error).split()), 2)
    except BadInputError as error:
        _fail(str(error), 2)
    except (UnavailableError, OSError) as error:
        _fail(str(error), 1)
    except KeyboardInterrupt:
        _fail("Interrupted.", 1)


def _simulate(
    path: Path,
    mode: Mode,
    level: LoadedLevel | None,
    plan: Plan,
    size: tuple[int, int] | None,
    json: bool,
    overrides: Overrides,
    mods: Mods = (),
) -> NoReturn:
    if mode not in (Mode.AUTO, Mode.SIM):
        raise BadInputError("--script needs --mode sim; for Monado, use `python -m lab --script`")
    from vrgame.app.scripting.script import load_script

    script = load_script(path)
    settings = with_mods(overridden(script.script.settings, overrides), mods)
    from vrgame.app.scripting.running import simulate, tell

    sys.exit(tell(simulate(script, level, settings, plan, size), json))


def _require_command_first(words: list[str]) -> None:
    commands = [name for name in app if not name.startswith("-")]
    if not words or words[0] in commands:
        return
    if words[0].lower() in files_on(Shelf.LEVEL):
        raise BadInputError(f"{words[0]!r} is a level; did you mean 'vrgame play {words[0]}'?")
    if not words[0].startswith("-"):
        raise BadInputError(unknown("command", words[0], commands))
    if late := [word for word in words if word in commands]:
        raise BadInputError(f"the command comes before its options: 'vrgame {late[0]} ...'")


def _print(report: dict[str, Any], json: bool, describe: Callable[[dict[str, Any]], str]) -> None:
    print(dumps(report) if json else describe(report))


def _fail(message: str, status: int) -> None:
    print(message, file=sys.stderr)
    sys.exit(status)
