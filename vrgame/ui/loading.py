"""The loading view: progress and the briefing, over a floor that shows the head is tracked."""

from functools import lru_cache

from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import LINE, Align, Panel, line, polar, shorten, wrap
from vrgame.ui.quads import Quads

PANEL = Panel.towards(0, -9, 0.76)
PLANET = (0.0, 15.0)
FLOOR = -1.2
"""Metres from the eyes."""


def draw_loading(
    title: str, briefing: str, doing: str, share: float, seconds: float, palette: Palette
) -> Quads:
    panel = PANEL.enlarged(palette.text_size)
    turn = seconds * 70 % 360
    return b"".join(
        [
            _backdrop(title, briefing, palette),
            panel.arc(PLANET, 4.4, palette.plain, 0.22, (turn - 70, turn)),
            panel.arc(polar(PLANET, turn, 4.4), 0.22, palette.bright, 0.44),
            panel.bar((0, 3.2), (36, 0.45), share, palette.plain),
            panel.text((-18, 1.2), doing, palette.plain, align=Align.LEFT),
            panel.text((18, 1.2), f"{share:.0%}", palette.plain, align=Align.RIGHT),
        ]
    )


@lru_cache(1)
def _backdrop(title: str, briefing: str, palette: Palette) -> Quads:
    panel = PANEL.enlarged(palette.text_size)
    grid = faded(palette.shield, 0.05)
    quads = [
        line(*ends, 0.012, grid)
        for at in range(-6, 7)
        for start in range(-6, 6)
        for ends in (
            ((at, FLOOR, start), (at, FLOOR, start + 1)),
            ((start, FLOOR, at), (start + 1, FLOOR, at)),
        )
    ]
    quads += [
        panel.arc(PLANET, 2.6, palette.shield, 0.2),
        panel.arc(PLANET, 4.4, palette.faint, LINE, dashes=36),
        panel.text((0, 6.6), shorten(title.upper(), 50, 2.6), palette.bright, 2.6),
    ]
    lines = wrap(briefing, 44)
    quads.append(panel.plate((0, -2.2 - len(lines)), (46, 2 * len(lines)), bool(lines)))
    quads += [panel.text((0, -3.2 - 2 * n), text, palette.bright) for n, text in enumerate(lines)]
    return b"".join(quads)
