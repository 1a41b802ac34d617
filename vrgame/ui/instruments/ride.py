"""The instruments of a construction's seat in a yard. On a `flat` screen they lie square to it."""

import math
from functools import lru_cache
from typing import NamedTuple

from vrgame.content.language import tr
from vrgame.maths.quaternion import Quat, rotate
from vrgame.maths.vector import FORWARD, scale
from vrgame.ui.instruments.radar import CENTRE
from vrgame.ui.layout import TOP, Sheet
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import Align, Panel, text_width
from vrgame.ui.quads import Ink, Quads
from vrgame.ui.situation import Aim

_DASHBOARD = Panel.upright(CENTRE)
_SIGHT = 30.0
"""Metres at which the nose and the steering cursor are marked."""
_DIALS = Panel.towards(31.0, -19.0, 0.55), Panel.upright((0.51, -0.36, -0.6)).enlarged(1.15)
_LEGEND = Panel.towards(-27.0, -22.0, 0.55), Panel.upright((-0.47, -0.36, -0.6)).enlarged(0.95)
"""In a headset, and on a flat screen."""
_CONSOLE, _CONSOLE_WIDTH = Panel.towards(0.0, -25.0, 0.51), 41.0
_SWEEP, _FASTEST = (-125.0, 125.0), 260.0
"""Of the speed's arc, and the km/h that fill it. It is finer at the low end."""
_RADIUS, _ROW, LOW = 4.6, 2.1, 15


class Dials(NamedTuple):
    speed: int
    """Km/h, below 0 backwards."""
    battery: int | None
    """This and the next are per cent."""
    spring: int = 0
    parking: bool = False
    lock: bool = False
    clutch: bool = False
    lights: bool = False


@lru_cache(64)
def draw_dials(dials: Dials, flat: bool, palette: Palette) -> Quads:
    panel, speed = _DIALS[flat].enlarged(palette.text_size), abs(dials.speed)
    quads = _face(panel, dials._replace(speed=0), palette)
    quads += panel.gauge(
        (0, 0), _RADIUS, _SWEEP, min(math.sqrt(speed / _FASTEST), 1), palette.plain
    )
    quads += panel.text((0, 0.3), str(speed), palette.bright, 2.4)
    if dials.speed < 0:
        quads += panel.text((0, 2.6), tr("R", "reverse"), palette.shield)
    return quads


@lru_cache(8)
def draw_legend(rows: tuple[tuple[str, str], ...], flat: bool, palette: Palette) -> Quads:
    """What is done, and by which control."""
    if not rows:
        return b""
    panel = _LEGEND[flat].enlarged(palette.text_size)
    left, right = (max(map(text_width, column)) for column in zip(*rows, strict=True))
    width, top = left + right + 1.6, _ROW * (len(rows) - 1) / 2
    edge, first = -width / 2, 4 * _ROW
    quads = panel.plate((0, first - top), (width + 1.6, 2 * top + 3.0))
    for index, (what, how) in enumerate(rows):
        y = first - _ROW * index
        quads += panel.text((edge, y), what, palette.plain, align=Align.LEFT)
        quads += panel.text((edge + width, y), how, palette.bright, align=Align.RIGHT)
    return quads


def console_sheet() -> Sheet:
    first = _CONSOLE
    panel = Panel(first.point((0.0, -TOP)), first.right, first.up)
    return Sheet(panel, None, 3, (_CONSOLE_WIDTH,), aside=True)


@lru_cache(256)
def draw_figures(speed: int, height: int | None, behind: bool, palette: Palette) -> Quads:
    """A pilot's. Only what is aloft has a height. From `behind` they keep clear of it."""
    figures = [(speed, tr("m/s")), *([] if height is None else [(height, tr("m up"))])]
    panel, quads = (_DIALS[True] if behind else _DASHBOARD).enlarged(palette.text_size), b""
    for index, (figure, unit) in enumerate(figures):
        x = 9.0 * index - 4.5 * (len(figures) - 1)
        quads += panel.plate((x, 0.0), (8.2, 4.4))
        quads += panel.text((x, 0.9), str(figure), palette.bright, 1.7)
        quads += panel.text((x, -1.1), unit, palette.plain)
    return quads


def draw_sight(aim: Aim, nose: Quat, palette: Palette) -> Quads:
    """`nose` turns the view's axes to the seat's."""
    panel, ink = Panel.at(scale(rotate(nose, FORWARD), _SIGHT)), faded(palette.plain, 0.8)
    quads = b"".join(panel.tick((0.0, 0.0), turn, (0.9, 2.2), ink, 0.2) for turn in (90, 270))
    if aim.steering:
        cursor = Panel.at(scale(rotate(nose, aim.direction), _SIGHT))
        quads += cursor.arc((0.0, 0.0), 0.6, palette.bright)
    return quads


@lru_cache(8)
def _face(panel: Panel, dials: Dials, palette: Palette) -> Quads:
    """All but the speed. What is switched on is named above it, and nothing else is."""
    has_battery, top = dials.battery is not None, _RADIUS + 0.9
    foot = -6.4 if has_battery else -3.8
    quads = panel.plate((0, (top + foot) / 2), (2 * top + 0.6, top - foot))
    quads += panel.text((0, -2.2), tr("km/h"), palette.plain)
    if dials.battery is not None:
        quads += _battery(panel, dials.battery, palette)
    lamps = [
        (tr("Parked"), palette.warning, dials.parking),
        (tr("Diff lock"), palette.shield, dials.lock),
        (tr("Clutch"), palette.shield, dials.clutch),
        (tr("Lights"), palette.plain, dials.lights),
        (tr("Jump"), palette.bright if dials.spring == 100 else palette.plain, dials.spring > 0),
    ]
    y = top - 0.9
    for words, ink, is_on in lamps:
        if is_on:
            quads += _lamp(panel, y := y + 2.3, words.upper(), ink)
    if dials.spring:
        width = 2 * top + 0.6
        quads += panel.plate((0, y + 1.9), (width, 1.4))
        quads += panel.bar((0, y + 1.9), (width - 0.8, 0.7), dials.spring / 100, lamps[-1][1])
    return quads


def _lamp(panel: Panel, y: float, words: str, ink: Ink) -> Quads:
    size = max(2 * _RADIUS + 2.4, text_width(words) + 1.0), 2.1
    frame = panel.plate((0, y), size) + panel.box((0, y), size, ink, 0.14, 0.8)
    return frame + panel.text((0, y), words, ink)


def _battery(panel: Panel, percent: int, palette: Palette) -> Quads:
    ink, y = palette.warning if percent <= LOW else palette.plain, -4.9
    quads = panel.box((-2.7, y), (4.2, 1.5), ink, 0.14) + panel.box((-0.4, y), (0.35, 0.7), ink)
    quads += panel.bar((-2.7, y), (3.6, 0.9), percent / 100, ink)
    return quads + panel.text((5.0, y), f"{percent}%", ink, align=Align.RIGHT)
