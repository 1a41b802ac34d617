"""Times the phases of a frame, for the benchmark and for the overlay."""

import sys
import time
from collections.abc import Callable
from enum import Enum

import numpy as np

from vrgame.maths.vector import Floats
from vrgame.sim.world import Step

# Windows counts CPU time in steps of 16 ms, so there the wall clock stands in.
PROCESS_CLOCK = time.perf_counter if sys.platform == "win32" else time.process_time
THREAD_CLOCK = time.perf_counter if sys.platform == "win32" else time.thread_time


class Phase(Enum):
    """What a frame does besides the `Step`s of its ticks."""

    INPUT = "input"
    SCENE = "scene"
    INTERFACE = "interface"
    SUBMISSION = "submission"
    SOUND = "sound"


PHASES: tuple[Phase | Step, ...] = (Phase.INPUT, *Step, *list(Phase)[1:])

Spread = dict[str, float]
"""The `median`, `p99` and `max` of some milliseconds."""


class Laps:
    """Does nothing until it is given a clock."""

    def __init__(self) -> None:
        self.clock: Callable[[], float] | None = None
        self._last = 0.0
        self._laps: list[tuple[Phase | Step, float]] = []

    def start(self) -> None:
        if self.clock:
            self._laps.clear()
            self._last = self.clock()

    def lap(self, phase: Phase | Step) -> None:
        """The time since the last lap was spent on `phase`."""
        if self.clock:
            self._laps.append((phase, self.clock()))

    def spent(self) -> dict[str, float]:
        """Milliseconds by phase since `start`."""
        spent, last = dict.fromkeys(_NAMES, 0.0), self._last
        for phase, now in self._laps:
            spent[phase._value_] += 1000 * (now - last)
            last = now
        return spent


_NAMES = tuple(str(phase.value) for phase in PHASES)


def spread(ms: Floats) -> Spread:
    median, p99, worst = np.percentile(ms, (50, 99, 100)).round(3).tolist()
    return {"median": median, "p99": p99, "max": worst}
