"""Either side of the middle emitter: speed, and height with the rate of climb."""

import math

from vrgame.content.language import tr
from vrgame.frame.navigation import Regime
from vrgame.maths.vector import dot, length
from vrgame.ui.instruments.drive import MIDDLE, PANEL, RADIUS, SWEEP, words
from vrgame.ui.palette import Palette
from vrgame.ui.panel import Align, text_width
from vrgame.ui.quads import Quads
from vrgame.ui.quantities import length_parts, speed_parts
from vrgame.ui.travel.passage import Passage

HIGHEST = 1e7
"""Metres at which the height's gauge, which is logarithmic, is full."""
LEVEL = 0.5
"""A climb slower than this is not shown."""


def draw_speed(passage: Passage) -> Quads:
    """In orbit it is the speed past the ships nearby, which the thrusters change."""
    now, navigation = passage.now, passage.journey.navigation
    speed = now.gauges.speed if navigation.regime is Regime.ORBIT else length(navigation.velocity)
    share = navigation.warp or min(speed / (now.rating.boost or 1.0), 1.0)
    gauge = PANEL.gauge(MIDDLE, RADIUS, SWEEP, share, now.palette.plain)
    return gauge + _reading(-1, *speed_parts(speed), now.palette)


def draw_height(passage: Passage) -> Quads:
    navigation, palette = passage.journey.navigation, passage.now.palette
    grounded = passage.journey.landing.resting and navigation.regime is Regime.SURFACE
    height, climb = (
        0.0 if grounded else max(navigation.altitude, 0.0),
        dot(navigation.velocity, passage.up),
    )
    share = min(math.log1p(height / 10) / math.log1p(HIGHEST / 10), 1.0)
    quads = PANEL.gauge(MIDDLE, RADIUS, (-SWEEP[0], -SWEEP[1]), share, palette.plain)
    figure, unit = length_parts(height)
    quads += _reading(1, figure, tr("{unit} up").format(unit=unit), palette)
    if abs(climb) < LEVEL or navigation.regime not in (Regime.ENTRY, Regime.SURFACE):
        return quads
    panel, rate = words(1, palette), " ".join(speed_parts(abs(climb)))
    width = text_width(rate) + 2.6
    return (
        quads
        + panel.plate((10.1 + width / 2, 1.6), (width, 2.0))
        + panel.arrow((11.1, 1.6), 1.0, 0 if climb > 0 else 180, palette.shield)
        + panel.text((12.1, 1.6), rate, palette.shield, align=Align.LEFT)
    )


def _reading(side: int, figure: str, unit: str, palette: Palette) -> Quads:
    panel, align = words(side, palette), Align.LEFT if side > 0 else Align.RIGHT
    size = 1.7 if len(figure) < 6 else 1.3
    width = max(text_width(figure, size) + 1.2, text_width(unit) + 1.2, 6.2)
    return (
        panel.plate((side * (9.2 + width / 2), 4.9), (width, 4.2))
        + panel.text((side * 9.8, 5.7), figure, palette.bright, size, align)
        + panel.text((side * 9.8, 3.8), unit, palette.plain, align=align)
    )
