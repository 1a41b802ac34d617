"""What the controls do now, and the coach's line."""

from functools import lru_cache

from vrgame.ui.building.belt import MARGIN, TILE
from vrgame.ui.building.icons import ICONS
from vrgame.ui.building.spread import WIDTH, Spread, screen, wing
from vrgame.ui.panel import SMALL, Align, Panel, Spot, shorten, text_width, wrap
from vrgame.ui.quads import Ink, Quads

LEADING, PADDING, GAP = 2.1, 0.8, 0.5
LOWERED = 25.0
WIDEST, WIDEST_LINE = 30.0, 64.0


@lru_cache(32)
def draw_legend(
    spread: Spread, rows: tuple[tuple[str, str], ...], advice: str, lowered: bool = False
) -> Quads:
    """Each row is a control, and what it does. In a headset it is `lowered` under a panel."""
    palette = spread.palette
    keys = max((text_width(control) for control, _ in rows), default=0.0) + 1.0
    words = max((text_width(deed) for _, deed in rows), default=0.0)
    width = max(keys + words + 2 * PADDING, WIDTH)
    if spread.edges:
        panel, (right, top) = screen(spread)
        width = min(width, right - 2 * MARGIN - len(ICONS) * (TILE + GAP) / 2)
        lines = wrap(advice, WIDEST_LINE)
        wide = max(map(text_width, lines), default=0.0) + 2 * PADDING
        over = -wide / 2, MARGIN - top + TILE + 3.2 + _height(len(lines))
        corner = right - MARGIN - width, MARGIN - top + _height(len(rows))
    else:
        panel, top = wing(spread, -spread.side, LOWERED * lowered)
        width = wide = min(width, WIDEST)
        lines = wrap(advice, width - 2 * PADDING)
        over = WIDTH / 2 - width if spread.side < 0 else -WIDTH / 2, top
        corner = over[0], top - (_height(len(lines)) + GAP if lines else 0.0)
    deeds = [shorten(deed, width - keys - 2 * PADDING + 0.01) for _, deed in rows]
    return (
        _card(panel, over, wide, len(lines), palette.shield)
        + _column(panel, over, lines, palette.shield)
        + _card(panel, corner, width, len(rows), palette.plain)
        + _column(panel, corner, [control for control, _ in rows], palette.bright)
        + _column(panel, (corner[0] + keys, corner[1]), deeds, palette.plain)
    )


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
