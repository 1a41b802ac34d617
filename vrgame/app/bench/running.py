"""Runs a scene in a process of its own, so that its start and its memory can be measured."""

import os
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from multiprocessing import get_context

import psutil

from vrgame.app.bench.rig import Rig
from vrgame.app.bench.scenes import BenchScene
from vrgame.app.laps import spread
from vrgame.app.preparation import prepare
from vrgame.app.tally import Report
from vrgame.content.fleet import compile_fleet
from vrgame.content.parts import Role
from vrgame.content.settings import Settings
from vrgame.frame.snapshot import NOBODY, TICK_RATE, Outcome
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
        roles = compile_fleet(scene.loaded.level.ship_names).tables.kinds["role"]
        frames, passes, censuses = [], [], []
        for number in range(max(1, round(scene.seconds * TICK_RATE))):
            frames.append(tuple((spent := rig.frame()).values()))
            if number % CENSUS_INTERVAL == 0:
                ships = rig.latest.ships[rig.latest.ships["handle"] != NOBODY]
                rocks = int((roles[ships["kind"]] == Role.ROCK).sum())
                memory = psutil.Process().memory_info().rss // 10**6
                censuses.append((len(ships) - rocks, rocks, len(rig.latest.bolts), memory))
                passes += [] if device.is_software() else [dict(renderer.gpu_ms)]
            if rig.latest.outcome is not Outcome.RUNNING:
                break
    most = map(max, zip(*censuses, strict=True))
    return {
        "scene": scene.loaded.name,
        "frames": len(frames),
        "frame_ms": spread([sum(frame) for frame in frames]),
        "phases_ms": dict(zip(spent, map(spread, zip(*frames, strict=True)), strict=True)),
        "gpu_ms": {
            name: spread([each[name] for each in passes if name in each])
            for name in (passes[-1] if passes else ())
        },
        **dict(zip(("ships", "asteroids", "bolts", "peak_mb"), most, strict=True)),
        "gl_calls": calls,
        "warm_start_s": round(rig.first_frame_at - launched, 2),
        "compiled_in_flight": compiled_count() - kernels,
        "eye": rig.eye,
        "preset": renderer.preset.value,
    }
