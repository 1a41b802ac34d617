"""Gathers what is round a walker into one scenery, aboard or outside.

Aboard is the ship's space, in which the hull never moves. Outside is the space of the floor that
the ship rests on. While a hatch is open each holds the other's fixtures, so the way between them
has no seam.
"""

import math
from collections.abc import Hashable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from vrgame.content.footing import Footing
from vrgame.content.system import System
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import unrotate
from vrgame.maths.vector import RIGHT, UP, ZERO, Vec, along
from vrgame.sim.afoot.interior import Interior
from vrgame.sim.afoot.outdoors import Country, Hall, Outdoors, placed
from vrgame.sim.afoot.stance import STANDING, Surroundings, body_of
from vrgame.sim.contact.rapier.scenery import Fixture, Scenery
from vrgame.sim.contact.rapier.shapes import box, capsule, compound, convex
from vrgame.sim.landing.floors import ONE_G, Floor
from vrgame.sim.landing.undercarriage import Undercarriage

LEG = 0.35
"""The radius of a landing leg, to a walker."""
IN_REACH = 20.0
"""Metres from the ship's bounding sphere within which it is in the scenery."""
ELBOW_ROOM = 1.2
"""What stands within this many metres of the ship's box is not solid, since it could be in the
way of a hatch, or even inside."""


class Berthing(NamedTuple):
    floor_from_ship: Pose
    ramp: float | None
    """Its angle, unless it is shut."""


class Places:
    def __init__(self, interior: Interior | None, gear: Undercarriage, system: System) -> None:
        self._interior, self._gear, chassis = interior, gear, gear.chassis
        countries = {ground: Country(system, body) for body, ground in gear.grounds.items()}
        halls = {floor: Hall(floor.hangar) for floor in gear.hangars.values()}
        self.outdoors: dict[Floor | None, Outdoors] = dict([*countries.items(), *halls.items()])
        for country in list(countries.values())[:1]:
            country.rehearse()
        self._hull = Fixture(compound([*map(convex, chassis.pieces)]), Pose(), Footing.METAL)
        legs = [capsule(strut.root, strut.sole(1.0), LEG) for strut in chassis.struts]
        self._legs = [Fixture(compound(legs), Pose(), Footing.METAL)] * chassis.has_gear
        points = np.concatenate(
            [chassis.hard_points(1.0), *([interior.outposts] if interior else [])]
        )
        size, middle = np.ptp(points, axis=0) + 2 * ELBOW_ROOM, (points.min(0) + points.max(0)) / 2
        self._plot = Scenery(ZERO, [Fixture(box(tuple(size)), Pose(tuple(middle)), 0)])
        self._scenery = self._hull_alone = Scenery(ZERO, [self._hull])
        self._key: Hashable = None
        self._readied: Pose | None = None
        self._land: tuple[Hashable, list[Fixture]] = None, []
        self.machines: list[Fixture] = []
        """What is near the walker of a yard's constructions. Another list when it has moved."""
        self.cargo: list[Fixture] = []
        """The same of those in the hold, in the ship's space."""
        self._machines, self._cargo = self.machines, self.cargo

    @property
    def berth(self) -> Berthing | None:
        """While the ship rests."""
        ramp = self._interior.ramp if self._interior else None
        angle = ramp.swing.value.angle if ramp and ramp.is_open else None
        return Berthing(self._gear.floor_from_ship, angle) if self._gear.landing.resting else None

    def parked(self) -> dict[Hashable, Fixture]:
        """The ship, as a construction meets it."""
        if not (berth := self.berth):
            return {}
        (pose, angle), interior = berth, self._interior
        own: dict[Hashable, Fixture]
        if angle is None or not interior:
            own = {("hull", i): each for i, each in enumerate([self._hull, *self._legs])}
        else:
            own = {("deck", i): each for i, each in enumerate(self._opened)}
            own["ramp", angle] = interior.ramp.fixture()
        return dict(zip(((pose, key) for key in own), placed(own.values(), pose), strict=True))

    @cached_property
    def _opened(self) -> list[Fixture]:
        """The deck takes the place of the hull's pieces that fill its bay."""
        assert self._interior
        deck, pieces = self._interior.deck, [*map(convex, self._gear.chassis.pieces)]
        if deck.bay is not None:
            room = deck.room[deck.bay]
            bay = Scenery(ZERO, [Fixture(box(room.box), Pose(room.at), 0)])
            pieces = [piece for piece in pieces if not bay.overlaps(piece, Pose())]
        hull = [Fixture(compound(pieces), Pose(), Footing.METAL)] if pieces else []
        return [*hull, *self._legs, *self._interior.shell()]

    def prepare(self, feet: Vec) -> None:
        """For a walker who is there, in the floor's space, or is about to step out."""
        self.outdoors[self._gear.floor].prepare(feet)

    def ready_bay(self) -> None:
        """Do a tick's quota of building what cargo will meet when the ramp opens."""
        interior, pose = self._interior, self._gear.floor_from_ship
        if interior and pose != self._readied:
            hinge = pose.apply(interior.deck.ramp.hinge)
            if not self.outdoors[self._gear.floor].foresee(hinge, IN_REACH) and self._opened:
                self._readied = pose

    def is_by_ship(self, feet: Vec) -> bool:
        gear = self._gear
        return math.dist(feet, gear.floor_from_ship.position) < gear.chassis.radius + IN_REACH

    def aboard(self, feet: Vec, interior: Interior) -> Surroundings:
        swing = interior.ramp.swing.value
        floor_from_ship = self._gear.floor_from_ship
        is_shut = interior.doors.is_sealed and not (swing.angle and swing.stopped)
        locality, land = (None, []) if is_shut else self._land_at(floor_from_ship.apply(feet))
        if self._is_news((interior.layout, locality)):
            outside = placed(land + self.machines, floor_from_ship.inverse())
            self._scenery = Scenery(ZERO, [*interior.fixtures(), *self.cargo, *outside])
        return Surroundings(self._scenery, UP, ONE_G)

    def outside(self, feet: Vec, floor: Floor, *, clear: bool) -> Surroundings:
        """The hull is solid only to a walker who has once been `clear` of it."""
        (locality, land), is_near = self._land_at(feet), self.is_by_ship(feet)
        layout = self._interior.layout if self._interior and is_near else is_near
        if self._is_news((layout, locality, clear)):
            ship = [*self._legs, *[self._hull] * clear]
            ship += self._interior.fixtures() if self._interior else ()
            fixtures = [*land, *placed(ship * is_near, self._gear.floor_from_ship)]
            self._scenery = Scenery(land[0].pose.position, fixtures + self.machines)
        return Surroundings(self._scenery, floor.up(feet), floor.gravity(feet), floor.bears)

    def is_clear_of_hull(self, feet: Vec, floor: Floor) -> bool:
        floor_from_ship = self._gear.floor_from_ship
        body = body_of(unrotate(floor_from_ship.orientation, floor.up(feet)), STANDING)
        return not self._hull_alone.overlaps(body, Pose(floor_from_ship.inverse().apply(feet)))

    def beside_ship(self, seat: Vec, floor: Floor) -> Vec:
        """Where a pilot climbs down to from a ship that has no deck."""
        for metres in range(1, round(self._gear.chassis.radius) + 3):
            feet = self._gear.floor_from_ship.apply(along(seat, RIGHT, -metres))
            feet = along(feet, floor.up(feet), -floor.gap(feet))
            if self.is_clear_of_hull(feet, floor):
                break
        return feet

    def _is_news(self, key: Hashable) -> bool:
        """Whether the scenery must be made again, for which it is then taken to be."""
        is_same = key == self._key and self.machines is self._machines and self.cargo is self._cargo
        self._key, self._machines, self._cargo = key, self.machines, self.cargo
        return not is_same

    def _land_at(self, feet: Vec) -> tuple[Hashable, list[Fixture]]:
        """The floor and what stands on it, after all that they depend on."""
        outdoors, floor_from_ship = self.outdoors[self._gear.floor], self._gear.floor_from_ship
        if (locality := (outdoors.locality(feet), floor_from_ship)) != self._land[0]:
            (floor, props), ship_from_floor = outdoors.lot(feet), floor_from_ship.inverse()
            free = [p for p in props if not self._plot.overlaps(p.shape, ship_from_floor @ p.pose)]
            self._land = locality, [*floor, *free]
        return self._land
