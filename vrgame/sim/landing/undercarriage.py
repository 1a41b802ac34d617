"""Lowers the gear, and stands the player's ship on the ground or on a hangar's floor."""

from vrgame.content.fleet import Fleet
from vrgame.content.level import Level
from vrgame.frame.commands import Command
from vrgame.frame.landing import Landing
from vrgame.maths.kernels import Table
from vrgame.sim.ordnance.arsenal import Arsenal
from vrgame.sim.state import State
from vrgame.sim.voyage.navigator import Navigator


class Undercarriage:
    def __init__(
        self, level: Level, fleet: Fleet, state: State, arsenal: Arsenal, navigator: Navigator
    ) -> None:
        self.tables: dict[str, Table] = {}
        self.landing = Landing()

    def takes(self, command: Command) -> bool:
        return False

    def restored(self) -> None:
        pass

    def steer(self) -> None:
        pass

    def step(self) -> None:
        pass
