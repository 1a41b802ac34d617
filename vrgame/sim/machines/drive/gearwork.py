"""`Gearwork`: the turning and sliding parts of one design, and each step's work on them."""

import numpy as np

from vrgame.content.workshop.gearing import MESHES_EACH, mounted_gears, pairs_among
from vrgame.frame.works import MESH
from vrgame.maths.kernels import Table, joined
from vrgame.sim.machines.drive.layout import Layout, adjust, lay_out
from vrgame.sim.machines.drive.motors import Motors
from vrgame.sim.machines.drive.orders import list_feelers, write_orders
from vrgame.sim.machines.drive.rules import carry_gears, read_meshes, write_rules
from vrgame.sim.machines.drive.tables import MEMORY, MOST_RULES, ORDER, RULE, Grip
from vrgame.sim.machines.drive.ties import sense
from vrgame.sim.machines.drive.trains import Bench, solve
from vrgame.sim.machines.drive.trees import is_live
from vrgame.sim.machines.rig import Rig


class Gearwork:
    def __init__(self, rig: Rig, memory: Table, last: "Gearwork | None" = None) -> None:
        """In a refit. It takes over the last one's layout, if that still holds."""
        self._rig, gears = rig, mounted_gears(rig.catalogue, rig.design)
        runs = is_live(rig, rig.body_of[gears["part"]])
        self._made = gears.compress(runs)
        self._made["lump"] = rig.body_of[self._made["part"]]
        self._gears = self._made.copy()
        pairs = gears["part"][pairs_among(gears)]
        is_still = ~is_live(rig, rig.body_of[pairs[:, 0]])
        self._still = np.zeros(is_still.sum(), MESH)
        self._still["parts"] = pairs[is_still]

        self._basis = rig.masses, rig.design.attachments, rig.design.links, rig.arenas.homes
        self._live = rig.masses["live"].tobytes()
        self.layout: Layout = lay_out(rig, self._made)
        _recall(self.layout.axes, memory)
        axes, ties = self.layout
        adjust(ties, rig)
        self._motors = Motors(rig, self.layout)

        self._rules = np.zeros(MESHES_EACH * len(self._gears) + len(ties), RULE)
        self._meshes = np.zeros(MESHES_EACH * len(self._gears), MESH)
        self._pairs = pairs_among(self._gears[:0])
        size = min(len(self._rules), MOST_RULES)
        whole = np.zeros(size, np.int64), np.zeros(len(axes), np.int64)
        self._bench = Bench(*whole, np.empty((size, size)), np.zeros(size))
        self._orders, self._feelers = np.zeros(len(axes), ORDER), np.zeros(len(axes), np.int64)
        self._is_solved = False

    def before_step(self, signals: Table, powered: Table, seconds: float) -> None:
        (axes, ties), rig = self.layout, self._rig
        sense(axes, ties, signals, powered, rig.bodies, seconds)
        self._find_meshes()
        count = write_rules(self._rules, axes, ties, self._gears, self._pairs, seconds)
        rules, substeps = self._rules[:count], rig.substeps
        solve(rules, axes, self._bench, seconds, substeps)
        if count := write_orders(self._orders, axes, ties, rules, seconds, substeps):
            self._motors.give(self._orders[:count])
        self._is_solved = True

    def after_step(self, seconds: float, turn: int) -> None:
        if count := list_feelers(self._feelers, self.layout.axes, turn):
            self._motors.feel(self._feelers[:count], seconds / self._rig.substeps)

    def let_go(self) -> None:
        """Forget the loads and speeds that it expects, which a saved file cannot be trusted for."""
        axes = self.layout.axes
        axes["grip"], axes["rate"], axes["damping"] = (
            Grip.OFF,
            0.0,
            np.where(axes["coupled"], -1, 0),
        )

    def meshes(self) -> Table:
        if not len(self._gears):
            return self._still
        if not self._is_solved:
            self._find_meshes()
        read_meshes(self._meshes, self._rules, self.layout.axes, self._gears, self._pairs)
        return joined([self._meshes[: len(self._pairs)], self._still])

    def memory(self) -> Table:
        axes = self.layout.axes
        kept = axes.view(np.int64).reshape(-1, axes.itemsize // 8)[axes["way"] != 0, : len(MEMORY)]
        return np.ascontiguousarray(kept).view(MEMORY).ravel()

    def _find_meshes(self) -> None:
        if len(self._gears):
            carry_gears(self._gears, self._made, self._rig.bodies)
            self._pairs = pairs_among(self._gears)


def _recall(axes: Table, memory: Table) -> None:
    used = np.flatnonzero(axes["way"])
    _, own, known = np.intersect1d(axes["key"][used], memory["key"], return_indices=True)
    for name in MEMORY.names or ():
        axes[name][used[own]] = memory[name][known]
