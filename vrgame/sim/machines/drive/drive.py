"""`Drive`: the device that works gears, motors, springs, cables, lamps and batteries."""

import numpy as np
from msgspec.structs import replace

from vrgame.frame.commands import Command, Steer, Work
from vrgame.frame.works import Works
from vrgame.maths.kernels import Table
from vrgame.sim.machines.device import Device
from vrgame.sim.machines.drive.gearwork import Gearwork
from vrgame.sim.machines.drive.meters import CHARGE, Meters
from vrgame.sim.machines.drive.tables import MEMORY, RIGID
from vrgame.sim.machines.drive.wiring import WORK, Wiring, sound_work
from vrgame.sim.machines.rig import Rig
from vrgame.sim.machines.wheels.controls import Controls

TURN = np.dtype([("steps", "i8")])
"""Decides which motors are read after a step."""


class Drive(Device):
    belongings = ("drive charges",)
    _gearwork: Gearwork
    _meters: Meters

    def __init__(self, rig: Rig) -> None:
        super().__init__(rig)
        self.signals: Table = np.zeros(0)
        """For each of the design's rows. An electric part's is 0 without power."""
        self.powered: Table = np.zeros(0, bool)
        """For each row, whether its construction has a battery with charge."""
        self.guarded: list[int] = []
        """The constructions that have been braked by their throttles, and may not reverse yet."""
        self._work, self._turn, self._seated = np.zeros(0, WORK), 0, list[Steer]()
        self._start: tuple[Table, Table] | None = np.zeros(0, MEMORY), np.zeros(0, CHARGE)
        """The memory and the charges that the next refit takes, in place of the last one's."""
        self._is_loaded = self._is_restored = False

    @property
    def draws(self) -> Table:
        """For road wheels to fill in before each step: their watts, by construction."""
        return self._meters.draws

    def refit(self) -> None:
        rig = self.rig
        if self._start:
            (memory, charges), self._start = self._start, None
            self._gearwork = Gearwork(rig, memory)
        else:
            charges = self._meters.charges()
            if not self._gearwork.is_current:
                self._gearwork = Gearwork(rig, self._gearwork.memory())
        self._gearwork.tend()
        self._meters = Meters(rig.catalogue, rig.design, self._gearwork.layout.ties, charges)
        self._meters.read(*self._gearwork.layout, 0.0)
        self._wiring = Wiring(rig.catalogue, rig.design)
        self._signal()

    def takes(self, command: Command) -> bool:
        if isinstance(command, Work):
            self._work = sound_work(command.parts, command.signals)
            self._signal()
        return isinstance(command, Work)

    def before_tick(self) -> None:
        if self._is_loaded:
            self._is_loaded = False
            self._gearwork.let_go()
        if self._seated != self._controls():
            self._signal()

    def before_step(self, seconds: float) -> None:
        if len(self._gearwork.layout.axes):
            self._gearwork.before_step(self.signals, self.powered, seconds)

    def after_step(self, seconds: float) -> None:
        if len(self._gearwork.layout.axes):
            self._turn += 1
            self._gearwork.after_step(seconds, self._turn)
        if self._meters.read(*self._gearwork.layout, seconds):
            self._signal()

    def gauges(self) -> Table:
        return self._meters.gauges

    def show(self, works: Works) -> dict[str, Table]:
        return {"meshes": meshes} if len(meshes := self._gearwork.meshes()) else {}

    def tables(self) -> dict[str, Table]:
        return {
            "drive axes": self._gearwork.memory(),
            "drive charges": self._meters.charges(),
            "drive work": self._work,
            "drive turn": np.array([(self._turn,)], TURN),
        }

    def resume(self, tables: dict[str, Table]) -> None:
        work, turn = _trusted(tables, "drive work", WORK), _trusted(tables, "drive turn", TURN)
        self._work, self._turn = (
            sound_work(work["part"], work["signal"]),
            int(turn["steps"][:1].sum()),
        )
        self._start = (
            _trusted(tables, "drive axes", MEMORY),
            _trusted(tables, "drive charges", CHARGE),
        )
        self._is_loaded = not self._is_restored
        self.refit()

    def capture(self) -> object:
        return self._gearwork.memory(), self._meters.charges()

    def restore(self, captured: object) -> None:
        """The first refit must know which of Rapier's motors to keep."""
        assert isinstance(captured, tuple)
        self._start, self._is_restored = captured, True

    def _controls(self) -> list[Steer]:
        """With no throttle where the motors are to brake."""
        of = self.rig.design.construction_of
        return [
            replace(steer, throttle=0.0) if steer.brake > 0.5 or of[seat] in self.guarded else steer
            for seat, steer in self.rig.device(Controls).by_seat().items()
        ]

    def _signal(self) -> None:
        self._seated, self.powered = self._controls(), self._meters.powered()
        self.signals = self._wiring.signals(self._work, self._seated, self.powered)
        self._meters.connect(self.signals, self.powered)


def _trusted(tables: dict[str, Table], name: str, kind: np.dtype[np.void]) -> Table:
    """None of it, unless it is of that kind and all its numbers are within reason."""
    saved = tables.get(name)
    if saved is None or saved.dtype != kind or saved.ndim != 1:
        return np.zeros(0, kind)
    is_sound = all((abs(saved[field]) <= 2 * RIGID).all() for field in kind.names or ())
    return np.ascontiguousarray(saved) if is_sound else np.zeros(0, kind)
