"""The chart of what the eyes are adapting to. A shader moves its bars and marks into place."""

from enum import IntEnum

from vrgame.content.language import tr
from vrgame.ui.palette import Palette
from vrgame.ui.panel import Align, Panel
from vrgame.ui.quads import Quads

PANEL = Panel.upright((0.0, -0.105, -0.6))
WIDTH, HEIGHT = 32.0, 7.0


class Row(IntEnum):
    CHART = 1
    """The box that the bars stand in."""
    BARS = 2
    """One for each bin; then the lower cut-off, the upper, and the chosen bin."""


def draw_histogram(bins: int, darkest: int, stops: int, palette: Palette) -> Quads:
    """The first bin is of a luminance of 2 to the power `darkest`."""
    middle, left, below = (0.0, 0.0), -WIDTH / 2, -HEIGHT / 2 - 1.2
    quads = [
        PANEL.plate(middle, (WIDTH + 3, HEIGHT + 5), 0.92),
        PANEL.box(middle, (WIDTH, HEIGHT), palette.faint, 0.08),
        PANEL.box(middle, (0.7 * WIDTH / bins, HEIGHT), palette.plain) * bins,
        PANEL.box(middle, (0.14, HEIGHT), palette.shield) * 2,
        PANEL.box(middle, (0.24, HEIGHT), palette.sides[0]),
        PANEL.text((left, -below), tr("LUMINANCE"), palette.plain, align=Align.LEFT),
        PANEL.text((1.5, -below), tr("CUT-OFFS"), palette.shield),
        PANEL.text((-left, -below), tr("CHOSEN"), palette.sides[0], align=Align.RIGHT),
    ]
    for power in range(darkest + 1, darkest + stops, 3):
        x = left + WIDTH * ((power - darkest) / stops + 0.5 / bins)
        figure = f"{2**power}" if power >= 0 else f"1/{2**-power}"
        quads.append(PANEL.text((x, below), figure, palette.bright))
    return b"".join(quads)
