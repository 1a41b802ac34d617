"""`Rig`: a yard's bodies, as its devices see them and act on them."""

from collections.abc import Hashable, Iterable, Sequence
from typing import TypeVar

import numpy as np

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.pieces import MASS
from vrgame.frame.commands import Tuning
from vrgame.frame.snapshot import TICK, TICK_RATE
from vrgame.frame.works import BODY, STILL
from vrgame.maths.kernels import Table
from vrgame.maths.vector import ZERO, Vec, vec
from vrgame.sim.contact.rapier.fittings import Pivot
from vrgame.sim.contact.rapier.mechanism import Handle, Mechanism, relax, strain, substeps
from vrgame.sim.machines.arena import Coupled
from vrgame.sim.machines.arenas import Arenas
from vrgame.sim.machines.device import Device
from vrgame.sim.machines.plot import Plot

Kind = TypeVar("Kind", bound=Device)


class Rig:
    """Its tables are replaced, and its bodies numbered anew, only before a refit. Vectors have the
    yard's axes. Whatever is done to a body that is not live is ignored."""

    tick = TICK

    def __init__(self, catalogue: Catalogue, plot: Plot) -> None:
        self.catalogue, self.plot, self.design = catalogue, plot, Design()
        self.body_of: Table = np.zeros(0, np.int32)
        self.masses: Table = np.zeros(0, MASS)
        self.bodies: Table = np.zeros(0, BODY)
        """Fresh after every step."""
        self.arenas = Arenas(plot)
        self.devices: list[Device] = []
        self._asked: set[Coupled] = set()
        self._benched: list[tuple[Mechanism, Handle]] = []
        self._forced: list[object] = []
        self._views: dict[float, object] = {}

    @property
    def tuning(self) -> Tuning:
        return self.arenas.tuning

    @property
    def steps(self) -> int:
        """Of a tick."""
        return self.tuning.rate // TICK_RATE

    @property
    def substeps(self) -> int:
        """Of a step."""
        return substeps(self.tuning.rate, self.tuning.accuracy)

    def device(self, kind: type[Kind]) -> Kind:
        return next(each for each in self.devices if isinstance(each, kind))

    def has(self, part: int) -> bool:
        return 0 <= part < len(self.design.parts) and bool(self.design.parts["state"][part])

    def gravity(self, body: int) -> Vec:
        return self.plot.gravity(vec(self.bodies["centre"][body]))

    def weight(self, body: int) -> float:
        """The mass of its whole construction."""
        own = self.masses["construction"]
        return float(self.masses["mass"][own == own[body]].sum())

    def push(self, body: int, impulse: Vec, twist: Vec = ZERO) -> None:
        """At its centre of mass."""
        if found := self._find(body):
            found[0].push(found[1], impulse, twist)

    def force(self, body: int, force: Vec, torque: Vec = ZERO) -> None:
        """At its centre of mass, for the rest of this tick."""
        self.bear([(body, *force, *torque, True)])

    def bear(self, loads: Iterable[Sequence[float]]) -> None:
        """As `force`, of many. Each is a body, a force, a torque, and whether it wakes the body."""
        views, forced = self._views, self._forced
        for load in loads:
            if (body := load[0]) not in views:
                found = self._find(int(body))
                views[body] = found and found[0].view(found[1])
            if (view := views[body]) is not None:
                strain(view, load[1:4], load[4:7], wakes=load[7] > 0)
                forced.append(view)

    def wake(self, body: int) -> None:
        """With all that it is joined to or touches. A motor wakes nothing by itself."""
        if found := self._find(body):
            found[0].wake(found[1])

    def coupling(self, key: Hashable, one: int, other: int) -> Pivot | None:
        """A Rapier joint that locks nothing, for motors. It is the same one for as long as it is
        asked for in every refit, and both bodies last. `one` may be STILL, for the ground.

        There is none until both are live and in one arena, and a refit follows when they are.
        """
        parts = self.masses["part"]
        coupled = key, STILL if one == STILL else int(parts[one]), int(parts[other])
        arena = self.arenas.homes.get(coupled[2])
        if not arena:
            return None
        if one != STILL and coupled[1] not in arena.handles:
            if coupled[1] in self.arenas.homes:
                self.arenas.courting.append(coupled[1:])
            return None
        self._asked.add(coupled)
        return arena.coupling(coupled)

    def uncouple(self, key: Hashable) -> None:
        for arena in self.arenas.all:
            for coupled in [each for each in arena.couplings if each[0] == key]:
                arena.uncouple(coupled)

    def refit(self) -> None:
        self._asked.clear()
        self._views.clear()
        self.arenas.courting.clear()
        for device in self.devices:
            device.refit()
        for arena in self.arenas.all:
            for coupled in [each for each in arena.couplings if each not in self._asked]:
                arena.uncouple(coupled)

    def bench(self, parts: Iterable[int]) -> None:
        """Keep those live bodies, by their first parts, out of this tick's steps."""
        for part in parts:
            arena = self.arenas.homes[part]
            arena.mechanism.enable(arena.handles[part], False)
            self._benched.append((arena.mechanism, arena.handles[part]))

    def end_tick(self) -> None:
        relax(self._forced)
        for mechanism, handle in self._benched:
            mechanism.enable(handle, True)
        self._forced, self._benched = [], []

    def _find(self, body: int) -> tuple[Mechanism, Handle] | None:
        if body == STILL:
            return None
        arena = self.arenas.homes.get(part := int(self.masses["part"][body]))
        return (arena.mechanism, arena.handles[part]) if arena else None
