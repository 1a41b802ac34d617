"""What a ship can stand on. Each floor has a space of its own, in which it lies still."""

from abc import ABC, abstractmethod

import numpy as np

from vrgame.content.footing import Footing
from vrgame.content.hangars import Hangar
from vrgame.content.terrain.cover import cover
from vrgame.content.terrain.relief import FOOTSTEP, Relief, clearance, height, relief_of
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, rotate, unrotate
from vrgame.maths.vector import (
    RIGHT,
    UP,
    ZERO,
    Floats,
    Vec,
    add,
    along,
    cross,
    dot,
    perpendicular,
    sub,
    unit,
    vec,
)
from vrgame.sim.poses import pose_of
from vrgame.sim.voyage.navigator import Navigator

ONE_G = 9.81
BACK = (0.0, 0.0, 1.0)
MARGIN = 1.5
"""Metres that a hull must keep from a hangar's sides and ends."""
MOLTEN = 0.5
"""The glow beyond which lava bears no weight."""


class Floor(ABC):
    @property
    @abstractmethod
    def handle(self) -> int:
        """Of the ship that it is in, or NOBODY."""

    @abstractmethod
    def level_from_floor(self) -> Pose: ...

    @abstractmethod
    def motion(self, point: Vec) -> tuple[Vec, Vec]:
        """The velocity of one of its points, and its spin, both along the level's axes."""

    @abstractmethod
    def up(self, point: Vec) -> Vec: ...

    @abstractmethod
    def gravity(self, point: Vec) -> float: ...

    @abstractmethod
    def gap(self, point: Vec) -> float:
        """How far the point is above it."""

    @abstractmethod
    def lowest(self, points: Table, pose: Pose) -> tuple[float, Vec]:
        """The least gap of some points that stand at a pose, and where that one is."""

    @abstractmethod
    def footing(self, point: Vec) -> Footing: ...

    def bears(self, point: Vec) -> bool:
        """Whether it is firm under the point."""
        return True

    def has_room(self, points: Table, pose: Pose) -> bool:
        """For a hull with those corners, and for its hatches."""
        return True

    def normal(self, point: Vec, reach: float) -> Vec:
        """Of the floor under the point, smoothed over `reach` to every side."""
        normal = up = self.up(point)
        aside = perpendicular(up)
        for way in (aside, cross(up, aside)):
            fall = self.gap(along(point, way, reach)) - self.gap(along(point, way, -reach))
            normal = along(normal, way, fall / (2 * reach))
        return unit(normal)


class Ground(Floor):
    """Of a solid world, in that body's axes."""

    def __init__(self, navigator: Navigator, body: int) -> None:
        self.body, self.relief = body, relief_of(navigator.system, body, solid=True)
        self._navigator, self._pull = navigator, float(navigator.system.table[body]["pull"])
        self.system = navigator.system

    @property
    def handle(self) -> int:
        return NOBODY

    def level_from_floor(self) -> Pose:
        return self._navigator.sky.level_from_body

    def motion(self, point: Vec) -> tuple[Vec, Vec]:
        return ZERO, ZERO

    def up(self, point: Vec) -> Vec:
        return unit(point)

    def gravity(self, point: Vec) -> float:
        return self._pull / dot(point, point)

    def gap(self, point: Vec) -> float:
        return _gap(self.relief, point)

    def lowest(self, points: Table, pose: Pose) -> tuple[float, Vec]:
        return _lowest(self.relief, points, pose.position, pose.orientation)

    def footing(self, point: Vec) -> Footing:
        slope = 1.0 / dot(self.normal(point, FOOTSTEP), unit(point)) ** 2 - 1.0
        return Footing(_cover(self.relief, point, max(slope, 0.0) ** 0.5)[0])

    def bears(self, point: Vec) -> bool:
        return _cover(self.relief, point, 0.0)[1]

    def rehearse(self, points: Table) -> None:
        """So that no kernel compiles on the way down."""
        pole = (0.0, self.relief.radius, 0.0)
        self.footing(pole)
        self.lowest(points, Pose(pole))


class HangarFloor(Floor):
    """In its carrier's space."""

    def __init__(self, hangar: Hangar, carrier: Row) -> None:
        self.hangar, self.carrier = hangar, carrier

    @property
    def handle(self) -> int:
        return int(self.carrier["handle"])

    def holds(self, point: Floats) -> bool:
        """Of a point in the level."""
        if self.handle == NOBODY:
            return False
        wide, high, deep = self.hangar.box
        x, y, z = sub(self.level_from_floor().inverse().apply(point), self.hangar.at)
        return abs(x) < wide / 2 and 0.0 < y < high and abs(z) < deep / 2

    def has_room(self, points: Table, pose: Pose) -> bool:
        for axis, way in ((0, RIGHT), (2, BACK)):
            reach = points @ unrotate(pose.orientation, way) + pose.position[axis]
            if np.abs(reach - self.hangar.at[axis]).max() > self.hangar.box[axis] / 2 - MARGIN:
                return False
        return True

    def level_from_floor(self) -> Pose:
        return pose_of(self.carrier)

    def motion(self, point: Vec) -> tuple[Vec, Vec]:
        turn, spin = self.carrier["orientation"].tolist(), self.carrier["spin"].tolist()
        velocity = add(self.carrier["velocity"].tolist(), rotate(turn, cross(spin, point)))
        return velocity, rotate(turn, spin)

    def up(self, point: Vec) -> Vec:
        return UP

    def gravity(self, point: Vec) -> float:
        return ONE_G

    def gap(self, point: Vec) -> float:
        return point[1] - self.hangar.at[1]

    def lowest(self, points: Table, pose: Pose) -> tuple[float, Vec]:
        heights = points @ unrotate(pose.orientation, UP)
        point = pose.apply(points[heights.argmin()].tolist())
        return self.gap(point), point

    def footing(self, point: Vec) -> Footing:
        return self.hangar.footing


@direct_kernel
def _gap(relief: Relief, point: Vec) -> float:
    return clearance(relief, point)


@direct_kernel
def _lowest(relief: Relief, points: Table, position: Vec, turn: Quat) -> tuple[float, Vec]:
    least, where = 0.0, position
    for index in range(len(points)):
        point = add(position, rotate(turn, vec(points[index])))
        gap = clearance(relief, point)
        if index == 0 or gap < least:
            least, where = gap, point
    return least, where


@direct_kernel
def _cover(relief: Relief, point: Vec, slope: float) -> tuple[int, bool]:
    """The footing under a point, and whether it is firm."""
    up = unit(point)
    found = cover(relief, up, height(relief, up, FOOTSTEP), slope, FOOTSTEP)
    return found.footing, found.wet < 0.5 and found.glow < MOLTEN
