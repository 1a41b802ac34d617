"""A tracked player's room, and where in it the walker's body stands.

The head is never moved. The body is sent after it, and whatever a wall leaves of that is
`astray`. The "seat" of instruments and menus drifts along after the head.
"""

import math

from vrgame.frame.input import FrameInput
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import about, pitch_and_yaw, rotate
from vrgame.maths.vector import UP, Vec, add, length, lerp, scale, sub

NECK = 0.0, -0.08, 0.08
"""From the eyes. A head that only turns or nods leaves this where it is, and takes no step."""
JUMP = 0.25
"""Metres. A head that goes farther in one frame has been recentred."""
DUCKED = 0.35
"""Metres below its rest at which a head is crouching."""
ASIDE, RISING, SITTING = 0.2, 1.0, 8.0
"""A head so many metres above its rest for so many seconds has left a chair, and one as far
below for so many has taken one."""
SLACK = math.radians(20)
"""How far the head turns before the instruments come round after it."""
DOWNCAST = -0.4
"""A look that points lower than this leaves them where they are."""
TRAILING = 0.2
"""The time constant with which they follow."""
_STEEP = 0.9


def heading_of(head: Pose) -> float:
    """Its yaw. Looking at the feet, the crown points the way; at the zenith, the chin."""
    ahead = head.forward
    if abs(ahead[1]) > _STEEP:
        ahead = scale(rotate(head.orientation, UP), -ahead[1])
    return pitch_and_yaw(ahead)[1]


class Room:
    def __init__(self, head: Pose) -> None:
        self.head = head
        self.anchor = self._under_neck()
        """The place that is above the feet, at the height of the resting eyes."""
        self.room_from_seat = Pose()
        self._yaw = self._aside = 0.0
        self.face()

    @property
    def astray(self) -> Vec:
        """From the body to under the head."""
        x, _, z = sub(self._under_neck(), self.anchor)
        return x, 0.0, z

    @property
    def ducked(self) -> bool:
        return self.head.position[1] < self.anchor[1] - DUCKED

    def follow(self, frame: FrameInput, seconds: float) -> bool:
        """Take in a frame in the room's space. True if the floor had to be put elsewhere."""
        astray, before, self.head = self.astray, self.head, frame.head
        if length(sub(self.head.position, before.position)) > JUMP + 3.0 * seconds:
            self.anchor = sub(self._under_neck(), astray)
            self.face()
            return True
        height = self.head.position[1]
        rise = height - self.anchor[1]
        self._aside = self._aside + seconds if abs(rise) > ASIDE else 0.0
        if self._aside > (RISING if rise > 0 else SITTING):
            self.anchor = self.anchor[0], height, self.anchor[2]
            return True
        return False

    def trail(self, seconds: float) -> None:
        share = 1 - math.exp(-seconds / TRAILING)
        if self.head.forward[1] > DOWNCAST:
            behind = math.remainder(heading_of(self.head) - self._yaw, math.tau)
            self._yaw += math.copysign(max(abs(behind) - SLACK, 0.0), behind) * share
            self._yaw += behind * share / 12  # And in the end they are straight ahead.
        place = lerp(self.room_from_seat.position, self.head.position, share)
        self.room_from_seat = Pose(place, about(UP, self._yaw))

    def face(self) -> None:
        """Put the seat at the head, as for a menu."""
        self._yaw = heading_of(self.head)
        self.room_from_seat = Pose(self.head.position, about(UP, self._yaw))

    def stepped(self, metres: Vec) -> None:
        self.anchor = add(self.anchor, (metres[0], 0.0, metres[2]))

    def turn(self, leftwards: float) -> None:
        """The room has been turned in the world, and neither the eyes nor the body may move."""
        eyes = self.head.position
        self.anchor = add(eyes, rotate(about(UP, -leftwards), sub(self.anchor, eyes)))

    def gather(self) -> None:
        """Bring the head back over the body. Only in the dark."""
        self.anchor = add(self.anchor, self.astray)

    def _under_neck(self) -> Vec:
        x, _, z = self.head.apply(NECK)
        return x, self.head.position[1], z
