"""A flat screen's camera behind a construction. It never rolls. All is in the yard's space."""

import math
from typing import NamedTuple, Protocol

from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, from_angles, multiply, pitch_and_yaw, rotate, unrotate
from vrgame.maths.vector import UP, Vec, along, clamp, dot, length, smoothstep, sub
from vrgame.present.riding.attitude import Attitude, nearer_way

BEHIND, SIZING = 1.2, (0.5, 2.4, 1.0)
"""Metres from the construction's middle, and more for each of its half width, height and length."""
STRETCH, FAST = 0.22, 45.0
"""How much farther back it is at that speed."""
RAISED = math.radians(6)
LOWEST, HIGHEST = math.radians(-14), math.radians(65)
"""How far above the level it looks down from: at first, and at the mouse's two ends."""
LIFTED = math.radians(2)
"""It looks so far over what it hangs from."""
TURNING, FASTEST = 0.11, math.radians(140)
"""The time constant of each of the two stages that follow a turn, and their top rate."""
SLOPE, PITCHING = 0.65, 0.45
"""The share of the nose's pitch that it takes up, and the time constant of that."""
HEAVING, SLACK = 0.18, 0.3
"""The time constant with which it follows bumps, and how many radii it may lag by."""
EXTENDING, LIFTING = 0.5, 0.25
"""Time constants of its going back out, and back down, once there is room."""
BULK, HEADROOM = 0.25, 0.45
"""Metres that it keeps from things, and from the ground."""
STATIONS = 1.0, 0.7, 0.4
"""The shares of its boom at which the ground is measured."""


class Room(Protocol):
    def gap(self, point: Vec) -> float:
        """Metres above the ground."""

    def clear(self, start: Vec, path: Vec, radius: float) -> float:
        """The share of a path that a ball gets along."""


class Quarry(NamedTuple):
    middle: Pose
    """Of its box, with the seat's axes."""
    half: Vec
    velocity: Vec
    held: bool
    """By the ground or by its thrusters, so that it goes much the way that it faces."""
    plumb: Quat


class Chase:
    _out: float
    """The share of its boom that it has room for."""
    _lift: float

    def __init__(self) -> None:
        self.raised = RAISED
        self.cut()

    def cut(self) -> None:
        """Start again from straight behind."""
        self._time: float | None = None

    def tilt(self, radians: float) -> None:
        self.raised = clamp(self.raised + radians, LOWEST, HIGHEST)

    def pose(self, quarry: Quarry, room: Room, time: float, swing: tuple[float, float]) -> Pose:
        """`swing` is the pitch and the yaw of a look round."""
        attitude = Attitude.of(quarry.middle.orientation, quarry.plumb)
        if self._time is None:
            self._begin(quarry, attitude)
        seconds = math.inf if self._time is None else max(time - self._time, 0.0)
        self._time, up = time, rotate(quarry.plumb, UP)
        if 0 < seconds < math.inf:
            self._follow(quarry, attitude, up, seconds)

        pace = smoothstep(0.0, FAST, length(quarry.velocity))
        self._pace += (pace - self._pace) * _share(seconds, EXTENDING)
        reach = (BEHIND + dot(SIZING, quarry.half)) * (1 + STRETCH * self._pace)
        # It hangs from above the roof, so that it stays outside however short it must be.
        middle, mast = quarry.middle.position, quarry.half[1] + 2 * BULK + self._heave
        mast *= room.clear(middle, along((0.0, 0.0, 0.0), up, mast), BULK)
        pivot, yaw = along(middle, up, mast), self._yaw + swing[1]

        def boom(pitch: float) -> Vec:
            return rotate(multiply(quarry.plumb, from_angles(pitch, yaw, 0.0)), (0.0, 0.0, reach))

        pitch = clamp(self._pitch - self.raised + swing[0], -1.4, 1.4)
        lift = self._lift_for(pivot, boom(pitch), room)
        self._lift = max(lift, self._lift * (1 - _share(seconds, LIFTING)))
        arm = boom(hung := max(pitch - self._lift, -1.4))
        self._out += (1.0 - self._out) * _share(seconds, EXTENDING)
        self._out = min(self._out, room.clear(pivot, arm, BULK))
        at = along(pivot, arm, self._out)
        at = along(at, up, max(BULK - room.gap(at), 0.0))
        # Held up by level ground, it goes on looking upward as it is asked to.
        look = (hung + pitch) / 2 + LIFTED
        return Pose(at, multiply(quarry.plumb, from_angles(look, yaw, 0.0)))

    def _begin(self, quarry: Quarry, attitude: Attitude) -> None:
        self._yaw = self._lead = attitude.yaw
        self._pitch = SLOPE * attitude.pitch * attitude.trust
        self._was, self._heave = quarry.middle.position, 0.0
        self._pace, self._lift, self._out = 0.0, 0.0, 1.0

    def _follow(self, quarry: Quarry, attitude: Attitude, up: Vec, seconds: float) -> None:
        """A tumbling construction is followed along its course, and not by its nose."""
        trust, velocity = attitude.trust * quarry.held, unrotate(quarry.plumb, quarry.velocity)
        course = nearer_way(pitch_and_yaw(velocity)[1] - self._lead)
        onward = smoothstep(2.0, 6.0, math.hypot(velocity[0], velocity[2]) * math.cos(course))
        off = nearer_way(attitude.yaw - self._lead) * trust + course * onward * (1 - trust)
        share, most = _share(seconds, TURNING), FASTEST * seconds
        self._lead += clamp(off * share, -most, most)
        self._yaw += (self._lead - self._yaw) * share
        self._pitch += (SLOPE * attitude.pitch * trust - self._pitch) * _share(seconds, PITCHING)

        risen, self._was = dot(sub(quarry.middle.position, self._was), up), quarry.middle.position
        slack = min(SLACK * length(quarry.half), 2 * BULK)
        self._heave = clamp((self._heave - risen) * (1 - _share(seconds, HEAVING)), -slack, slack)

    @staticmethod
    def _lift_for(pivot: Vec, arm: Vec, room: Room) -> float:
        """The angle by which the boom must rise, for a hill behind not to hide the view."""
        reach = length(arm)
        wants = ((HEADROOM - room.gap(along(pivot, arm, s))) / (s * reach) for s in STATIONS)
        return math.atan(max(*wants, 0.0))


def _share(seconds: float, constant: float) -> float:
    return 1 - math.exp(-seconds / constant)
