"""One hand on the mouse. It points past the cursor, or reaches out with its fingertip under it."""

import math

from vrgame.frame.input import Handedness
from vrgame.frontend.controllers import AIM_FROM_GRIP, Control
from vrgame.frontend.desk import STILL
from vrgame.frontend.simulator.body import RESTING, SIDES, Limb, fingertip_at, fist_at, turned_to
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import about, from_angles, from_spin, multiply, pitch_and_yaw, rotate
from vrgame.maths.vector import UP, ZERO, Vec, add, along, clamp, length, scale
from vrgame.ui.layout import main_sheet

_MENU, _FURTHEST_POINTED = main_sheet().panel, 0.9
"""The hand's ray crosses the mouse's on the menu's plane, or at most so many metres away."""
_NEAREST, _FURTHEST, _NOTCH = 0.42, 1.2, 0.03
"""Metres from the eye to the fingertip."""
_REACH_SPEED = 0.8
"""In metres a second: a finger passes through what it presses, however fast the wheel spins."""
_SHOULDER = (0.18, -0.3, 0.1)
_LONGEST_SLIDE, _LEVER = 0.2, 0.17
"""A closed fist tilts as it slides, as if on a stick that is `_LEVER` metres tall."""
_METRES_PER_COUNT, _RADIANS_PER_COUNT, _STICK_PER_COUNT = 0.0004, 0.004, 0.008
_RADIANS_PER_NOTCH = 0.1


class Arm:
    """Everything is in the seat's space."""

    def __init__(self, which: Handedness) -> None:
        self._which = which
        self.awake = False
        self.rest()

    def rest(self) -> None:
        self.latched = False
        """The grip stays closed by itself."""
        self.ray: Pose | None = None
        """From the eye, through the cursor."""
        self._wanted = self._reach = self._twist = 0.0
        self._turn = self._slid = ZERO
        self._stick = STILL

    def push(self, notches: float) -> None:
        wanted = (self._wanted or _NEAREST - _NOTCH) + notches * _NOTCH
        self._wanted = min(wanted, _FURTHEST) if wanted > _NEAREST - _NOTCH else 0.0

    def turn(self, right: float, down: float, notches: float) -> None:
        by = -down * _RADIANS_PER_COUNT, -right * _RADIANS_PER_COUNT, notches * _RADIANS_PER_NOTCH
        self._turn = add(self._turn, by)

    def slide(self, right: float, down: float, notches: float) -> None:
        self._slid = within(
            along(self._slid, (right, 0.0, down), _METRES_PER_COUNT), _LONGEST_SLIDE
        )
        self._twist += notches * _RADIANS_PER_NOTCH

    def deflect(self, right: float, down: float) -> None:
        x, y = self._stick
        moved = x + right * _STICK_PER_COUNT, y - down * _STICK_PER_COUNT, 0.0
        self._stick = within(moved, 1.0)[:2]

    def limb(self, down: set[Control], steering: bool, seconds: float, room: Pose) -> Limb:
        """`room` is `room_from_seat`. The stick springs back unless the mouse is `steering`."""
        values = dict.fromkeys(down | {Control.GRIP} if self.latched else down, 1.0)
        if Control.GRIP not in values:
            self._slid, self._twist = ZERO, 0.0
        if not steering:
            self._stick = STILL
        if steering or down - {Control.TRIGGER}:
            values[Control.THUMB_TOUCH] = 1.0
        step = _REACH_SPEED * seconds
        reach = clamp(self._wanted, self._reach - step, self._reach + step)
        self._reach = self._wanted and max(reach, _NEAREST - _NOTCH)
        aim = self._levered(self._aim()) if Control.GRIP in values else self._aim()
        return Limb(room @ aim, self.awake, values=values, stick=self._stick)

    def _levered(self, aim: Pose) -> Pose:
        right, _, back = self._slid
        heading = about(UP, pitch_and_yaw(aim.forward)[1])
        tilt = from_spin(rotate(heading, (back / _LEVER, self._twist, -right / _LEVER)), 1.0)
        fist = add(aim.apply(AIM_FROM_GRIP.position), self._slid)
        return fist_at(fist, multiply(tilt, aim.orientation))

    def _aim(self) -> Pose:
        turn, ray = Pose(orientation=from_angles(*self._turn)), self.ray
        if not ray:
            return RESTING[self._which] @ turn
        if not self._reach:
            return turned_to(RESTING[self._which], _pointed(ray)) @ turn
        spot = along(ray.position, ray.forward, self._reach)
        shoulder = Pose((_SHOULDER[0] * SIDES[self._which], *_SHOULDER[1:]))
        return fingertip_at(spot, (turned_to(shoulder, spot) @ turn).orientation, self._which)


def _pointed(ray: Pose) -> Vec:
    spot = _MENU.hit(ray)
    distance = math.dist(_MENU.point(spot), ray.position) if spot else math.inf
    return along(ray.position, ray.forward, min(distance, _FURTHEST_POINTED))


def within(offset: Vec, furthest: float) -> Vec:
    return scale(offset, furthest / max(length(offset), furthest))
