"""Plays the player's part: one of the world's own pilots, who can only send `Command`s."""

import numpy as np

from vrgame.content.hulls import centre_of
from vrgame.content.level_sections import MAX_ATTACKS
from vrgame.frame.commands import Bus, Command, Divert, Fly, Launch, Pick, Store, Target
from vrgame.frame.snapshot import NOBODY, TICK_RATE, row_of
from vrgame.frame.works import STILL
from vrgame.maths.quaternion import unrotate
from vrgame.maths.vector import sub, unit
from vrgame.sim.chauffeur.racer import Racer
from vrgame.sim.explorer import Explorer
from vrgame.sim.orders import PLAYER_SENDER
from vrgame.sim.pilots.crew import new_crew, new_pilots
from vrgame.sim.pilots.hands import read_hands
from vrgame.sim.pilots.piloting import fly_pilots
from vrgame.sim.state import CONTROLS, PLAYER_ROW
from vrgame.sim.world import World

SKILL = 0.7
PRESS_TICKS = TICK_RATE // 3
"""Between presses of a target key, and between readings of the objectives."""


class Autopilot:
    def __init__(self, world: World, skill: float = SKILL) -> None:
        self._world = world
        pilots = new_pilots(np.array([PLAYER_ROW]), int(world.state.clock[0]["seed"]))
        pilots["skill"], pilots["ordnance"] = skill, world.level.player.ordnance
        self._crew = new_crew(pilots, np.zeros(1, CONTROLS), np.zeros((0, 3)), world.crew.rolls)
        self._explorer = Explorer(world, world.expedition) if world.expedition else None
        race = world.expedition.race if world.expedition else None
        self._racer = Racer(race.stewards.course) if race else None
        self._pilot, self._ship = pilots[0], world.state.ships[PLAYER_ROW]

    def commands(self) -> list[Command]:
        """What to send with the world's next step."""
        world, crew = self._world, self._crew
        if not world.player_flies:
            return []
        if self._racer and world.expedition:
            journey = world.expedition.journey()
            if journey.racing and journey.works and journey.works.seat != STILL:
                return self._racer.commands(journey.works, journey.racing, world.tick)
        if self._explorer and (exploring := self._explorer.commands()) is not None:
            return exploring
        tick, commands = world.tick, list[Command]()
        pressing = tick % PRESS_TICKS == 0
        if pressing:
            self._read_objectives()
            commands += self._press_for_target(tick)
        fly_pilots(world.state, crew, world.arsenal)
        controls, launch, release = read_hands(crew.pilots, crew.controls)
        if launch:
            commands.append(Launch(PLAYER_SENDER, tick, Store.WARHEAD))
        if release:
            commands.append(Launch(PLAYER_SENDER, tick, Store.DECOY))
        if pressing and self._pilot["bus"] != world.state.systems[PLAYER_ROW]["bus"]:
            commands.append(Divert(PLAYER_SENDER, tick, Bus(self._pilot["bus"])))
        commands.append(Fly(PLAYER_SENDER, tick, *controls))
        return commands

    def _read_objectives(self) -> None:
        wanted = self._world.script.wanted_groups()
        self._pilot["attack"] = (wanted + [NOBODY] * MAX_ATTACKS)[:MAX_ATTACKS]

    def _press_for_target(self, tick: int) -> list[Command]:
        """Bring the ship's target round to the pilot's, by looking at it and pressing a key."""
        state, ship, pilot = self._world.state, self._ship, self._pilot
        row = row_of(state.ships, pilot["target"])
        if row == NOBODY:
            return []
        if ship["target"] != pilot["target"]:
            offset = sub(centre_of(state.fleet, state.ships[row], pilot["part"]), ship["position"])
            x, y, z = map(float, unrotate(ship["orientation"], unit(offset)))
            return [Target(PLAYER_SENDER, tick, Pick.AHEAD, (x, y, z))]
        if pilot["part"] not in (NOBODY, ship["target_part"]):
            return [Target(PLAYER_SENDER, tick, Pick.NEXT_SUBSYSTEM)]
        return []
