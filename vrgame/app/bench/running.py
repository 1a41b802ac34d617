"""Runs a scene in a process of its own, so that its start and its memory can be measured."""

import os
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from multiprocessing import get_context

import numpy as np

from vrgame.app.bench.rig import Rig
from vrgame.app.bench.scenes import BenchScene
from vrgame.app.bench.witness import Witness, collections_timed
from vrgame.app.laps import PHASES, spread
from vrgame.app.preparation import prepare
from vrgame.app.tally import Report
from vrgame.content.settings import Settings
from vrgame.frame.snapshot import TICK_RATE, Outcome
from vrgame.gpu import device
from vrgame.gpu.context import offscreen_context
from vrgame.maths.kernels import compiled_count

CENSUS_INTERVAL = 60
"""Frames between counts of ships, bolts and memory."""
SOFTWARE_NOTE = (
    "This is a software rasteriser, so vertex and pixel work are left out (GALLIUM_NOOP=1); "
    "a hardware driver's own cost is not in these figures."
)


def bench(scenes: list[BenchScene], settings: Settings, seed: int) -> list[Report]:
    with offscreen_context():
        software, name = device.is_software(), device.renderer_name()
    if software:
        print(SOFTWARE_NOTE, file=sys.stderr)
        os.environ["GALLIUM_NOOP"] = "1"
    reports = []
    for scene in scenes:
        for _ in prepare(scene.loaded, audible=True):
            time.sleep(0.1)
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            measured = process.submit(_measure, scene, settings, seed, time.time()).result()
        reports.append(measured | {"renderer": name, "rasterising_left_out": software})
    return reports


def _measure(scene: BenchScene, settings: Settings, seed: int, launched: float) -> Report:
    with closing(Rig(scene, settings, seed)) as rig:
        kernels, calls, renderer = compiled_count(), rig.calls(), rig.display.renderer
        # Kept in arrays, since a list of tuples would itself bring on collections. Ones, since
        # zeros take up memory only as they are written, which would look like a leak.
        spent = np.ones((max(1, round(scene.seconds * scene.rate)), len(PHASES)))
        witness, passes, first_tick = Witness(rig.sortie), [], rig.latest.tick + 1
        with collections_timed() as collections:
            for number in range(len(spent)):
                spent[number] = tuple(rig.frame().values())
                witness.watch()
                if number % CENSUS_INTERVAL == 0:
                    witness.take_census()
                    passes += [] if device.is_software() else [dict(renderer.gpu_ms)]
                if rig.latest.outcome is not Outcome.RUNNING:
                    break
    spent = spent[: number + 1]
    frames = spent.sum(axis=1)
    return {
        "scene": scene.loaded.name,
        "frames": len(frames),
        "clock": "wall" if scene.paced else "CPU",
        "outcome": rig.latest.outcome.value,
        "frame_ms": spread(frames),
        "worst_at_s": round(first_tick / TICK_RATE + int(frames.argmax()) / scene.rate, 2),
        "phases_ms": {phase.value: spread(ms) for phase, ms in zip(PHASES, spent.T, strict=True)},
        "gpu_frame_ms": spread([sum(each.values()) for each in passes if each] or [0.0]),
        "gpu_ms": {
            name: spread([each[name] for each in passes if name in each])
            for name in (passes[-1] if passes else ())
        },
        **witness.report(),
        **(rig.labour.report(frames) if rig.labour else {}),
        **(rig.convoy.report() if rig.convoy else {}),
        "collections": len(collections),
        "longest_collection_ms": round(max(collections, default=0.0), 3),
        "gl_calls": calls,
        "warm_start_s": round(rig.first_frame_at - launched, 2),
        "compiled_in_flight": compiled_count() - kernels,
        "eye": rig.eye,
        "preset": renderer.preset.value,
    }
