"""Fills the cache for a level in two worker processes, leaving the game's own free to draw."""

import hashlib
import multiprocessing
import shutil
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from itertools import cycle
from pathlib import Path
from typing import Any

from vrgame import folders
from vrgame.app.plan import Pilot, Plan
from vrgame.app.session import Session
from vrgame.app.sortie import Sortie
from vrgame.content import imagery
from vrgame.content.cockpit import PIECE_MODELS
from vrgame.content.fields import Shelf
from vrgame.content.fleet import assemble, models_of
from vrgame.content.level import LoadedLevel
from vrgame.content.library import files_on
from vrgame.content.miniatures import prepare_miniatures
from vrgame.content.models import load_model
from vrgame.content.music.repertoire import load_piece
from vrgame.content.place import Place
from vrgame.content.props import props_of, workshop_models
from vrgame.content.settings import Settings
from vrgame.errors import BadInputError
from vrgame.frame.input import FrameInput
from vrgame.maths.kernels import KERNELS, compiled_count
from vrgame.present.haptics import Haptics
from vrgame.render import renderer
from vrgame.render.passes.ground import has_ground
from vrgame.sim import world
from vrgame.ui import hud
from vrgame.ui.situation import Aim

WORKERS = 2
SHELF_LIFE = 30 * 86_400
"""Seconds for which a cache entry is safe from being swept away."""

Jobs = dict[str, Callable[[], object]]
"""A worker's. Each one's name says all that it takes from the level."""


def prepare(loaded: LoadedLevel, audible: bool = False) -> Generator[float, None, None]:
    """Yield the share done until the cache is full. If it already is, yield nothing."""
    ledger = _ledger()
    finished = set(ledger.read_text("utf-8").splitlines() if ledger.exists() else ())
    left = [[name for name in jobs if name not in finished] for jobs in _jobs(loaded, audible)]
    if not any(left):
        return
    print("Building models and compiling kernels for this level, once.", file=sys.stderr)
    sweep_cache()
    context = multiprocessing.get_context("spawn")
    done = context.RawArray("i", WORKERS)
    total = len(KERNELS) + sum(map(len, left))
    workers = [
        context.Process(target=_work, args=(loaded, audible, n, names, done), daemon=True)
        for n, names in enumerate(left)
        if names
    ]
    try:
        for worker in workers:
            worker.start()
        while any(worker.is_alive() for worker in workers):
            yield min(sum(done) / total, 1.0)
    finally:
        for worker in filter(lambda each: each.is_alive(), workers):
            worker.terminate()
    # What a worker failed at, the game will try for itself, and then it can say what is wrong.
    if not any(worker.exitcode for worker in workers):
        ledger.parent.mkdir(parents=True, exist_ok=True)
        with ledger.open("a", encoding="utf-8") as file:
            file.writelines(f"{name}\n" for names in left for name in names)


def sweep_cache() -> None:
    """Remove what earlier releases left. Anything swept that is still needed is built again."""
    cache, stale = folders.cache(), time.time() - SHELF_LIFE
    built = [*cache.glob("built/*.npz"), *cache.glob("built/*.flac")]
    for entry in [*built, *cache.glob("kernels/" + "[0-9a-f]" * 16)]:
        with suppress(OSError):  # Another game may be sweeping too.
            if entry.stat().st_mtime < stale:
                for ledger in cache.glob("ready/" + "[0-9a-f]" * 16):
                    ledger.unlink()
                shutil.rmtree(entry) if entry.is_dir() else entry.unlink()


def rehearse(loaded: LoadedLevel) -> None:
    """Present one frame of a throwaway flight, which calls every kernel that presenting needs."""
    settings, frame = Settings(), FrameInput(time=0.0, views=())
    sortie = Sortie(Session(loaded, Plan(pilot=Pilot.IDLE), settings.space.chunk_size))
    sortie.presenter.notice(sortie.session.latest)
    sortie.listen(settings.sound)
    Haptics()
    sortie.scene(frame, sortie.instruments(frame), settings.comfort, 0.0, flying=True)
    hud.warm_up(sortie.presenter.surveyor.survey(sortie.moment, frame.head, Aim()))


def _warm_up_ground(place: Place) -> None:
    from vrgame.render.terrain import rehearsal

    rehearsal.warm_up(place)


def _warm_up_parts() -> None:
    from vrgame.render.parts import lists

    lists.warm_up()


def _warm_up_sound() -> None:
    from vrgame.app import audio

    audio.warm_up()


def _jobs(loaded: LoadedLevel, audible: bool) -> tuple[Jobs, Jobs]:
    level, place = loaded.level, loaded.level.place
    names = models_of([assemble(name) for name in level.ship_names if not level.built_as(name)])
    names += workshop_models() if level.built else ()
    names += (*PIECE_MODELS, *props_of(level))
    kind = place.system, level.explores, bool(level.built)
    spot = place.body, place.latitude, place.longitude, place.heading
    first: Jobs = {f"model {name!r}": partial(load_model, name) for name in names}
    first[f"world {kind}"] = partial(world.warm_up, level)
    second: Jobs = {f"sky {kind} {spot}": partial(imagery.prepare, place, level.explores)}
    second["renderer"] = renderer.warm_up
    if has_ground(place, level.explores):
        second[f"ground {place.system, place.body}"] = partial(_warm_up_ground, place)
    if level.explores:
        second[f"miniatures {place.system!r}"] = partial(prepare_miniatures, place.system)
        second["parts"] = _warm_up_parts
    second[f"rehearsal {kind}"] = partial(rehearse, loaded)
    if audible:
        first["sound"] = _warm_up_sound
        for name, jobs in zip(files_on(Shelf.MUSIC), cycle((first, second))):
            jobs[f"music {name!r}"] = partial(load_piece, name)
    return first, second


def _work(loaded: LoadedLevel, audible: bool, worker: int, names: list[str], done: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The game ends its workers itself.
    finished = 0

    def count() -> None:
        while True:
            done[worker] = finished + compiled_count()
            time.sleep(0.2)

    threading.Thread(target=count, daemon=True).start()
    with suppress(BadInputError, OSError):
        jobs = _jobs(loaded, audible)[worker]
        for name in names:
            jobs[name]()
            finished += 1
        return
    sys.exit(1)


def _ledger() -> Path:
    """A file named for everything that the cache is made from. It lists the jobs that are done."""
    data = folders.SHIPPED / "assets", folders.SHIPPED / "audio"
    files = [*folders.PACKAGE.rglob("*.py"), *(f for top in data for f in top.rglob("*.toml"))]
    files += filter(Path.is_file, (folders.home() / "mods").rglob("*"))
    state = sorted((str(file), file.stat().st_mtime_ns) for file in files)
    inputs = state, sys.version, version("numba")
    return folders.cache() / "ready" / hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]
