"""What the controls do now, and the coach's line."""

from functools import lru_cache

from vrgame.ui.building.belt import MARGIN
from vrgame.ui.building.spread import WIDTH, Spread, screen, wing
from vrgame.ui.panel import SMALL, Align, shorten, text_width, wrap
from vrgame.ui.quads import Quads

LEADING, PADDING = 2.1, 0.8
WIDEST = 34.0


@lru_cache(32)
def draw_legend(spread: Spread, rows: tuple[tuple[str, str], ...], advice: str) -> Quads:
    """Each row is a control, and what it does."""
    palette = spread.palette
    keys = max((text_width(control) for control, _ in rows), default=0.0) + 1.0
    words = max((text_width(deed) for _, deed in rows), default=0.0)
    width = min(max(keys + words + 2 * PADDING, WIDTH), WIDEST)
    lines = wrap(advice, width - 2 * PADDING)
    heights = [len(each) * LEADING + PADDING if each else 0.0 for each in (lines, rows)]
    if spread.edges:
        panel, (right, top) = screen(spread)
        x, y = right - MARGIN - width / 2, MARGIN - top + sum(heights) + 0.5
    else:
        (panel, y), x = wing(spread, -spread.side), -spread.side * (width - WIDTH) / 2
    quads, left = [], x - width / 2 + PADDING
    for height, ink in zip(heights, (palette.shield, palette.plain), strict=True):
        if height:
            quads.append(panel.plate((x, y - height / 2), (width, height), 0.84))
            quads.append(panel.box((x - width / 2, y - height / 2), (0.18, height), ink))
        y -= height + 0.5
    y += sum(heights) + 1.0 - (PADDING + LEADING) / 2
    for n, text in enumerate(lines):
        quads.append(panel.text((left, y - n * LEADING), text, palette.shield, SMALL, Align.LEFT))
    y -= heights[0] + 0.5
    for n, (control, deed) in enumerate(rows):
        row, said = y - n * LEADING, shorten(deed, width - keys - 2 * PADDING + 0.01)
        quads.append(panel.text((left, row), control, palette.bright, SMALL, Align.LEFT))
        quads.append(panel.text((left + keys, row), said, palette.plain, SMALL, Align.LEFT))
    return b"".join(quads)
