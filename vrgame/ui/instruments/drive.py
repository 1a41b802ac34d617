"""Either side of the radar: speed with the aids in use, and the boost reserve."""

from functools import lru_cache

from vrgame.content.language import marked as _
from vrgame.content.language import tr
from vrgame.ui.instruments.radar import CENTRE
from vrgame.ui.palette import Palette
from vrgame.ui.panel import Align, Panel, text_width
from vrgame.ui.quads import Ink, Quads
from vrgame.ui.situation import Situation

PANEL = Panel.upright(CENTRE)
MIDDLE = (0.0, 0.0)
RADIUS = 9.3
SWEEP = (-114.0, -66.0)
SPEEDS = 512
"""How many are kept drawn."""


def draw(now: Situation) -> Quads:
    player, gauges, palette = now.moment.snapshot.player, now.gauges, now.palette
    top, cruise = now.rating.boost or 1.0, now.rating.cruise
    held = None if player.throttle is None else round(100 * player.throttle * cruise / top) / 100
    aid = _("DRIFT") if player.drifting else _("MATCH") if player.matching else ""
    return (
        _speed(round(gauges.speed), top, palette)
        + _boost(round(100 * gauges.boost) / 100, palette)
        + _aids(aid or ("" if held is None else _("HOLD")), held, palette)
    )


def warm_up(now: Situation) -> None:
    for speed in range(min(round(now.rating.boost), SPEEDS)):
        _speed(speed, now.rating.boost, now.palette)


@lru_cache(2)
def words(side: int, palette: Palette) -> Panel:
    """They grow away from the radar, and down from the target's caption."""
    return PANEL.enlarged(palette.text_size, (side * 9.2, 6.0))


@lru_cache(SPEEDS)
def _speed(speed: int, top: float, palette: Palette) -> Quads:
    return (
        PANEL.gauge(MIDDLE, RADIUS, SWEEP, min(speed / top, 1.0), palette.plain)
        + _speed_plate(palette)
        + words(-1, palette).text((-9.8, 5.7), str(speed), palette.bright, 1.7, Align.RIGHT)
    )


@lru_cache(1)
def _speed_plate(palette: Palette) -> Quads:
    unit = words(-1, palette).text((-9.8, 3.8), tr("m/s"), palette.plain, align=Align.RIGHT)
    return words(-1, palette).plate((-12.3, 4.9), (6.2, 4.2)) + unit


@lru_cache(128)
def _boost(reserve: float, palette: Palette) -> Quads:
    ink = palette.warning if reserve < 0.15 else palette.plain
    return (
        PANEL.gauge(MIDDLE, RADIUS, (-SWEEP[0], -SWEEP[1]), reserve, ink)
        + _boost_plate(tr("BOOST"), ink, palette)
        + words(1, palette).text(
            (9.8, 5.7), f"{reserve * 100:.0f}", palette.bright, 1.7, Align.LEFT
        )
    )


@lru_cache(2)
def _boost_plate(name: str, ink: Ink, palette: Palette) -> Quads:
    width = max(text_width(name) + 1.2, 6.2)
    plate = words(1, palette).plate((9.2 + width / 2, 4.9), (width, 4.2))
    return plate + words(1, palette).text((9.8, 3.8), name, ink, align=Align.LEFT)


@lru_cache(128)
def _aids(name: str, held: float | None, palette: Palette) -> Quads:
    middle = -10.6 - text_width(tr(name)) / 2, 1.6
    quads = words(-1, palette).label(middle, tr(name), palette.shield) if name else b""
    if held is not None:
        turn = SWEEP[0] + (SWEEP[1] - SWEEP[0]) * abs(held)
        quads += PANEL.tick(MIDDLE, turn, (RADIUS - 0.9, RADIUS + 0.7), palette.shield, 0.25)
    return quads
