"""All the flight instruments, in the order in which they are drawn."""

from vrgame.content.fleet import Fleet
from vrgame.frame.moment import Moment
from vrgame.ui import situation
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
from vrgame.ui.situation import Miniature, Situation


def draw_hud(now: Situation, echoes: Echoes, hint: str) -> Quads:
    return b"".join(
        (
            brackets.draw(now),
            notices.draw(now, hint),
            lock.draw(now),
            arrows.draw(now, echoes),
            radar.draw(now),
            drive.draw(now),
            condition.draw(now),
            target.draw(now),
            objectives.draw(now),
            stores.draw(now),
            crosshair.draw(now, echoes),
        )
    )


def miniatures(now: Situation) -> list[Miniature]:
    return [shown for shown in (condition.miniature(now), target.miniature(now)) if shown]


def warm_up(fleet: Fleet, moment: Moment) -> None:
    """Call the kernels that not every frame does."""
    situation.warm_up(moment, fleet)
    objectives.group_hull(fleet.tables, moment.ships, 0)
