"""`Presence`: the player among constructions, in a yard or in the hold: in a seat, or on foot."""

import math
from collections.abc import Sequence

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.frame.commands import Command, Sit
from vrgame.frame.snapshot import NOBODY
from vrgame.frame.works import STILL, Works
from vrgame.maths.vector import Vec, add, sub
from vrgame.sim.afoot.crewman import Crewman
from vrgame.sim.afoot.hatches import is_in_box
from vrgame.sim.afoot.outdoors import placed
from vrgame.sim.contact.rapier.scenery import Fixture
from vrgame.sim.machines.clutter import Clutter
from vrgame.sim.machines.hold import Hold
from vrgame.sim.machines.yard import Yard

WAIST, WALKERS_REACH = (0.0, 0.9, 0.0), 1.4
"""From the feet to a point, and from that to the parts that are in a walker's scenery."""
SEAT_REACH = 6.0
"""From which one can get into a seat."""
BY_THE_BAY = 3.5
"""Metres from it within which its door may be open to a walker, and the cargo in sight."""


class Presence:
    def __init__(self, catalogue: Catalogue, crewman: Crewman, hold: Hold) -> None:
        self._catalogue, self._crewman, self._hold = catalogue, crewman, hold
        self._seat = STILL
        self._solids: Sequence[Fixture] = ()

    @property
    def is_at_hold(self) -> bool:
        crewman, walker = self._crewman, self._crewman.walker
        if not (walker and self._hold.is_laden and crewman.interior) or crewman.outside:
            return False
        bay = crewman.interior.deck.room[self._hold.works.bay]
        return is_in_box(sub(walker.feet, bay.at), bay.box, BY_THE_BAY)

    def reaches(self, works: Works, command: Command) -> bool:
        """Whether the player is where they can do that."""
        walker, is_bay_in = self._crewman.walker, works.bay != NOBODY
        if not (self._crewman.outside or (walker and is_bay_in)):
            return False
        if not isinstance(command, Sit) or command.part == STILL:
            return True
        is_there = walker and walker.room in (NOBODY, works.bay)
        if not (is_there and 0 <= command.part < len(works.design.parts)):
            return False
        return math.dist(works.pose(command.part).position, self._feet(works)) < SEAT_REACH

    def follow(self, yard: Yard | None, works: Works | None) -> None:
        """For each tick, with the yard that runs."""
        crewman, held = self._crewman, self._hold.works
        seat, self._seat = self._seat, max(held.seat, works.seat if works else STILL)
        if held.seat != STILL:
            crewman.ride_aboard(held.pose(held.seat))
        elif works and works.seat != STILL:
            crewman.ride(works.floor_from_yard @ works.pose(works.seat))
        else:
            if crewman.is_riding:
                left = works if works and crewman.outside else held
                crewman.alight(Clutter(self._catalogue, left, seat))
                self._solids = ()
            self._surround(yard, works)

    def _surround(self, yard: Yard | None, works: Works | None) -> None:
        crewman, places = self._crewman, self._crewman.places
        if self.is_at_hold:
            waist = add(self._feet(self._hold.works), WAIST)
            places.cargo = self._hold.solids(waist, WALKERS_REACH)
        elif places.cargo:
            places.cargo = []
        if yard and works and (crewman.outside or (crewman.walker and works.bay != NOBODY)):
            solids = yard.solids(add(self._feet(works), WAIST), WALKERS_REACH)
            if solids is not self._solids:
                self._solids, places.machines = solids, placed(solids, works.floor_from_yard)
        elif places.machines:
            self._solids, places.machines = (), []

    def _feet(self, works: Works) -> Vec:
        if works.stowed and (walker := self._crewman.walker):
            return walker.feet
        return works.floor_from_yard.inverse().apply(self._crewman.feet)
