"""To the left of the windscreen: what the pilot has been asked to do."""

from functools import lru_cache

from vrgame.content.fleet import Tables
from vrgame.frame.snapshot import NOBODY, Goal, Outcome
from vrgame.maths.kernels import Table, kernel
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import Align, Panel, shorten, text_width
from vrgame.ui.quads import Quads
from vrgame.ui.situation import Situation

PANEL = Panel.towards(-31, -5, 0.62)
WIDTH = 26.0
PITCH = 2.1
MOST = 4


def draw(now: Situation) -> Quads:
    goals, tables = now.moment.snapshot.goals, now.fleet.tables
    shown = sorted(goals, key=lambda goal: goal.outcome is not Outcome.RUNNING)[:MOST]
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
    height, left = len(rows) * PITCH + 0.8, -WIDTH / 2
    top = 4.6
    quads = [
        PANEL.plate((0, top - height / 2), (WIDTH, height), 0.6),
        PANEL.box((left, top - height / 2), (0.16, height), palette.plain),
    ]
    for row, (goal, figure) in enumerate(rows):
        y, done = top - 0.4 - (row + 0.5) * PITCH, goal.outcome is Outcome.WON
        ink = palette.warning if goal.outcome is Outcome.LOST else palette.plain
        ink = faded(ink, 0.5 if done else 1.0)
        text = shorten(goal.text, WIDTH - 3.6 - text_width(figure))
        quads += [
            PANEL.box((left + 1.2, y), (0.7, 0.7), ink, 0.0 if done else 0.12),
            PANEL.text((left + 2.3, y), text, ink, align=Align.LEFT),
            PANEL.text(
                (-left - 0.6, y), figure, ink if done else palette.bright, align=Align.RIGHT
            ),
        ]
    return b"".join(quads)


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
