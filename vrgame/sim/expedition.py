"""The systems that only an expedition has, in the order in which they run.

Each keeps all that a later tick depends on in its `tables`, which are hashed, captured and saved
by name, field by field. Anything else it builds again in `restored`.
"""

from typing import NamedTuple

from vrgame.content.fleet import Fleet
from vrgame.content.level import Level
from vrgame.content.racing.course import course_of
from vrgame.frame.commands import Command
from vrgame.frame.journey import Journey
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.kernels import Table
from vrgame.sim.afoot.crewman import Crewman
from vrgame.sim.discovery.survey import Survey
from vrgame.sim.landing.undercarriage import Undercarriage
from vrgame.sim.machines.setting_up import set_up, stow_cargo
from vrgame.sim.machines.yards import Yards
from vrgame.sim.ordnance.arsenal import Arsenal
from vrgame.sim.racing.race import Race
from vrgame.sim.state import State
from vrgame.sim.voyage.navigator import Navigator

RESHAPED = 0.02
"""Ground that has moved by this many metres since a save is not the same ground."""


class Clearances(NamedTuple):
    """Heights over a world's ground."""

    ship: float
    walker: float
    """0 unless there is one outside."""


class Expedition:
    def __init__(
        self, level: Level, fleet: Fleet, state: State, arsenal: Arsenal, waypoints: Table
    ) -> None:
        self.navigator = Navigator(level, fleet, state, arsenal, waypoints)
        self.undercarriage = Undercarriage(level, fleet, state, arsenal, self.navigator)
        self.crewman = Crewman(level, fleet, state, self.navigator, self.undercarriage)
        self.survey = Survey(level, state, self.navigator)
        self.yards = Yards(self.navigator, self.undercarriage, self.crewman)
        self.race: Race | None = None
        self._level = level
        self._systems = self.navigator, self.undercarriage, self.crewman, self.survey
        self.tables: dict[str, Table] = {
            name: table for system in self._systems for name, table in system.tables.items()
        }

    def begin(self, carrier: int) -> None:
        """Once the other ships are there. `carrier` is the row of the one that it starts in."""
        if carrier != NOBODY:
            self.undercarriage.dock(carrier)
        stow_cargo(self._level, self.yards, self.crewman)
        if self.undercarriage.landing.resting and (floor := self.undercarriage.floor):
            set_up(self._level, self.yards, self.crewman, floor)
        if self._level.race and self.yards.here:
            self.race = Race(course_of(self._level), self.yards, self.crewman.places)
            self.tables |= self.race.stewards.tables

    def takes(self, command: Command) -> bool:
        """Whether one of the systems has dealt with it."""
        if self.race and self.race.takes(command):
            return True
        return any(system.takes(command) for system in (self.yards, *self._systems))

    def steer(self) -> None:
        """Before the thrusters fire."""
        self.navigator.steer(self.undercarriage.landing, self.crewman.walker, self.crewman.hatches)
        self.undercarriage.steer()
        self.crewman.steer()

    def move(self) -> None:
        """After the ships have moved."""
        self.undercarriage.step()
        self.navigator.step()
        self.undercarriage.follow()
        self.yards.step()
        if self.race:
            self.race.step()
        self.crewman.step()
        self.yards.settle()
        self.navigator.catch_up()
        self.survey.step(self.undercarriage.landing, self.crewman.walker)

    def restored(self) -> None:
        for system in self._systems:
            system.restored()
        self.yards.restored()
        if self.race:
            self.race.stewards.restored()

    @property
    def clearances(self) -> Clearances | None:
        ground = self.undercarriage.ground
        if not ground:
            return None
        ship = ground.level_from_floor().inverse().apply(self.survey.ship)
        return Clearances(ground.gap(ship), self.crewman.clearance)

    def reground(self, before: Clearances) -> None:
        """Keep the ship and the walker as high over the ground as a save had them."""
        now = self.clearances or before
        if is_reshaped := abs(now.ship - before.ship) > RESHAPED:
            self.undercarriage.reground(before.ship - now.ship)
            self.navigator.reground()
        if is_reshaped or abs(now.walker - before.walker) > RESHAPED:
            self.crewman.reground(before.walker - now.walker)

    def journey(self) -> Journey:
        return Journey(
            self.navigator.navigation,
            self.undercarriage.landing,
            self.crewman.walker,
            self.crewman.hatches,
            self.survey.discovery,
            self.yards.works,
            self.race.racing if self.race else None,
        )
