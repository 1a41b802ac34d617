"""What lies round a ship that has landed, for a walker, in the space of its floor."""

from collections.abc import Hashable
from typing import Protocol

from vrgame.content.decks import Solid
from vrgame.maths.vector import Vec, add, along
from vrgame.sim.afoot.interior import fixtures_of
from vrgame.sim.afoot.patches import Patches
from vrgame.sim.contact.rapier.scenery import Fixture
from vrgame.sim.landing.floors import Ground, HangarFloor

BURIED = 1.0
"""Metres under the ground at which a walker has surely fallen through it."""
WALL = 2.0
"""The thickness of a hangar's."""


class Outdoors(Protocol):
    def locality(self, feet: Vec) -> Hashable:
        """All that `fixtures` depends on."""

    def fixtures(self, feet: Vec) -> list[Fixture]:
        """The first is near enough to the feet to be a scenery's origin."""

    def prepare(self, feet: Vec) -> None:
        """Do one tick's quota of building ahead. No answer depends on it."""

    def bars(self, feet: Vec) -> bool: ...

    def rescued(self, feet: Vec) -> Vec | None:
        """Where to put a walker who has got under the floor."""


class Country:
    def __init__(self, ground: Ground) -> None:
        self._ground, self._patches = ground, Patches(ground.relief)

    def locality(self, feet: Vec) -> Hashable:
        return self._ground.body, self._patches.square_at(feet)

    def fixtures(self, feet: Vec) -> list[Fixture]:
        return self._patches.fixtures(self._patches.square_at(feet))

    def prepare(self, feet: Vec) -> None:
        self._patches.prepare(self._patches.square_at(feet))

    def bars(self, feet: Vec) -> bool:
        return not self._ground.bears(feet)

    def rescued(self, feet: Vec) -> Vec | None:
        gap = self._ground.gap(feet)
        return along(feet, self._ground.up(feet), -gap) if gap < -BURIED else None


class Hall:
    """A hangar, walled on every side: a field across its mouth keeps a walker in."""

    def __init__(self, floor: HangarFloor) -> None:
        hangar = floor.hangar
        (wide, high, deep), self._floor = hangar.box, floor
        shell = (wide + 2 * WALL, high + 2 * WALL, deep + 2 * WALL)
        middle, sides = add(hangar.at, (0.0, high / 2, 0.0)), []
        for axis in range(3):
            x, y, z = (WALL if i == axis else shell[i] for i in range(3))
            way = (float(axis == 0), float(axis == 1), float(axis == 2))
            for sign in (-1, 1):
                at = along(middle, way, sign * (hangar.box[axis] + WALL) / 2)
                sides.append(Solid((x, y, z), at, footing=hangar.footing))
        self._fixtures = fixtures_of((*sides, *hangar.solid))

    def locality(self, feet: Vec) -> Hashable:
        return self

    def fixtures(self, feet: Vec) -> list[Fixture]:
        return self._fixtures

    def prepare(self, feet: Vec) -> None:
        pass

    def bars(self, feet: Vec) -> bool:
        return False

    def rescued(self, feet: Vec) -> Vec | None:
        gap = self._floor.gap(feet)
        return along(feet, self._floor.up(feet), -gap) if gap < -BURIED else None
