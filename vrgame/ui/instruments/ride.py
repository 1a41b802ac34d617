"""The few instruments of a construction's seat in a yard."""

from functools import lru_cache

from vrgame.content.language import tr
from vrgame.maths.vector import FORWARD, scale
from vrgame.ui.instruments.radar import CENTRE
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import Panel
from vrgame.ui.quads import Quads
from vrgame.ui.situation import Aim

_DASHBOARD = Panel.upright(CENTRE)
_SIGHT = 30.0
"""Metres at which the nose and the steering cursor are marked."""


@lru_cache(256)
def draw_figures(speed: int, height: int | None, palette: Palette) -> Quads:
    """Only what is aloft has a height."""
    figures = [(speed, tr("m/s")), *([] if height is None else [(height, tr("m up"))])]
    panel, quads = _DASHBOARD.enlarged(palette.text_size), b""
    for index, (figure, unit) in enumerate(figures):
        x = 9.0 * index - 4.5 * (len(figures) - 1)
        quads += panel.plate((x, 0.0), (8.2, 4.4))
        quads += panel.text((x, 0.9), str(figure), palette.bright, 1.7)
        quads += panel.text((x, -1.1), unit, palette.plain)
    return quads


def draw_sight(aim: Aim, palette: Palette) -> Quads:
    quads = _nose(palette)
    if aim.steering:
        quads += Panel.at(scale(aim.direction, _SIGHT)).arc((0.0, 0.0), 0.6, palette.bright)
    return quads


@lru_cache(1)
def _nose(palette: Palette) -> Quads:
    panel, ink = Panel.at(scale(FORWARD, _SIGHT)), faded(palette.plain, 0.8)
    return b"".join(panel.tick((0.0, 0.0), turn, (0.9, 2.2), ink, 0.2) for turn in (90, 270))
