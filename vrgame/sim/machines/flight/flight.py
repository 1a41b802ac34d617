"""`Flight`: a yard's thrusters, gyroscopes and guns.

One that has a link, a control or an idle signal of its own obeys that. The rest answer whoever sits
in their construction.
"""

from typing import Any

import numpy as np

from vrgame.content.workshop.airworthiness import drives_of
from vrgame.content.workshop.bulk import axes_of
from vrgame.content.workshop.stock import Job
from vrgame.frame.works import GAUGE, STILL, Works
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import length
from vrgame.sim.machines.device import Device
from vrgame.sim.machines.drive.drive import Drive
from vrgame.sim.machines.flight.cab import Cab
from vrgame.sim.machines.flight.computer import MOST_TRIM, Computer, Hover, Output
from vrgame.sim.machines.rig import Rig

RECOIL = 15.0
"""Newton seconds for each point of a shot's damage. In a yard, that is all that a gun does."""
TRIGGER = 0.5
VENTING = 0.15
"""How bright a thruster burns while only its vanes are at work."""

_JOBS = Job.THRUSTER, Job.GYROSCOPE, Job.GUN


class Flight(Device):
    def __init__(self, rig: Rig) -> None:
        super().__init__(rig)
        guns = [stock.gun for stock in rig.catalogue.stock]
        self._rates = np.array([gun.rate if gun else 0.0 for gun in guns])
        self._recoils = self._rates * [RECOIL * gun.damage if gun else 0.0 for gun in guns]
        self._is_mine = np.isin(rig.catalogue.jobs, _JOBS)
        self._hover, self._gauges = Hover(), np.zeros(0, GAUGE)
        self._computer: Computer | None = None
        self._seat: int | None = None
        """The one that the computer was made for, or None since a refit."""

    def refit(self) -> None:
        rig, parts, links = self.rig, self.rig.design.parts, self.rig.design.links
        self._rows = rows = np.flatnonzero(self._is_mine[parts["stock"]] & (parts["state"] != 0))
        self._seat, self._computer = None, None
        self._gauges = np.zeros(len(rows), GAUGE)
        self._gauges["part"] = rows
        if not len(rows):
            return
        self._jobs, self._bodies = rig.catalogue.jobs[parts["stock"][rows]], rig.body_of[rows]
        bound = (parts["plus"][rows] != b"") | (parts["minus"][rows] != b"")
        linked = np.isin(rows, links["target"][links["state"] != 0])
        self._own = bound | linked | (parts["idle"][rows] != 0)

        # What each does at a signal of 1, in the design's space, about its body's centre.
        drives = drives_of(rig.catalogue, parts, rows, Pose())
        forces = drives.forces - self._recoils[parts["stock"][rows]]
        centres = rig.masses["centre"][self._bodies] if len(rig.masses) else 0.0
        force = drives.directions * forces[:, None]
        twist = axes_of(parts["orientation"][rows])[:, 1] * drives.torques[:, None]
        self._wrenches = np.stack([force, np.cross(drives.arms - centres, force) + twist], axis=1)

    def before_tick(self) -> None:
        if not len(self._rows):
            self._hover = Hover()
            return
        cab, gauges, guns = self.rig.device(Cab), self._gauges, self._jobs == Job.GUN
        drive, runs = self.rig.device(Drive), self._bodies != STILL
        signals, powered = drive.signals[self._rows], drive.powered[self._rows] & runs
        if cab.seat != self._seat:
            self._board(cab.seat)
        signals = np.where(self._own, signals, cab.fire * (self._aboard & guns)) * powered
        signals = np.where(self._jobs == Job.GYROSCOPE, signals, np.maximum(signals, 0.0))
        signals = np.where(guns, signals > TRIGGER, signals)
        if signals.any():
            self._work(signals)
        if self._computer and powered[self._flown].any():
            self._hover, output = self._computer.fly(cab, self._hover)
            signals[self._flown] = self._openings(output)
        else:
            self._hover = Hover()
        gauges["powered"], gauges["signal"], gauges["load"] = powered, signals, abs(signals)
        gauges["rate"] = signals * self._rates[self.rig.design.parts["stock"][self._rows]]

    def gauges(self) -> Table:
        return self._gauges

    def show(self, works: Works) -> dict[str, Any]:
        return {"aloft": True} if self._hover.aloft and self.rig.device(Cab).seat != STILL else {}

    def tables(self) -> dict[str, Table]:
        return {"hover": np.array(self._hover, float)}

    def resume(self, tables: dict[str, Table]) -> None:
        hover = tables.get("hover")
        if hover is not None and hover.shape == (len(Hover._fields),) and hover.dtype == float:
            aloft, trim, settling = hover.clip(0.0, MOST_TRIM).tolist()
            self._hover = Hover(bool(aloft), trim, settling)

    def _board(self, seat: int) -> None:
        rig, self._seat, self._computer = self.rig, seat, None
        of = rig.design.construction_of
        self._aboard = (of[self._rows] == of[seat]) & (seat != STILL) & (self._bodies != STILL)
        self._flown = self._aboard & ~self._own & (self._jobs != Job.GUN)
        if len(drives := self._rows[self._flown]):
            self._computer = Computer(rig, seat, drives)
            ship = rig.design.pose(seat)
            self._pushes = drives_of(rig.catalogue, rig.design.parts, drives, ship).directions

    def _openings(self, output: Output) -> Table:
        thrust = np.maximum(self._pushes @ output.thrust, VENTING * length(output.thrust))
        pushes = self._jobs[self._flown] == Job.THRUSTER
        return np.minimum(np.where(pushes, thrust, length(output.torque)), 1.0)

    def _work(self, signals: Table) -> None:
        rig, working = self.rig, np.flatnonzero(signals)
        bodies, each = np.unique(self._bodies[working], return_inverse=True)
        totals = np.zeros((len(bodies), 2, 3))
        np.add.at(totals, each, self._wrenches[working] * signals[working, None, None])
        turns = rig.bodies["orientation"][bodies].tolist()
        for body, turn, (force, torque) in zip(
            bodies.tolist(), turns, totals.tolist(), strict=True
        ):
            rig.force(body, rotate(turn, force), rotate(turn, torque))
