"""Moves the level's frame, which carries the player's ship from world to world."""

from vrgame.content.fleet import Fleet
from vrgame.content.level import Level
from vrgame.content.system import load_system
from vrgame.frame.afoot import Hatches, Walker
from vrgame.frame.commands import Command
from vrgame.frame.landing import Landing
from vrgame.frame.navigation import Navigation, Regime
from vrgame.frame.snapshot import TICK
from vrgame.maths.kernels import Table
from vrgame.maths.vector import ZERO, Vec
from vrgame.sim.frames import Orbit
from vrgame.sim.state import State


class Navigator:
    def __init__(self, level: Level, fleet: Fleet, state: State) -> None:
        self.system = load_system(level.place.system)
        self.tables: dict[str, Table] = {}
        self._state, self._orbit = state, Orbit(level.place)
        self.sky = self._orbit.sky(0.0)
        self.navigation = Navigation(Regime.ORBIT if self._orbit.rate else Regime.SURFACE)
        pull = self.system.table[self.sky.near]["pull"] / self.sky.level_from_body.position[1] ** 2
        self.gravity: Vec = ZERO if self._orbit.rate else (0.0, -float(pull), 0.0)
        """As it is felt in the level's frame, at the ship."""
        self.wants_gear = False
        """The autopilot is about to land."""

    def takes(self, command: Command) -> bool:
        return False

    def restored(self) -> None:
        pass

    def steer(self, landing: Landing, walker: Walker | None, hatches: Hatches) -> None:
        pass

    def step(self) -> None:
        self.sky = self._orbit.sky(int(self._state.clock[0]["tick"]) * TICK)
