"""`Course`: where a level's race goes, in its yard."""

import hashlib
import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from vrgame.content.place import Place
from vrgame.content.racing.route import Route
from vrgame.content.racing.rules import Rules

LONGEST_LAP = 1800.0
"""Seconds after which a lap is given up."""
HEADROOM = 0.45
"""Under a gate's beam, as a share of its width."""
GATE_MODEL, LINE_MODEL, LAMP_MODEL = MODELS = "race-gate", "race-gantry", "race-lamp"
MODELLED_WIDTH = 16.0


class Gate(NamedTuple):
    spot: complex
    heading: float
    """To the left of -Z."""


class Course:
    def __init__(self, rules: Rules, route: Route, marks: list[float], ground: str = "") -> None:
        """`marks` say how far along each gate is. `ground` is all else that a lap depends on."""
        self.route, self._marks = route, marks
        self.width, self.laps, self.countdown = rules.width, rules.laps, rules.countdown
        ways = route.ways[route.index(np.array(marks))].tolist()
        headings = [math.atan2(-way.real, -way.imag) for way in ways]
        self.gates = tuple(map(Gate, map(route.at, marks), headings))
        spots = np.round([gate.spot for gate in self.gates], 2) + 0.0
        self.digest = hashlib.sha256(
            repr((spots.tolist(), self.width, ground)).encode()
        ).hexdigest()
        """Laps can be compared only while it stays the same."""

    def is_by(self, gate: int, spot: complex) -> bool:
        """Whether the stretch that is nearest to the spot is that gate's."""
        apart = (self.route.nearest(spot) - self._marks[gate]) % self.route.length
        return min(apart, self.route.length - apart) < self.width


@lru_cache(4)
def course_of(rules: Rules, place: Place) -> Course:
    """Raises `FieldError`."""
    route = Route(rules.gates, True)
    return Course(rules, route, [route.nearest(complex(*spot)) for spot in rules.gates])
