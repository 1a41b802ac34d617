"""`Righting`: stands the construction that the player last sat in on its wheels again."""

import cmath
import math
from collections.abc import Iterator
from itertools import islice

import numpy as np

from vrgame.content.workshop.arranging import carried
from vrgame.content.workshop.pieces import pieces_of
from vrgame.frame.commands import Command, Recover
from vrgame.frame.works import STILL, Works
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import about, from_spin, multiply, pitch_and_yaw, rotate
from vrgame.maths.vector import UP, Vec, add, along, unit, vec
from vrgame.sim.machines.device import Device
from vrgame.sim.machines.flight.cab import Cab
from vrgame.sim.machines.obstruction import is_obstructed
from vrgame.sim.machines.rig import Rig
from vrgame.sim.voyage.bearings import turn_between

DROP = 0.06
"""Metres from which it falls."""
STEEPEST = math.radians(22)
RINGS, SPOKES = (2.5, 5.0, 8.0, 12.0, 18.0, 27.0, 40.0, 60.0, 90.0), (0, 2, 6, 1, 7, 3, 5, 4)
"""Where room is looked for: so many metres away, and so many eighths of a turn from behind."""
MOST_TRIES = 12
"""Of firm, gentle spots, since asking whether one is free is slow."""
SOUNDING = 1.5
"""Metres to each side over which a slope is measured."""


class Righting(Device):
    def __init__(self, rig: Rig) -> None:
        super().__init__(rig)
        self._last = STILL

    @property
    def seat(self) -> int:
        """The one that the player is in, or was in last."""
        now = self.rig.device(Cab).seat
        return self._last if now == STILL else now

    def refit(self) -> None:
        if not self.rig.has(self._last):
            self._last = STILL

    def before_tick(self) -> None:
        self._last = self.seat

    def takes(self, command: Command) -> bool:
        if isinstance(command, Recover) and self.seat != STILL:
            seat = self._works().pose(self.seat)
            self.stand(self.seat, seat.position, pitch_and_yaw(seat.forward)[1])
        return isinstance(command, Recover)

    def stand(self, seat: int, near: Vec, heading: float) -> bool:
        """At rest, with the seat over the nearest free, firm and gentle ground. False if there is
        none, or if it is frozen."""
        rig = self.rig
        if (body := rig.body_of[seat]) == STILL or not rig.masses["live"][body]:
            return False
        works, constructions = self._works(), rig.design.construction_of
        rows = np.flatnonzero(constructions == constructions[seat])
        seat_from_yard = works.pose(seat).inverse()
        pieces = pieces_of(rig.catalogue, works.live.parts, rows, 0.0, seat_from_yard)
        low, high = vec(pieces["low"].min(axis=0)), vec(pieces["high"].max(axis=0))
        for foot, normal in islice(self._spots(near, heading), MOST_TRIES):
            turn = multiply(from_spin(turn_between(UP, normal), 1.0), about(UP, heading))
            soles = [(x, 0.0, z) for x in (low[0], high[0]) for z in (low[2], 0.0, high[2])]
            sunk = -min(rig.plot.gap(add(foot, rotate(turn, sole))) for sole in soles)
            move = Pose(along(foot, normal, max(sunk, 0.0) + DROP - low[1]), turn) @ seat_from_yard
            if not is_obstructed(rig.catalogue, rig.plot, carried(works.live, move, rows), rows):
                self._move(np.unique(rig.body_of[rows]), move)
                return True
        return False

    def tables(self) -> dict[str, Table]:
        return {"last seat": np.array([self._last], np.int32)}

    def resume(self, tables: dict[str, Table]) -> None:
        last = tables.get("last seat")
        if last is not None and last.shape == (1,) and last.dtype == np.int32:
            self._last = int(last[0])
            self.refit()

    def _works(self) -> Works:
        return Works(self.rig.design, self.rig.body_of, self.rig.bodies)

    def _spots(self, near: Vec, heading: float) -> Iterator[tuple[Vec, Vec]]:
        """Each on the ground, with its normal."""
        plot = self.rig.plot
        ways = (cmath.rect(r, heading + n * math.pi / 4) for r in RINGS for n in SPOKES)
        for way in (0j, *ways):
            point = add(near, (way.imag, 0.0, way.real))
            foot = along(point, UP, -plot.gap(point))
            if plot.bears(foot):
                x, z = (
                    plot.gap(along(foot, axis, SOUNDING)) - plot.gap(along(foot, axis, -SOUNDING))
                    for axis in ((1.0, 0.0, 0.0), (0.0, 0.0, 1.0))
                )
                normal = unit((x, 2 * SOUNDING, z))
                if normal[1] > math.cos(STEEPEST):
                    yield foot, normal

    def _move(self, own: Table, move: Pose) -> None:
        rig, bodies = self.rig, self.rig.bodies
        for key in "position", "centre":
            bodies[key][own] = np.transpose(move.apply(bodies[key][own].T))
        turned = multiply(move.orientation, bodies["orientation"][own].T)
        bodies["orientation"][own] = np.transpose(turned)
        bodies["velocity"][own] = bodies["spin"][own] = 0.0
        castings = {part: rig.arenas.castings[part] for part in rig.masses["part"][own].tolist()}
        rig.arenas.dismiss(castings)
        rig.arenas.renumber(rig.body_of, rig.masses, bodies)
        rig.arenas.admit(castings)
        rig.refit()
