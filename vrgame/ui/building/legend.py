"""What the controls do now, and the coach's line."""

from functools import lru_cache
from typing import NamedTuple

from vrgame.ui.building.belt import MARGIN, TILE
from vrgame.ui.building.icons import ICONS
from vrgame.ui.building.spread import WIDTH, Spread, screen, wing
from vrgame.ui.panel import SMALL, Align, Panel, Spot, text_width, wrap
from vrgame.ui.quads import Ink, Quads

LEADING, PADDING, GAP = 2.1, 0.8, 0.5
LOWERED, LONGEST_WORD = 25.0, 14.0
WIDEST, WIDEST_LINE = 26.0, 64.0


Rows = tuple[tuple[str, str], ...]
"""Each is a control, and what it does."""


@lru_cache(32)
def draw_legend(spread: Spread, rows: Rows, advice: str, lowered: bool = False) -> Quads:
    """In a headset it is `lowered` under a panel."""
    palette = spread.palette
    if spread.edges:
        panel, (right, top) = screen(spread)
        table = _Table.of(rows, right - 2 * MARGIN - len(ICONS) * (TILE + GAP) / 2)
        lines = wrap(advice, WIDEST_LINE)
        wide = max(map(text_width, lines), default=0.0) + 2 * PADDING
        over = -wide / 2, MARGIN - top + TILE + 3.2 + _height(len(lines))
        corner = right - MARGIN - table.width, MARGIN - top + _height(len(table.deeds))
    else:
        panel, top = wing(spread, -spread.side, LOWERED * lowered)
        table = _Table.of(rows, WIDEST)
        lines, wide = wrap(advice, table.width - 2 * PADDING), table.width
        over = WIDTH / 2 - wide if spread.side < 0 else -WIDTH / 2, top
        corner = over[0], top - (_height(len(lines)) + GAP if lines else 0.0)
    return (
        _card(panel, over, wide, len(lines), palette.shield)
        + _column(panel, over, lines, palette.shield)
        + _card(panel, corner, table.width, len(table.deeds), palette.plain)
        + _column(panel, corner, table.controls, palette.bright)
        + _column(panel, (corner[0] + table.indent, corner[1]), table.deeds, palette.plain)
    )


class _Table(NamedTuple):
    controls: list[str]
    deeds: list[str]
    """Line by line. A long one runs on under itself."""
    indent: float
    width: float

    @classmethod
    def of(cls, rows: Rows, widest: float) -> "_Table":
        indent = max((text_width(control) for control, _ in rows), default=0.0) + 1.0
        words = max((text_width(deed) for _, deed in rows), default=0.0) + 0.01
        room = min(words, max(widest - indent - 2 * PADDING, LONGEST_WORD))
        controls, deeds = list[str](), list[str]()
        for control, deed in rows:
            deeds += wrap(deed, room)
            controls += [control, *[""] * (len(deeds) - len(controls) - 1)]
        return cls(controls, deeds, indent, max(indent + room + 2 * PADDING, WIDTH))


def _height(lines: int) -> float:
    return lines * LEADING + PADDING


def _card(panel: Panel, top_left: Spot, width: float, lines: int, ink: Ink) -> Quads:
    (left, top), height = top_left, _height(lines)
    plate = panel.plate((left + width / 2, top - height / 2), (width, height), 0.84)
    return plate + panel.box((left, top - height / 2), (0.18, height), ink) if lines else b""


def _column(panel: Panel, top_left: Spot, lines: list[str], ink: Ink) -> Quads:
    x, y = top_left[0] + PADDING, top_left[1] - (PADDING + LEADING) / 2
    return b"".join(
        panel.text((x, y - n * LEADING), text, ink, SMALL, Align.LEFT)
        for n, text in enumerate(lines)
    )
