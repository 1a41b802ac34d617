"""All the flight instruments, in the order in which they are drawn."""

from vrgame.frame.speech import Captions
from vrgame.maths.vector import FORWARD
from vrgame.ui.clearance import is_clear
from vrgame.ui.echoes import Echoes
from vrgame.ui.instruments import (
    arrows,
    brackets,
    condition,
    crosshair,
    drive,
    lock,
    notices,
    objectives,
    radar,
    stores,
    target,
)
from vrgame.ui.quads import Quads
from vrgame.ui.readings import read_quarry
from vrgame.ui.situation import Miniature, Situation
from vrgame.ui.stamps import stamp


class Hud:
    def __init__(self) -> None:
        self.echoes = Echoes()
        self._objectives = objectives.Objectives()

    def words(self, now: Situation, hint: str, said: Captions) -> Quads:
        return notices.draw(now, hint, said) + self._objectives.draw(now)

    def draw(self, now: Situation, hint: str, said: Captions) -> Quads:
        panels = self.words(now, hint, said) + stores.draw(now)
        return b"".join(
            (
                brackets.draw(now),
                panels,
                lock.draw(now, panels),
                arrows.draw(now, self.echoes, panels),
                radar.draw(now),
                drive.draw(now),
                condition.draw(now),
                target.draw(now),
                crosshair.draw(now, self.echoes),
            )
        )


def miniatures(now: Situation) -> tuple[Miniature, ...]:
    own = condition.miniature(now)
    return (own, target.miniature(now.quarry, now.palette)) if now.quarry else (own,)


def warm_up(now: Situation) -> None:
    """Call the kernels that not every frame does, and draw the figures that change fastest."""
    tables, ships = now.fleet.tables, now.moment.ships
    read_quarry(tables, ships, now.outlook._replace(target=now.outlook.viewer))
    objectives.group_hull(tables, ships, 0)
    is_clear(stores.draw(now), now.outlook.head, now.outlook.gaze)
    stamp(now, b"", FORWARD)
    for instrument in (arrows, drive, lock, target):
        instrument.warm_up(now)
