"""`Controls`: where the controls of each seat that is being driven stand."""

from typing import Any

import numpy as np
from msgspec.structs import replace

from vrgame.content.workshop.stock import Job
from vrgame.frame.commands import Assist, Assists, Command, Steer
from vrgame.frame.works import STILL, Works
from vrgame.maths.kernels import Table
from vrgame.sim.machines.device import Device
from vrgame.sim.machines.flight.cab import Cab
from vrgame.sim.machines.rig import Rig
from vrgame.sim.orders import sane_axes

_SWITCHES = "parking", "jump", "lock", "clutch", "lights"
STEER = np.dtype([("part", "i8"), ("pedals", "f8", 3), *((name, "i8") for name in _SWITCHES)])


class Controls(Device):
    def __init__(self, rig: Rig) -> None:
        super().__init__(rig)
        self.assists = Assists.ALL.value
        self._given: dict[int, Steer] = {}
        self._seat = STILL

    def by_seat(self) -> dict[int, Steer]:
        """Until the player steers, a seat answers the flight controls, and parks without them."""
        cab = self.rig.device(Cab)
        if cab.seat != self._seat:
            self._given.pop(self._seat, None)
            self._seat = cab.seat
        if cab.seat == STILL or cab.seat in self._given:
            return dict(self._given)
        flown = Steer(0, 0, cab.ahead, cab.steering, parking=not cab.ahead, seat=cab.seat)
        return self._given | {cab.seat: flown}

    def refit(self) -> None:
        self._given = {seat: steer for seat, steer in self._given.items() if self._is_seat(seat)}

    def takes(self, command: Command) -> bool:
        if isinstance(command, Assist):
            self.assists = command.assists & Assists.ALL.value
        elif isinstance(command, Steer):
            self.by_seat()
            if self._is_seat(seat := self._seat if command.seat == STILL else command.seat):
                throttle, steering, brake = sane_axes(
                    (command.throttle, command.steering, command.brake)
                )
                pedals = {"throttle": throttle, "steering": steering, "brake": max(brake, 0.0)}
                self._given[seat] = replace(command, sender=0, tick=0, seat=seat, **pedals)
        return isinstance(command, Assist | Steer)

    def show(self, works: Works) -> dict[str, Any]:
        shown: dict[str, Any] = {} if self.assists == works.assists else {"assists": self.assists}
        if self.rig.device(Cab).seat != STILL:
            shown["controls"] = self.by_seat()[self._seat]
        return shown

    def tables(self) -> dict[str, Table]:
        self.by_seat()
        rows = [
            (seat, (s.throttle, s.steering, s.brake), *(getattr(s, name) for name in _SWITCHES))
            for seat, s in self._given.items()
        ]
        return {"steers": np.array(rows, STEER), "assists": np.array([self.assists])}

    def resume(self, tables: dict[str, Table]) -> None:
        steers, assists = tables.get("steers"), tables.get("assists")
        if assists is not None and assists.shape == (1,) and assists.dtype.kind == "i":
            self.takes(Assist(0, 0, int(assists[0])))
        if steers is not None and steers.dtype == STEER and steers.ndim == 1:
            for row in steers:
                switches = {name: bool(row[name]) for name in _SWITCHES}
                (throttle, steering, brake), seat = row["pedals"].tolist(), int(row["part"])
                self.takes(Steer(0, 0, throttle, steering, brake, seat=seat, **switches))

    def _is_seat(self, part: int) -> bool:
        rig = self.rig
        return rig.has(part) and rig.catalogue.jobs[rig.design.parts["stock"][part]] == Job.SEAT
