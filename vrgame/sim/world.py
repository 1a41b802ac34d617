"""`World`: a level in progress. It changes only in `step`, and only by `Command`s."""

import hashlib
from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from enum import Enum

import numpy as np

from vrgame.content.level import Level
from vrgame.content.workshop.catalogue import load_catalogue
from vrgame.frame.commands import Command, Direct, Fly, Scripted
from vrgame.frame.snapshot import NOBODY, SLOTS, Outcome, Snapshot
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table
from vrgame.sim.broadphase import map_ships, prefetch_grid
from vrgame.sim.checksum import checksum
from vrgame.sim.contact.island import CapturedIsland
from vrgame.sim.contact.knocks import feel_knocks
from vrgame.sim.contact.worlds import ContactWorlds
from vrgame.sim.expedition import Expedition
from vrgame.sim.flight.helm import coast, fire_thrusters
from vrgame.sim.hangars import new_bays, work_hangars
from vrgame.sim.machines.rehearsal import rehearse
from vrgame.sim.machines.yards import CapturedYards
from vrgame.sim.mission.deeds import Deeds
from vrgame.sim.mission.script import Progress, Script
from vrgame.sim.orders import PLAYER_SENDER, obey
from vrgame.sim.ordnance.arsenal import new_arsenal, tables_in_use
from vrgame.sim.ordnance.rounds import work_ordnance
from vrgame.sim.pilots.attention import CROWD
from vrgame.sim.pilots.crew import brief_crew, new_pilots
from vrgame.sim.pilots.hands import read_hands
from vrgame.sim.pilots.intentions import declare_intentions
from vrgame.sim.pilots.piloting import fly_pilots
from vrgame.sim.pilots.rolls import call_rolls
from vrgame.sim.refitting import refit
from vrgame.sim.roster import Roster, new_state
from vrgame.sim.snapshots import Snapshots, sight_ship
from vrgame.sim.state import PLAYER_ROW, State
from vrgame.sim.targeting import keep_target
from vrgame.sim.weapons.bolts import fly_bolts
from vrgame.sim.weapons.guns import fire_guns
from vrgame.sim.weapons.turrets import work_turrets
from vrgame.sim.wingmen import Wingmen

REVIEW_TICKS = 15
"""The script is reviewed this often and, in a small battle, whenever a ship or a part is lost."""
COUNTERS = "clock", "tally"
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

    tables: dict[str, bytes]
    progress: Progress
    islands: tuple[CapturedIsland, ...]
    yards: CapturedYards


class World:
    def __init__(self, level: Level, seed: int) -> None:
        self.level = level
        self.fleet = level.fleet
        self.roster = Roster(level)
        self.state = new_state(self.roster, self.fleet, seed)
        self.crew = brief_crew(self.roster, self.state)
        self.arsenal = new_arsenal(self.fleet, self.state, self.roster.loaded)
        self.bays = new_bays(self.roster, self.fleet)
        self.wingmen = Wingmen(self.roster, self.state)
        self.contact = ContactWorlds(self.fleet, self.state)
        self.expedition = (
            Expedition(level, self.fleet, self.state, self.arsenal, self.crew.waypoints)
            if level.explores
            else None
        )
        deeds = Deeds(self.expedition, self.roster) if self.expedition else None
        self.script = Script(self.roster, self.state, deeds)
        self._clock = self.state.clock[0]
        # Python reads a plain array's item several times faster than a field of a row.
        self._ticks, self._losses = self.state.clock["tick"], self.state.clock["losses"]
        self._handles = self.state.ships["handle"]
        self._snapshots = Snapshots(self.roster, self.state, self.arsenal, self.wingmen.rows)
        self._review()
        self._muster()
        if self.expedition:
            home = level.player.hangar
            self.expedition.begin(
                self.roster.rows[self.roster.index[home]].start if home else NOBODY
            )
        map_ships(self.state)

    @property
    def tick(self) -> int:
        return int(self._ticks.item())

    @property
    def player_flies(self) -> bool:
        return bool(self._handles.item(PLAYER_ROW) != NOBODY)

    @property
    def outcome(self) -> Outcome:
        return self.script.progress.outcome

    def step(
        self, commands: Sequence[Command], lap: Callable[[Step], None] = lambda _: None
    ) -> None:
        """Advance one tick. `lap` is called as each part ends; a part may come more than once."""
        state, crew = self.state, self.crew
        tick = _start_tick(state)
        for command in commands:
            self._obey(command)
        thinkers = fly_pilots(state, crew, self.arsenal)
        declare_intentions(state, crew.pilots, crew.thinkers, thinkers, self.arsenal.racks)
        lap(Step.PILOTS)
        if self.expedition:
            self.expedition.steer()
        fire_thrusters(state)
        lap(Step.FLIGHT)
        map_ships(state)
        self.contact.step()
        coast(state)
        if self.expedition:
            self.expedition.move()
        feel_knocks(state)
        lap(Step.CONTACT)
        fly_bolts(state)
        fire_guns(state)
        work_turrets(state)
        work_ordnance(state, self.arsenal)
        lap(Step.WEAPONS)
        losses = self._losses.item()
        if tick % REVIEW_TICKS == 0 or (losses and self.roster.crewed <= CROWD):
            self._review()
        elif losses:
            keep_target(state, self.script.wanted_groups())
        if tick % REVIEW_TICKS == MUSTER_TICK:
            self._muster()
        lap(Step.PILOTS)

    def snapshot(self) -> Snapshot:
        return self._snapshots.take(self.script.progress, self.contact.touches, self.expedition)

    def state_hash(self) -> str:
        built = self.expedition.yards.tables() if self.expedition else []
        summary = self.script.progress, [*map(checksum, [*self.tables().values(), *built])]
        return hashlib.sha256(repr(summary).encode()).hexdigest()[:16]

    def capture(self) -> Capture:
        tables = {name: table.tobytes() for name, table in self.tables().items()}
        yards = self.expedition.yards.capture() if self.expedition else CapturedYards()
        return Capture(tables, deepcopy(self.script.progress), self.contact.capture(), yards)

    def restore(self, captured: Capture) -> None:
        for names in (COUNTERS, captured.tables):
            tables = self.tables()
            for name in names:
                table = tables[name]
                table[:] = np.frombuffer(captured.tables[name], table.dtype).reshape(table.shape)
        if self.expedition:
            self.expedition.yards.restore(captured.yards)
        self.resume(deepcopy(captured.progress), captured.islands)

    def resume(self, progress: Progress, islands: Sequence[CapturedIsland] = ()) -> None:
        """After its tables have been written over."""
        self.script.progress = progress
        self.contact.restore(islands)
        if self.expedition:
            self.expedition.restored()

    def tables(self) -> dict[str, Table]:
        """Every row on which the next tick depends, by the names that saves know them by.

        The `COUNTERS` say how many rows of the others are in use.
        """
        state, clock, crew, grid = self.state, self._clock, self.crew, self.state.grid
        ordnance = "racks", "batteries", "rounds", "shown", "torpedoes"
        return {
            "clock": state.clock,
            "tally": self.arsenal.tally,
            "ships": state.ships,
            "controls": state.controls,
            "systems": state.systems,
            "parts": state.parts,
            "guns": state.guns,
            "turrets": state.turrets,
            "bolts": state.bolts[: clock["bolts"]],
            "events": state.events[: clock["events"]],
            "pilots": crew.pilots,
            "turns": crew.turns,
            "roll counts": crew.rolls.counts,
            "roll rows": crew.rolls.rows,
            "bays": self.bays,
            "grid living": state.living[: clock["living"]],
            "grid rocks": state.rocks[: clock["rocks"]],
            "grid cells": grid.cells,
            "grid rock cells": grid.rock_cells,
            "grid entries": grid.entries[: clock["entries"]],
            **dict(zip(ordnance, tables_in_use(self.arsenal), strict=True)),
            **(self.expedition.tables if self.expedition else {}),
        }

    def _obey(self, command: Command) -> None:
        if command.sender != PLAYER_SENDER:
            return
        if isinstance(command, Scripted):
            self.script.obey(command, self.tick)
            return
        if not self.player_flies:
            return
        if self.expedition and self.expedition.takes(command):
            return
        if isinstance(command, Direct):
            progress = self.script.progress
            progress.message = self.wingmen.direct(command.duty) or progress.message
        else:
            obey(self.state, self.arsenal, command, self.script.progress.goals)

    def _muster(self) -> None:
        work_hangars(self.state, self.bays, self.crew.pilots)
        call_rolls(self.state, self.crew.rolls)

    def _review(self) -> None:
        self.script.review(self.tick)
        keep_target(self.state, self.script.wanted_groups())


def warm_up(level: Level) -> None:
    """Compile or load every kernel of the simulation, so that none does so in flight."""
    world = World(level, 0)
    world.step([Fly(PLAYER_SENDER, 0)])
    sight_ship(world.snapshot().ships, world.state.fleet.kinds, SLOTS + PLAYER_ROW)
    world.state_hash()
    if world.expedition:
        refit(world.state)
        rehearse(load_catalogue())
    read_hands(new_pilots(np.array([PLAYER_ROW]), 0), world.state.controls)


@direct_kernel
def _start_tick(state: State) -> int:
    prefetch_grid(state)
    clock = state.clock[0]
    clock["tick"] += 1
    clock["events"] = clock["losses"] = 0
    return int(clock["tick"])
