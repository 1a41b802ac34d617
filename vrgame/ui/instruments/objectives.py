"""To the left of the windscreen: what the pilot has been asked to do."""

from functools import lru_cache

from vrgame.content.fleet import Tables
from vrgame.frame.snapshot import NOBODY, Goal, Outcome
from vrgame.maths.kernels import Table, kernel
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import Align, Panel, wrap
from vrgame.ui.quads import Quads
from vrgame.ui.situation import Situation

PANEL = Panel.upright((-0.42, -0.045, -0.45), yaw=16)
WIDTH = 17.5
LEADING = 1.7
TOP = 5.0
MOST = 3


def draw(now: Situation) -> Quads:
    goals, tables = now.moment.snapshot.goals, now.fleet.tables
    running = [goal for goal in goals if goal.outcome is Outcome.RUNNING]
    ended = [goal for goal in goals if goal.outcome is not Outcome.RUNNING]
    shown = (running + ended[-1:])[:MOST]
    rows = []
    for goal in shown:
        if goal.protect and goal.outcome is Outcome.RUNNING:
            figure = f"{group_hull(tables, now.moment.ships, goal.group):.0%}"
        else:
            figure = f"{goal.done}/{goal.total}" if goal.total else ""
        rows.append((goal, figure))
    return _list(tuple(rows), now.palette) if rows else b""


@lru_cache(8)
def _list(rows: tuple[tuple[Goal, str], ...], palette: Palette) -> Quads:
    quads, left, y = [], -WIDTH / 2, TOP - 1.3
    for goal, figure in rows:
        done = goal.outcome is Outcome.WON
        ink = palette.warning if goal.outcome is Outcome.LOST else palette.plain
        ink = faded(ink, 0.45 if done else 1.0)
        quads.append(PANEL.box((left + 1.0, y), (0.6, 0.6), ink, 0.0 if done else 0.12))
        for text in wrap(goal.text, WIDTH - 6.2)[:3]:
            quads.append(PANEL.text((left + 1.9, y), text, ink, align=Align.LEFT))
            y -= LEADING
        spot = -left - 0.5, y + LEADING
        quads.append(PANEL.text(spot, figure, ink if done else palette.bright, align=Align.RIGHT))
        y -= 0.5
    middle, height = (TOP + y + 0.9) / 2, TOP - y - 0.9
    backing = PANEL.plate((0, middle), (WIDTH, height), 0.7)
    return backing + PANEL.box((left, middle), (0.14, height), palette.plain) + b"".join(quads)


@kernel
def group_hull(fleet: Tables, ships: Table, group: int) -> float:
    """The share of their hull that a group's living ships have left."""
    left, whole = 0.0, 1e-9
    for row in range(len(ships)):
        ship = ships[row]
        if ship["handle"] != NOBODY and ship["group"] == group:
            left += ship["hull"]
            whole += fleet.kinds[ship["kind"]]["hull"]
    return left / whole
