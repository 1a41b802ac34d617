"""Where the player's eyes look."""

import xr

from vrgame.frontend.openxr.actions import Actions
from vrgame.frontend.openxr.calls import NANOSECONDS, raw, valid_parts
from vrgame.frontend.openxr.session import Session
from vrgame.frontend.openxr.tracking import Tracking
from vrgame.frontend.steadying import Fixation
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import facing, multiply, rotate, unrotate
from vrgame.maths.vector import FORWARD, Vec

_TRACKED = int(xr.SpaceLocationFlags.ORIENTATION_TRACKED_BIT)
"""Without it a gaze is a guess, too poor to aim by."""


class Gaze:
    def __init__(self, session: Session, actions: Actions, tracking: Tracking) -> None:
        self._session, self._tracking, self._space = session, tracking, actions.gaze_space
        self._location = xr.SpaceLocation()
        self._fixation = Fixation()

    def read(self, head: Pose) -> Pose | None:
        """In the seat's space, as `head` is, and from the same point."""
        if not self._space:
            return None
        resting = self._fixation.follow(self._sample(), self._session.time / NANOSECONDS)
        if not resting:
            return None
        in_view = unrotate(self._tracking.room_from_head.orientation, resting)
        return Pose(head.position, multiply(head.orientation, facing(in_view)))

    def _sample(self) -> Vec | None:
        found = self._location
        if raw.xrLocateSpace(self._space, self._tracking.room, self._session.time, found) < 0:
            return None
        turn = valid_parts(found.pose, found._location_flags)[1]
        return rotate(turn, FORWARD) if turn and found._location_flags & _TRACKED else None
