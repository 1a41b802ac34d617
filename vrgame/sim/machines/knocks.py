"""Hears bodies strike things, for the sound of it. No tick depends on what it hears."""

from typing import Any

import numpy as np

from vrgame.frame.works import KNOCK, STILL, Works
from vrgame.maths.vector import ZERO, Vec, add, cross, dot, sub, vec
from vrgame.sim.machines.device import Device
from vrgame.sim.machines.rig import Rig

SOFTEST = 0.25
"""In metres a second."""
HEARD = 4
"""The most contacts of an arena that are looked into after a step."""
QUIET = 4
"""Ticks after a knock in which a body makes no other."""


class Knocks(Device):
    def __init__(self, rig: Rig) -> None:
        super().__init__(rig)
        self._tick, self._heard = 0, list[tuple[int, float, Vec]]()
        self._last: dict[int, int] = {}

    def refit(self) -> None:
        self._last.clear()

    def before_tick(self) -> None:
        self._tick += 1
        self._heard.clear()
        self._before = self.rig.bodies.tobytes()

    def after_step(self, seconds: float) -> None:
        for arena in self.rig.arenas.all:
            for parts, local, normal in arena.mechanism.contacts(HEARD):
                part, point = max(parts), add(local, arena.origin.position)
                body = int(self.rig.body_of[part])
                if self._tick - self._last.get(body, -QUIET) >= QUIET:
                    speed = dot(sub(*(self._velocity(each, point) for each in parts)), normal)
                    if speed > SOFTEST:
                        self._heard.append((part, speed, point))
                        self._last[body] = self._tick

    def show(self, works: Works) -> dict[str, Any]:
        heard = [knock for knock in self._heard if self.rig.has(knock[0])]
        return {"knocks": np.array(heard, KNOCK)} if heard else {}

    def _velocity(self, part: int, point: Vec) -> Vec:
        """As it was before this tick."""
        if part == STILL:
            return ZERO
        body = np.frombuffer(self._before, self.rig.bodies.dtype)[self.rig.body_of[part]]
        arm = sub(point, vec(body["centre"]))
        return add(vec(body["velocity"]), cross(vec(body["spin"]), arm))
