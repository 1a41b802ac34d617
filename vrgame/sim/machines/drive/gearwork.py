"""`Gearwork`: the turning and sliding parts of a rig's live bodies, and each step's work."""

import numpy as np

from vrgame.content.workshop.gearing import MESHES_EACH, mounted_gears, pairs_among
from vrgame.frame.works import MESH
from vrgame.maths.kernels import Table, joined
from vrgame.sim.machines.drive.layout import adjust, lay_out
from vrgame.sim.machines.drive.motors import Motors
from vrgame.sim.machines.drive.orders import list_feelers, write_orders
from vrgame.sim.machines.drive.rules import carry_gears, read_meshes, write_rules
from vrgame.sim.machines.drive.tables import MEMORY, MOST_RULES, ORDER, RULE, Grip
from vrgame.sim.machines.drive.ties import sense
from vrgame.sim.machines.drive.trains import Bench, solve
from vrgame.sim.machines.drive.trees import is_live
from vrgame.sim.machines.rig import Rig

_KEPT = MEMORY.itemsize // 8
"""The words at the start of an axis that are its memory."""


class Gearwork:
    def __init__(self, rig: Rig, memory: Table) -> None:
        """In a refit, which must then `tend` it."""
        self._rig, self._masses, self._basis = rig, rig.masses, _basis(rig)
        gears = mounted_gears(rig.catalogue, rig.design)
        gears["lump"] = rig.body_of[gears["part"]]
        self._made = gears.compress(is_live(rig, gears["lump"]))
        self._gears = joined([self._made])
        self.layout = axes, ties = lay_out(rig, self._made)
        self._recall(memory)
        self._motors = Motors(rig, self.layout)

        self._rules = np.zeros(MESHES_EACH * len(self._gears) + len(ties), RULE)
        self._meshes = np.zeros(MESHES_EACH * len(self._gears), MESH)
        self._pairs = np.zeros((0, 2), np.int32)
        size = min(len(self._rules), MOST_RULES)
        indices = np.zeros(size, np.int64), np.zeros(len(axes), np.int64)
        self._bench = Bench(*indices, np.empty((size, size)), np.zeros(size))
        self._orders, self._feelers = np.zeros(len(axes), ORDER), np.zeros(len(axes), np.int64)
        self._find_meshes()

    @property
    def is_current(self) -> bool:
        """Whether the rig still has the bodies and cables that it was laid out for."""
        return self._masses is self._rig.masses and self._basis == _basis(self._rig)

    def tend(self) -> None:
        """In each refit: take up the sliders' values, keep its motors, and find frozen meshes."""
        rig = self._rig
        adjust(self.layout.ties, rig)
        self._motors.claim()
        gears = mounted_gears(rig.catalogue, rig.design)
        gears = gears.compress(~is_live(rig, rig.body_of[gears["part"]]))
        pairs = gears["part"][pairs_among(gears)]
        self._still = np.zeros(len(pairs), MESH)
        self._still["parts"] = pairs

    def before_step(self, signals: Table, powered: Table, seconds: float) -> None:
        (axes, ties), rig = self.layout, self._rig
        sense(axes, ties, signals, powered, rig.bodies, seconds)
        self._find_meshes()
        count = write_rules(self._rules, axes, ties, self._gears, self._pairs, seconds)
        rules, substeps = self._rules[:count], rig.substeps
        solve(rules, axes, self._bench, seconds, substeps)
        if count := write_orders(self._orders, axes, ties, rules, seconds, substeps):
            self._motors.give(self._orders[:count])

    def after_step(self, seconds: float, turn: int) -> None:
        if count := list_feelers(self._feelers, self.layout.axes, turn):
            self._motors.feel(self._feelers[:count], seconds / self._rig.substeps)

    def meshes(self) -> Table:
        if not len(self._gears):
            return self._still
        read_meshes(self._meshes, self._rules, self.layout.axes, self._gears, self._pairs)
        return joined([self._meshes[: len(self._pairs)], self._still])

    def memory(self) -> Table:
        kept = _words(self.layout.axes)[:, :_KEPT].compress(self.layout.axes["way"] != 0, axis=0)
        return kept.view(MEMORY).ravel()

    def _recall(self, memory: Table) -> None:
        axes = self.layout.axes
        used = np.flatnonzero(axes["way"])
        _, own, known = np.intersect1d(axes["key"][used], memory["key"], return_indices=True)
        _words(axes)[used[own], :_KEPT] = _words(memory)[known]

    def let_go(self) -> None:
        """Forget the loads and speeds that it expects, which a saved file cannot be trusted for."""
        axes = self.layout.axes
        axes["grip"], axes["rate"] = Grip.OFF, 0.0

    def _find_meshes(self) -> None:
        if len(self._gears):
            carry_gears(self._gears, self._made, self._rig.bodies)
            self._pairs = pairs_among(self._gears)


def _basis(rig: Rig) -> tuple[object, ...]:
    arenas = [(arena, arena.rows.tobytes()) for arena in rig.arenas.all]
    return arenas, rig.design.links.tobytes()


def _words(table: Table) -> Table:
    """A view that copies far faster than fields do."""
    return table.view(np.int64).reshape(len(table), table.itemsize // 8)
