"""Whether a construction would fly, and how well. It is quick enough to ask after every edit."""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np

from vrgame.content.phrase import Phrase
from vrgame.content.workshop.bulk import axes_of, bulk_of
from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.propulsion import Drives, Propulsion, propulsion_of
from vrgame.content.workshop.stock import Job
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, facing
from vrgame.maths.vector import FORWARD, Vec, unit, vec

GRAVITY = 9.81
MOST_DRIVES, MOST_GUNS = 192, 32
"""With its hull's chunks they keep a ship within the 256 mounts that any may have."""
FACING = math.cos(math.radians(30.0))
"""A gun or a thruster this near to the seat's forward faces ahead."""
FRAME = 60.0
"""The hull points of any ship, before its materials'."""
SHIELD = 30.0
"""From one battery. It grows as the square root of their number."""
INERT, SLUGGISH = 0.5, 20.0
"""M/s² ahead."""
STIFF, SLOW = math.radians(1.0), math.radians(30.0)
"""Top rates of turn."""
NOTICED = math.radians(50.0)
"""A veer, in rad/s², that makes the nose drift by two degrees a second."""

_NO_SEAT = Phrase("It needs a seat")
_NO_THRUSTER = Phrase("It needs a thruster")
_NO_BATTERY = Phrase("It needs a battery")
_NO_GYROSCOPE = Phrase("It needs a gyroscope")
_TOO_HEAVY = Phrase("It is too heavy for its thrusters")
_TOO_MANY_DRIVES = Phrase("It has over {most} thrusters and gyroscopes").filled(most=MOST_DRIVES)
_TOO_MANY_GUNS = Phrase("It has over {most} guns").filled(most=MOST_GUNS)
_UNARMED = Phrase("It has no gun that faces ahead")
_GUNS_ASIDE = Phrase("Only guns that face ahead will fire")
_NO_ENGINE = Phrase("No thruster pushes it ahead")
_OFF_CENTRE = Phrase("Its thrust is off centre, so it will veer")
_SLUGGISH = Phrase("It is sluggish: add thrust, or shed mass")
_SLOW = Phrase("It turns slowly: add a gyroscope")
_READY = Phrase("Ready to fly")


@dataclass(frozen=True, eq=False)
class Airworthiness:
    """Of one construction, with its joints held as they are. Places are in its design's space."""

    rows: Table
    """Of its parts. The next three are among them."""
    seat: int
    """Or -1."""
    drives: Table
    """Its thrusters and gyroscopes, in the order of `propulsion`'s rows."""
    guns: Table
    """Those that face ahead."""
    mass: float
    design_from_ship: Pose
    """At the centre of mass, with the seat's axes."""
    inertia: Vec
    """About those."""
    thrust: Pose | None
    """At the centre of thrust, facing the way that it pushes."""
    propulsion: Propulsion
    hull: float
    shield: float
    faults: tuple[Phrase, ...]
    """Why it cannot fly."""
    remarks: tuple[Phrase, ...]
    """What would make it fly or fight better, the gravest first."""

    @property
    def centre(self) -> Vec:
        return self.design_from_ship.position

    @property
    def flies(self) -> bool:
        return not self.faults

    @property
    def verdict(self) -> Phrase:
        return (*self.faults, *self.remarks, _READY)[0]

    @property
    def thrust_to_weight(self) -> float:
        """Ahead, on Earth."""
        return self.propulsion.ahead / GRAVITY

    @property
    def lift_to_weight(self) -> float:
        """Over 1, it hovers there."""
        return float(self.propulsion.reach[0, 1]) / GRAVITY

    @property
    def turning(self) -> float:
        """Degrees a second: the lesser of its top rates of pitch and yaw."""
        return math.degrees(self.propulsion.turn[:2].min())


def assess(
    catalogue: Catalogue, design: Design, part: int, driving: Table | None = None
) -> Airworthiness:
    """The construction that `part` is in, as flown from that if it is a seat, or else its first.

    Without the rows of those that are `driving`, all its thrusters and gyroscopes are.
    """
    parts = design.parts
    rows = np.flatnonzero(design.construction_of == design.construction_of[part])
    jobs = catalogue.jobs[parts["stock"][rows]]
    seats, guns = rows[jobs == Job.SEAT], rows[jobs == Job.GUN]
    seat = part if part in seats else int(seats[0]) if len(seats) else -1
    bulk = bulk_of(catalogue, parts, rows)
    ship = Pose(
        vec(bulk["centre"].tolist()), design.pose(seat).orientation if seat >= 0 else IDENTITY
    )
    axes = axes_of(np.array([ship.orientation]))[0]
    inertia = np.diag(axes @ bulk["inertia"] @ axes.T)

    if driving is None:
        driving = rows[(jobs == Job.THRUSTER) | (jobs == Job.GYROSCOPE)]
    drives = drives_of(catalogue, parts, driving, ship)
    propulsion = propulsion_of(drives, float(bulk["mass"]), inertia)
    armed = guns[axes_of(parts["orientation"][guns])[:, 2] @ axes[2] > FACING]
    batteries = int(np.count_nonzero(jobs == Job.BATTERY))
    toughness = np.array([material.toughness for material in catalogue.materials])
    hull = FRAME + catalogue.masses(parts)[rows] @ toughness[parts["material"][rows]] / 1e3
    has_thrust, ahead = bool(drives.forces.any()), drives.directions @ FORWARD > FACING
    faults = {
        _NO_SEAT: seat < 0,
        _NO_THRUSTER: not has_thrust,
        _NO_BATTERY: not batteries,
        _NO_GYROSCOPE: propulsion.turn.min() < STIFF,
        _TOO_HEAVY: has_thrust and propulsion.ahead < INERT,
        _TOO_MANY_DRIVES: len(driving) > MOST_DRIVES,
        _TOO_MANY_GUNS: len(guns) > MOST_GUNS,
    }
    remarks = {
        _UNARMED: not len(armed),
        _NO_ENGINE: has_thrust and not drives.forces[ahead].any(),
        _OFF_CENTRE: abs(propulsion.veer).max() > NOTICED or propulsion.kept < 0.9,
        _SLOW: STIFF <= propulsion.turn.min() < SLOW,
        _SLUGGISH: INERT <= propulsion.ahead < SLUGGISH,
        _GUNS_ASIDE: 0 < len(armed) < len(guns),
    }
    return Airworthiness(
        rows=rows,
        seat=seat,
        drives=driving,
        guns=armed,
        mass=float(bulk["mass"]),
        design_from_ship=ship,
        inertia=vec(inertia.tolist()),
        thrust=ship @ _thrust(drives, ahead & (seat >= 0)) if has_thrust else None,
        propulsion=propulsion,
        hull=float(hull),
        shield=SHIELD * math.sqrt(batteries),
        faults=tuple(phrase for phrase, holds in faults.items() if holds),
        remarks=tuple(phrase for phrase, holds in remarks.items() if holds),
    )


def main_part(catalogue: Catalogue, design: Design) -> int:
    """The first seat of the largest construction that has one, in a design that is not empty."""
    rows, of = design.rows, design.construction_of
    seats = rows[catalogue.jobs[design.parts["stock"][rows]] == Job.SEAT]
    among = seats if len(seats) else rows
    return int(among[np.bincount(of)[of[among]].argmax()])


def drives_of(catalogue: Catalogue, parts: Table, rows: Table, design_from_ship: Pose) -> Drives:
    axes = axes_of(np.array([design_from_ship.orientation]))[0]
    stock = parts["stock"][rows]
    strengths = parts["settings"][rows, _slots(catalogue)[stock]]
    jobs = catalogue.jobs[stock]
    return Drives(
        (parts["position"][rows] - design_from_ship.position) @ axes.T,
        -axes_of(parts["orientation"][rows])[:, 2] @ axes.T,
        strengths * (jobs == Job.THRUSTER),
        strengths * (jobs == Job.GYROSCOPE),
    )


@cache
def _slots(catalogue: Catalogue) -> Table:
    sliders = {Job.THRUSTER: "force", Job.GYROSCOPE: "torque"}
    return np.array([s.slot(sliders[s.job]) if s.job in sliders else 0 for s in catalogue.stock])


def _thrust(drives: Drives, ahead: Table) -> Pose:
    """Of the thrusters that push ahead or, failing those, of all."""
    forces = drives.forces * ahead if drives.forces[ahead].any() else drives.forces
    push = forces @ drives.directions
    push = push if push @ push > 1e-6 else drives.directions[forces.argmax()]
    centre = forces @ drives.arms / forces.sum()
    return Pose(vec(centre.tolist()), facing(unit(vec(push.tolist()))))
