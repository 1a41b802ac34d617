"""To the left of the windscreen: what the pilot has been asked to do."""

from bisect import bisect
from functools import lru_cache
from itertools import accumulate

from vrgame.content.fleet import Tables
from vrgame.content.language import tr, tr_count
from vrgame.frame.snapshot import NOBODY, Goal, Outcome
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import Align, Panel, Spot, text_width, wrap
from vrgame.ui.quads import Ink, Quads
from vrgame.ui.situation import Situation

PANEL = Panel.upright((-0.268, -0.075, -0.53), yaw=8)
"""Its outer edge is within the 38° that the far eye sees past the nose."""
WIDTH = 18.0
LEADING = 1.7
MOST_LINES = 8
TALLEST = 18.0
"""Degrees at any size of text. Objectives that would take more, or more lines, are only counted."""
STALE_TICKS = 6
"""How long the figure for a protected group's hull stands: it takes a search of every ship."""


class Objectives:
    def __init__(self) -> None:
        self._shown: tuple[int, tuple[Goal, ...], Palette] | None = None
        self._quads = b""

    def draw(self, now: Situation) -> Quads:
        snapshot = now.moment.snapshot
        due = snapshot.tick // STALE_TICKS, snapshot.goals, now.palette
        if due != self._shown:
            self._shown, self._quads = due, _draw(now)
        return self._quads


def _draw(now: Situation) -> Quads:
    goals, tables = now.moment.snapshot.goals, now.fleet.tables
    running = [goal for goal in goals if goal.outcome is Outcome.RUNNING]
    ended = [goal for goal in goals if goal.outcome is not Outcome.RUNNING]
    rows = []
    for goal in (running + ended[-1:])[:MOST_LINES]:
        if goal.protect and goal.outcome is Outcome.RUNNING:
            figure = f"{group_hull(tables, now.moment.ships, goal.group):.0%}"
        else:
            figure = f"{goal.done}/{goal.total}" if goal.total else ""
        rows.append((goal, figure))
    return _list(tuple(rows), len(running), now.palette) if rows else b""


@lru_cache(8)
def _list(rows: tuple[tuple[Goal, str], ...], running: int, palette: Palette) -> Quads:
    """It grows upwards from the panel's centre, away from the target's caption."""
    panel = PANEL.enlarged(palette.text_size, (-WIDTH / 2, 0))
    texts = [_wrapped(tr(goal.text), figure) for goal, figure in rows]
    heights = list(accumulate(len(lines) * LEADING + 0.5 for lines in texts))
    texts = texts[: bisect(heights, TALLEST / palette.text_size)]
    more, left = running - len(texts), -WIDTH / 2
    height = heights[len(texts) - 1] + 0.4 + LEADING * (more > 0)
    quads = [
        panel.plate((0, height / 2), (WIDTH, height)),
        panel.box((left, height / 2), (0.14, height), palette.plain),
    ]
    y = height - 1.3
    for (goal, figure), lines in zip(rows, texts, strict=False):
        done = goal.outcome is Outcome.WON
        ink = palette.warning if goal.outcome is Outcome.LOST else palette.plain
        ink = faded(ink, 0.55 if done else 1.0)
        quads.append(_bullet(panel, (left + 1.0, y), goal.outcome, ink))
        for text in lines:
            quads.append(panel.text((left + 1.9, y), text, ink, align=Align.LEFT))
            y -= LEADING
        spot = -left - 0.5, y + LEADING
        quads.append(panel.text(spot, figure, ink if done else palette.bright, align=Align.RIGHT))
        y -= 0.5
    if more > 0:
        rest = tr_count("and {count} more", "and {count} more", more)
        quads.append(panel.text((left + 1.9, y), rest, palette.bright, align=Align.LEFT))
    return b"".join(quads)


def _bullet(panel: Panel, spot: Spot, outcome: Outcome, ink: Ink) -> Quads:
    """An empty box, a filled one or a cross, so that the colour need not be seen."""
    if outcome is Outcome.LOST:
        return b"".join(panel.tick(spot, turn, (-0.55, 0.55), ink, 0.18) for turn in (45, 135))
    return panel.box(spot, (0.6, 0.6), ink, 0.0 if outcome is Outcome.WON else 0.12)


def _wrapped(text: str, figure: str) -> list[str]:
    """With room left for the figure at the end of the last line."""
    lines = wrap(text, WIDTH - 2.4)[:3]
    fits = lines and text_width(lines[-1]) + text_width(figure) < WIDTH - 3.2
    return lines if fits else [*lines, ""]


@direct_kernel
def group_hull(fleet: Tables, ships: Table, group: int) -> float:
    """The share of their hull that a group's living ships have left."""
    left, whole = 0.0, 1e-9
    for row in range(len(ships)):
        ship = ships[row]
        if ship["handle"] != NOBODY and ship["group"] == group:
            left += ship["hull"]
            whole += fleet.kinds[ship["kind"]]["hull"]
    return left / whole
