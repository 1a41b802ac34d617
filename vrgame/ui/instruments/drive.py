"""Either side of the radar: speed with the aids in use, and the boost reserve."""

from functools import lru_cache

from vrgame.maths.vector import length, vec
from vrgame.ui.instruments.radar import CENTRE
from vrgame.ui.palette import Palette
from vrgame.ui.panel import Align, Panel
from vrgame.ui.quads import Quads
from vrgame.ui.situation import Situation

PANEL = Panel.upright(CENTRE)
MIDDLE = (0.0, 0.0)
RADIUS = 9.3
SWEEP = (-114.0, -66.0)


def draw(now: Situation) -> Quads:
    player, kind, palette = now.moment.snapshot.player, now.kind, now.palette
    top = float(kind["boost"]) or 1.0
    held = None if player.throttle is None else round(player.throttle * kind["cruise"] / top, 2)
    aid = "DRIFT" if player.drifting else "MATCH" if player.matching else ""
    return (
        _speed(round(length(vec(now.ship["velocity"]))), top, palette)
        + _boost(round(float(now.ship["boost"]), 2), palette)
        + _aids(aid or ("" if held is None else "HOLD"), held, palette)
    )


@lru_cache(512)
def _speed(speed: int, top: float, palette: Palette) -> Quads:
    return (
        PANEL.gauge(MIDDLE, RADIUS, SWEEP, min(speed / top, 1.0), palette.plain)
        + PANEL.plate((-12.3, 4.9), (6.2, 4.2), 0.6)
        + PANEL.text((-9.8, 5.7), str(speed), palette.bright, 1.7, Align.RIGHT)
        + PANEL.text((-9.8, 3.8), "m/s", palette.plain, align=Align.RIGHT)
    )


@lru_cache(128)
def _boost(reserve: float, palette: Palette) -> Quads:
    ink = palette.warning if reserve < 0.15 else palette.plain
    return (
        PANEL.gauge(MIDDLE, RADIUS, (-SWEEP[0], -SWEEP[1]), reserve, ink)
        + PANEL.plate((12.6, 4.9), (6.8, 4.2), 0.6)
        + PANEL.text((9.8, 5.7), f"{reserve * 100:.0f}", palette.bright, 1.7, Align.LEFT)
        + PANEL.text((9.8, 3.8), "BOOST", ink, align=Align.LEFT)
    )


@lru_cache(128)
def _aids(name: str, held: float | None, palette: Palette) -> Quads:
    quads = PANEL.text((-9.8, 8.1), name, palette.shield, align=Align.RIGHT)
    if held is not None:
        turn = SWEEP[0] + (SWEEP[1] - SWEEP[0]) * abs(held)
        quads += PANEL.tick(MIDDLE, turn, (RADIUS - 0.9, RADIUS + 0.7), palette.shield, 0.25)
    return quads
