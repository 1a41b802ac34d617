"""`World`: a level in progress. It changes only in `step`, and only by `Command`s."""

import hashlib
from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from enum import Enum

import numpy as np

from vrgame.content.fleet import compile_fleet
from vrgame.content.level import Level
from vrgame.frame.commands import Bus, Command, Direct, Duty
from vrgame.frame.snapshot import SLOTS, TICK, Boundary, Outcome, Player, Snapshot
from vrgame.maths.kernels import Table
from vrgame.sim.broadphase import map_ships
from vrgame.sim.checksum import checksum
from vrgame.sim.contact.island import CapturedIsland
from vrgame.sim.contact.knocks import feel_knocks
from vrgame.sim.contact.worlds import ContactWorlds
from vrgame.sim.flight.helm import coast, fire_thrusters
from vrgame.sim.frames import Orbit
from vrgame.sim.hangars import new_bays, work_hangars
from vrgame.sim.mission.script import Progress, Script
from vrgame.sim.orders import is_heeded, obey
from vrgame.sim.ordnance.arsenal import new_arsenal, tables_in_use
from vrgame.sim.ordnance.rounds import work_ordnance
from vrgame.sim.pilots.attention import CROWD
from vrgame.sim.pilots.crew import brief_crew
from vrgame.sim.pilots.intentions import declare_intentions
from vrgame.sim.pilots.piloting import fly_pilots
from vrgame.sim.pilots.rolls import call_rolls
from vrgame.sim.roster import Roster, new_state
from vrgame.sim.state import PLAYER_ROW
from vrgame.sim.targeting import keep_target
from vrgame.sim.weapons.bolts import fly_bolts
from vrgame.sim.weapons.guns import fire_guns
from vrgame.sim.weapons.turrets import work_turrets
from vrgame.sim.wingmen import Wingmen

REVIEW_TICKS = 15
"""The script is reviewed this often and, in a small battle, whenever a ship or a part is lost."""
MUSTER_TICK = 1
"""Hangars launch and the rolls are called just after each regular review."""


class Step(Enum):
    """The parts of a tick, for whoever times them."""

    PILOTS = "pilots"
    FLIGHT = "flight"
    CONTACT = "contact"
    WEAPONS = "weapons"


@dataclass(frozen=True)
class Capture:
    """A moment that a world of the same level can be put back to."""

    tables: tuple[bytes, ...]
    progress: Progress
    islands: tuple[CapturedIsland, ...]


class World:
    def __init__(self, level: Level, seed: int) -> None:
        self.level = level
        self.fleet = compile_fleet(level.ship_names)
        self.roster = Roster(level)
        self.state = new_state(self.roster, self.fleet, seed)
        self.crew = brief_crew(self.roster, self.state)
        self.arsenal = new_arsenal(self.fleet, self.state, self.roster.loaded)
        self.bays = new_bays(self.roster, self.fleet)
        self.wingmen = Wingmen(self.roster, self.state)
        self.script = Script(self.roster, self.state)
        self.contact = ContactWorlds(self.fleet, self.state)
        self._clock = self.state.clock[0]
        self._orbit = Orbit(level.place)
        self._titles = tuple(group.label for group in self.roster.groups)
        self._review()
        self._muster()
        map_ships(self.state)

    @property
    def tick(self) -> int:
        return int(self._clock["tick"])

    @property
    def outcome(self) -> Outcome:
        return self.script.progress.outcome

    def step(
        self, commands: Sequence[Command], lap: Callable[[Step], None] = lambda _: None
    ) -> None:
        """Advance one tick. `lap` is called as each part ends; a part may come more than once."""
        state, clock = self.state, self._clock
        clock["tick"] += 1
        clock["events"] = clock["losses"] = 0
        for command in commands:
            self._obey(command)
        thinkers = self.crew.thinkers[: fly_pilots(state, self.crew, self.arsenal)]
        declare_intentions(state, self.crew.pilots, thinkers, self.arsenal.racks)
        lap(Step.PILOTS)
        fire_thrusters(state)
        lap(Step.FLIGHT)
        map_ships(state)
        self.contact.step()
        coast(state)
        feel_knocks(state)
        lap(Step.CONTACT)
        fly_bolts(state)
        fire_guns(state)
        work_turrets(state)
        work_ordnance(state, self.arsenal)
        lap(Step.WEAPONS)
        if self.tick % REVIEW_TICKS == 0 or (clock["losses"] and self.roster.crewed <= CROWD):
            self._review()
        elif clock["losses"]:
            keep_target(state, self.script.wanted_groups())
        if self.tick % REVIEW_TICKS == MUSTER_TICK:
            self._muster()
        lap(Step.PILOTS)

    def snapshot(self) -> Snapshot:
        state, progress, tick = self.state, self.script.progress, self.tick
        return Snapshot(
            tick,
            _copy(state.ships),
            _copy(state.parts),
            _copy(state.bolts[: self._clock["bolts"]]),
            _copy(state.events[: self._clock["events"]]),
            self._titles,
            self._player(),
            progress.goals,
            progress.message,
            progress.outcome,
            progress.verdict,
            self._orbit.sky(tick * TICK),
            _copy(self.arsenal.shown[: self.arsenal.tally[0]["shown"]]),
        )

    def state_hash(self) -> str:
        summary = self.script.progress, [checksum(table) for table in self._tables()]
        return hashlib.sha256(repr(summary).encode()).hexdigest()[:16]

    def capture(self) -> Capture:
        tables = tuple(table.tobytes() for table in self._tables())
        return Capture(tables, deepcopy(self.script.progress), self.contact.capture())

    def restore(self, captured: Capture) -> None:
        # The clock and the tally go first: they say how many rows of the other tables are in use.
        for table, saved in zip(self._tables()[:2], captured.tables, strict=False):
            table[:] = np.frombuffer(saved, table.dtype)
        for table, saved in zip(self._tables(), captured.tables, strict=True):
            table[:] = np.frombuffer(saved, table.dtype)
        self.script.progress = deepcopy(captured.progress)
        self.contact.restore(captured.islands)

    def _tables(self) -> tuple[Table, ...]:
        """Every row on which the next tick depends."""
        state, clock = self.state, self._clock
        return (
            *(state.clock, self.arsenal.tally),
            *(state.ships, state.controls, state.systems, state.parts, state.guns),
            *(state.bolts[: clock["bolts"]], state.events[: clock["events"]], state.turrets),
            *(state.living[: clock["living"]], state.rocks[: clock["rocks"]], self.crew.pilots),
            *(state.grid.cells, state.grid.rock_cells, state.grid.entries[: clock["entries"]]),
            *(*tables_in_use(self.arsenal), *self.crew.rolls, self.bays),
        )

    def _obey(self, command: Command) -> None:
        if not is_heeded(self.state, command):
            return
        if isinstance(command, Direct):
            progress = self.script.progress
            progress.message = self.wingmen.direct(command.duty) or progress.message
        else:
            obey(self.state, self.arsenal, command)

    def _muster(self) -> None:
        work_hangars(self.state, self.bays, self.crew.pilots)
        call_rolls(self.state, self.crew.rolls)

    def _review(self) -> None:
        self.script.review(self.tick)
        keep_target(self.state, self.script.wanted_groups())

    def _player(self) -> Player:
        systems, rack = self.state.systems[PLAYER_ROW], self.arsenal.racks[PLAYER_ROW]
        return Player(
            SLOTS + PLAYER_ROW,
            float(systems["throttle"]) if systems["holding"] else None,
            bool(systems["matching"]),
            bool(systems["drifting"]),
            Boundary(systems["boundary"]),
            int(systems["kills"]),
            int(rack["warheads"]),
            int(rack["decoys"]),
            float(rack["lock"]),
            Bus(systems["bus"]),
            Duty(systems["duty"]),
            self.wingmen.count(),
        )


def warm_up(level: Level) -> None:
    """Compile or load every kernel of the simulation, so that none does so in flight."""
    world = World(level, 0)
    world.step(())
    world.state_hash()


def _copy(table: Table) -> Table:
    """numpy copies a structured array field by field, which is many times slower than this."""
    return np.frombuffer(bytearray(table.view(np.uint8).data), table.dtype)
