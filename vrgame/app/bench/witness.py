"""What went on in the timed frames, so that a report shows that its scene is what it claims."""

import gc
import math
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import psutil

from vrgame.app.laps import THREAD_CLOCK
from vrgame.app.sortie import Sortie
from vrgame.app.tally import Report
from vrgame.content.parts import Role
from vrgame.frame.snapshot import NOBODY, TICK_RATE, Happening
from vrgame.maths.vector import dot, sub, unit, vec

IN_VIEW = math.cos(math.radians(35.0))
"""From the nose: well inside what both eyes see."""
STATIONS = 7
"""Evenly spaced moments at which the course of a scene is reported."""


class Witness:
    def __init__(self, sortie: Sortie) -> None:
        self._sortie, self._session = sortie, sortie.session
        self._roles = sortie.session.world.fleet.tables.kinds["role"]
        self._rebases = sortie.session.tally.origin.rebases
        self._wrecks: list[float] = []
        self._censuses: list[dict[str, int]] = []

    def watch(self) -> None:
        """Call after every frame."""
        latest, seat = self._session.latest, self._sortie.moment.level_from_seat
        deaths = latest.events[latest.events["what"] == Happening.DEATH]
        for place in deaths["position"][self._roles[deaths["kind"]] == Role.CAPITAL]:
            if dot(unit(sub(vec(place), seat.position)), seat.forward) > IN_VIEW:
                self._wrecks.append(round(latest.tick / TICK_RATE, 2))

    def take_census(self) -> None:
        latest = self._session.latest
        flying = latest.ships[latest.ships["handle"] != NOBODY]
        ships = flying[self._roles[flying["kind"]] != Role.ROCK]
        counts = {
            "ships": len(ships),
            "radius_m": round(np.linalg.norm(ships["position"], axis=1).max(initial=0.0)),
            "asteroids": len(flying) - len(ships),
            "bolts": len(latest.bolts),
            "peak_mb": psutil.Process().memory_info().rss // 10**6,
        }
        self._censuses.append(counts)

    def report(self) -> Report:
        rebases = self._session.tally.origin.rebases - self._rebases
        censuses = self._censuses
        most = {key: max(census[key] for census in censuses) for key in censuses[0]}
        stations = [censuses[round(i)] for i in np.linspace(0, len(censuses) - 1, STATIONS)]
        course = {
            key: [census[key] for census in stations] for key in ("ships", "bolts", "peak_mb")
        }
        course["mb"] = course.pop("peak_mb")
        return most | {"rebases": rebases, "wrecks_at_s": self._wrecks, "course": course}


@contextmanager
def collections_timed() -> Iterator[list[float]]:
    """A list that gains the milliseconds of each garbage collection."""
    spent: list[float] = []

    def notice(phase: str, _: dict[str, int]) -> None:
        now = 1000 * THREAD_CLOCK()
        spent.append(now if phase == "start" else now - spent.pop())

    gc.callbacks.append(notice)
    try:
        yield spent
    finally:
        gc.callbacks.remove(notice)
