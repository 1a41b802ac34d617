"""What a yard needs to know of the place that it is in. All of it is in the yard's space."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple, Protocol

from vrgame.content.footing import Footing
from vrgame.content.terrain.relief import Relief
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, Quat
from vrgame.maths.vector import UP, ZERO, Vec
from vrgame.sim.contact.rapier.scenery import Fixture
from vrgame.sim.contact.rapier.shapes import half_space

SEA_AIR = 1.225
DRY = -1e9
"""The level of a sea that is not there."""


class Soil(NamedTuple):
    """Terrain, for a kernel to read."""

    relief: Relief = Relief(0.0, 0.0, 0, 0, 0)
    """Its `code` is 0 where the floor is only fixtures."""
    position: Vec = ZERO
    """This and the next take the yard's space to the relief's."""
    orientation: Quat = IDENTITY
    sea: float = DRY


class Plot(Protocol):
    soil: Soil

    def gravity(self, point: Vec) -> Vec: ...

    def air(self, point: Vec) -> float:
        """Its density."""

    def footing(self, point: Vec) -> Footing:
        """Of the floor under the point."""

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

    soil = Soil()

    def __init__(
        self, gravity: float = 9.81, footing: Footing = Footing.METAL, air: float = 0.0
    ) -> None:
        self._floor = Fixture(half_space(UP), Pose(), footing)
        self._gravity, self._air = (0.0, -gravity, 0.0), air

    def air(self, point: Vec) -> float:
        return self._air

    def footing(self, point: Vec) -> Footing:
        return Footing(self._floor.tag)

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
