"""Flies the ship into a carrier's hangar and out again. Places are in the carrier's space."""

import math
from typing import NamedTuple

from vrgame.content.hangars import Hangar
from vrgame.maths.kernels import Row, Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import quat, rotate, unrotate
from vrgame.maths.vector import (
    FORWARD,
    UP,
    ZERO,
    Vec,
    add,
    along,
    angle_between,
    length,
    scale,
    smoothstep,
    sub,
    unit,
    vec,
    within_cone,
)
from vrgame.sim.poses import pose_of
from vrgame.sim.voyage.obstacles import SHIP_BERTH
from vrgame.sim.voyage.stick import closing

INWARD: Vec = (0.0, 0.0, 1.0)
GATE = (0.0, 0.17, -0.985)
"""Warp comes in from ahead, and from so little above that the carrier stays in view."""
TOLERANCE = 60.0
OUTSIDE, INSIDE, RISE, TOUCH = 140.0, 9.0, 3.0, 0.9
"""Metres a second."""
LINED_UP = (1.0, math.radians(3.0))
"""It enters only within this many metres of the middle, and this angle of the axis."""
FUNNEL = 0.5
"""Outside, it keeps back from the mouth by a metre for each this many that it is out of line."""


class Helm(NamedTuple):
    """What to ask of the ship, in the level."""

    velocity: Vec
    nose: Vec = ZERO
    roof: Vec = UP


class Dock:
    def __init__(self, hangar: Hangar, ships: Table, row: int, bulk: float, reach: float) -> None:
        """`bulk` is the radii of the carrier and the player's ship, and `reach` the latter's."""
        self.row, self.carrier = row, ships[row]
        self._box, self._bulk, self._reach = hangar.box, bulk, reach
        self._stand = add(hangar.at, (0.0, hangar.box[1] * 0.35, 0.0))
        self._mouth = hangar.at[2] - hangar.box[2] / 2
        self._porch = self._stand[0], self._stand[1], -bulk - 1.2 * SHIP_BERTH

    @property
    def pose(self) -> Pose:
        return pose_of(self.carrier)

    def lay_course(self, course: Row, home_from_level: Pose, run: float) -> None:
        """For warp to end off the bow, facing in."""
        pose = home_from_level @ self.pose
        course["goal"], course["gate"] = (pose.apply(along(self._porch, GATE, n)) for n in (0, run))
        course["site"] = pose.apply(self._stand)
        course["facing"] = rotate(pose.orientation, INWARD)
        course["upward"] = rotate(pose.orientation, UP)
        course["tolerance"], course["charted"] = TOLERANCE, True

    def has_in_lane(self, ship: Row) -> bool:
        """Whether a ship is in the hangar, or straight outside it."""
        x, y, z = self._offset(ship)
        inside = abs(x) < self._box[0] * 0.65 and abs(y) < self._box[1] * 0.65
        return inside and self._porch[2] < z + self._stand[2] and z < self._box[2] / 2

    def way_in(self, ship: Row) -> Helm:
        pose, (x, y, z) = self.pose, self._offset(ship)
        turn = quat(ship["orientation"])
        nose, roof = rotate(pose.orientation, INWARD), rotate(pose.orientation, UP)
        askew = angle_between(rotate(turn, FORWARD), nose) + angle_between(rotate(turn, UP), roof)
        sill = self._mouth - self._stand[2] - self._reach
        if self.has_in_lane(ship) and z > sill + 2.0:
            if math.hypot(x, z) < 2.0 or (self.is_over_floor(z) and askew > 4 * LINED_UP[1]):
                sink = -min(TOUCH + 0.4 * max(y + self._box[1] * 0.2, 0.0), RISE)
                return self._helm((-0.5 * x, sink, -0.5 * z))
            return self._helm(closing((-x, -y, -z), INSIDE), nose, roof)
        wide = max(math.hypot(x, y) - LINED_UP[0], 0.0) / FUNNEL + 300.0 * max(
            askew - LINED_UP[1], 0
        )
        aim = sill - min(wide, 150.0) + 12.0 * smoothstep(6.0, 0.0, wide)
        velocity = closing((-x, -y, aim - z), OUTSIDE)
        if z > sill + 2.0:
            velocity = self._round_hull(add((x, y, z), self._stand))
        return self._helm(velocity, nose, roof)

    def way_out(self, ship: Row) -> Helm:
        """Up off the floor, and then out as it stands, whichever way it faces."""
        x, y, z = self._offset(ship)
        out = max(self._mouth - self._stand[2] - self._reach - z, 0.0)
        speed = min(INSIDE + 0.9 * out, OUTSIDE) * smoothstep(4.0, 2.0, math.hypot(x, y))
        across, up, _ = closing((-x, -y, 0.0), RISE)
        return self._helm((across, up, -speed))

    def is_over_floor(self, z: float) -> bool:
        return abs(z) < self._box[2] / 2 - self._reach

    def _round_hull(self, place: Vec) -> Vec:
        """Towards the bow, from abeam or astern."""
        distance, berth = length(place), self._bulk + 40.0
        outside = math.pi - math.asin(min(berth / distance, 1.0))
        widest = outside if distance > berth else math.pi / 2 * (distance / berth) ** 4
        way = within_cone(unit(sub(self._porch, place)), unit(place), widest)
        return scale(way, OUTSIDE * (0.15 + 0.85 * smoothstep(0.5 * berth, 1.5 * berth, distance)))

    def _offset(self, ship: Row) -> Vec:
        """From where it hovers over the middle of the floor."""
        pose = self.pose
        place = unrotate(pose.orientation, sub(vec(ship["position"]), pose.position))
        return sub(place, self._stand)

    def _helm(self, velocity: Vec, nose: Vec = ZERO, roof: Vec = ZERO) -> Helm:
        turn = quat(self.carrier["orientation"])
        velocity = add(rotate(turn, velocity), vec(self.carrier["velocity"]))
        return Helm(velocity, nose, roof if nose != ZERO else rotate(turn, UP))
