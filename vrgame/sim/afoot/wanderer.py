"""Walks the player about the deck and the floor outside it, and from one's space to the other's."""

from enum import IntEnum
from typing import NamedTuple

from vrgame.content.footing import Footing
from vrgame.frame.afoot import Arc, Walker
from vrgame.frame.commands import Pace
from vrgame.frame.snapshot import NOBODY, SLOTS
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import rotate, unrotate
from vrgame.maths.vector import UP, ZERO, Vec, along, length, perpendicular, sub, unit
from vrgame.sim.afoot.alighting import Alighting, Parts
from vrgame.sim.afoot.arcs import throw
from vrgame.sim.afoot.character import Intent, advance
from vrgame.sim.afoot.interior import BayFloor, Interior
from vrgame.sim.afoot.legs import level
from vrgame.sim.afoot.patches import SOIL
from vrgame.sim.afoot.places import Places
from vrgame.sim.afoot.stance import BROW, Stance, Surroundings, moved
from vrgame.sim.contact.rapier.scenery import Scenery
from vrgame.sim.contact.rapier.shapes import ball
from vrgame.sim.landing.floors import Floor
from vrgame.sim.landing.undercarriage import Undercarriage
from vrgame.sim.records import Record
from vrgame.sim.state import PLAYER_ROW

BURIED = 1.0
"""Metres under the floor at which a walker has surely fallen through it."""
FOOTING_TICKS = 10
"""What the ground is made of is looked up this often."""


class Where(IntEnum):
    SEAT = 0
    ABOARD = 1
    LEAVING = 2
    """Outside, but not yet clear of the hull."""
    OUTSIDE = 3
    RIDING = 4
    """In a construction's seat, which the feet go with."""


class Outing(NamedTuple):
    where: Where = Where.SEAT
    move: Vec = ZERO
    """Along the axes of the stance."""
    pace: Pace = Pace.WALK
    footing: Footing = Footing.METAL
    seated: bool = False
    """Aboard, in a seat of the cargo's."""


class Wanderer:
    """Its methods take and give vectors in the space of `Walker`. On a world that is the level's,
    but the stance is kept in the body's axes, so that nothing the frame does can disturb it."""

    def __init__(self, interior: Interior | None, gear: Undercarriage, places: Places) -> None:
        self._interior, self._gear, self._places = interior, gear, places
        self.stance, self.outing = Record(Stance(ZERO)), Record(Outing())

    @property
    def where(self) -> Where:
        return self.outing.value.where

    @property
    def in_ship(self) -> Stance | None:
        """In the ship's space, if the walker is anywhere near it."""
        where, stance = self.where, self.stance.value
        if where > Where.ABOARD and self._places.is_by_ship(stance.feet):
            return moved(stance, self._gear.floor_from_ship.inverse())
        return stance if where is Where.ABOARD else None

    @property
    def up_in_ship(self) -> Vec:
        floor, turn = self._floor, self._gear.floor_from_ship.orientation
        return unrotate(turn, floor.up(self.stance.value.feet)) if floor else UP

    @property
    def walker(self) -> Walker | None:
        outing, stance = self.outing.value, self.stance.value
        if outing.where is Where.SEAT:
            return None
        aboard, room, up = SLOTS + PLAYER_ROW, NOBODY, UP
        if floor := self._floor:
            aboard, up = floor.handle, floor.up(stance.feet)
            if shown := self._shown_from_own:
                stance, up = moved(stance, shown), rotate(shown.orientation, up)
        elif self._interior:
            room = self._interior.room_at(stance.feet)
        body = stance.feet, stance.velocity, stance.height - BROW, not stance.aloft
        return Walker(aboard, *body, outing.footing, stance.landed, room, up, stance.stepped)

    def put(self, where: Where, feet: Vec = ZERO) -> None:
        self.stance.value, self.outing.value = Stance(feet), Outing(where)

    def alight(self, parts: Parts) -> None:
        floor, seat, places = self._floor, self.stance.value.feet, self._places
        if not floor:
            self._alight_aboard(parts)
            return
        places.machines, is_clear = [], places.is_clear_of_hull(seat, floor)

        def land(feet: Vec) -> Scenery:
            return places.outside(feet, floor, clear=is_clear).scenery

        self.put(Where.LEAVING, Alighting(seat, floor, land, parts).spot(self.outing.value.move))

    def ride(self, floor_from_seat: Pose) -> None:
        """The way ahead, along the floor, is kept in `move`."""
        floor, seat = self._gear.floor, floor_from_seat.position
        assert floor
        ahead = _ahead(floor_from_seat, floor.up(seat))
        self.stance.value, self.outing.value = Stance(seat), Outing(Where.RIDING, ahead)
        self._places.prepare(seat)

    def ride_aboard(self, ship_from_seat: Pose) -> None:
        self.stance.value = Stance(ship_from_seat.position)
        self.outing.value = Outing(Where.ABOARD, _ahead(ship_from_seat, UP), seated=True)

    def head(self, move: Vec, pace: Pace) -> None:
        outing = self.outing.value
        self.outing.value = Outing(outing.where, self._own(move), pace, outing.footing)

    def aim(self, start: Vec, velocity: Vec) -> Arc:
        arc, shown = self._throw(start, velocity), self._shown_from_own
        return Arc(tuple(map(shown.apply, arc.points)), arc.valid) if shown else arc

    def clear(self, start: Vec, end: Vec, radius: float) -> float:
        shown, path = self._shown_from_own, self._own(sub(end, start))
        start = shown.inverse().apply(start) if shown else start
        hit = self._surroundings().scenery.sweep(ball(radius), start, path)
        return hit.share if hit else 1.0

    def teleport(self, start: Vec, velocity: Vec) -> None:
        if (arc := self._throw(start, velocity)).valid:
            self.stance.value = Stance(arc.points[-1], height=self.stance.value.height)
            self._cross()

    def walk(self, tick: int, step: Vec, *, jump: bool) -> None:
        outing, was, floor = self.outing.value, self.stance.value, self._floor
        intent = Intent(outing.move, outing.pace, jump, self._own(step) if any(step) else ZERO)
        self.stance.value = stance = self._rescued(advance(was, intent, self._surroundings()))
        footing, ground = outing.footing, self._gear.floor if self._gear.landing.resting else None
        if stance.tag != SOIL and stance.tag != footing:
            footing = Footing(stance.tag)
        if ground:
            feet = stance.feet if floor else self._gear.floor_from_ship.apply(stance.feet)
            self._places.prepare(feet)
            is_due = was.tag != SOIL or stance.landed or tick % FOOTING_TICKS == 0
            footing = ground.footing(feet) if stance.tag == SOIL and is_due else footing
        if footing != outing.footing:
            self.outing.value = outing._replace(footing=footing)
        self._cross()

    @property
    def _floor(self) -> Floor | None:
        """Whose space the stance is in, if that is not the ship's."""
        return self._gear.floor if self.where > Where.ABOARD else None

    @property
    def _shown_from_own(self) -> Pose | None:
        floor = self._floor
        return floor.level_from_floor() if floor and floor.handle == NOBODY else None

    def _alight_aboard(self, parts: Parts) -> None:
        """From a bay with no room to stand, the way is to the helm."""
        interior, seat = self._interior, self.stance.value.feet
        assert interior
        deck, scenery = BayFloor(interior), Scenery(ZERO, interior.fixtures())
        feet = Alighting(seat, deck, lambda _: scenery, parts).spot(self.outing.value.move)
        self.put(Where.ABOARD, feet if interior.encloses(feet) else interior.deck.stand)

    def _own(self, vector: Vec) -> Vec:
        shown = self._shown_from_own
        return unrotate(shown.orientation, vector) if shown else vector

    def _surroundings(self) -> Surroundings:
        feet = self.stance.value.feet
        if floor := self._floor:
            return self._places.outside(feet, floor, clear=self.where is Where.OUTSIDE)
        assert self._interior
        return self._places.aboard(feet, self._interior)

    def _throw(self, start: Vec, velocity: Vec) -> Arc:
        return throw(self.stance.value, self._own(start), self._own(velocity), self._surroundings())

    def _rescued(self, stance: Stance) -> Stance:
        """From an endless fall."""
        feet, floor, interior = stance.feet, self._floor, self._interior
        if stance.aloft and floor and (gap := floor.gap(feet)) < -BURIED:
            return Stance(along(feet, floor.up(feet), -gap), height=stance.height)
        is_flying = not self._gear.landing.resting
        if stance.aloft and interior and is_flying and interior.has_dropped(feet):
            return Stance(interior.deck.stand)
        return stance

    def _cross(self) -> None:
        """Pass from the deck's space to the floor's, or back."""
        outing, stance, interior = self.outing.value, self.stance.value, self._interior
        if not (self._gear.landing.resting and (in_ship := self.in_ship)):
            return
        was_aboard, floor_from_ship = outing.where is Where.ABOARD, self._gear.floor_from_ship
        if was_aboard != bool(interior and interior.holds(in_ship.feet, was_aboard=was_aboard)):
            change = floor_from_ship if was_aboard else floor_from_ship.inverse()
            where = Where.LEAVING if was_aboard else Where.ABOARD
            move = rotate(change.orientation, outing.move)
            self.stance.value = moved(stance, change)
            self.outing.value = outing._replace(where=where, move=move)
        elif outing.where is Where.LEAVING and (floor := self._floor):
            is_clear = self._places.is_clear_of_hull(stance.feet, floor)
            self.outing.value = outing._replace(where=Where.OUTSIDE) if is_clear else outing


def _ahead(seat: Pose, up: Vec) -> Vec:
    ahead = level(seat.forward, up)
    return unit(ahead) if length(ahead) > 0.1 else perpendicular(up)
