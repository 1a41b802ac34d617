"""Lowers and raises the legs: when told, for the autopilot, and by itself near a floor."""

import numpy as np

from vrgame.frame.snapshot import TICK
from vrgame.maths.vector import clamp

SECONDS = 2.0
LOW, SLOW, WARNING = 60.0, 40.0, 3.0
"""It comes down by itself under this height and this speed over the ground, or this many seconds
before it gets so low. It goes up again at twice either."""

GEAR = np.dtype([("out", "f8"), ("wanted", "i8"), ("arriving", "i8")])


class Gear:
    def __init__(self) -> None:
        self.table = np.zeros(1, GEAR)
        self.restored()

    def restored(self) -> None:
        out, wanted, arriving = self.table.item()
        self.out: float = out
        self.wanted, self._arriving = bool(wanted), bool(arriving)

    def set(self, *, wanted: bool) -> None:
        self.wanted = wanted
        self.table[0] = self.out, self.wanted, self._arriving

    def set_down(self) -> None:
        """At once."""
        self.out, self._arriving = 1.0, True
        self.set(wanted=True)

    def step(self, height: float, speed: float, sink: float, *, called: bool) -> None:
        """A pilot's own choice stands until the ship next arrives or leaves."""
        slack = 2.0 if self._arriving else 1.0
        is_low = height < slack * LOW + WARNING * max(sink, 0.0)
        arriving = called or (is_low and speed < slack * SLOW)
        if arriving != self._arriving or self.out != self.wanted:
            wanted = arriving if arriving != self._arriving else self.wanted
            self._arriving = arriving
            self.out = clamp(self.out + (TICK if wanted else -TICK) / SECONDS, 0.0, 1.0)
            self.set(wanted=wanted)
