"""Gathers the figures for the in-game overlay."""

from collections import deque
from collections.abc import Callable

import numpy as np
import psutil

from vrgame.app.laps import PHASES, THREAD_CLOCK, Laps
from vrgame.gpu import device
from vrgame.render.renderer import Renderer
from vrgame.ui.instruments.timings import Timings, draw_timings
from vrgame.ui.palette import Palette
from vrgame.ui.quads import Quads

FRAMES = 180
"""How many of the latest the figures are of."""
REFRESH = 1.0
"""Seconds."""
WHOLE = "frame"


class Meter:
    def __init__(self, laps: Laps, palette: Palette) -> None:
        self.quads: Quads = b""
        self._laps, self.palette = laps, palette
        self._frames: deque[list[float]] = deque(maxlen=FRAMES)
        self._process = psutil.Process()
        self._calls: int | None = None
        self._shown = 0.0

    def watch(self, frame: Callable[[], None], renderer: Renderer, seconds: float) -> None:
        """Run one frame, and keep `quads` up to date; `seconds` is any steady clock."""
        if self._calls is None:  # Counting is slow, and the count never changes.
            with device.counted_calls() as counted:
                frame()
            self._calls = counted.total()
            return
        self._laps.clock = THREAD_CLOCK
        self._laps.start()
        frame()
        self._laps.clock = None
        self._frames.append(list(self._laps.spent().values()))
        if seconds - self._shown >= REFRESH:
            self._shown, self.quads = seconds, draw_timings(self._timings(renderer), self.palette)

    def _timings(self, renderer: Renderer) -> Timings:
        ms = np.array(self._frames)
        ms = np.sort(np.column_stack([ms, ms.sum(axis=1)]), axis=0)
        ranks = [len(ms) // 2, int(len(ms) * 0.99), -1]
        names = [*(phase.value for phase in PHASES), WHOLE]
        rows = dict(zip(names, ms[ranks].T.tolist(), strict=True))
        return Timings(
            rows, renderer.gpu_ms, self._calls or 0, self._process.memory_info().rss // 10**6
        )
