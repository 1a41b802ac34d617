"""What a ship can stand on. Each floor has a space of its own, in which it lies still."""

from abc import ABC, abstractmethod

from vrgame.content.footing import Footing
from vrgame.content.hangars import Hangar
from vrgame.content.terrain.cover import cover
from vrgame.content.terrain.relief import FOOTSTEP, Relief, clearance, height, relief_of
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, rotate
from vrgame.maths.vector import (
    UP,
    ZERO,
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
from vrgame.sim.voyage.navigator import Navigator

ONE_G = 9.81
MOLTEN = 0.5
"""The glow beyond which lava bears no weight."""


def pose_of(ship: Row) -> Pose:
    return Pose(tuple(ship["position"].tolist()), tuple(ship["orientation"].tolist()))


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
        self.body, self.relief = body, relief_of(navigator.system, body)
        self._navigator, self._pull = navigator, float(navigator.system.table[body]["pull"])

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


class HangarFloor(Floor):
    """In its carrier's space."""

    def __init__(self, hangar: Hangar, carrier: Row) -> None:
        self.hangar, self.carrier = hangar, carrier

    @property
    def handle(self) -> int:
        return int(self.carrier["handle"])

    def holds(self, point: Vec) -> bool:
        (x, y, z), (wide, high, deep) = sub(point, self.hangar.at), self.hangar.box
        return abs(x) < wide / 2 and 0.0 < y < high and abs(z) < deep / 2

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
        heights = points @ rotate(pose.inverse().orientation, UP)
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
