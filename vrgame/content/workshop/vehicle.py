"""`Vehicle`: what a seat's construction has, as far as it matters to whoever sits there."""

from typing import NamedTuple

import numpy as np

from vrgame.content.workshop.airworthiness import Airworthiness, assess
from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.pieces import pieces_of
from vrgame.content.workshop.stock import Job
from vrgame.maths.kernels import Table
from vrgame.maths.vector import Vec, vec


class Vehicle(NamedTuple):
    design: Design
    seat: int
    is_own: Table
    """A mask of the design's rows."""
    others: Table | None
    """That of all other constructions, if there are any."""
    jobs: frozenset[Job]
    steering_wheel: int | None
    """The nearest to the seat."""
    middle: Vec
    """This and the next are of its box, in the seat's space."""
    half: Vec
    flight: Airworthiness | None
    """If it has a thruster."""

    @classmethod
    def of(cls, catalogue: Catalogue, design: Design, seat: int) -> "Vehicle":
        parts, constructions = design.parts, design.construction_of
        is_own = constructions == constructions[seat]
        rows = np.flatnonzero(is_own)
        others = ~is_own if len(rows) < len(design.rows) else None
        jobs = catalogue.jobs[parts["stock"][rows]]
        has = frozenset(map(Job, np.unique(jobs).tolist()))
        pieces = pieces_of(catalogue, parts, rows, 0.0, design.pose(seat).inverse())
        low, high = pieces["low"].min(axis=0), pieces["high"].max(axis=0)
        box = vec(((low + high) / 2).tolist()), vec(((high - low) / 2).tolist())
        wheels = rows[jobs == Job.STEERING]
        away = np.linalg.norm(parts["position"][wheels] - parts["position"][seat], axis=1)
        wheel = int(wheels[away.argmin()]) if len(wheels) else None
        flight = assess(catalogue, design, seat) if Job.THRUSTER in has else None
        return cls(design, seat, is_own, others, has, wheel, *box, flight)

    @property
    def rolls(self) -> bool:
        return bool(self.jobs & {Job.WHEEL, Job.ROAD_WHEEL})

    @property
    def is_driven(self) -> bool:
        """On the ground, by a driver's controls and not a pilot's."""
        return self.rolls or not self.jobs & {Job.THRUSTER, Job.GYROSCOPE}
