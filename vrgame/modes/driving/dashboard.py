"""What a driver's instruments read, from the works."""

import math
from typing import NamedTuple

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.stock import Job
from vrgame.content.workshop.vehicle import Vehicle
from vrgame.frame.commands import Steer
from vrgame.frame.works import Works
from vrgame.ui.instruments.ride import Dials

KM_H = 3.6
SUNK = 0.6
"""Metres of water round the wheels."""


class Readings(NamedTuple):
    charge: float | None = None
    """The mean of its batteries', if it has any."""
    spring: float = 0.0
    """How far a jump is charged."""
    grounded: bool = True
    sunk: bool = False
    slip: float = 0.0
    """M/s, of the tyre that slides most."""
    travel: float = 0.0
    """Metres, summed over its wheels."""

    @classmethod
    def of(cls, catalogue: Catalogue, works: Works, vehicle: Vehicle) -> "Readings":
        charge, rows = None, works.gauges["part"]
        if Job.BATTERY in vehicle.jobs:
            jobs = catalogue.jobs[works.design.parts["stock"][rows]]
            loads = works.gauges["load"][vehicle.is_own[rows] & (jobs == Job.BATTERY)].tolist()
            charge = sum(loads) / len(loads) if loads else 1.0
        own = vehicle.is_own[works.wheels["part"]]
        keys = "charge", "load", "wading", "slip", "travel"
        spring, load, wading, slip, travel = (works.wheels[key][own].tolist() for key in keys)
        if not load:
            return cls(charge)
        return cls(charge, max(spring), any(load), min(wading) > SUNK, max(slip), sum(travel))


def dials_of(vehicle: Vehicle, readings: Readings, controls: Steer, speed: float) -> Dials:
    charge = None if readings.charge is None else math.ceil(100 * readings.charge - 0.01)
    return Dials(
        round(speed * KM_H),
        charge,
        int(20 * readings.spring) * 5,
        controls.parking and vehicle.rolls,
        controls.lock,
        controls.clutch,
        controls.lights and Job.LIGHT in vehicle.jobs,
    )
