"""Where the head and eyes are, and where the seat is in the player's room."""

import math
from ctypes import c_uint32

import xr

from vrgame.frame.view import View
from vrgame.frontend.eyes import headset_views, seat_under
from vrgame.frontend.openxr.calls import raw, succeeded, valid_parts
from vrgame.frontend.openxr.runtime import STEREO
from vrgame.frontend.openxr.session import Session
from vrgame.maths.frustum import Frustum
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import blend
from vrgame.maths.vector import lerp


class Tracking:
    """The room is OpenXR's seated (`LOCAL`) space. What cannot be located keeps its last pose."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.room = xr.create_reference_space(
            session.handle, xr.ReferenceSpaceCreateInfo(xr.ReferenceSpaceType.LOCAL)
        )
        self.seat_from_room = Pose()
        self.room_from_head = Pose()
        # Until the head is first located, the game still needs two views to lay things out for.
        stand_ins = headset_views(self.room_from_head)
        self.room_from_eyes = [view.seat_from_eye for view in stand_ins]
        self.frusta = [view.frustum for view in stand_ins]
        self.located = False
        """The head has been located at least once."""
        self._asked = xr.ViewLocateInfo(STEREO, space=self.room)
        self._state = xr.ViewState()
        self._eyes = (xr.View * 2)(xr.View(), xr.View())
        self._count = c_uint32()

    def locate(self) -> bool:
        """Sample the eyes at the frame's display time. True if the head is wholly known."""
        self._asked.display_time = self._session.time
        succeeded(
            raw.xrLocateViews(
                self._session.handle, self._asked, self._state, 2, self._count, self._eyes
            )
        )
        flags = self._state._view_state_flags
        (left, left_turn), (right, right_turn) = (valid_parts(e.pose, flags) for e in self._eyes)
        frusta = [frustum for eye in self._eyes if (frustum := _frustum(eye.fov))]
        if not (left_turn and right_turn and len(frusta) == 2):
            return False
        self.frusta, self.located = frusta, True
        # Canted displays turn the eyes apart; the head faces between them.
        turn = blend(left_turn, right_turn, 0.5)
        if left and right:
            self.room_from_head = Pose(lerp(left, right, 0.5), turn)
            self.room_from_eyes = [Pose(left, left_turn), Pose(right, right_turn)]
            return True
        # The cameras have lost the room but the gyroscopes have not: turn on the spot.
        head = Pose(self.room_from_head.position, turn)
        moved = head @ self.room_from_head.inverse()
        self.room_from_head = head
        self.room_from_eyes = [moved @ eye for eye in self.room_from_eyes]
        return False

    def recentre(self) -> None:
        self.seat_from_room = seat_under(self.room_from_head).inverse()

    def views(self) -> tuple[View, ...]:
        eyes = zip(self.room_from_eyes, self.frusta, strict=True)
        return tuple([View(self.seat_from_room @ eye, frustum) for eye, frustum in eyes])


def _frustum(fov: xr.Fovf) -> Frustum | None:
    left, right, down, up = fov.angle_left, fov.angle_right, fov.angle_down, fov.angle_up
    if not (-math.pi / 2 < left < right < math.pi / 2 and -math.pi / 2 < down < up < math.pi / 2):
        return None
    return Frustum(math.tan(left), math.tan(right), math.tan(down), math.tan(up))
