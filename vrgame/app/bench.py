"""`vrgame bench`: the CPU time of one tick and one stereo picture, phase by phase."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from multiprocessing import get_context
from typing import NamedTuple

import numpy as np
import psutil

from vrgame.app.audio import Audio
from vrgame.app.display import Display
from vrgame.app.game import Game, Phase
from vrgame.app.plan import Plan
from vrgame.app.preparation import prepare
from vrgame.app.tally import Report
from vrgame.content.level import LoadedLevel
from vrgame.content.settings import Preset, Settings, changed
from vrgame.frame.snapshot import NOBODY, TICK_RATE
from vrgame.frontend.offscreen import Offscreen
from vrgame.gpu import device
from vrgame.gpu.context import offscreen_context
from vrgame.gpu.timers import Stopwatch
from vrgame.maths.kernels import compiled_count
from vrgame.maths.vector import Floats
from vrgame.sound.device import Loopback

EYE = (2064, 2208)
"""A current headset's, on a graphics card."""
SOFTWARE_EYE = (480, 540)
"""Without one, pictures live in main memory, which is no measure of the game's."""
# Windows counts CPU time in steps of 16 ms, so there the wall clock stands in.
_CLOCK = time.perf_counter if sys.platform == "win32" else time.process_time
PROBE_INTERVAL = 300
"""Counting calls and timing passes slow a frame, so few frames are probed, and those not timed."""
SOFTWARE_NOTE = (
    "This is a software rasteriser, so vertex and pixel work are left out (GALLIUM_NOOP=1); "
    "a hardware driver's own cost is not in these figures."
)


def bench(loaded: LoadedLevel, settings: Settings, plan: Plan) -> Report:
    """Fly by autopilot until the level is decided, in a new process so that its start is timed."""
    with offscreen_context():
        software, name = device.is_software(), device.renderer_name()
    for _ in prepare(loaded, audible=True):
        time.sleep(0.1)
    if software:
        print(SOFTWARE_NOTE, file=sys.stderr)
        os.environ["GALLIUM_NOOP"] = "1"
    if settings.graphics.preset is Preset.AUTO:
        settings = changed(settings, "graphics.preset", Preset.HIGH.value)
    eye = SOFTWARE_EYE if software else EYE
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        measured = process.submit(_measure, loaded, settings, plan, eye, time.time()).result()
    return measured | {"renderer": name, "rasterising_left_out": software}


def describe(report: Report) -> str:
    return "\n".join(
        [
            f"{report['scene']}: {report['frames']} frames on {report['renderer']}",
            *_table("CPU ms", {**report["phases_ms"], "whole frame": report["frame_ms"]}),
            *(_table("GPU ms", report["gpu_ms"]) if report["gpu_ms"] else ()),
            f"up to {report['ships']} ships, {report['gl_calls']} GL calls a frame, "
            f"{report['peak_mb']} MB at the peak, first frame after {report['warm_start_s']} s, "
            f"{report['compiled_in_flight']} kernels compiled in flight",
        ]
    )


def _table(heading: str, rows: dict[str, dict[str, float]]) -> Iterator[str]:
    yield f"{heading:<14}{'median':>8}{'p99':>8}{'max':>8}"
    for name, ms in rows.items():
        yield f"  {name:<12}{ms['median']:8.3f}{ms['p99']:8.3f}{ms['max']:8.3f}"


def _measure(
    loaded: LoadedLevel, settings: Settings, plan: Plan, eye: tuple[int, int], launched: float
) -> Report:
    laps, offscreen = _Laps(), Offscreen(*eye, True, settings.graphics, TICK_RATE)
    process = psutil.Process()
    mixer = Loopback()
    with closing(Display(offscreen, settings.graphics, Audio(lambda _: mixer))) as display:
        game = Game(display, settings, loaded, plan, laps.lap)
        kernels, session = compiled_count(), game.sortie.session
        game.frame()
        warm_start, ships, memory = time.time() - launched, 0, 0
        probes: list[_Probe] = []
        while not laps.frames or not (session.decided or session.time_is_up):
            device.finish()  # Waiting for the graphics card is not the frame's work.
            mixer.render(1 / TICK_RATE)  # Nor is mixing, which has a thread of its own in play.
            if game.frames % PROBE_INTERVAL == 1:
                probes.append(_probe(game, display))
            laps.time(game.frame)
            memory = max(memory, process.memory_info().rss)
            ships = max(ships, int((session.latest.ships["handle"] != NOBODY).sum()))
    ms = np.diff(laps.frames) * 1000
    return {
        "scene": loaded.name,
        "frames": len(ms),
        "frame_ms": _spread(ms.sum(axis=1)),
        "phases_ms": {phase.name.lower(): _spread(ms[:, i]) for i, phase in enumerate(Phase)},
        "ships": ships,
        "gl_calls": max(probe.calls for probe in probes),
        "gpu_ms": {name: _spread([p.gpu_ms[name] for p in probes]) for name in probes[0].gpu_ms},
        "peak_mb": round(memory / 1e6),
        "warm_start_s": round(warm_start, 2),
        "compiled_in_flight": compiled_count() - kernels,
        "eye": eye,
        "preset": settings.graphics.preset.value,
    }


class _Probe(NamedTuple):
    calls: int
    gpu_ms: dict[str, float]


def _probe(game: Game, display: Display) -> _Probe:
    """Run two frames: one to count the GL calls, and one to time each pass on a graphics card."""
    with device.counted_calls() as counted:
        game.frame()
    stopwatch = Stopwatch()
    display.renderer.stopwatch = None if device.is_software() else stopwatch
    game.frame()
    display.renderer.stopwatch = None
    return _Probe(counted.total(), stopwatch.take())


class _Laps:
    """The process's CPU clock at the start of each frame and the end of each of its phases."""

    def __init__(self) -> None:
        self.frames: list[tuple[float, ...]] = []
        self._times: list[float] = []

    def time(self, frame: Callable[[], None]) -> None:
        self._times = [_CLOCK()]
        frame()
        self.frames.append(tuple(self._times))

    def lap(self, _: Phase) -> None:
        self._times.append(_CLOCK())


def _spread(ms: Floats) -> dict[str, float]:
    median, p99, worst = np.percentile(ms, (50, 99, 100)).round(3).tolist()
    return {"median": median, "p99": p99, "max": worst}
