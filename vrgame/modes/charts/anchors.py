"""Where a hologram hangs. Each is drawn for an eye at the origin of a space of its own."""

import math
from typing import NamedTuple

from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import NOBODY, row_of
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import about, from_angles, pitch_and_yaw, quat, rotate
from vrgame.maths.vector import UP, Vec, add, clamp, sub, vec

EYE = 0.73
"""Metres above the table's top, of the eye for which it draws."""
BACK = 1.5
"""How far from the table's middle that eye is."""
NEAREST = 0.8
"""The map is drawn for a nearer eye, down to this, so that it fits the view from the edge."""
AT_TABLE = 2.6
"""Metres from its middle, within which a walker is at it."""
MAP_HEIGHT = 0.66
CENTRING = 0.4
"""How much of the way the map is turned to bring the orrery over the table's middle. With more, a
flat screen that faces the table would lose the page."""


class Anchor(NamedTuple):
    """With no carrier, it is the seat's own space."""

    carrier: int | None = None
    """The ship that it is fixed in, or NOBODY for the level."""
    pose: Pose = Pose()

    @classmethod
    def before(cls, moment: Moment, head: Pose) -> "Anchor":
        """Upright, where the head is and the way that it faces."""
        journey = moment.snapshot.journey
        if not (journey and journey.walker):
            return cls()
        carrier = journey.walker.aboard
        there = _level_from(moment, carrier).inverse() @ moment.level_from_seat @ head
        return cls(carrier, Pose(there.position, about(UP, pitch_and_yaw(there.forward)[1])))

    def holds(self, moment: Moment) -> bool:
        """The player has neither sat down nor stood up since."""
        return (self.carrier is not None) == moment.afoot

    def seat_from_here(self, moment: Moment) -> Pose:
        if self.carrier is None:
            return Pose()
        return moment.level_from_seat.inverse() @ _level_from(moment, self.carrier) @ self.pose


class TablePlace(NamedTuple):
    top: Vec
    """Its middle, in the ship's space."""

    def seen_from(self, moment: Moment, head: Pose) -> tuple[float, float]:
        """How far off the head is, and the heading on which it faces the table."""
        eye = moment.seat_from_ship.inverse().apply(head.position)
        x, y, z = sub(self.top, eye)
        return math.hypot(x, z) if -2.0 < y < 0.5 else math.inf, math.atan2(-x, -z)

    def ship_from_eye(self, heading: float) -> Pose:
        turn = about(UP, heading)
        return Pose(add(self.top, rotate(turn, (0.0, EYE, BACK))), turn)

    def map_anchor(
        self, moment: Moment, head: Pose, orrery: tuple[float, float]
    ) -> tuple[Anchor, float] | None:
        """One that puts the orrery, `orrery` degrees right and up, over the table; and how far."""
        distance, heading = self.seen_from(moment, head)
        if not moment.afoot or distance > AT_TABLE:
            return None
        right, up = map(math.radians, orrery)
        back = clamp(round(distance, 1), NEAREST, BACK)
        offset = 0.0, MAP_HEIGHT - back * math.tan(up), back
        eye = add(self.top, rotate(about(UP, heading), offset))
        pose = Pose(eye, from_angles(0.0, heading + CENTRING * right, 0.0))
        return Anchor(moment.snapshot.player.ship, pose), back / math.cos(up)


def _level_from(moment: Moment, carrier: int) -> Pose:
    if (row := row_of(moment.ships, carrier)) == NOBODY:
        return Pose()
    return Pose(vec(moment.ships[row]["position"]), quat(moment.ships[row]["orientation"]))
