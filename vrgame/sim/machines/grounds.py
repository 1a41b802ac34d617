"""A yard's `Plot` in a level: a floor, what stands on it, and the player's ship."""

from collections.abc import Hashable, Mapping
from functools import lru_cache

from vrgame.content.footing import Footing
from vrgame.content.terrain.relief import map_on
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import quat, unrotate
from vrgame.maths.vector import Vec, length, scale, vec
from vrgame.sim.afoot.outdoors import placed
from vrgame.sim.afoot.places import Places
from vrgame.sim.contact.rapier.scenery import Fixture
from vrgame.sim.landing.floors import Floor, Ground
from vrgame.sim.machines.plot import DRY, SEA_AIR, Soil
from vrgame.sim.voyage.air import density_at

PLACED = 1024
"""The latest fixtures whose poses in the yard are kept."""


class Grounds:
    def __init__(self, floor: Floor, floor_from_yard: Pose, places: Places) -> None:
        self.floor, self.floor_from_yard = floor, floor_from_yard
        self.yard_from_floor = floor_from_yard.inverse()
        self._places, self._outdoors = places, places.outdoors[floor]
        self._placed = lru_cache(PLACED)(self.yard_from_floor.__matmul__)
        self.soil = Soil()
        if isinstance(floor, Ground):
            there, turn = vec(floor_from_yard.position), quat(floor_from_yard.orientation)
            laid = map_on(floor.system, floor.body)
            sea = DRY if laid is None or laid.sea_level is None else float(laid.sea_level)
            self.soil = Soil(floor.relief, there, turn, sea)

    def air(self, point: Vec) -> float:
        floor = self.floor
        if not isinstance(floor, Ground):
            return SEA_AIR
        return density_at(floor.system.table[floor.body], length(self.floor_from_yard.apply(point)))

    def footing(self, point: Vec) -> Footing:
        return self.floor.footing(self.floor_from_yard.apply(point))

    def gravity(self, point: Vec) -> Vec:
        floor, there = self.floor, self.floor_from_yard.apply(point)
        pull = scale(floor.up(there), -floor.gravity(there))
        return unrotate(self.floor_from_yard.orientation, pull)

    def gap(self, point: Vec) -> float:
        return self.floor.gap(self.floor_from_yard.apply(point))

    def bears(self, point: Vec) -> bool:
        return self.floor.bears(self.floor_from_yard.apply(point))

    def locality(self, point: Vec) -> Hashable:
        return self._outdoors.locality(self.floor_from_yard.apply(point)), self._places.berth

    def fixtures(self, point: Vec, reach: float) -> Mapping[Hashable, Fixture]:
        near = self._outdoors.within(self.floor_from_yard.apply(point), reach)
        return {
            key: Fixture(shape, self._placed(pose), tag)
            for key, (shape, pose, tag) in (near | self._places.parked()).items()
        }

    @property
    def berth(self) -> Hashable:
        """All that `ship` depends on."""
        return self._places.berth

    def ship(self) -> list[Fixture]:
        """The player's, while it rests."""
        return placed(self._places.parked().values(), self.yard_from_floor)

    def foresee(self, point: Vec, reach: float) -> bool:
        return self._outdoors.foresee(self.floor_from_yard.apply(point), reach)
