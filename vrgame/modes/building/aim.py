"""`Aim`: one pointer, be it the mouse, the gaze or either hand, in the yard's space."""

import math
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from vrgame.content.settings import MainHand
from vrgame.frame.input import FrameInput, Hand, Handedness
from vrgame.frame.works import STILL
from vrgame.maths.pose import Pose
from vrgame.maths.vector import UP, Vec, along, dot, sub, unit
from vrgame.ui.pointer import TRIGGERS
from vrgame.workshop.picking import Hit

NEAREST, REACH = 0.1, 25.0
"""Metres."""
FLOOR_STEPS, ON_FLOOR = 6, 0.002
STRIDE = 0.3
"""Metres over which the slope of the floor is taken."""


class Aim(NamedTuple):
    ray: Pose
    eye: Vec
    hit: Hit | None = None
    """Its part is `STILL` on the floor."""
    grip: Pose | None = None
    """Of a tracked hand."""
    held: Collection[str] = ()
    struck: Sequence[str] = ()
    """This and `held` are actions."""
    reach: float = 1.0
    """Multiplies the distance at which a thing is held."""
    notches: int = 0
    """Of the mouse's wheel."""
    away: bool = False
    """It is on the belt or on a panel."""

    @property
    def part(self) -> int:
        return self.hit.part if self.hit else STILL

    def at(self, distance: float) -> Vec:
        return along(self.ray.position, self.ray.forward, distance)

    def along(self, start: Vec, axis: Vec) -> float | None:
        """How far along a line it points. None if the line is seen end on."""
        direction, offset = self.ray.forward, sub(self.ray.position, start)
        lean = dot(direction, axis)
        if (across := 1 - lean * lean) < 1e-3:
            return None
        ahead = (lean * dot(offset, axis) - dot(offset, direction)) / across
        return dot(offset, axis) + ahead * lean if 0 < ahead < 2 * REACH else None

    def across(self, centre: Vec, normal: Vec) -> Vec | None:
        """Where it meets a plane."""
        rate = dot(self.ray.forward, normal)
        ahead = dot(sub(centre, self.ray.position), normal) / rate if abs(rate) > 1e-3 else -1.0
        return self.at(ahead) if ahead > 0 else None


class Pointing:
    """The hand that last pulled its trigger points, and with no hand the cursor or the gaze."""

    def __init__(self) -> None:
        self.changed = False
        """The other hand has taken over in this frame."""
        self._which: Handedness | None = None

    def choose(self, frame: FrameInput, main: MainHand, may_change: bool = True) -> Hand | None:
        wanted = self._which or Handedness[main.name]
        hands = sorted(frame.hands, key=lambda hand: hand.which is not wanted)
        pulled = [hand for hand in hands if TRIGGERS[hand.which] in frame.pressed]
        self.changed = may_change and bool(pulled) and pulled[0] is not hands[0]
        if self.changed:
            self._which = pulled[0].which
            return pulled[0]
        return hands[0] if hands else None


def ray_of(frame: FrameInput, hand: Hand | None) -> Pose:
    return hand.seat_from_aim if hand else frame.mouse_ray or frame.head


def on_floor(gap: Callable[[Vec], float], ray: Pose, reach: float) -> Hit | None:
    """Newton's method, which a level floor needs one step of."""
    start, direction = ray.position, ray.forward
    distance, height, slope = 0.0, gap(start), min(direction[1], -0.02)
    for _ in range(FLOOR_STEPS if 0 < height < math.inf else 0):
        before, distance = (distance, height), min(distance - height / slope, reach)
        point = along(start, direction, distance)
        if abs(height := gap(point)) < ON_FLOOR:
            return Hit(STILL, along(point, UP, -height), _normal(gap, point, height), distance)
        if distance <= 0 or distance == before[0]:
            break
        slope = min((height - before[1]) / (distance - before[0]), -0.02)
    return None


def _normal(gap: Callable[[Vec], float], point: Vec, height: float) -> Vec:
    x, y, z = point
    return unit((gap((x + STRIDE, y, z)) - height, STRIDE, gap((x, y, z + STRIDE)) - height))
