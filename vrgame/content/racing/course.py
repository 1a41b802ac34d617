"""`Course`: where a level's race goes, in its yard."""

import hashlib
import math
from typing import TYPE_CHECKING, NamedTuple

import msgspec
import numpy as np

from vrgame.content.fields import FieldError
from vrgame.content.racing.route import Route
from vrgame.content.racing.rules import USUAL_GATES, Rules
from vrgame.errors import BadInputError, unknown

if TYPE_CHECKING:
    from vrgame.content.level import Level

LONGEST_LAP = 1800.0
"""Seconds after which a lap is given up."""
LONGEST_COURSE, CLOSEST = 20_000.0, 12.0
HEADROOM = 0.45
"""Under a gate's beam, as a share of its width."""
MODELS = "race-gate", "race-gantry", "race-lamp", "race-chequers"
GATE_MODEL, LINE_MODEL, LAMP_MODEL, CHEQUERS_MODEL = MODELS
MODELLED_WIDTH = 16.0


class Gate(NamedTuple):
    spot: complex
    heading: float
    """To the left of -Z."""


class Course:
    def __init__(
        self,
        rules: Rules,
        route: Route,
        spots: list[complex],
        road: float = 0.0,
        ground: bytes = b"",
    ) -> None:
        """`spots` are the gates'. `ground` is all else that a lap depends on."""
        self.route, self._marks = route, [route.nearest(spot) for spot in spots]
        self.width, self.laps, self.countdown = rules.width, rules.laps, rules.countdown
        self.road = min(road, rules.width)
        """How wide a way is known to be clear."""
        ways = route.ways[route.index(np.array(self._marks))].tolist()
        self.gates = tuple(map(Gate, spots, (math.atan2(-way.real, -way.imag) for way in ways)))
        gates = repr(((np.round(spots, 2) + 0.0).tolist(), self.width)).encode()
        self.digest = hashlib.sha256(gates + ground).hexdigest()
        """Laps can be compared only while it stays the same."""

    @property
    def models(self) -> list[str]:
        """Of each gate."""
        return [LINE_MODEL, *[GATE_MODEL] * (len(self.gates) - 1)]

    def is_by(self, gate: int, spot: complex) -> bool:
        """Whether the stretch that is nearest to the spot is that gate's."""
        apart = (self.route.nearest(spot) - self._marks[gate]) % self.route.length
        return min(apart, self.route.length - apart) < self.width


def course_of(level: "Level") -> Course:
    """Of one that has a race. Raises `FieldError`."""
    from vrgame.content.landscaping import checking, curves, mapfile  # A battle loads none of it.

    rules, place, key = level.race, level.place, "path"
    assert rules
    try:
        file = checking.load_map(place.map) if place.map else None
    except BadInputError as error:
        raise FieldError(("place", "map"), str(error)) from None
    if rules.gates:
        key, spots = "gates", [complex(*spot) for spot in rules.gates]
        _check_spacing(spots, key)
        path = mapfile.Path(points=rules.gates, width=rules.width, closed=True)
    elif not file:
        raise FieldError(("race", key), "it needs a 'map' in [place]")
    elif rules.path not in file.paths:
        raise FieldError(("race", key), unknown("path", rules.path or "", tuple(file.paths)))
    elif not (path := file.paths[rules.path]).closed:
        raise FieldError(("race", key), f"{rules.path!r} is not closed, so it has no laps")
    curve = curves.curve_of(path)
    if curve.length > LONGEST_COURSE:
        raise FieldError(("race", key), f"a lap is at most {LONGEST_COURSE / 1000:.0f} km long")
    route = Route(curve.points[:-1, ::2], closed=True)
    if not rules.gates:
        count = rules.checkpoints or USUAL_GATES
        spots = [route.at(route.length * gate / count) for gate in range(count)]
        _check_spacing(spots, "checkpoints")
    where = place.latitude, place.longitude, place.heading, file or level.player.position
    ground = msgspec.json.encode((place.system, place.body, *where))
    return Course(rules, route, spots, 0.0 if rules.gates else path.width, ground)


def _check_spacing(spots: list[complex], key: str) -> None:
    for gate, spot in enumerate(spots):
        if abs(spot - spots[gate - 1]) < CLOSEST:
            cause = f"two gates in a row, at [{spot.real:.0f}, {spot.imag:.0f}], are"
            raise FieldError(("race", key), f"{cause} under {CLOSEST:.0f} m apart")
