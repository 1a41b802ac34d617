"""`Motors`: Rapier's motors on a layout's axes. An axis has none until it needs one."""

import zlib

import numpy as np

from vrgame.content.workshop.stock import Job
from vrgame.maths.kernels import Table
from vrgame.sim.contact.rapier.motors import Motor
from vrgame.sim.machines.drive.layout import Layout
from vrgame.sim.machines.drive.tables import TOLD, Way
from vrgame.sim.machines.rig import Rig


class Motors:
    def __init__(self, rig: Rig, layout: Layout) -> None:
        self._rig, (self._axes, self._ties) = rig, layout
        self._motors: dict[int, Motor] = {}
        self._claims: dict[int, tuple[int, int, int]] = {}
        self._strokes = np.zeros((len(self._axes), 4))
        """The two ends of each one's travel, and a spring's stiffness and damping."""

    def claim(self) -> None:
        """In each refit: keep those that the axes have, and mount any that is new or changed."""
        axes, ties, before = self._axes, self._ties, self._strokes.copy()
        own, is_spring = self._strokes[len(axes) - len(ties) :], ties["job"] == Job.SPRING
        out = ties["reach"] * ties["sign"] * (is_spring | (ties["job"] == Job.PISTON))
        own[:, 0], own[:, 1] = np.minimum(out, -out * is_spring), np.maximum(out, -out * is_spring)
        own[:, 2], own[:, 3] = ties["stiffness"], ties["pace"] * is_spring
        for claim in self._claims.values():
            self._rig.coupling(*claim)
        is_due = (axes["coupled"] != 0) | (axes["way"] == Way.SPAN)
        is_due[list(self._motors)] = False
        if len(rows := np.flatnonzero(is_due | (before != self._strokes).any(axis=1))):
            self._couple(rows)

    def give(self, orders: Table) -> None:
        given, motors = orders.tolist(), self._motors
        if lacking := [order[0] for order in given if order[0] not in motors]:
            self._couple(np.array(lacking))
        for axis, speed, damping, most, homing, home in given:
            motors[axis].run(speed, damping, most, homing, home)

    def feel(self, axes: Table, substep: float) -> None:
        """Note the force that each of these gave."""
        impulses = [self._motors[axis].impulse() for axis in axes.tolist()]
        self._axes["force"][axes] = np.divide(impulses, -substep)

    def _couple(self, rows: Table) -> None:
        axes, rig = self._axes.take(rows), self._rig
        self._axes["coupled"][rows] = True
        places = axes["position"] - rig.masses["anchor"][axes["bodies"]]
        anchors = np.concatenate([places, axes["orientation"]], axis=2).reshape(-1, 14)
        marks = map(zlib.crc32, np.hstack([anchors, self._strokes[rows]]))
        columns = rows, axes["key"], axes["way"], axes["bodies"], anchors, axes[TOLD]
        for mark, row, key, way, (one, other), frames, order in zip(
            marks, *(column.tolist() for column in columns), strict=True
        ):
            self._claims[row] = key, one, other
            motor = self._motors[row] = Motor(
                rig.coupling(key, one, other), frames, turns=way == Way.TURN
            )
            if motor.mount(mark + 1, spans=way == Way.SPAN):
                low, high, stiffness, damping = self._strokes[row].tolist()
                if low < high:
                    motor.limit(low, high)
                if stiffness:
                    motor.spring(stiffness, damping)
                else:
                    motor.run(*order)
