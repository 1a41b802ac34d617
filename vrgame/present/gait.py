"""Where a walker's eyes are between ticks: smooth over steps, landings and changes of gravity."""

import math

from vrgame.frame.afoot import Walker
from vrgame.frame.snapshot import NOBODY, TICK, row_of
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, Quat, about, blend, conjugate, multiply, quat, rotate
from vrgame.maths.vector import (
    UP,
    Vec,
    add,
    along,
    angle_between,
    clamp,
    cross,
    dot,
    length,
    lerp,
    smoothstep,
    sub,
    unit,
    vec,
)

STAIRS, STOOPING, RIGHTING = 0.09, 0.05, 0.3
"""The time constants with which the eyes follow a step, a crouch and a new way up."""
LONGEST_LAG = 0.45
LEAP = 0.75
"""Metres. Feet that go farther in a tick have been teleported, and the eyes cut to them."""
KNEES, DEEPEST_FLEX = 13.0, 4.5
"""The spring that takes a landing, in rad/s, and the most speed that it is given."""
BOB, SWAY = 0.022, 0.012
"""Metres, at a run."""
NOTICEABLE = math.radians(0.5)


def space_of(ships: Table, aboard: int) -> Pose:
    """`level_from_walker`: the space that a `Walker`'s figures are in."""
    row = NOBODY if aboard == NOBODY else row_of(ships, aboard)
    if row == NOBODY:
        return Pose()
    return Pose(vec(ships["position"][row].tolist()), quat(ships["orientation"][row].tolist()))


def has_leapt(feet: Vec, walker: Walker) -> bool:
    """From where its `feet` were a tick ago."""
    moved = sub(walker.feet, add(feet, walker.stepped))
    return length(moved) > LEAP + length(walker.velocity) * TICK


class Cadence:
    """Counts a walker's steps. The head's bob and the footsteps each keep one, and so agree."""

    def __init__(self) -> None:
        self.steps, self.speed = 0.0, 0.0

    def notice(self, walker: Walker) -> bool:
        """For each tick. True as a foot comes down."""
        self.speed = speed = length(walker.velocity) if walker.grounded else 0.0
        before = self.steps
        self.steps += (1.3 + 0.36 * speed) * TICK * smoothstep(0.1, 0.6, speed)
        return int(self.steps) > int(before)


class Gait:
    """All its figures are in the walker's space."""

    def __init__(self, walker: Walker, facing: Quat) -> None:
        self.walker = walker
        self.facing = _righted(facing, walker.up)
        """Upright, and turned the way that the body is."""
        self.jolted = False
        """In the last tick the view was cut to another place, or to another way up."""
        self._cadence = Cadence()
        self._lag = self._flex = self._flexing = self._swing = 0.0
        self._eye, self._lean = walker.eye, IDENTITY
        self._before = self._after = self._figures()
        self._feet = walker.feet

    def turn(self, leftwards: float) -> None:
        self.facing = multiply(self.facing, about(UP, leftwards))

    def notice(self, walker: Walker, ships: Table) -> None:
        """Take in each tick."""
        was, self.walker, self._before = self.walker, walker, self._after
        feet, facing = was.feet, self.facing
        if walker.aboard != was.aboard:
            new_from_old = space_of(ships, walker.aboard).inverse() @ space_of(ships, was.aboard)
            feet, facing = new_from_old.apply(feet), multiply(new_from_old.orientation, facing)
        self.facing, self.jolted = facing, False
        if (tilt := angle_between(rotate(facing, UP), walker.up)) > 1e-6:
            self.facing, self.jolted = _righted(facing, walker.up), tilt > NOTICEABLE
            self._lean = multiply(multiply(conjugate(self.facing), facing), self._lean)
            self._before = (*self._before[:-1], self._lean)
        # A step in the room has been seen already, as the head made it.
        self._feet = add(feet, walker.stepped)
        moved = sub(walker.feet, self._feet)
        if has_leapt(feet, walker):
            self._feet, self._lag, self.jolted = walker.feet, 0.0, True
        elif walker.grounded and was.grounded:
            self._lag = clamp(self._lag - dot(moved, walker.up), -LONGEST_LAG, LONGEST_LAG)
        self._ease(walker)
        self._after = self._figures()

    def feet(self, share: float) -> Vec:
        """`share` of the way through the last tick."""
        lag = self._before[0] + (self._after[0] - self._before[0]) * share
        return along(lerp(self._feet, self.walker.feet, share), self.walker.up, lag)

    def eye_height(self, share: float) -> float:
        return self._before[1] + (self._after[1] - self._before[1]) * share

    def flat_eyes(self, share: float, bobs: bool) -> Pose:
        """With all that only a flat screen may show: the knees, the bob and the lean."""
        flex, steps, swing = lerp(self._before[2], self._after[2], share)
        turn = multiply(self.facing, blend(self._before[3], self._after[3], share))
        swing *= bobs
        rise = self.eye_height(share) + flex - BOB * swing * math.cos(2 * math.pi * steps)
        offset = SWAY * swing * math.sin(math.pi * steps), rise, 0.0
        return Pose(add(self.feet(share), rotate(turn, offset)), turn)

    def _ease(self, walker: Walker) -> None:
        self._cadence.notice(walker)
        self._lag *= math.exp(-TICK / STAIRS)
        self._eye += (walker.eye - self._eye) * (1 - math.exp(-TICK / STOOPING))
        self._lean = blend(self._lean, IDENTITY, 1 - math.exp(-TICK / RIGHTING))
        self._flexing -= min(walker.landed, DEEPEST_FLEX)
        self._flexing -= (KNEES**2 * self._flex + 2 * KNEES * self._flexing) * TICK
        self._flex += self._flexing * TICK
        self._swing += (min(self._cadence.speed / 4, 1.3) - self._swing) * 8 * TICK

    def _figures(self) -> tuple[float, float, Vec, Quat]:
        return self._lag, self._eye, (self._flex, self._cadence.steps, self._swing), self._lean


def _righted(facing: Quat, up: Vec) -> Quat:
    """Turned by the least that brings its +Y to `up`."""
    own = rotate(facing, UP)
    axis = cross(own, up)
    if length(axis) < 1e-9:
        return facing
    return multiply(about(unit(axis), angle_between(own, up)), facing)
