"""A few lines in the windscreen about a file that is being edited."""

from functools import lru_cache

from vrgame.ui.palette import Palette
from vrgame.ui.panel import Align, Panel, text_width, wrap
from vrgame.ui.quads import Quads

PANEL = Panel.upright((0.0, 0.12, -0.62))
"""Where the last line lies: above a menu, and low enough for the first to be on a flat screen."""
WIDTH = 56.0
LEADING = 1.8
MOST_LINES = 5


@lru_cache(2)
def draw_remark(text: str, is_fault: bool, palette: Palette) -> Quads:
    lines = wrap(" ".join(text[:1000].split()), WIDTH)[:MOST_LINES]
    width = max(map(text_width, lines), default=0.0)  # So it is clear of a panel at the side.
    size, ink = (
        (width + 2, len(lines) * LEADING + 1),
        palette.warning if is_fault else palette.shield,
    )
    middle = 0.0, (len(lines) - 1) * LEADING / 2
    quads = [PANEL.plate(middle, size, 0.95), PANEL.box(middle, size, ink, 0.14)]
    for row, line in enumerate(reversed(lines)):
        quads.append(
            PANEL.text((-width / 2, row * LEADING), line, palette.bright, align=Align.LEFT)
        )
    return b"".join(quads)
