"""`Wheels`: the device that works road wheels, and watches plain ones."""

from typing import Any

import numpy as np

from vrgame.frame.commands import Steer
from vrgame.frame.works import GAUGE, WHEEL, Works
from vrgame.maths.kernels import Table
from vrgame.maths.vector import vec
from vrgame.sim.machines.device import Device
from vrgame.sim.machines.drive.drive import Drive
from vrgame.sim.machines.rig import Rig
from vrgame.sim.machines.wheels.controls import Controls
from vrgame.sim.machines.wheels.handling import handle
from vrgame.sim.machines.wheels.layout import NO_WHEELS, lay_out
from vrgame.sim.machines.wheels.memory import recall, remembered, trusted
from vrgame.sim.machines.wheels.pressing import meet, press
from vrgame.sim.machines.wheels.probing import Probes
from vrgame.sim.machines.wheels.rolling import deal, hang, roll
from vrgame.sim.machines.wheels.steadying import steady
from vrgame.sim.machines.wheels.tables import (
    CONTROLS,
    ROVER_MEMORY,
    SMOOTHING,
    TYRE_MEMORY,
    TYRE_STANCE,
    WRENCH,
)

_SHOWN = list(WHEEL.names or ())
_LEFT = 0.0, 0.0, 0.0, 1.0, 0.0, 0.0
"""The `CONTROLS` of a rover that nobody drives."""


class Wheels(Device):
    belongings = ("tyre stances",)

    def __init__(self, rig: Rig) -> None:
        super().__init__(rig)
        self._layout, self._wrenches = NO_WHEELS, np.zeros(0, WRENCH)
        self._laid: tuple[object, object] = None, None
        self._steers: dict[int, Steer] | None = None

    def refit(self) -> None:
        rig, before = self.rig, self._layout
        self._drive, self._controls = rig.device(Drive), rig.device(Controls)
        if self._laid[0] is not rig.design or self._laid[1] is not rig.masses:
            self._laid, self._steers = (rig.design, rig.masses), None
            self._layout = layout = lay_out(rig.catalogue, rig.design, rig.body_of, rig.masses)
            recall(layout.tyres, before.tyres, TYRE_MEMORY)
            recall(layout.rovers, before.rovers, ROVER_MEMORY)
            self._order = np.argsort(layout.tyres["part"])
            self._sprung = self._order[layout.tyres["sprung"][self._order] != 0]
            self._wrenches = np.zeros(len(rig.masses), WRENCH)
            self._orders = np.zeros((len(rig.masses) + 1, 8))
            for rover in np.flatnonzero(~layout.rovers["gravity"].any(axis=1)).tolist():
                self._acclimatise(rover)
        if len(self._layout.tyres):
            self._probes = Probes(rig, self._layout)
        self._guard()

    def before_tick(self) -> None:
        if not len(rovers := self._layout.rovers):
            return
        self._is_first, own = True, int(rovers["age"][0]) % max(len(rovers), 8)
        rovers["age"][0] = own + 1
        if own < len(rovers):
            self._acclimatise(own)
        if (steers := self._controls.by_seat()) != self._steers:
            self._steers, of = steers, self.rig.design.construction_of
            driven = {of[seat]: steer for seat, steer in steers.items()}
            rovers[CONTROLS] = [
                (s.throttle, s.steering, s.brake, s.parking, s.jump, 1.0)
                if (s := driven.get(part))
                else _LEFT
                for part in rovers["part"].tolist()
            ]

    def before_step(self, seconds: float) -> None:
        tyres, chassis, rovers = self._layout
        if not len(tyres):
            return
        rig, drive, wrenches = self.rig, self._drive, self._wrenches
        bodies, masses, assists = rig.bodies, rig.masses, self._controls.assists
        handle(rovers, tyres, bodies, drive.signals, drive.powered, assists, seconds)
        steady(rovers, tyres, bodies, masses, assists, seconds, wrenches)
        meet(chassis, rovers, tyres, bodies, masses, rig.body_of, assists, seconds)
        press(chassis, rovers, tyres, bodies, assists, seconds, wrenches)
        roll(rovers, tyres, bodies, assists, seconds, drive.draws)
        rig.bear(self._orders[: deal(wrenches, self._is_first, self._orders)].tolist())
        self._is_first = False

    def after_step(self, seconds: float) -> None:
        if len(self._layout.tyres):
            self._probes.feel(seconds, is_smooth=bool(self._controls.assists & SMOOTHING))
            hang(self._layout.rovers, self._layout.tyres, seconds)
            self._guard()

    def gauges(self) -> Table:
        if not len(self._sprung):
            return super().gauges()
        tyres, rows = self._layout.tyres, self._sprung
        gauges = np.empty(len(rows), GAUGE)
        gauges["part"] = parts = tyres["part"][rows]
        gauges["powered"], gauges["signal"] = self._drive.powered[parts], self._drive.signals[parts]
        gauges["rate"], gauges["load"] = tyres["rate"][rows], abs(tyres["effort"][rows])
        return gauges

    def show(self, works: Works) -> dict[str, Any]:
        tyres = self._layout.tyres
        return {"wheels": tyres[_SHOWN].astype(WHEEL).take(self._order)} if len(tyres) else {}

    def tables(self) -> dict[str, Table]:
        tyres, _, rovers = self._layout
        return {
            "tyres": remembered(tyres, TYRE_MEMORY),
            "tyre stances": remembered(tyres, TYRE_STANCE),
            "rovers": remembered(rovers, ROVER_MEMORY),
            "wheel forces": self._wrenches["before"].copy(),
        }

    def resume(self, tables: dict[str, Table]) -> None:
        tyres, _, rovers = self._layout
        recall(tyres, trusted(tables.get("tyres"), TYRE_MEMORY), TYRE_MEMORY)
        recall(tyres, trusted(tables.get("tyre stances"), TYRE_STANCE), TYRE_STANCE)
        recall(rovers, trusted(tables.get("rovers"), ROVER_MEMORY), ROVER_MEMORY)
        self._guard()
        forces, given = tables.get("wheel forces"), self._wrenches["before"]
        if forces is not None and forces.shape == given.shape and forces.dtype == given.dtype:
            given[:] = np.nan_to_num(forces)

    def _guard(self) -> None:
        rovers = self._layout.rovers
        self._drive.guarded = rovers["part"][rovers["guarded"] != 0].tolist()

    def _acclimatise(self, row: int) -> None:
        rover, plot = self._layout.rovers[row], self.rig.plot
        centre = vec(self.rig.bodies["centre"][rover["body"]].tolist())
        rover["gravity"], rover["air"] = plot.gravity(centre), plot.air(centre)
