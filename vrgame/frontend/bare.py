"""A hand with no controller: its ray, and the gestures that stand in for buttons."""

import math
from typing import NamedTuple

from msgspec.structs import replace

from vrgame.frame.grip import GRIP_FROM_FIST
from vrgame.frame.input import Grasp, Handedness
from vrgame.frontend.controllers import PRESS, RELEASE, Control, Curls, Reading
from vrgame.frontend.steadying import Steadied
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import facing, from_degrees, rotate
from vrgame.maths.vector import Vec, add, angle_between, smoothstep, sub, unit

_SHOULDER = (0.17, -0.22, 0.08)
"""The right one, in metres from the eyes, for someone who faces the way that the seat does."""
_PINCHED, _APART = 0.01, 0.04
"""Metres between the middles of the thumb's tip and the index finger's."""
_OPEN, _CLENCHED = 0.4, 0.8
"""The curl of the last three fingers. A relaxed hand is already a little closed."""
_TUCKED = 0.7, 0.9
"""The curl of an index finger that meets the thumb because it is in a fist, not to pinch."""
_FACING = math.radians(40)
"""How nearly a palm must face the eyes for its pinch to open the menu."""


class Skeleton(NamedTuple):
    """What the game needs of a hand's joints, in the seat's space."""

    palm: Pose
    """-Z runs to the knuckles, and +Y out of the back of the hand."""
    knuckle: Vec
    """Of the index finger. A pinch does not move it."""
    fingertip: Vec
    thumb_tip: Vec
    curls: Curls


class BareHand:
    def __init__(self, which: Handedness) -> None:
        side = self._side = 1.0 if which is Handedness.RIGHT else -1.0
        self._shoulder = (side * _SHOULDER[0], *_SHOULDER[1:])
        palm_from_fist = Pose((0.0, -0.03, -0.01), from_degrees((0, 0, side * 90)))
        self._palm_from_grip = palm_from_fist @ GRIP_FROM_FIST.inverse()
        self._ray = Steadied()
        self._pinching: Control | None = None

    def read(
        self, skeleton: Skeleton | None, told: Reading | None, eyes: Vec, time: float
    ) -> Reading | None:
        """`told` is the runtime's own reading of the hand's ray and gestures, if it has one."""
        reading = self._of_joints(skeleton, told, eyes, time) if skeleton else told
        if not reading:
            return None
        pinch = reading.values.get(Control.TRIGGER, 0.0)
        if pinch <= RELEASE:
            self._pinching = None
        elif pinch > PRESS and not self._pinching:
            # A pinch stays what it began as, so turning the wrist neither fires nor pauses.
            self._pinching = Control.SECONDARY if self._shown(reading, eyes) else Control.TRIGGER
        if self._pinching is Control.SECONDARY:
            return replace(reading, values={Control.SECONDARY: pinch})
        return reading

    def _of_joints(
        self, skeleton: Skeleton, told: Reading | None, eyes: Vec, time: float
    ) -> Reading:
        pinch = 1 - smoothstep(_PINCHED, _APART, math.dist(skeleton.fingertip, skeleton.thumb_tip))
        if told:
            pinch = max(pinch, told.values.get(Control.TRIGGER, 0.0))
        pinch *= 1 - smoothstep(*_TUCKED, skeleton.curls[1])
        if not (aim := told.seat_from_aim if told else None):
            # A ray from the shoulder has the whole arm's length to steady it.
            reach = unit(sub(skeleton.knuckle, add(eyes, self._shoulder)))
            aim = Pose(skeleton.knuckle, facing(self._ray.follow(reach, time)))
        # The index finger is left out of the fist, so that a hand on the stick can still pinch.
        fist = smoothstep(_OPEN, _CLENCHED, sum(skeleton.curls[2:]) / 3)
        return Reading(
            Grasp.BARE,
            aim,
            {Control.TRIGGER: pinch, Control.GRIP: fist},
            seat_from_grip=skeleton.palm @ self._palm_from_grip,
            fingertip=skeleton.fingertip,
            curls=skeleton.curls,
        )

    def _shown(self, reading: Reading, eyes: Vec) -> bool:
        """The palm is open, and turned to the face."""
        if not (grip := reading.seat_from_grip) or reading.values.get(Control.GRIP, 0.0) > PRESS:
            return False
        out_of_palm = rotate(grip.orientation, (-self._side, 0.0, 0.0))
        return angle_between(out_of_palm, sub(eyes, grip.position)) < _FACING
