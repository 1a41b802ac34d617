"""Works the scanner, and keeps what has been found."""

from vrgame.content.level import Level
from vrgame.frame.afoot import Walker
from vrgame.frame.commands import Command
from vrgame.frame.discovery import Discovery
from vrgame.frame.landing import Landing
from vrgame.maths.kernels import Table
from vrgame.sim.state import State
from vrgame.sim.voyage.navigator import Navigator


class Survey:
    def __init__(self, level: Level, state: State, navigator: Navigator) -> None:
        self.tables: dict[str, Table] = {}
        self.discovery = Discovery()

    def takes(self, command: Command) -> bool:
        return False

    def restored(self) -> None:
        pass

    def step(self, landing: Landing, walker: Walker | None) -> None:
        pass
