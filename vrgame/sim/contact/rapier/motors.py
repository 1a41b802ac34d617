"""A motor on one axis of a joint that locks nothing."""

import math
from functools import cached_property
from typing import Any

import rapier3d

from vrgame.sim.contact.rapier.fittings import Pivot, frame

_TURN, _SLIDE = rapier3d.JointAxis.ANG_X, rapier3d.JointAxis.LIN_X


class Motor:
    """It drives the second body on the first, about or along the Y of their anchors."""

    def __init__(self, pivot: Pivot, anchors: list[float], *, turns: bool) -> None:
        """Each anchor is a position and an orientation, in its body's frame."""
        self._pivot, self._anchors, self._turns = pivot, anchors, turns
        self._axis = _TURN if turns else _SLIDE

    def mount(self, mark: int, *, spans: bool) -> bool:
        """One that `spans` drives the distance between its anchors.

        A write wakes the bodies, so this does nothing, and returns False, if it has the same mark.
        """
        pivot = self._pivot
        if pivot.user_data == mark:
            return False
        pivot.user_data = mark
        pivot.local_frame1, pivot.local_frame2 = frame(self._anchors[:7]), self._front
        pivot.set_motor_model(self._axis, rapier3d.MotorModel.FORCE_BASED)
        if spans:
            pivot.coupled_axes = rapier3d.JointAxesMask.LIN_AXES
        return True

    def limit(self, low: float, high: float) -> None:
        self._pivot.set_limits(self._axis, low, high)

    def spring(self, stiffness: float, damping: float) -> None:
        self._pivot.set_motor(self._axis, 0.0, 0.0, stiffness, damping)

    def run(self, speed: float, damping: float, most: float, homing: float, home: float) -> None:
        """`homing` adds to the speed, for each unit of the way home."""
        pivot = self._pivot
        if homing and self._turns:
            # Rapier finds the angle by an arcsine, which is blind near half a turn.
            is_behind = math.cos(home) < 0
            pivot.local_frame2 = self._back if is_behind else self._front
            home = math.remainder(home - math.pi * is_behind, math.tau)
        pivot.set_motor(self._axis, home, speed, homing * damping, damping)
        pivot.set_motor_max_force(self._axis, most)

    def impulse(self) -> float:
        """On the first body, in the last substep."""
        impulse: float = self._pivot.motor(self._axis).impulse
        return impulse

    @cached_property
    def _front(self) -> Any:
        return frame(self._anchors[7:])

    @cached_property
    def _back(self) -> Any:
        x, y, z, w = self._anchors[10:]
        return frame([*self._anchors[7:10], -z, w, x, -y])
