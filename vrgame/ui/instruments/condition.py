"""Over the right emitter: the pilot's own ship, with its shield and hull."""

from functools import cache, lru_cache

from vrgame.content.language import tr
from vrgame.maths.quaternion import facing, from_degrees, multiply
from vrgame.maths.vector import Vec
from vrgame.ui.emitters import RIGHT_EMITTER, above, beams
from vrgame.ui.palette import Palette
from vrgame.ui.panel import Align, Panel, text_width
from vrgame.ui.quads import Quads
from vrgame.ui.situation import Miniature, Situation
from vrgame.ui.stamps import MIDDLE

MODEL_RADIUS = 0.066
LOW = 35
"""Per cent."""

CENTRE = above(RIGHT_EMITTER)
_FROM_ABOVE = multiply(facing(CENTRE), from_degrees((55, 0, 0)))


def draw(now: Situation) -> Quads:
    return dial(RIGHT_EMITTER, *now.gauges.condition, now.palette) + _key(now.palette)


def miniature(now: Situation) -> Miniature:
    hurt = now.gauges.condition[1] < LOW
    ink = now.palette.warning if hurt else now.palette.plain
    return Miniature(now.moment.viewer, CENTRE, _FROM_ABOVE, MODEL_RADIUS, ink[:3])


def dial(emitter: Vec, shield: int, hull: int, palette: Palette) -> Quads:
    """Shield to the left and hull to the right of a miniature."""
    return _shield(emitter, shield, palette) + _hull(emitter, hull, palette)


@lru_cache(256)
def _shield(emitter: Vec, share: int, palette: Palette) -> Quads:
    panel = _panel(emitter)
    return (
        beams(emitter, 0.06, palette)
        + panel.gauge(MIDDLE, 5.7, (-126, -12), share / 100, palette.shield)
        + _figures(panel, palette).text((-0.6, -4.7), f"{share}", palette.shield, align=Align.RIGHT)
    )


@lru_cache(256)
def _hull(emitter: Vec, share: int, palette: Palette) -> Quads:
    panel, ink = _panel(emitter), palette.warning if share < LOW else palette.plain
    figure = _figures(panel, palette).text((0.6, -4.7), f"{share}", ink, align=Align.LEFT)
    return panel.gauge(MIDDLE, 5.7, (126, 12), share / 100, ink) + figure


def _figures(panel: Panel, palette: Palette) -> Panel:
    return panel.enlarged(palette.text_size, (0, -4.7))


@cache
def _panel(emitter: Vec) -> Panel:
    return Panel.upright(above(emitter))


@lru_cache(1)
def _key(palette: Palette) -> Quads:
    panel = _panel(RIGHT_EMITTER).enlarged(palette.text_size, (9, 6.3))
    shield, hull = tr("SHIELD"), tr("HULL")
    left, right = text_width(shield), text_width(hull)
    return (
        panel.plate(((right - left) / 2, 7.3), (left + right + 2.2, 2.0))
        + panel.text((-0.6, 7.3), shield, palette.shield, align=Align.RIGHT)
        + panel.text((0.6, 7.3), hull, palette.plain, align=Align.LEFT)
    )
