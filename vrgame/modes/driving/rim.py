"""A steering wheel that tracked hands take hold of and turn. All is in the viewer's space."""

import math
from typing import NamedTuple

from msgspec import structs

from vrgame.content.settings import Controls
from vrgame.content.workshop.stock import Stock
from vrgame.frame.input import Button, FrameInput, Handedness
from vrgame.frame.sound import Sound
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import about, from_degrees
from vrgame.maths.vector import FORWARD, Vec, clamp, sub, vec
from vrgame.modes.cockpit.answers import Answers, Feel
from vrgame.modes.cockpit.arm import GRASP, Arm
from vrgame.modes.cockpit.cockpit import LEAVE, TAKE
from vrgame.present.riding.attitude import nearer_way

CENTRE, STOP = Feel(Sound.DETENT, 0.2, 0.015, 1.4), Feel(Sound.DETENT, 0.8, 0.05, 0.7)
NOTCH = 0.04
"""How far from the centre, or from a stop, it must go before that is felt again."""
THICKNESS = 0.1
"""Of the rim's tube, in the rim's outer radius."""
HUB = 0.05
"""Metres from the axis within which a hand has no leverage."""


class Rim(NamedTuple):
    pose: Pose
    """Of its middle while it steers straight, with +Z towards the driver."""
    radius: float
    lock: float
    """Radians to either stop."""

    @classmethod
    def of(cls, stock: Stock, part: Pose, size: Vec) -> "Rim | None":
        if not (moving := stock.moving) or not moving.angle:
            return None
        at = vec([share * side for share, side in zip(moving.at, size, strict=True)])
        radius = stock.size[0] / 2 * (1 - THICKNESS)
        return cls(part @ Pose(at, from_degrees(moving.turn)), radius, math.radians(moving.angle))

    def distance(self, point: Vec) -> float:
        x, y, z = self.pose.inverse().apply(point)
        return math.hypot(math.hypot(x, y) - self.radius, z)


class Grips:
    def __init__(self) -> None:
        self._arms = Arm(Handedness.LEFT), Arm(Handedness.RIGHT)
        self.let_go()

    def let_go(self) -> None:
        self.places: dict[Handedness, float] = {}
        """Where on the rim each hand holds, in radians clockwise from the top."""
        self.steering: float | None = None
        self._hub_from_room, self._lever = Pose(), math.nan
        self._turned, self._notch = 0.0, math.nan
        self._spent: frozenset[Button] = frozenset()

    def read(
        self, frame: FrameInput, rim: Rim, steering: float, controls: Controls, answers: Answers
    ) -> FrameInput:
        """`steering` is where the wheel stands. Gives what is left of the frame."""
        fists = {hand.which: g.position for hand in frame.hands if (g := hand.seat_from_grip)}
        self._spent &= frame.held - frame.pressed
        before = set(self.places)
        for arm in self._arms:
            self._grip(arm, fists.get(arm.which), frame, rim, steering, controls, answers)
        if not before:
            self._turned, self._notch = steering, math.nan
        if set(self.places) != before:
            # Hands turn about where the hub then was, so a rover that tilts under a level view
            # does not steer itself.
            self._hub_from_room, self._lever = rim.pose.inverse(), math.nan
        self.steering = self._turn(fists, rim, answers) if self.places else None
        used = self._spent
        return structs.replace(frame, held=frame.held - used, pressed=frame.pressed - used)

    def holder(self, which: Handedness, rim: Rim) -> Pose | None:
        """Of the piece of the rim that a hand has, which runs along its Y."""
        if (place := self.places.get(which)) is None:
            return None
        side = 1.0 if which is Handedness.RIGHT else -1.0
        turn = about(FORWARD, place + (self.steering or 0.0) * rim.lock - side * math.pi / 2)
        return rim.pose @ Pose(orientation=turn) @ Pose((side * rim.radius, 0.0, 0.0))

    def _grip(
        self,
        arm: Arm,
        fist: Vec | None,
        frame: FrameInput,
        rim: Rim,
        steering: float,
        controls: Controls,
        answers: Answers,
    ) -> None:
        squeezed, which = arm.grip in frame.pressed, arm.which
        if which in self.places:
            if not fist or (squeezed if controls.grip_toggle else arm.grip not in frame.held):
                del self.places[which]
                self._spent |= frame.pressed & {arm.grip}
                answers.give(which, LEAVE, rim.pose.position)
        elif fist and squeezed and (controls.grip_anywhere or rim.distance(fist) < GRASP):
            x, y, _ = rim.pose.inverse().apply(fist)
            self.places[which] = math.atan2(x, y) - steering * rim.lock
            self._spent |= {arm.grip}
            answers.give(which, TAKE, rim.pose.position)

    def _turn(self, fists: dict[Handedness, Vec], rim: Rim, answers: Answers) -> float:
        """One hand turns it about its hub, and two by the line between them."""
        points = [self._hub_from_room.apply(fists[which]) for which in self.places]
        x, y, _ = sub(*points) if len(points) == 2 else points[0]
        lever = math.atan2(x, y) if math.hypot(x, y) > HUB else math.nan
        if not math.isnan(step := lever - self._lever):
            # Past a stop the hands run on a little, so that coming back finds the same centre.
            self._turned = clamp(self._turned + nearer_way(step) / rim.lock, -1.5, 1.5)
        self._lever = lever
        was, now = self.steering, clamp(self._turned, -1.0, 1.0)
        if abs(now - self._notch) > NOTCH:
            self._notch = math.nan
        if was is not None and math.isnan(self._notch) and (was * now < 0 or abs(now) == 1):
            self._notch = round(now)
            for which in self.places:
                answers.give(which, STOP if self._notch else CENTRE, rim.pose.position)
        return now
