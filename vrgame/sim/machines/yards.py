"""An expedition's yards. Only the one that the ship is at runs; the others wait as they were."""

import math
from dataclasses import replace
from typing import NamedTuple

from vrgame.content.terrain.relief import map_on
from vrgame.content.workshop.catalogue import load_catalogue
from vrgame.content.workshop.design import Design
from vrgame.frame.commands import Building, Command, SetHour
from vrgame.frame.snapshot import NOBODY
from vrgame.frame.works import Works
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, from_spin, multiply, rotate
from vrgame.maths.vector import UP, along
from vrgame.sim.afoot.crewman import Crewman
from vrgame.sim.landing.floors import Floor, Ground, HangarFloor
from vrgame.sim.landing.undercarriage import Undercarriage
from vrgame.sim.machines.cargo import Cargo
from vrgame.sim.machines.grounds import Grounds
from vrgame.sim.machines.presence import Presence
from vrgame.sim.machines.stevedore import Stevedore
from vrgame.sim.machines.yard import Yard
from vrgame.sim.voyage.bearings import turn_between
from vrgame.sim.voyage.navigator import Navigator

WIDE = 3_000.0
"""Metres from a yard's origin within which a ship is at it."""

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


class CapturedYards(NamedTuple):
    yards: tuple[CapturedYard, ...] = ()
    cargo: Cargo = Cargo()


class Yards:
    def __init__(self, navigator: Navigator, gear: Undercarriage, crewman: Crewman) -> None:
        self._navigator, self._gear, self._crewman = navigator, gear, crewman
        self._catalogue = load_catalogue()
        grounds = ((navigator.system.names[body], each) for body, each in gear.grounds.items())
        self.floors: dict[FloorKey, Floor] = dict([*grounds, *gear.hangars.items()])
        self.premises: list[Premises] = []
        self.here: Premises | None = None
        self._stevedore = Stevedore(self._catalogue, crewman.interior, gear)
        self.hold, crewman.hindrance = self._stevedore.hold, self._stevedore.hindrance
        self._presence = Presence(self._catalogue, crewman, self.hold)
        self._works: Works | None = None

    @property
    def yard(self) -> Yard | None:
        """The one that `works` shows."""
        return self.here.yard if self.here and not self._presence.is_at_hold else None

    @property
    def works(self) -> Works | None:
        return self.hold.works if self._presence.is_at_hold else self._works

    def takes(self, command: Command) -> bool:
        """Building is done on foot: outside the ship, or in its bay while the ramp is open."""
        works = self.works
        if works and self._presence.reaches(works, command):
            if works.stowed:
                self.hold.take(command)
            elif isinstance(command, SetHour):
                self._navigator.set_hour(command.hour)
            elif self.here and self.here.yard.takes(command):
                return True
        return isinstance(command, Building)

    def step(self) -> None:
        """After the frame has moved, and before the walker does."""
        self._stow()
        self._choose()
        if self.here:
            self._stevedore.swing()
            self.here.yard.step()
        if self.hold.is_laden and self._gear.landing.resting:
            self._crewman.places.ready_bay()
        self._unload()
        self.report()

    def settle(self) -> None:
        """After the ramp has moved."""
        if self._stevedore.has_shut:
            self._stow()
            self._choose()
            self.report()

    def found(
        self, floor: Floor, floor_from_yard: Pose, design: Design | None = None, number: int = 0
    ) -> Premises:
        grounds = Grounds(floor, floor_from_yard, self._crewman.places)
        number = number or self._next_number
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
        own = [table for yard in yards for table in (*yard.design.tables, *yard.tables().values())]
        return own + self.hold.tables()

    def key_of(self, floor: Floor) -> FloorKey:
        return next(key for key, each in self.floors.items() if each is floor)

    def capture(self) -> CapturedYards:
        yards = tuple(
            CapturedYard(
                number, self.key_of(grounds.floor), grounds.floor_from_yard, yard.capture()
            )
            for number, grounds, yard in self.premises
        )
        return CapturedYards(yards, self.hold.cargo)

    def restore(self, captured: CapturedYards) -> None:
        """`restored` follows, once the ship is back where it was."""
        self.premises.clear()
        self._stevedore.restore(captured.cargo)
        for number, floor, origin, yard in captured.yards:
            self.found(self.floors[floor], origin, number=number).yard.restore(yard)

    def restored(self) -> None:
        self.here = None
        self._choose()
        self._unload()
        self.report()

    def report(self) -> None:
        self._works = None
        if self.here:
            number, grounds, yard = self.here
            carrier, origin = grounds.floor.handle, grounds.floor_from_yard
            works, stevedore = yard.works(), self._stevedore
            self._works = replace(
                works,
                yard=number,
                carrier=carrier,
                floor_from_yard=origin,
                bay=stevedore.room if stevedore.is_open else NOBODY,
                rides_in_bay=stevedore.encloses(works),
            )
        self._presence.follow(self.here.yard if self.here else None, self._works)

    @property
    def _next_number(self) -> int:
        return 1 + max((each.number for each in self.premises), default=0)

    def _stow(self) -> None:
        if self._stevedore.has_shut and self._stevedore.stow():
            self._renumber()

    def _unload(self) -> None:
        """After the yard's step, so that making the cargo's bodies falls in another tick."""
        stevedore = self._stevedore
        here = self.here if stevedore.is_open else None
        if here and stevedore.open_to(here.yard, here.grounds.floor_from_yard):
            self._renumber()

    def _renumber(self) -> None:
        """Cargo has come or gone, so no step of the builder's history fits the yard any more."""
        if here := self.here:
            self.here = here._replace(number=self._next_number)
            self.premises[self.premises.index(here)] = self.here

    def _choose(self) -> None:
        """A ship cannot move while it is open, so no outing changes yards."""
        gear, is_open = self._gear, self._crewman.outside or self._stevedore.is_open
        if self.here and is_open and self.here.grounds.floor is gear.floor:
            return
        before, self.here = self.here, None
        if (floor := gear.floor) and (self.premises or is_open):
            ship = floor.level_from_floor().inverse().apply(self._navigator.ship)
            near = (
                (math.dist(ship, each.grounds.floor_from_yard.position), each.number, each)
                for each in self.premises
                if each.grounds.floor is floor
            )
            away, _, nearest = min(near, default=(math.inf, 0, None))
            self.here = nearest if away < WIDE else None
            if is_open and not self.here:
                self.here = self.found(floor, self.origin_on(floor))
        if before and before is not self.here and not len(before.yard.design.parts):
            self.premises.remove(before)
