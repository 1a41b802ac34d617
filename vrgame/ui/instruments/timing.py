"""A race's instruments: the lap and its times, news of a gate, and the way to the next one."""

import math
from functools import lru_cache
from typing import NamedTuple

from vrgame.content.language import tr, tr_figures
from vrgame.maths.vector import Vec, length
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import Align, Panel, text_width, wrap
from vrgame.ui.quads import Ink, Quads
from vrgame.ui.quantities import length_text

BOARDS = Panel.upright((0.41, 0.195, -0.53)), Panel.upright((0.28, 0.16, -0.53), yaw=-8)
"""On a screen, and in a headset. Lower down are the dials, and the road and the gate of a bend."""
NEWS, COUNTDOWN = Panel.upright((0.0, 0.165, -0.8)), Panel.upright((0.0, 0.06, -0.8))
"""The second is under the start lights."""
WIDTH, HEIGHT = 16.0, 12.6
EDGE = WIDTH / 2 - 0.8
CLOCK, PIPS, POINTER = (-EDGE, 1.9), -0.7, (EDGE - 1.2, 4.6)
NEAR = 35.0
"""Metres within which a gate needs no mark."""
NEWS_WIDTH = 40.0


class News(NamedTuple):
    text: str
    is_bad: bool = False
    detail: str = ""
    gain: float | None = None
    """Seconds behind the best lap, or ahead of it if it is negative."""
    size: float = 1.6
    panel: Panel = NEWS


def lap_text(seconds: float, places: int = 2) -> str:
    minutes, rest = divmod(int(seconds * 10**places), 60 * 10**places)
    return tr_figures(f"{minutes}:{rest / 10**places:0{places + 3}.{places}f}")


def gain_text(seconds: float) -> str:
    return tr_figures(f"{seconds:+.2f}")


@lru_cache(8)
def draw_board(
    panel: Panel, title: str, passed: int, gates: int, best: float, last: float, palette: Palette
) -> Quads:
    """A time of 0 is none."""
    step = 2 * EDGE / gates
    quads = [
        panel.plate((0, 0), (WIDTH, HEIGHT)),
        panel.box((WIDTH / 2, 0), (0.14, HEIGHT), palette.plain),
        panel.text((-EDGE, POINTER[1] + 0.2), title, palette.plain, 1.3, Align.LEFT),
    ]
    for gate in range(gates):
        ink = palette.sides[0] if gate < passed else faded(palette.plain, 0.25)
        quads.append(panel.box((step * (gate + 0.5) - EDGE, PIPS), (0.8 * step, 0.45), ink))
    for y, label, time in (-2.6, tr("Best"), best), (-4.7, tr("Last"), last):
        figure = lap_text(time) if time else "-"
        quads.append(panel.text((-EDGE, y), label, palette.plain, align=Align.LEFT))
        quads.append(panel.text((EDGE, y), figure, palette.bright, align=Align.RIGHT))
    return b"".join(quads)


@lru_cache(2)
def draw_clock(panel: Panel, tenths: int, palette: Palette) -> Quads:
    text = lap_text((tenths + 0.5) / 10, 1)
    return panel.text(CLOCK, text, palette.bright, 2.4, Align.LEFT)


def draw_needle(panel: Panel, gate: Vec, palette: Palette) -> Quads:
    """The gate is in the seat's space, here and in the next."""
    bearing, ink = math.atan2(gate[0], -gate[2]), palette.sides[0]
    turn = math.degrees(bearing)
    quads = panel.tick(POINTER, turn, (-1.0, 0.0), ink, 0.4)
    tip = POINTER[0] + 0.5 * math.sin(bearing), POINTER[1] + 0.5 * math.cos(bearing)
    return quads + panel.arrow(tip, 1.3, turn, ink)


def draw_mark(gate: Vec, is_labelled: bool, palette: Palette) -> Quads:
    if (away := length(gate)) < NEAR:
        return b""
    mark, ink = Panel.at(gate, distant=True).enlarged(palette.text_size), palette.sides[0]
    label = mark.label((0, 3.2), length_text(10 * round(away / 10)), ink) if is_labelled else b""
    return mark.arrow((0, 1.2), 1.6, 180, ink) + label


@lru_cache(4)
def draw_news(news: News, palette: Palette) -> Quads:
    panel, size = news.panel.enlarged(palette.text_size, (0, 1)), news.size
    ink = palette.warning if news.is_bad else palette.bright
    gain = "" if news.gain is None else gain_text(news.gain)
    words, figures = text_width(news.text, size), text_width(gain, size) + 3.2 if gain else 0.0
    box, left = (words + figures + 2.4, size + 1.5), -(words + figures) / 2
    quads = panel.plate((0, 0), box) + panel.box((0, 0), box, ink, 0.14, 0.8)
    quads += panel.text((left, 0), news.text, ink, size, Align.LEFT)
    if news.gain is not None:
        quads += _draw_gain(panel, left + words, news.gain, gain, size, palette)
    for row, line in enumerate(wrap(news.detail, NEWS_WIDTH / palette.text_size)):
        quads += panel.label((0, -size / 2 - 2.0 * (row + 1)), line, palette.shield)
    return quads


def _draw_gain(
    panel: Panel, left: float, gain: float, text: str, size: float, palette: Palette
) -> Quads:
    """With an arrow, so that the colour need not be seen."""
    ink: Ink = palette.sides[0] if gain < 0 else palette.warning
    arrow = panel.arrow((left + 1.9, 0), 1.3, 0 if gain < 0 else 180, ink)
    return arrow + panel.text((left + 3.2, 0), text, ink, size, Align.LEFT)


@lru_cache(2)
def board(tracked: bool, palette: Palette) -> Panel:
    return BOARDS[tracked].enlarged(palette.text_size, (WIDTH / 2, HEIGHT / 2))
