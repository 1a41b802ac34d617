"""A short circuit on a bare floor, and a sledge to go round it."""

import math
from dataclasses import replace
from functools import cache

from tests.workshop.sketches import Sketch
from vrgame.content.racing.course import Course
from vrgame.content.racing.route import Route
from vrgame.content.racing.rules import Rules
from vrgame.frame.commands import Sit
from vrgame.frame.snapshot import TICK
from vrgame.maths.vector import lerp, sub
from vrgame.sim.machines.plot import Flat
from vrgame.sim.racing.stewards import Stewards

SEAT = 1
CORNERS = (0, 0), (0, -40), (30, -60), (60, -40), (60, 20), (30, 40), (0, 20)
RULES = Rules(gates=CORNERS, width=12.0, laps=2)


def course(ground=b""):
    return Course(RULES, Route(CORNERS, closed=True), [complex(*c) for c in CORNERS], 0, ground)


@cache
def sledges():
    sketch = Sketch()
    for x in -30, -40:
        floor = sketch.add("block", (x, 0.1, 0), size=(1.6, 0.2, 2))
        sketch.add("seat", (x, 0.75, 0), on=floor)
    return sketch


class Outing:
    def __init__(self, speed=200.0, watch=lambda works, racing: None):
        self.yard, self.stewards = sledges().yard(), Stewards(course(), Flat())
        self.speed, self._watch, self._at = speed, watch, None
        self.send(Sit(0, 0, SEAT))

    @property
    def racing(self):
        return self.stewards.racing

    def send(self, command):
        assert self.stewards.takes(command, self.yard) or self.yard.takes(command)

    def wait(self, ticks):
        for _ in range(ticks):
            self.yard.step()
            self._step(self.yard.works())
        return self

    def slide(self, *points):
        """Through each [x, z] or [x, z, height]. Only the stewards see it move."""
        works, spare = self.yard.works(), 0.0
        rest = works.pose(SEAT).position
        for x, z, y in ((*point, 0.75)[:3] for point in points):
            start, self._at = self._at or (x, y, z), (x, y, z)
            leg = math.dist(start, self._at)
            while spare < leg:
                bodies = works.bodies.copy()
                bodies["position"][0] += sub(lerp(start, self._at, spare / leg), rest)
                self._step(replace(works, bodies=bodies))
                spare += self.speed * TICK
            spare -= leg
        return self

    def lap(self):
        return self.slide((0, 5), *CORNERS, CORNERS[0], (0, -9))

    def _step(self, works):
        self.stewards.step(works, self.yard)
        self._watch(works, self.racing)
