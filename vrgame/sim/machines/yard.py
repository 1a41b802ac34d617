"""One yard's constructions, which can be stepped with no world round them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.deltas import applied, grown
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.patches import Delta
from vrgame.content.workshop.soundness import fault_in
from vrgame.frame.commands import ACCURACIES, RATES, Command, Edit, Tune, Tuning
from vrgame.frame.works import Works
from vrgame.maths.kernels import Table, joined
from vrgame.maths.vector import Vec
from vrgame.sim.contact.rapier.scenery import Fixture
from vrgame.sim.machines.arenas import PERIOD, Arenas
from vrgame.sim.machines.castings import Casting
from vrgame.sim.machines.devices import DEVICES
from vrgame.sim.machines.foundry import Backlog, Foundry
from vrgame.sim.machines.obstruction import is_obstructed
from vrgame.sim.machines.plot import Plot
from vrgame.sim.machines.rebuilding import Touched, rebuild, resume_bodies, touched_by
from vrgame.sim.machines.rig import Rig
from vrgame.sim.machines.righting import Righting
from vrgame.sim.machines.solids import Solids

CROWD = 32
"""More new bodies than this take their first step, which is a long one, a tick after they come."""

CLOCK = np.dtype([("phase", "i4"), ("rate", "i4"), ("accuracy", "f8")])


class CapturedRig(NamedTuple):
    design: Design
    body_of: Table
    masses: Table
    arenas: Arenas
    backlog: Backlog
    tables: dict[str, Table]
    devices: tuple[object, ...]


class Yard:
    _phase: int
    _is_stale: bool
    """The devices are owed a refit."""
    _shown: Table | None
    """The copy of the bodies that snapshots share, until one moves."""

    def __init__(self, catalogue: Catalogue, plot: Plot, design: Design | None = None) -> None:
        """The design must be sound."""
        self._start(catalogue, plot)
        if design and len(design.parts):
            everything = np.ones(len(design.parts), bool)
            rebuild(self.rig, self._foundry, design, Touched(everything, everything, everything))
            self._admit(self._foundry.finish())

    @property
    def design(self) -> Design:
        return self.rig.design

    def takes(self, command: Command) -> bool:
        if isinstance(command, Edit):
            self._edit(command.delta)
        elif isinstance(command, Tune):
            self._tune(command.tuning)
        else:
            self._refit()
            return any(device.takes(command) for device in self.rig.devices)
        return True

    def step(self) -> None:
        """One tick."""
        rig = self.rig
        new = self._admit(self._foundry.work()) if self._foundry.backlog.orders else []
        self._phase = (self._phase + 1) % PERIOD
        self._is_stale |= rig.arenas.survey(self._phase)
        self._refit()
        if not len(rig.design.parts):
            return
        if len(new) > CROWD:
            rig.bench(new)
        seconds, devices = 1 / rig.tuning.rate, rig.devices
        for device in devices:
            device.before_tick()
        for _ in range(rig.steps):
            for device in devices:
                device.before_step(seconds)
            for arena in rig.arenas.all:
                if arena.step(rig.masses, rig.bodies):
                    self._shown = None
            for device in devices:
                device.after_step(seconds)
        rig.end_tick()

    def works(self) -> Works:
        self._refit()
        rig = self.rig
        if self._shown is None:
            self._shown = grown(rig.bodies)
        gauges = joined([device.gauges() for device in rig.devices])
        works = Works(rig.design, rig.body_of, self._shown, gauges, tuning=rig.tuning)
        fields: dict[str, Any] = {}
        for device in rig.devices:
            fields |= device.show(works)
        return replace(works, **fields) if fields else works

    def stand(self, seat: int, near: Vec, heading: float) -> bool:
        """As `Righting.stand`."""
        self._refit()
        self._shown = None
        return self.rig.device(Righting).stand(seat, near, heading)

    def obstructed(self, design: Design, parts: Table) -> bool:
        """Whether these would be inside the ground or another construction, if they were unfrozen
        where `design` has them. It changes nothing that a tick depends on."""
        return is_obstructed(self.rig.catalogue, self.rig.plot, design, parts)

    def solids(self, point: Vec, reach: float) -> Sequence[Fixture]:
        """What a walker there could bump into. The same object while none of it has moved."""
        return self._solids.near(point, reach)

    def tables(self) -> dict[str, Table]:
        """All but the design and Rapier's own memory that a tick depends on, to hash and save."""
        self._refit()
        tuning = self.rig.tuning
        clock = np.array([(self._phase, tuning.rate, tuning.accuracy)], CLOCK)
        tables = {"bodies": self.rig.bodies, "clock": clock}
        for device in self.rig.devices:
            tables |= device.tables()
        return tables

    def resume(self, tables: dict[str, Table]) -> None:
        """In a new yard of the same design. Any table or field may be missing."""
        clock = tables.get("clock", np.zeros(0, CLOCK))
        if len(clock) == 1 and set(clock.dtype.names or ()) >= set(CLOCK.names or ()):
            self._phase = int(clock["phase"][0]) % PERIOD
            self._tune(Tuning(int(clock["rate"][0]), float(clock["accuracy"][0])))
        if "bodies" in tables:
            resume_bodies(self.rig, tables["bodies"])
        self._resume_devices(tables)

    def belongings(self) -> dict[str, Table]:
        """What its devices remember of single parts."""
        tables = self.tables()
        return {name: tables[name] for device in self.rig.devices for name in device.belongings}

    def adopt(self, belongings: dict[str, Table]) -> None:
        """Those of parts that have just come from another yard. Any field may be missing."""
        tables = self.tables()
        for device in self.rig.devices:
            names = [name for name in device.belongings if len(belongings.get(name, ()))]
            for name in names:
                own, new = tables[name], np.zeros(len(belongings[name]), tables[name].dtype)
                for key in set(new.dtype.names or ()) & set(belongings[name].dtype.names or ()):
                    new[key] = belongings[name][key]
                both = joined([own[~np.isin(own["part"], new["part"])], new])
                tables[name] = both[np.argsort(both["part"], kind="stable")]
            if names:
                device.resume(tables)

    def capture(self) -> object:
        """Between ticks."""
        rig, tables = self.rig, {name: table.copy() for name, table in self.tables().items()}
        kept = rig.design, rig.body_of, grown(rig.masses), rig.arenas.twin(rig.plot)
        devices = tuple(device.capture() for device in rig.devices)
        return CapturedRig(*kept, self._foundry.backlog, tables, devices)

    def restore(self, captured: object) -> None:
        """It goes on exactly as the captured one would."""
        assert isinstance(captured, CapturedRig)
        self._start(self.rig.catalogue, self.rig.plot, captured.backlog)
        rig, tables = self.rig, {name: table.copy() for name, table in captured.tables.items()}
        rig.design, rig.body_of = captured.design, captured.body_of
        rig.masses, rig.bodies = grown(captured.masses), tables["bodies"]
        rig.arenas, self._phase = captured.arenas.twin(rig.plot), int(tables["clock"]["phase"][0])
        rig.arenas.renumber(rig.body_of, rig.masses, rig.bodies)
        for device, own in zip(rig.devices, captured.devices, strict=True):
            device.restore(own)
        self._resume_devices(tables)

    def _start(self, catalogue: Catalogue, plot: Plot, backlog: Backlog | None = None) -> None:
        self.rig = rig = Rig(catalogue, plot)
        rig.devices += [kind(rig) for kind in DEVICES]
        self._foundry, self._solids = Foundry(catalogue, backlog), Solids(rig)
        self._phase, self._is_stale, self._shown = 0, True, None

    def _edit(self, delta: Delta) -> None:
        try:
            design = applied(self.design, delta)
        except ValueError:
            return
        if not fault_in(design, self.rig.catalogue):
            rebuild(self.rig, self._foundry, design, touched_by(delta, self.design, design))
            self._is_stale, self._shown = True, None

    def _tune(self, tuning: Tuning) -> None:
        is_sound = tuning.rate in RATES and ACCURACIES[0] <= tuning.accuracy <= ACCURACIES[-1]
        if is_sound and tuning != self.rig.tuning:
            self.rig.arenas.tune(tuning)
            self._is_stale = True

    def _admit(self, batches: Iterable[dict[int, Casting]]) -> list[int]:
        """Returns the first parts of the bodies that were not live before."""
        new = []
        for castings in batches:
            new += [part for part in castings if part not in self.rig.arenas.homes]
            self.rig.arenas.admit(castings)
            self.rig.masses["live"][self.rig.body_of[list(castings)]] = True
            self._is_stale = True
        return new

    def _refit(self) -> None:
        if self._is_stale:
            self._is_stale = False
            self.rig.refit()

    def _resume_devices(self, tables: dict[str, Table]) -> None:
        self._is_stale, self._shown = True, None
        self._refit()
        for device in self.rig.devices:
            device.resume(tables)
