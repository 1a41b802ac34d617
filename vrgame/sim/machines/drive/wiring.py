"""`Wiring`: each part's signal, from controls, seats and links."""

from collections.abc import Sequence

import numpy as np

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import MOST_PARTS, Design
from vrgame.content.workshop.stock import Job
from vrgame.frame.commands import Steer
from vrgame.maths.kernels import Table
from vrgame.sim.machines.drive.tables import is_among

LONGEST_CHAIN = 16
"""Links that a signal passes along. A ring of them carries nothing."""
ELECTRIC = (
    Job.MOTOR,
    Job.SERVO,
    Job.PISTON,
    Job.LIGHT,
    Job.THRUSTER,
    Job.GYROSCOPE,
    Job.GUN,
    Job.ROAD_WHEEL,
)
ONE_WAY = Job.BRAKE, Job.CLUTCH, Job.DIFFERENTIAL, Job.LIGHT
"""These are only off or on, so reversing one makes it be on until it is signalled."""
_ANSWERING = Job.SEAT, Job.STEERING, Job.BRAKE, Job.CLUTCH, Job.DIFFERENTIAL, Job.LIGHT
"""These answer a driver's controls: the first two always, and the rest if they have no wiring."""
_LEVERS = np.array([_ANSWERING.index(job) if job in _ANSWERING else -1 for job in Job])

WORK = np.dtype([("part", "i8"), ("signal", "f8")])


def sound_work(parts: object, signals: object) -> Table:
    """`WORK` rows for those of these that could be."""
    try:
        rows, values = np.array(parts, float), np.array(signals, float)
    except (OverflowError, TypeError, ValueError):
        rows = values = np.zeros(0)
    if rows.ndim != 1 or rows.shape != values.shape:
        return np.zeros(0, WORK)
    is_sound = (rows >= 0) & (rows < MOST_PARTS) & np.isfinite(values) & (values != 0)
    work = np.zeros(is_sound.sum(), WORK)
    work["part"], work["signal"] = rows[is_sound], values[is_sound].clip(-1.0, 1.0)
    return work


class Wiring:
    def __init__(self, catalogue: Catalogue, design: Design) -> None:
        parts, links = design.parts, design.links
        jobs = np.where(parts["state"], catalogue.jobs[parts["stock"]], Job.NONE)
        self._design, self._rows = design, np.flatnonzero(jobs)
        self._jobs, self._idle = jobs[self._rows], parts["idle"][self._rows]
        self._is_reversed = parts["reversed"][self._rows] != 0
        self._is_one_way, self._is_electric = (is_among(self._jobs, e) for e in (ONE_WAY, ELECTRIC))
        self._places = np.full(MOST_PARTS, len(self._rows))
        self._places[self._rows] = np.arange(len(self._rows))
        links = links[(links["state"] != 0) & (jobs[links["source"]] != Job.DRUM)]
        self._sources, self._targets = self._places[links["source"]], self._places[links["target"]]
        own = self._rows
        is_wired = (parts["plus"][own] != b"") | (parts["minus"][own] != b"") | (self._idle != 0)
        is_wired |= self._is_reversed
        levers = _LEVERS[self._jobs]
        self._levers = np.where(is_wired & self._is_one_way, -1, levers)

    def signals(self, work: Table, steers: Sequence[Steer], powered: Table) -> Table:
        """For each of the design's rows."""
        given = np.append(self._idle, 0.0)  # The last stands for every part that has no job.
        own, rows = given[:-1], self._rows
        if steers:
            asked = np.zeros((len(steers) + 1, len(_ANSWERING) + 1))
            asked[:-1, :-1] = [
                (s.throttle, s.steering, max(s.brake, s.parking), s.clutch, s.lock, s.lights)
                for s in steers
            ]
            of, drivers = self._design.construction_of, np.full(len(powered), -1)
            drivers[of[[s.seat for s in steers]]] = np.arange(len(steers))
            levers = asked[drivers[of[rows]], self._levers]
            # A clutch with no wiring is closed for as long as it is driven.
            is_closed = (self._levers == _ANSWERING.index(Job.CLUTCH)) & (drivers[of[rows]] >= 0)
            levers = np.where(is_closed, 1.0 - levers, levers)
            own[levers != 0] = levers[levers != 0]
        given[self._places[work["part"]]] = work["signal"]
        given[self._targets] = 0.0
        passed = np.zeros(len(given))
        passed[:-1] = self._shaped(own)
        for _ in range(LONGEST_CHAIN):
            if (given[self._targets] == passed[self._sources]).all():
                break
            given[self._targets] = passed[self._sources]
            passed[:-1] = self._shaped(own)
        signals = np.zeros(len(powered))
        signals[rows] = np.where(self._is_electric & ~powered[rows], 0.0, passed[:-1])
        return signals

    def _shaped(self, given: Table) -> Table:
        signals = np.where(self._jobs == Job.SWITCH, np.rint(given), given)
        signals = np.where(self._is_one_way, abs(signals), signals)
        return np.where(self._is_reversed, self._is_one_way - signals, signals)
