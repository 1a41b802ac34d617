"""To the right of the windscreen: the names of sounds just heard, with arrows to them."""

import math
from functools import cache, lru_cache

from vrgame.content.language import marked as _
from vrgame.content.language import tr
from vrgame.frame.speech import Bearing, Noise
from vrgame.ui.palette import Palette
from vrgame.ui.panel import DEGREE, Align, Panel, Spot, polar, text_width
from vrgame.ui.quads import Quads, with_opacity

PANEL = Panel.upright((0.225, 0.03, -0.53), yaw=-8)
LEADING = 2.7
SLANT = 1.08
"""The least that it is enlarged by, since its upper rows are seen aslant."""
_CORNER = (-1.6, -LEADING / 2)
AHEAD = 10 * DEGREE
"""A sound this near the nose has a ring and no arrow."""
FADE = 0.5
"""Seconds."""
NAMES = {
    Noise.EXPLOSION: _("Explosion"),
    Noise.FLY_BY: _("Fly-by"),
    Noise.LAUNCH: _("Launch", "sound"),
    Noise.COLLISION: _("Collision"),
    Noise.ARRIVAL: _("Arrival"),
}


def draw(bearings: tuple[Bearing, ...], palette: Palette) -> Quads:
    """Each has a row of its own. Like every arrow, it shows which way to turn."""
    quads = b""
    for noise, (x, y, z), left in bearings:
        ahead = math.atan2(math.hypot(x, y), -z) < AHEAD
        turn = None if ahead else 10 * round(math.atan2(x, y) / DEGREE / 10)
        row = _label(noise, palette) + _pointer(noise, turn, z > 0, palette)
        quads += row if left > FADE else with_opacity(row, left / FADE)
    return quads


def _panel(palette: Palette) -> Panel:
    return PANEL.enlarged(max(palette.text_size, SLANT), _CORNER)


def _spot(noise: Noise) -> Spot:
    return 0.0, noise * LEADING


@cache
def _label(noise: Noise, palette: Palette) -> Quads:
    panel = _panel(palette)
    (x, y), name = _spot(noise), tr(NAMES[noise])
    width = text_width(name)
    plate = panel.plate((x + width / 2 + 0.5, y), (width + 4.2, LEADING - 0.2))
    return plate + panel.text((x + 1.9, y), name, palette.bright, align=Align.LEFT)


@lru_cache(512)
def _pointer(noise: Noise, turn: int | None, behind: bool, palette: Palette) -> Quads:
    """An arrow with a shaft or, for a sound from behind, with two heads."""
    panel = _panel(palette)
    spot, ink = _spot(noise), palette.shield
    if turn is None:
        return panel.arc(spot, 0.7, ink, 0.2)
    head = panel.arrow(polar(spot, turn, 0.45), 1.5, turn, ink)
    if behind:
        return head + panel.arrow(polar(spot, turn, -0.55), 1.5, turn, ink)
    return head + panel.tick(spot, turn, (-1.2, 0.0), ink, 0.2)
