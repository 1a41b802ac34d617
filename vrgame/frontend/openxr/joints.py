"""The joints of one tracked hand."""

import math
import struct
from typing import Any

import xr

from vrgame.frame.input import Handedness
from vrgame.frontend.bare import Skeleton
from vrgame.frontend.openxr.calls import valid_parts
from vrgame.frontend.openxr.runtime import Runtime
from vrgame.frontend.openxr.session import Session
from vrgame.frontend.openxr.tracking import Tracking
from vrgame.maths.pose import Pose

_Joint = xr.HandJointEXT
# Each joint is its flags, an orientation, a position and a radius.
_TURN, _PLACE, _STRIDE = struct.Struct("8x4f"), struct.Struct("24x3f"), 40
_POINTS = [_STRIDE * joint for joint in (_Joint.INDEX_PROXIMAL, _Joint.INDEX_TIP, _Joint.THUMB_TIP)]
_FINGERS = [
    (_STRIDE * _Joint[f"{name}_METACARPAL"], _STRIDE * _Joint[f"{name}_{bone}"], math.radians(bend))
    for name, bone, bend in (
        ("THUMB", "DISTAL", 90),
        *((name, "INTERMEDIATE", 150) for name in ("INDEX", "MIDDLE", "RING", "LITTLE")),
    )
]
"""Two bones of each, and the angle between them in a fist. A finger's last bone turns past 180°."""


class Joints:
    """A runtime may refuse at any time, as when the player withholds leave; then there are none."""

    def __init__(
        self, runtime: Runtime, session: Session, tracking: Tracking, hand: Handedness
    ) -> None:
        self._session, self._tracking = session, tracking
        # The session destroys it.
        self._tracker = xr.HandTrackerEXT()
        self._locate: Any = None
        if runtime.tracks_hands:
            wanted = xr.HandTrackerCreateInfoEXT(xr.HandEXT[hand.name])
            create = runtime.function("xrCreateHandTrackerEXT")
            if create(session.handle, wanted, self._tracker) >= 0:
                self._locate = runtime.function("xrLocateHandJointsEXT")
        self._asked = xr.HandJointsLocateInfoEXT(tracking.room)
        self._joints = (xr.HandJointLocationEXT * xr.HAND_JOINT_COUNT_EXT)()
        self._found = xr.HandJointLocationsEXT(joint_locations=self._joints)

    def locate(self) -> Skeleton | None:
        if not self._locate:
            return None
        self._asked.time = self._session.time
        if self._locate(self._tracker, self._asked, self._found) < 0 or not self._found.is_active:
            return None
        joints, seat_from_room = self._joints, self._tracking.seat_from_room
        palm = joints[_Joint.PALM]
        position, turn = valid_parts(palm.pose, palm._location_flags)
        points = [_PLACE.unpack_from(joints, offset) for offset in _POINTS]
        thumb, index, middle, ring, little = bends = [self._bend(*finger) for finger in _FINGERS]
        if not (position and turn and math.isfinite(sum(map(sum, points)) + sum(bends))):
            return None
        knuckle, fingertip, thumb_tip = map(seat_from_room.apply, points)
        curls = thumb, index, middle, ring, little
        return Skeleton(seat_from_room @ Pose(position, turn), knuckle, fingertip, thumb_tip, curls)

    def _bend(self, root: int, bone: int, closed: float) -> float:
        a, b = _TURN.unpack_from(self._joints, root), _TURN.unpack_from(self._joints, bone)
        alike = abs(a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3])
        return min(2 * math.acos(min(alike, 1.0)) / closed, 1.0)
