"""`Cab`: the seat that the player sits in, and where its controls stand."""

from typing import Any

import numpy as np

from vrgame.content.workshop.stock import Job
from vrgame.frame.commands import Command, Configure, Fly, Sit
from vrgame.frame.works import STILL, Works
from vrgame.maths.kernels import Table
from vrgame.maths.vector import ZERO, clamp, vec
from vrgame.sim.machines.device import Device
from vrgame.sim.machines.rig import Rig
from vrgame.sim.orders import sane_axes

CAB = np.dtype([("seat", "i4"), ("stabilised", "i4")])


class Cab(Device):
    def __init__(self, rig: Rig) -> None:
        super().__init__(rig)
        self.stabilised = True
        self._sit(STILL)

    @property
    def ahead(self) -> float:
        """The signal of each seat in its construction."""
        return -self.move[2]

    @property
    def steering(self) -> float:
        """That of each steering wheel, to the right. A car cannot slide, so that steers too."""
        return clamp(self.move[0] - self.turn[1], -1.0, 1.0)

    def refit(self) -> None:
        if not self._is_seat(self.seat):
            self._sit(STILL)

    def takes(self, command: Command) -> bool:
        match command:
            case Sit():
                if command.part == STILL or self._is_seat(command.part):
                    self._sit(command.part)
                return True
            case Fly() if self.seat != STILL:
                self.move, self.turn = sane_axes(command.move), sane_axes(command.turn)
                self.boost, self.fire = command.boost, command.fire
                return True
            case Configure():  # The ship hears it too.
                self.stabilised = command.stabilisers
        return False

    def show(self, works: Works) -> dict[str, Any]:
        return {"seat": self.seat} if self.seat != STILL else {}

    def tables(self) -> dict[str, Table]:
        levers = np.array([*self.move, *self.turn, self.boost, self.fire], float)
        return {"cab": np.array([(self.seat, self.stabilised)], CAB), "cab levers": levers}

    def resume(self, tables: dict[str, Table]) -> None:
        cab, levers = tables.get("cab"), tables.get("cab levers")
        if cab is not None and cab.shape == (1,) and cab.dtype.names == CAB.names:
            self.takes(Sit(0, 0, int(cab["seat"][0])))
            self.stabilised = bool(cab["stabilised"][0])
        if levers is not None and levers.shape == (8,) and levers.dtype == float:
            *axes, boost, fire = levers.tolist()
            self.takes(Fly(0, 0, vec(axes), vec(axes[3:]), boost=bool(boost), fire=bool(fire)))

    def _sit(self, seat: int) -> None:
        self.seat, self.move, self.turn, self.boost, self.fire = seat, ZERO, ZERO, False, False

    def _is_seat(self, part: int) -> bool:
        rig = self.rig
        return rig.has(part) and rig.catalogue.jobs[rig.design.parts["stock"][part]] == Job.SEAT
