"""`Bay`: which of a yard's constructions are in the ship's cargo bay, or in its ramp's way."""

import math

import numpy as np

from vrgame.content.phrase import Phrase
from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.pieces import pieces_of
from vrgame.frame.snapshot import TICK
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.sim.afoot.hatches import SWING
from vrgame.sim.afoot.interior import Interior
from vrgame.sim.landing import refusals

SLACK = 0.03
"""Metres by which a part may be in a wall, or in the shut ramp."""
SUNK = 0.45
"""And in the floor, since a wheel is taken to be where its spring would hold it unloaded."""


class Bay:
    """Designs have their parts where they are now."""

    def __init__(self, catalogue: Catalogue, interior: Interior, room: int) -> None:
        self._catalogue, self._ramp, self._size = catalogue, interior.ramp, interior.deck.ramp.box
        self._middle, half = interior.deck.room[room].at, np.array(interior.deck.room[room].box) / 2
        self._low, self._high = self._middle - half, self._middle + half
        self._reach = math.hypot(*half) + math.hypot(*self._size)

    def contents(self, design: Design, ship_from_yard: Pose) -> tuple[Table, Table]:
        """Masks of the parts of constructions that are wholly in it, and of those only partly."""
        rows, of = self._near(design, ship_from_yard), design.construction_of
        pieces = pieces_of(self._catalogue, design.parts, rows, 0.0, ship_from_yard)
        shut = self._from_ramp(design, rows, ship_from_yard, 0.0)
        middles = pieces["position"]
        is_there = ((middles > self._low) & (middles < self._high)).all(axis=1)
        is_there &= shut["position"][:, 1] > 0.0
        is_clear = (pieces["low"] > self._low - (SLACK, SUNK, SLACK)).all(axis=1)
        is_clear &= (pieces["high"] < self._high + SLACK).all(axis=1)
        is_clear &= shut["low"][:, 1] > -SLACK
        is_out, enters, leaves = design.parts["state"] != 0, *np.zeros((2, len(of)), bool)
        is_out[rows] = False
        is_out[pieces["part"][~is_clear]] = True
        enters[of[pieces["part"][is_there]]] = leaves[of[is_out]] = True
        return (enters & ~leaves)[of], (enters & leaves)[of]

    def hinders_raising(self, design: Design, ship_from_yard: Pose) -> Phrase | None:
        rows, long = self._near(design, ship_from_yard), self._size[2]
        now = self._from_ramp(design, rows, ship_from_yard, self._ramp.swing.value.angle)
        shut = self._from_ramp(design, rows, ship_from_yard, 0.0)
        is_swept = (shut["low"][:, 1] < -SLACK) & (shut["low"][:, 2] < long)
        if (is_swept & self._is_abreast(now) & (now["high"][:, 1] > 0.0)).any():
            return refusals.ACROSS_THE_RAMP
        is_in, is_astride = self.contents(design, ship_from_yard)
        if is_astride.any():
            return refusals.STICKS_OUT
        is_tied = is_in[design.links["source"]] != is_in[design.links["target"]]
        return refusals.TIED if is_tied.any() else None

    def hinders_lowering(self, design: Design, ship_from_yard: Pose) -> Phrase | None:
        """It passes through what is frozen, as everything does."""
        rows, (_, thick, long) = self._near(design, ship_from_yard), self._size
        rows = rows[design.parts["frozen"][rows] == 0]
        now = self._from_ramp(design, rows, ship_from_yard, self._ramp.swing.value.angle)
        is_close = now["high"][:, 1] > -thick - long * SWING * TICK
        is_under = now["position"][:, 1] < -thick
        return (
            refusals.UNDER_THE_RAMP if (is_close & is_under & self._is_abreast(now)).any() else None
        )

    def _near(self, design: Design, ship_from_yard: Pose) -> Table:
        parts, rows = design.parts, design.rows
        away = parts["position"][rows] - ship_from_yard.inverse().apply(self._middle)
        reach = self._reach + np.linalg.norm(parts["size"][rows], axis=1) / 2
        return np.asarray(rows[np.linalg.norm(away, axis=1) < reach])

    def _from_ramp(self, design: Design, rows: Table, ship_from_yard: Pose, angle: float) -> Table:
        """Their pieces in the ramp's space, where its top is at y = 0 and its hinge at z = 0."""
        ramp_from_yard = self._ramp.pose(angle).inverse() @ ship_from_yard
        return pieces_of(self._catalogue, design.parts, rows, 0.0, ramp_from_yard)

    def _is_abreast(self, pieces: Table) -> Table:
        """Straight over the ramp, or under it."""
        (wide, _, long), low, high = self._size, pieces["low"], pieces["high"]
        is_between = (low[:, 0] < wide / 2) & (high[:, 0] > -wide / 2)
        return np.asarray(is_between & (low[:, 2] < long) & (high[:, 2] > 0.0))
