"""The player out of the seat."""

from vrgame.content.fleet import Fleet
from vrgame.content.level import Level
from vrgame.frame.afoot import Hatches, Walker
from vrgame.frame.commands import Command
from vrgame.maths.kernels import Table
from vrgame.sim.landing.undercarriage import Undercarriage
from vrgame.sim.state import State
from vrgame.sim.voyage.navigator import Navigator


class Crewman:
    def __init__(
        self, level: Level, fleet: Fleet, state: State, navigator: Navigator, gear: Undercarriage
    ) -> None:
        self.tables: dict[str, Table] = {}
        self.walker: Walker | None = None
        self.hatches = Hatches()

    def takes(self, command: Command) -> bool:
        return False

    def restored(self) -> None:
        pass

    def step(self) -> None:
        pass
