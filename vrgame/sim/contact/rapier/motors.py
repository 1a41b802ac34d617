"""A motor on one axis of a joint that locks nothing."""

import rapier3d

from vrgame.sim.contact.rapier.fittings import Pivot, frame

_TURN, _SLIDE = rapier3d.JointAxis.ANG_X, rapier3d.JointAxis.LIN_X


class Motor:
    """It drives the second body on the first: about or along the first frame's Y."""

    def __init__(self, pivot: Pivot, *, turns: bool) -> None:
        self._pivot, self._axis = pivot, _TURN if turns else _SLIDE

    def mount(self, mark: int, frames: list[float], *, spans: bool) -> bool:
        """Two positions and an orientation. One that `spans` drives the distance between those.

        A write wakes the bodies, so it does nothing, and returns False, if it has this mark.
        """
        pivot = self._pivot
        if pivot.user_data == mark:
            return False
        pivot.user_data = mark
        pivot.local_frame1, pivot.local_anchor2 = frame(frames[:3] + frames[6:]), frames[3:6]
        pivot.set_motor_model(self._axis, rapier3d.MotorModel.FORCE_BASED)
        if spans:
            pivot.coupled_axes = rapier3d.JointAxesMask.LIN_AXES
        return True

    def limit(self, low: float, high: float) -> None:
        self._pivot.set_limits(self._axis, low, high)

    def spring(self, stiffness: float, damping: float) -> None:
        self._pivot.set_motor(self._axis, 0.0, 0.0, stiffness, damping)

    def run(self, speed: float, damping: float, most: float) -> None:
        self._pivot.set_motor_velocity(self._axis, speed, damping)
        self._pivot.set_motor_max_force(self._axis, most)

    def impulse(self) -> float:
        """On the first body, in the last substep."""
        impulse: float = self._pivot.motor(self._axis).impulse
        return impulse
