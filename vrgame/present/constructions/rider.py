"""Where the eyes of someone in a construction's seat are, between ticks."""

import math

import numpy as np

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import TICK
from vrgame.frame.works import STILL, Works
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, Quat, blend, quat
from vrgame.maths.vector import ZERO, Vec, vec
from vrgame.present.constructions.bodies import POSED, local_from_yard, pose_bodies

STEADYING = 0.07
"""The time constant with which the view follows the seat's turns, as a neck takes up bumps."""
FASTEST = math.radians(130)
"""A seat that turns faster leaves the view behind."""


class Rider:
    def __init__(self, catalogue: Catalogue, works: Works) -> None:
        self._catalogue, self._before, self.works = catalogue, works, works
        self._turns = (works.pose(works.seat).orientation,) * 2
        self._posed = np.zeros(1, POSED)
        self.behind = 0.0
        """The angle from the view to the seat."""

    @property
    def facing(self) -> Quat:
        """The seat's, in the yard. So are the next two."""
        return self.works.pose(self.works.seat).orientation

    @property
    def velocity(self) -> Vec:
        return self._of_body("velocity")

    @property
    def spin(self) -> Vec:
        return self._of_body("spin")

    def notice(self, works: Works) -> None:
        """For each tick."""
        self._before, self.works = self.works, works
        turn, facing = self._turns[1], self.facing
        self.behind = 2 * math.acos(min(abs(float(np.dot(turn, facing))), 1.0))
        share = min(1 - math.exp(-TICK / STEADYING), FASTEST * TICK / max(self.behind, 1e-9))
        self._turns = turn, blend(turn, facing, share)

    def level_from_eyes(self, moment: Moment) -> Pose | None:
        """They keep their place among the parts, which are blended in the same way."""
        works, lag = self.works, min(moment.lag, TICK)
        level_from_yard = local_from_yard(moment, works)
        stock = self._catalogue.stock[works.design.parts["stock"][works.seat]]
        eyes = works.design.pose(works.seat).apply(stock.eye)
        if (body := works.body_of[works.seat]) != STILL:
            is_same = self._before.body_of is works.body_of
            before = self._before.bodies[body : body + is_same]
            pose_bodies(self._posed, before, works.bodies[body : body + 1], lag, (ZERO, IDENTITY))
            position, orientation = (self._posed[key][0].tolist() for key in POSED.names or ())
            eyes = Pose(vec(position), quat(orientation)).apply(eyes)
        turn = blend(*self._turns, 1 - lag / TICK)
        return level_from_yard and level_from_yard @ Pose(eyes, turn)

    def _of_body(self, key: str) -> Vec:
        body = self.works.body_of[self.works.seat]
        return ZERO if body == STILL else vec(self.works.bodies[key][body].tolist())
