"""`Race`: an expedition's system that holds the level's race, in the yard that it starts in."""

import math

from vrgame.content.racing.course import MODELLED_WIDTH, Course
from vrgame.frame.commands import Command
from vrgame.frame.racing import Foul, Racing
from vrgame.sim.afoot.outdoors import Country
from vrgame.sim.afoot.places import Places
from vrgame.sim.machines.yard import Yard
from vrgame.sim.machines.yards import Yards
from vrgame.sim.racing.stewards import Stewards

SAME_PLACE = 1.0
"""Metres within which a yard's origin is the race's."""


class Race:
    def __init__(self, course: Course, yards: Yards, places: Places) -> None:
        """Once the level is set up. A player who starts in a seat starts on the grid."""
        assert yards.here
        self._yards, self._grounds = yards, yards.here.grounds
        self.stewards = Stewards(course, self._grounds)
        country, origin = places.outdoors[self._grounds.floor], self._grounds.floor_from_yard
        assert isinstance(country, Country)
        for model, gate in zip(course.models, self.stewards.racing.gates, strict=True):
            country.erect(model, course.width / MODELLED_WIDTH, origin @ gate)
        self.stewards.line_up(yards.here.yard)
        yards.report()

    @property
    def racing(self) -> Racing | None:
        """None while the player is somewhere else."""
        return self.stewards.racing if self._yard else None

    def takes(self, command: Command) -> bool:
        return bool((yard := self._yard) and self.stewards.takes(command, yard))

    def step(self) -> None:
        if (yard := self._yard) and self._yards.works:
            self.stewards.step(self._yards.works, yard)
        else:
            self.stewards.void(Foul.ABANDONED)

    @property
    def _yard(self) -> Yard | None:
        here, own = self._yards.here, self._grounds
        if not here or here.grounds.floor is not own.floor:
            return None
        apart = math.dist(here.grounds.floor_from_yard.position, own.floor_from_yard.position)
        return here.yard if apart < SAME_PLACE else None
