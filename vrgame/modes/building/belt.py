"""Where the belt hangs, and which of its cells a ray or a fingertip is on."""

import math
from typing import NamedTuple

from vrgame.frame.input import FrameInput, Hand
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import about
from vrgame.maths.vector import UP, Vec
from vrgame.modes.afoot.room import heading_of
from vrgame.ui.building.belt import Cell
from vrgame.ui.pointer import Pointer, Pointers, Source
from vrgame.ui.spaces import frame_in

SLACK = math.radians(26)
"""How far a tracked head turns before the belt comes round after it, so that it can be read."""
TRAILING, SETTLING = 0.2, 2.5
"""The time constants with which it follows beyond that, and comes to rest beside the head."""
SNAP = math.radians(20)
"""More in one frame is the world's turn, and not the head's."""


class Touch(NamedTuple):
    cell: int
    point: Vec
    """In the seat's space."""
    hand: Hand | None
    poked: bool = False


class Belt:
    def __init__(self) -> None:
        self.seat_from_belt = Pose()
        self.touch: Touch | None = None
        self.is_looked_at = False
        self._heading: float | None = None
        self._behind = 0.0
        self._pointers = Pointers()

    def follow(self, frame: FrameInput, seat_from_yard: Pose, seconds: float) -> None:
        if not frame.tracked:
            self.seat_from_belt, self._heading = frame.head, None
            return
        heading = heading_of(seat_from_yard.inverse() @ frame.head)
        turn = 0.0 if self._heading is None else math.remainder(heading - self._heading, math.tau)
        self._heading, behind = heading, self._behind + turn * (abs(turn) < SNAP)
        beyond = math.copysign(max(abs(behind) - SLACK, 0.0), behind)
        behind -= beyond * (1 - math.exp(-seconds / TRAILING))
        self._behind = (
            behind if self.touch or self.is_looked_at else behind * math.exp(-seconds / SETTLING)
        )
        self.seat_from_belt = Pose(orientation=about(UP, heading_of(frame.head) - self._behind))

    def feel(self, frame: FrameInput, cells: tuple[Cell, ...], ray: Pose, seconds: float) -> None:
        """`ray` is the pointer's, for a player with no hands."""
        self.touch, belt_from_seat = None, self.seat_from_belt.inverse()
        gaze = cells[0].panel.hit(belt_from_seat @ frame.gaze) if cells else None
        self.is_looked_at = bool(frame.tracked and gaze and any(cell.holds(gaze) for cell in cells))
        if not cells:
            return
        panel, hands = cells[0].panel, {hand.which: hand for hand in frame.hands}
        if hands:
            pointers = self._pointers.read(frame_in(belt_from_seat, frame), panel, seconds)
        else:
            pointers = [Pointer(Source.MOUSE, ray, panel.hit(belt_from_seat @ ray))]
        for each in pointers:
            if not each.spot or (hands and not each.hand):
                continue
            for number, cell in enumerate(cells):
                if cell.holds(each.spot):
                    point = self.seat_from_belt.apply(panel.point(each.spot))
                    poked = each.source is Source.FINGER and each.clicked
                    self.touch = Touch(number, point, each.hand and hands[each.hand], poked)
                    return
