"""What every travel instrument reads, besides the `Situation`."""

from collections.abc import Callable
from typing import NamedTuple

from vrgame.content.level import Level
from vrgame.content.system import System
from vrgame.frame.journey import Journey
from vrgame.frame.sky import Sky
from vrgame.maths.vector import Vec, sub, unit
from vrgame.ui.quads import Quads
from vrgame.ui.situation import Situation

STALE_TICKS = 12
"""How long a figure stands, so that it can be read while it changes."""


class Passage(NamedTuple):
    now: Situation
    level: Level
    system: System
    journey: Journey
    sky: Sky
    """Blended to the display time."""

    @property
    def up(self) -> Vec:
        """Away from the near body, along the level's axes."""
        return unit(sub(self.now.outlook.position, self.sky.level_from_body.position))


class Standing:
    """An instrument that is drawn a few times a second. Each has a tick of its own for that."""

    def __init__(self, draw: Callable[[Passage], Quads], turn: int) -> None:
        self._draw, self._turn = draw, turn
        self._shown: object = None
        self._quads = b""

    def draw(self, passage: Passage) -> Quads:
        now = passage.now
        due = (now.moment.snapshot.tick + self._turn) // STALE_TICKS, now.palette
        if due != self._shown:
            self._shown, self._quads = due, self._draw(passage)
        return self._quads
