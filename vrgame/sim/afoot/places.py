"""Gathers what is round a walker into one scenery, aboard or outside.

Aboard is the ship's space, in which the hull never moves. Outside is the space of the floor that
the ship rests on. While a hatch is open each holds the other's fixtures, so the way between them
has no seam.
"""

from collections.abc import Hashable

from vrgame.content.footing import Footing
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import RIGHT, UP, ZERO, Vec, along, length, sub
from vrgame.sim.afoot.character import STANDING, Surroundings, body_of
from vrgame.sim.afoot.interior import Interior
from vrgame.sim.afoot.outdoors import Country, Hall, Outdoors
from vrgame.sim.contact.rapier.scenery import Fixture, Scenery
from vrgame.sim.contact.rapier.shapes import capsule, compound, convex
from vrgame.sim.landing.floors import ONE_G, Floor
from vrgame.sim.landing.undercarriage import Undercarriage

LEG = 0.35
"""The radius of a landing leg, to a walker."""
IN_REACH = 30.0
"""Metres from the ship's bounding sphere within which it is in the scenery."""


class Places:
    def __init__(self, interior: Interior | None, gear: Undercarriage) -> None:
        self._interior, self._gear = interior, gear
        self._outdoors: dict[Floor | None, Outdoors] = {
            **{ground: Country(ground) for ground in gear.grounds.values()},
            **{floor: Hall(floor) for floor in gear.hangars.values()},
        }
        chassis = gear.chassis
        self._hull = Fixture(compound([*map(convex, chassis.pieces)]), Pose(), Footing.METAL)
        legs = [capsule(strut.root, strut.sole(1.0), LEG) for strut in chassis.struts]
        self._legs = [Fixture(compound(legs), Pose(), Footing.METAL)] * chassis.has_gear
        self._hull_alone = Scenery(ZERO, [self._hull])
        self._key: Hashable = None
        self._scenery = self._hull_alone
        if ground := next(iter(gear.grounds.values()), None):
            # So that no kernel compiles at the foot of the ramp.
            Country(ground).prepare((0.0, ground.relief.radius, 0.0))

    @property
    def outdoors(self) -> Outdoors:
        """While the ship rests."""
        return self._outdoors[self._gear.floor]

    def aboard(self, feet: Vec) -> Surroundings:
        interior = self._interior
        assert interior
        swing = interior.ramp.swing.value
        if interior.doors.is_sealed and not (swing.angle and swing.stopped):
            if (key := interior.layout) != self._key:
                self._key, self._scenery = key, Scenery(ZERO, interior.fixtures())
            return Surroundings(self._scenery, UP, ONE_G)
        outdoors, floor_from_ship = self.outdoors, self._gear.floor_from_ship
        there = floor_from_ship.apply(feet)
        if (both := (interior.layout, floor_from_ship, outdoors.locality(there))) != self._key:
            outside = _moved(outdoors.fixtures(there), floor_from_ship.inverse())
            self._key, self._scenery = both, Scenery(ZERO, [*interior.fixtures(), *outside])
        return Surroundings(self._scenery, UP, ONE_G)

    def outside(self, feet: Vec, floor: Floor, *, clear: bool) -> Surroundings:
        """The hull is solid only to a walker who has once been `clear` of it."""
        outdoors, floor_from_ship = self.outdoors, self._gear.floor_from_ship
        is_near = length(sub(feet, floor_from_ship.position)) < self._gear.chassis.radius + IN_REACH
        layout = self._interior.layout if self._interior and is_near else is_near
        if (key := (layout, floor_from_ship, outdoors.locality(feet), clear)) != self._key:
            fixtures, ship = outdoors.fixtures(feet), []
            if is_near:
                ship = [*self._legs, *[self._hull] * clear]
                ship += self._interior.fixtures() if self._interior else ()
            origin = fixtures[0].pose.position
            self._key = key
            self._scenery = Scenery(origin, [*fixtures, *_moved(ship, floor_from_ship)])
        return Surroundings(self._scenery, floor.up(feet), floor.gravity(feet), outdoors.bars)

    def is_clear_of_hull(self, feet: Vec, up: Vec) -> bool:
        """Both are in the ship's space."""
        return not self._hull_alone.overlaps(body_of(up, STANDING), feet)

    def beside_ship(self, seat: Vec, floor: Floor) -> Vec:
        """Where a pilot climbs down to from a ship that has no deck."""
        floor_from_ship = self._gear.floor_from_ship
        ship_from_floor, up = floor_from_ship.inverse(), floor.up(floor_from_ship.position)
        for half_metres in range(2, round(2 * self._gear.chassis.radius) + 4):
            feet = floor_from_ship.apply(along(seat, RIGHT, -half_metres / 2))
            feet = along(feet, up, -floor.gap(feet))
            upright = rotate(ship_from_floor.orientation, up)
            if self.is_clear_of_hull(ship_from_floor.apply(feet), upright):
                break
        return feet


def _moved(fixtures: list[Fixture], to_from_own: Pose) -> list[Fixture]:
    return [Fixture(shape, to_from_own @ pose, tag) for shape, pose, tag in fixtures]
