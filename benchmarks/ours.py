"""Times the game itself, gathers its evidence, and tells the peers what battle it is in."""

import time
from contextlib import closing
from dataclasses import replace
from unittest.mock import patch

import numpy as np

from benchmarks import evidence
from benchmarks.battle import BOLT_SIZE, Battle, Floats
from benchmarks.turn import EYE, SETTLING, Turn
from vrgame.app.bench.rig import Rig
from vrgame.app.bench.scenes import BenchScene, find_scene
from vrgame.app.display import Display
from vrgame.app.plan import Pilot, Plan
from vrgame.app.preparation import prepare
from vrgame.app.session import Session
from vrgame.app.sortie import Sortie
from vrgame.content.fleet import SHARDS, Fleet, compile_fleet
from vrgame.content.parts import Role
from vrgame.content.settings import Preset, Settings, changed
from vrgame.frame.feedback import Feedback
from vrgame.frame.scene import Scene
from vrgame.frame.snapshot import NOBODY, TICK, Happening, Snapshot
from vrgame.frontend.offscreen import Offscreen
from vrgame.gpu.device import renderer_name
from vrgame.maths.kernels import Table
from vrgame.maths.quaternion import facing, rotate
from vrgame.maths.vector import vec
from vrgame.present.presenter import Overlay
from vrgame.render.passes import shadows

SETTINGS = changed(Settings(), "graphics.preset", Preset.HIGH.value)
ROCK_FILL = 0.75
"""The radius of a peer's ball, as a share of that of the sphere which holds the whole rock."""
OWN_REACH = 20.0
"""Metres from the seat within which a model is taken to be part of the viewer's ship."""
_HITS = Happening.SHIELD_HIT, Happening.HULL_HIT
_rigs: dict[str, Rig] = {}
"""Kept in a contender's process from one turn to the next."""


def fill_cache(name: str) -> None:
    for _ in prepare(find_scene(name).loaded, audible=True):
        time.sleep(0.1)


def take_turn(name: str, frames: int) -> tuple[Turn, Battle]:
    """The battle is as it stood halfway through the turn."""
    chosen = find_scene(name)
    rig, frames_ms, hits = _rig_with_room(chosen, SETTLING + frames), [], 0
    for _ in range(SETTLING):
        rig.frame()
    halfway = rig.latest
    for frame in range(frames):
        frames_ms.append(sum(rig.frame().values()))
        hits += _count(rig.latest, *_HITS)
        if frame == frames // 2:
            halfway = rig.latest
    fleet = compile_fleet(chosen.loaded.level.ship_names)
    return Turn(frames_ms, hits, renderer_name()), _battle_of(halfway, fleet)


def gl_calls(name: str) -> int:
    return _rigs[name].calls()


def witness(name: str) -> tuple[evidence.Evidence, Battle]:
    """The battle has the ships of the scene's start, still packed, and the bolts of its end."""
    chosen = find_scene(name)
    offscreen = Offscreen(*EYE, True, SETTINGS.graphics)
    with closing(Display(offscreen, SETTINGS)) as display:
        display.load(chosen.loaded, watched=False)
        session = Session(chosen.loaded, Plan(pilot=Pilot.AUTO), SETTINGS.space.chunk_size)
        sortie, fleet, frame = Sortie(session), session.world.fleet, offscreen.begin_frame()

        def picture(scene: Scene) -> evidence.Picture:
            display.show(scene, Feedback())
            return np.asarray(offscreen.picture().convert("RGB"))

        sortie.skip_to(chosen.lead_in)
        start = session.latest
        scene = sortie.presenter.scene(sortie.moment, frame, Overlay())
        first = picture(scene)
        with patch.object(shadows, "cull_casters", return_value=0):
            without_shadows = picture(scene)
        hits = contacts = 0
        for _ in range(round(chosen.seconds / TICK)):
            sortie.tick()
            hits += _count(session.latest, *_HITS)
            contacts += _count(session.latest, Happening.COLLISION)
        scene = sortie.presenter.scene(sortie.presenter.moment(1.0), frame, Overlay())
        second, without_ships = picture(scene), picture(_without_other_ships(scene))
    battle = _battle_of(replace(start, bolts=session.latest.bolts), fleet)
    return evidence.Evidence(first, without_shadows, second, without_ships, hits, contacts), battle


def _rig_with_room(chosen: BenchScene, frames: int) -> Rig:
    """The flight goes on from the last turn, or starts again if it would outlast the scene."""
    name, end = chosen.loaded.name, chosen.lead_in + chosen.seconds
    if name in _rigs and (_rigs[name].latest.tick + frames) * TICK > end:
        _rigs.pop(name).close()
    if name not in _rigs:
        _rigs[name] = Rig(chosen, SETTINGS)
    return _rigs[name]


def _count(snapshot: Snapshot, *kinds: Happening) -> int:
    return int(np.isin(snapshot.events["what"], kinds).sum())


def _without_other_ships(scene: Scene) -> Scene:
    shown = scene.instances
    near = np.linalg.norm(shown["position"] - scene.local_from_seat.position, axis=1) < OWN_REACH
    wreckage = shown["model"] < len(SHARDS)
    return replace(scene, instances=shown[near | wreckage])


def _battle_of(snapshot: Snapshot, fleet: Fleet) -> Battle:
    live, bolts = snapshot.ships[snapshot.ships["handle"] != NOBODY], snapshot.bolts
    live = live[np.argsort(live["handle"] != snapshot.player.ship, kind="stable")]
    kinds = fleet.tables.kinds[live["kind"]]
    rocky = kinds["role"] == Role.ROCK
    ships, rocks = live[~rocky], live[rocky]
    spins = [rotate(tuple(ship["orientation"]), vec(ship["spin"])) for ship in ships]
    aims = np.reshape([facing(vec(velocity)) for velocity in bolts["velocity"]], (-1, 4))
    return Battle(
        ships=_poses(ships["orientation"], ships, kinds["radius"][~rocky]),
        ship_velocities=ships["velocity"].astype(np.float32),
        ship_spins=np.array(spins, np.float32),
        rocks=_poses(rocks["orientation"], rocks, kinds["radius"][rocky] * ROCK_FILL),
        bolts=_poses(aims, bolts, np.full(len(bolts), BOLT_SIZE)),
        bolt_speeds=np.linalg.norm(bolts["velocity"], axis=1).astype(np.float32),
        bolt_lives=(bolts["life"] - bolts["age"]).astype(np.float32),
    )


def _poses(turns: Table, rows: Table, sizes: Table) -> Floats:
    return np.column_stack([turns, rows["position"], sizes]).astype(np.float32)
