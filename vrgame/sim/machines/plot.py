"""What a yard needs to know of the place that it is in. All of it is in the yard's space."""

from collections.abc import Hashable, Mapping
from typing import Protocol

from vrgame.content.footing import Footing
from vrgame.maths.pose import Pose
from vrgame.maths.vector import UP, Vec
from vrgame.sim.contact.rapier.scenery import Fixture
from vrgame.sim.contact.rapier.shapes import half_space


class Plot(Protocol):
    def gravity(self, point: Vec) -> Vec: ...

    def gap(self, point: Vec) -> float:
        """How far the point is above the floor."""

    def bears(self, point: Vec) -> bool:
        """Whether the floor is firm and dry under the point."""

    def locality(self, point: Vec) -> Hashable:
        """While this stays the same, so does `fixtures` for the same reach."""

    def fixtures(self, point: Vec, reach: float) -> Mapping[Hashable, Fixture]:
        """At least all that stands still within reach. The same key is always the same fixture."""

    def foresee(self, point: Vec, reach: float) -> bool:
        """Do a tick's quota of what `fixtures` would, if any is left. No answer depends on it."""


class Flat:
    """A bare floor, for a yard by itself."""

    def __init__(self, gravity: float = 9.81) -> None:
        self._floor = Fixture(half_space(UP), Pose(), Footing.METAL)
        self._gravity = 0.0, -gravity, 0.0

    def gravity(self, point: Vec) -> Vec:
        return self._gravity

    def gap(self, point: Vec) -> float:
        return point[1]

    def bears(self, point: Vec) -> bool:
        return True

    def locality(self, point: Vec) -> Hashable:
        return None

    def fixtures(self, point: Vec, reach: float) -> Mapping[Hashable, Fixture]:
        return {None: self._floor}

    def foresee(self, point: Vec, reach: float) -> bool:
        return False
