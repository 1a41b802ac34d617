"""What lies round a ship that has landed, for a walker, in the space of its floor."""

import math
from collections.abc import Hashable, Iterable
from typing import NamedTuple, Protocol

from vrgame.content.decks import Solid
from vrgame.content.footing import Footing
from vrgame.content.hangars import Hangar
from vrgame.content.sites import sites_on
from vrgame.content.system import System
from vrgame.content.terrain import rocks
from vrgame.content.terrain.lattice import Square
from vrgame.content.terrain.relief import map_on, relief_of
from vrgame.maths.pose import Pose
from vrgame.maths.vector import Vec, add, along, scale
from vrgame.sim.afoot.furniture import Furniture, solid_of
from vrgame.sim.afoot.interior import fixtures_of, merged
from vrgame.sim.afoot.patches import SOLID, WIDEST, Patches
from vrgame.sim.contact.rapier.scenery import Fixture
from vrgame.sim.contact.rapier.shapes import ball, half_space

SMALLEST_ROCK = 0.35
"""In radius. Anything less is walked through, as if stepped over."""
WALL = 2.0
"""The thickness of a hangar's."""
CELL = 4.0
"""The side of a hangar's localities."""


class Lot(NamedTuple):
    floor: list[Fixture]
    """The first is near enough to the walker to be a scenery's origin."""
    props: list[Fixture]
    """What stands on it."""


class Outdoors(Protocol):
    def locality(self, feet: Vec) -> Hashable:
        """All that `lot` depends on."""

    def lot(self, feet: Vec) -> Lot: ...

    def within(self, point: Vec, reach: float) -> dict[Hashable, Fixture]:
        """At least all that is so near, each by a lasting key. It too goes by `locality`."""

    def prepare(self, feet: Vec) -> None:
        """Do one tick's quota of building ahead. No answer depends on it."""

    def foresee(self, point: Vec, reach: float) -> bool:
        """As `prepare`, for `within`. It says whether there was anything to do."""


class Country:
    """A world's ground, with its large rocks and its sites."""

    def __init__(self, system: System, body: int) -> None:
        self._system, self._body, self._relief = system, body, relief_of(system, body, solid=True)
        laid = map_on(system, body)
        self._furniture = Furniture(laid) if laid else None
        self._patches = Patches(self._relief)
        self._feet: Vec | None = None
        self._erected: list[tuple[Fixture, float]] = []

    def erect(self, model: str, size: float, pose: Pose) -> None:
        """Make a model that the level stands here solid, before anything comes near."""
        if solid := solid_of(model, size):
            self._erected.append((Fixture(solid[0], pose, Footing.METAL), solid[1]))

    def locality(self, feet: Vec) -> Hashable:
        return self._body, self._square_at(feet)

    def lot(self, feet: Vec) -> Lot:
        patches, reach = self._patches.fixtures(self._square_at(feet)), (SOLID + 0.5) * WIDEST
        return Lot(patches, self._props(patches[0].pose.position, reach))

    def within(self, point: Vec, reach: float) -> dict[Hashable, Fixture]:
        patches = self._patches.within(square := self._square_at(point), reach)
        props = self._props(patches[square].pose.position, reach + WIDEST)
        return dict([*patches.items(), *((prop.pose, prop) for prop in props)])

    def prepare(self, feet: Vec) -> None:
        self._patches.prepare(self._square_at(feet))

    def foresee(self, point: Vec, reach: float) -> bool:
        return self._patches.foresee(self._square_at(point), reach)

    def rehearse(self) -> None:
        """So that no kernel compiles at the foot of the ramp."""
        self.prepare((0.0, self._relief.radius, 0.0))
        rocks.warm_up(self._relief)

    def _props(self, centre: Vec, reach: float) -> list[Fixture]:
        near = rocks.rocks_near(self._relief, centre, reach, SMALLEST_ROCK)
        props = [
            Fixture(ball(rocks.SOLID * radius), Pose(tuple(position)), Footing.ROCK)
            for position, radius in zip(near["position"].tolist(), near["radius"], strict=True)
        ]
        for fixture, radius in self._erected:
            if math.dist(fixture.pose.position, centre) < reach + radius:
                props.append(fixture)
        for site in sites_on(self._system, self._body):
            if math.dist(site.body_from_site.position, centre) < reach + site.kind.radius:
                props += placed(list(fixtures_of(site.kind.solid)), site.body_from_site)
        return props + self._furniture.near(centre, reach) if self._furniture else props

    def _square_at(self, feet: Vec) -> Square:
        if feet != self._feet:
            self._feet, self._square = feet, self._patches.square_at(feet)
        return self._square


class Hall:
    """A hangar, walled on every side: a field across its mouth keeps a walker in."""

    def __init__(self, hangar: Hangar) -> None:
        middle, sides = add(hangar.at, (0.0, hangar.box[1] / 2, 0.0)), []
        self._faces: list[tuple[int, Fixture]] = []
        for axis in range(3):
            x, y, z = (WALL if i == axis else hangar.box[i] + 2 * WALL for i in range(3))
            way = (float(axis == 0), float(axis == 1), float(axis == 2))
            for sign in (-1, 1):
                at = along(middle, way, sign * (hangar.box[axis] + WALL) / 2)
                sides.append(Solid((x, y, z), at, footing=hangar.footing))
                face = Pose(along(middle, way, sign * hangar.box[axis] / 2))
                solid = Fixture(half_space(scale(way, -sign)), face, hangar.footing)
                self._faces.append((axis, solid))
        self._lot = Lot(merged(fixtures_of(sides)), list(fixtures_of(hangar.solid)))

    def locality(self, feet: Vec) -> Hashable:
        return self, _cell(feet)

    def lot(self, feet: Vec) -> Lot:
        return self._lot

    def within(self, point: Vec, reach: float) -> dict[Hashable, Fixture]:
        """Rapier tries every collider against a half-space, however far off, so few are given."""
        cell, near = _cell(point), dict[Hashable, Fixture](enumerate(self._lot.props))
        for axis, face in self._faces:
            if abs(face.pose.position[axis] - cell[axis]) < reach + CELL / 2:
                near[face.pose] = face
        return near

    def prepare(self, feet: Vec) -> None:
        pass

    def foresee(self, point: Vec, reach: float) -> bool:
        return False


def _cell(point: Vec) -> Vec:
    """The middle of the one that it is in."""
    x, y, z = (CELL * round(each / CELL) for each in point)
    return x, y, z


def placed(fixtures: Iterable[Fixture], to_from_own: Pose) -> list[Fixture]:
    return [Fixture(shape, to_from_own @ pose, tag) for shape, pose, tag in fixtures]
