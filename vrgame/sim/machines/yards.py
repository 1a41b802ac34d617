"""An expedition's yards. Only the one that the ship is at runs; the others wait as they were."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from vrgame.content.terrain.relief import map_on
from vrgame.content.workshop.catalogue import load_catalogue
from vrgame.content.workshop.design import Design
from vrgame.frame.commands import Building, Command, SetHour, Sit
from vrgame.frame.works import STILL, Works
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, from_spin, multiply, rotate
from vrgame.maths.vector import UP, Vec, add, along
from vrgame.sim.afoot.crewman import Crewman
from vrgame.sim.afoot.outdoors import placed
from vrgame.sim.contact.rapier.scenery import Fixture
from vrgame.sim.landing.floors import Floor, Ground, HangarFloor
from vrgame.sim.landing.undercarriage import Undercarriage
from vrgame.sim.machines.clutter import Clutter
from vrgame.sim.machines.grounds import Grounds
from vrgame.sim.machines.yard import Yard
from vrgame.sim.voyage.bearings import turn_between
from vrgame.sim.voyage.navigator import Navigator

WIDE = 3_000.0
"""Metres from a yard's origin within which a ship is at it."""
WAIST, WALKERS_REACH = (0.0, 0.9, 0.0), 1.4
"""From the feet to a point, and from that to the parts that are in a walker's scenery."""
SEAT_REACH = 6.0
"""From which one can get into a seat."""


FloorKey = str | int
"""A body's name, or a carrier's row."""


class Premises(NamedTuple):
    number: int
    grounds: Grounds
    yard: Yard


class CapturedYard(NamedTuple):
    number: int
    floor: FloorKey
    floor_from_yard: Pose
    yard: object


class Yards:
    def __init__(self, navigator: Navigator, gear: Undercarriage, crewman: Crewman) -> None:
        self._navigator, self._gear, self._crewman = navigator, gear, crewman
        self._catalogue = load_catalogue()
        grounds = ((navigator.system.names[body], each) for body, each in gear.grounds.items())
        self.floors: dict[FloorKey, Floor] = dict([*grounds, *gear.hangars.items()])
        self.premises: list[Premises] = []
        self.here: Premises | None = None
        self.works: Works | None = None
        self._solids: Sequence[Fixture] = ()

    @property
    def yard(self) -> Yard | None:
        return self.here.yard if self.here else None

    def takes(self, command: Command) -> bool:
        """Building is done on foot, outside the ship."""
        if self.here and self._crewman.outside:
            if isinstance(command, SetHour):
                self._navigator.set_hour(command.hour)
            elif self._is_in_reach(command) and self.here.yard.takes(command):
                return True
        return isinstance(command, Building)

    def step(self) -> None:
        """After the frame has moved, and before the walker does."""
        self._choose()
        if self.here:
            self.here.yard.step()
        self.report()

    def found(
        self, floor: Floor, floor_from_yard: Pose, design: Design | None = None, number: int = 0
    ) -> Premises:
        grounds = Grounds(floor, floor_from_yard, self._crewman.places)
        number = number or 1 + max((each.number for each in self.premises), default=0)
        self.premises.append(Premises(number, grounds, Yard(self._catalogue, grounds, design)))
        return self.premises[-1]

    def origin_on(self, floor: Floor) -> Pose:
        """Of a new yard: the middle of a hangar, or else under the ship and facing as it does."""
        if isinstance(floor, HangarFloor):
            return Pose(floor.hangar.at, IDENTITY)
        ship = self._gear.floor_from_ship
        laid = map_on(self._navigator.system, floor.body) if isinstance(floor, Ground) else None
        if laid and math.dist(laid.body_from_map.position, ship.position) < WIDE:
            return laid.body_from_map
        up = floor.up(ship.position)
        righting = from_spin(turn_between(rotate(ship.orientation, UP), up), 1.0)
        below = along(ship.position, up, -floor.gap(ship.position))
        return Pose(below, multiply(righting, ship.orientation))

    def tables(self) -> list[Table]:
        """To hash."""
        yards = (each.yard for each in self.premises)
        return [table for yard in yards for table in (*yard.design.tables, *yard.tables().values())]

    def key_of(self, floor: Floor) -> FloorKey:
        return next(key for key, each in self.floors.items() if each is floor)

    def capture(self) -> tuple[CapturedYard, ...]:
        return tuple(
            CapturedYard(
                number, self.key_of(grounds.floor), grounds.floor_from_yard, yard.capture()
            )
            for number, grounds, yard in self.premises
        )

    def restore(self, captured: Sequence[CapturedYard]) -> None:
        """`restored` follows, once the ship is back where it was."""
        self.premises.clear()
        for number, floor, origin, yard in captured:
            self.found(self.floors[floor], origin, number=number).yard.restore(yard)

    def restored(self) -> None:
        self.here = None
        self._choose()
        self.report()

    def report(self) -> None:
        if not self.here:
            self.works = None
            return
        number, grounds, yard = self.here
        carrier, origin = grounds.floor.handle, grounds.floor_from_yard
        works = replace(yard.works(), yard=number, carrier=carrier, floor_from_yard=origin)
        seat, self.works = self.works.seat if self.works else STILL, works
        if works.seat != STILL:
            self._crewman.ride(origin @ works.pose(works.seat))
        elif self._crewman.outside:
            if self._crewman.is_riding:
                self._crewman.alight(Clutter(self._catalogue, works, seat))
                self._solids = ()
            solids = yard.solids(add(self._feet(grounds), WAIST), WALKERS_REACH)
            if solids is not self._solids:
                self._solids = solids
                self._crewman.places.machines = placed(solids, grounds.floor_from_yard)

    def _choose(self) -> None:
        """A ship cannot move while its pilot is outside, so no outing changes yards."""
        gear, crewman = self._gear, self._crewman
        if self.here and crewman.outside and self.here.grounds.floor is gear.floor:
            return
        before, self.here = self.here, None
        if (floor := gear.floor) and (self.premises or crewman.outside):
            ship = floor.level_from_floor().inverse().apply(self._navigator.ship)
            near = (
                (math.dist(ship, each.grounds.floor_from_yard.position), each.number, each)
                for each in self.premises
                if each.grounds.floor is floor
            )
            away, _, nearest = min(near, default=(math.inf, 0, None))
            self.here = nearest if away < WIDE else None
            if crewman.outside and not self.here:
                self.here = self.found(floor, self.origin_on(floor))
        if before is not self.here:
            self._solids, crewman.places.machines = (), []
        if before and before is not self.here and not len(before.yard.design.parts):
            self.premises.remove(before)

    def _is_in_reach(self, command: Command) -> bool:
        if not (isinstance(command, Sit) and self.here and self.works):
            return True
        if not 0 <= command.part < len(self.works.design.parts):
            return command.part == STILL
        seat = self.works.pose(command.part).position
        return math.dist(seat, self._feet(self.here.grounds)) < SEAT_REACH

    def _feet(self, grounds: Grounds) -> Vec:
        return grounds.yard_from_floor.apply(self._crewman.feet)
