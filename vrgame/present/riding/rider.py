"""Where the eyes of someone in a construction's seat are, between ticks."""

import math

import numpy as np

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.frame.snapshot import TICK
from vrgame.frame.works import STILL, Works
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, Quat, blend, from_angles, multiply, quat, unrotate
from vrgame.maths.vector import ZERO, Vec, along, length, vec
from vrgame.present.constructions.bodies import POSED, pose_bodies
from vrgame.present.riding.attitude import Attitude, nearer_way, plumb_at

STEADYING = 0.07
"""The time constant with which the view follows the seat's turns, as a neck takes up bumps."""
FASTEST = math.radians(130)
"""A seat that turns faster leaves the view behind."""
LEVELLING = math.radians(18)
"""How fast a view comes level, or leaves the level as its construction lifts off."""
LEAP, WRENCH = 0.4, math.radians(20)
"""A seat that is so far from where it was bound for, or so turned, has been put there."""


class Rider:
    _turns: tuple[Quat, Quat]
    """Of the view, at the last two ticks."""

    def __init__(self, catalogue: Catalogue, works: Works) -> None:
        self._catalogue, self._before, self.works = catalogue, works, works
        self._posed = np.zeros(1, POSED)
        self.seat, self.velocity, self.spin = self._motion()
        """In the yard, at the last tick."""
        self.behind = 0.0
        """The angle from the view to where it should be."""
        self.cuts, self.since_cut = 0, math.inf
        """How often the seat has been put somewhere else, and how many seconds ago."""
        self._levels = False
        self._snap()

    @property
    def facing(self) -> Quat:
        return self.seat.orientation

    @property
    def speed(self) -> float:
        """Over the ground that it stands on, and below 0 going backwards."""
        aside, _, back = unrotate(self.facing, self.velocity)
        return math.copysign(math.hypot(aside, back), -back)

    @property
    def attitude(self) -> Attitude:
        return Attitude.of(self.facing, plumb_at(self.works, self.seat.position))

    def hold_level(self, levels: bool) -> None:
        """On the ground the view then only turns, and the construction tilts about it."""
        if levels != self._levels:
            self._levels = levels
            self._snap()

    def notice(self, works: Works) -> None:
        """For each tick."""
        self._before, self.works = self.works, works
        was, velocity, spin = self.seat, self.velocity, self.spin
        self.seat, self.velocity, self.spin = self._motion()
        self.since_cut += TICK
        astray = math.dist(along(was.position, velocity, TICK), self.seat.position)
        wrenched = _angle(was.orientation, self.facing) - length(spin) * TICK
        swept = max(length(spin), length(self.spin)) * self._arm()
        if astray > LEAP + (length(velocity) + swept) * TICK or wrenched > WRENCH:
            self._before, self.cuts, self.since_cut = works, self.cuts + 1, 0.0
            self._snap()
        turn, wanted = self._turns[1], self._wanted()
        self.behind = _angle(turn, wanted)
        share = min(1 - math.exp(-TICK / STEADYING), FASTEST * TICK / max(self.behind, 1e-9))
        self._turns = turn, blend(turn, wanted, share)

    def part(self, part: int, lag: float) -> Pose:
        """In the yard, `lag` seconds before the last tick, blended as it is drawn."""
        works, lag = self.works, min(lag, TICK)
        if (body := works.body_of[part]) == STILL:
            return works.design.pose(part)
        is_same = self._before.body_of is works.body_of
        before = self._before.bodies[body : body + is_same]
        pose_bodies(self._posed, before, works.bodies[body : body + 1], lag, (ZERO, IDENTITY))
        position, orientation = (self._posed[key][0].tolist() for key in POSED.names or ())
        return Pose(vec(position), quat(orientation)) @ works.design.pose(part)

    def eyes(self, lag: float) -> Pose:
        """In the yard. They keep their place among the parts."""
        works = self.works
        stock = self._catalogue.stock[works.design.parts["stock"][works.seat]]
        turn = blend(*self._turns, 1 - min(lag / TICK, 1.0))
        return Pose(self.part(works.seat, lag).apply(stock.eye), turn)

    def _snap(self) -> None:
        self._yaw = self.attitude.yaw
        self._level = float(self._levels and not self.works.aloft)
        self._turns = (self._wanted(),) * 2

    def _wanted(self) -> Quat:
        if not self._levels:
            return self.facing
        plumb = plumb_at(self.works, self.seat.position)
        attitude = Attitude.of(self.facing, plumb)
        self._yaw += nearer_way(attitude.yaw - self._yaw) * attitude.trust
        level = multiply(plumb, from_angles(0.0, self._yaw, 0.0))
        step = LEVELLING * TICK / max(_angle(level, self.facing), LEVELLING)
        self._level = min(max(self._level + (-step if self.works.aloft else step), 0.0), 1.0)
        return blend(self.facing, level, self._level)

    def _arm(self) -> float:
        """From the seat to what it turns about."""
        if (body := self.works.body_of[self.works.seat]) == STILL:
            return 0.0
        return math.dist(self.seat.position, self.works.bodies["centre"][body].tolist())

    def _motion(self) -> tuple[Pose, Vec, Vec]:
        works = self.works
        if (body := works.body_of[works.seat]) == STILL:
            return works.pose(works.seat), ZERO, ZERO
        velocity, spin = (vec(works.bodies[key][body].tolist()) for key in ("velocity", "spin"))
        return works.pose(works.seat), velocity, spin


def _angle(one: Quat, other: Quat) -> float:
    return 2 * math.acos(min(abs(sum(a * b for a, b in zip(one, other, strict=True))), 1.0))
