"""Plays the player's part: one of the world's own pilots, who can only send `Command`s."""

import numpy as np

from vrgame.content.hulls import centre_of
from vrgame.content.level_sections import MAX_ATTACKS
from vrgame.frame.commands import Bus, Command, Divert, Fly, Launch, Pick, Store, Target
from vrgame.frame.snapshot import NOBODY, TICK_RATE, row_of
from vrgame.maths.quaternion import unrotate
from vrgame.maths.vector import sub, unit
from vrgame.sim.orders import PLAYER_SENDER
from vrgame.sim.pilots.crew import Crew, new_pilots
from vrgame.sim.pilots.piloting import fly_pilots
from vrgame.sim.state import CONTROLS, PLAYER_ROW, is_flying
from vrgame.sim.world import World

SKILL = 0.7
PRESS_TICKS = TICK_RATE // 3
"""Between presses of a target key, and between readings of the objectives."""
STEPS = 512
"""Positions of a stick to each side of its centre. Coarse numbers make small recordings."""


class Autopilot:
    def __init__(self, world: World, skill: float = SKILL) -> None:
        self._world = world
        pilots = new_pilots(np.array([PLAYER_ROW]), int(world.state.clock[0]["seed"]))
        pilots["skill"], pilots["ordnance"] = skill, world.level.player.ordnance
        controls, thinkers = np.zeros(1, CONTROLS), np.zeros(1, np.int64)
        self._crew = Crew(pilots, controls, np.zeros((0, 3)), world.crew.rolls, thinkers)
        self._pilot, self._ship = pilots[0], world.state.ships[PLAYER_ROW]
        self._sticks = self._crew.controls.view(np.float64)[:9]

    def commands(self) -> list[Command]:
        """What to send with the world's next step."""
        if not is_flying(self._ship):
            return []
        tick, commands = self._world.tick, []
        if tick % PRESS_TICKS == 0:
            self._read_objectives()
            commands += self._press_for_target(tick)
        fly_pilots(self._world.state, self._crew, self._world.arsenal)
        x, y, z, pitch, yaw, roll, *aim = (np.rint(self._sticks * STEPS) / STEPS).tolist()
        controls = self._crew.controls[0]
        boost, fire = bool(controls["boost"]), bool(controls["fire"])
        fly = Fly(PLAYER_SENDER, tick, (x, y, z), (pitch, yaw, roll), tuple(aim), boost, fire)
        return [*commands, *self._use_stores(tick), fly]

    def _use_stores(self, tick: int) -> list[Command]:
        pilot, commands = self._pilot, list[Command]()
        for store, wish in ((Store.WARHEAD, "launch"), (Store.DECOY, "release")):
            if pilot[wish]:
                commands.append(Launch(PLAYER_SENDER, tick, store))
                pilot[wish] = False
        if tick % PRESS_TICKS == 0 and pilot["bus"] != self._world.state.systems[PLAYER_ROW]["bus"]:
            commands.append(Divert(PLAYER_SENDER, tick, Bus(pilot["bus"])))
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
