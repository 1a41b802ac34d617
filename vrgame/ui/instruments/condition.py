"""Over the right emitter: the pilot's own ship, with its shield and hull."""

from functools import lru_cache

from vrgame.maths.kernels import Row
from vrgame.maths.quaternion import facing, from_degrees, multiply
from vrgame.maths.vector import Vec
from vrgame.ui.emitters import RIGHT_EMITTER, above, beams
from vrgame.ui.palette import Palette
from vrgame.ui.panel import Align, Panel
from vrgame.ui.quads import Quads
from vrgame.ui.situation import Miniature, Situation

MODEL_RADIUS = 0.066
LOW = 35
"""Per cent."""

CENTRE = above(RIGHT_EMITTER)
_FROM_ABOVE = multiply(facing(CENTRE), from_degrees((55, 0, 0)))


def draw(now: Situation) -> Quads:
    return dial(RIGHT_EMITTER, *percentages(now.ship, now.kind), now.palette) + _key(now.palette)


def miniature(now: Situation) -> Miniature:
    hurt = percentages(now.ship, now.kind)[1] < LOW
    ink = now.palette.warning if hurt else now.palette.plain
    return Miniature(now.moment.viewer, CENTRE, _FROM_ABOVE, MODEL_RADIUS, ink[:3])


def percentages(ship: Row, kind: Row) -> tuple[int, int]:
    """Shield and hull. A ship that still flies never reads 0 hull."""
    shield = round(100 * ship["shield"] / kind["shield"]) if kind["shield"] else 0
    return shield, max(1, round(100 * ship["hull"] / kind["hull"]))


@lru_cache(256)
def dial(emitter: Vec, shield: int, hull: int, palette: Palette) -> Quads:
    """Shield to the left and hull to the right of a miniature."""
    panel, middle = Panel.upright(above(emitter)), (0.0, 0.0)
    ink = palette.warning if hull < LOW else palette.plain
    return b"".join(
        [
            beams(emitter, 0.06, palette),
            panel.gauge(middle, 5.7, (-126, -12), shield / 100, palette.shield),
            panel.gauge(middle, 5.7, (126, 12), hull / 100, ink),
            panel.text((-0.6, -4.7), f"{shield}", palette.shield, align=Align.RIGHT),
            panel.text((0.6, -4.7), f"{hull}", ink, align=Align.LEFT),
        ]
    )


@lru_cache(1)
def _key(palette: Palette) -> Quads:
    panel = Panel.upright(CENTRE)
    return (
        panel.plate((-0.9, 7.3), (12.6, 2.0), 0.6)
        + panel.text((-0.6, 7.3), "SHIELD", palette.shield, align=Align.RIGHT)
        + panel.text((0.6, 7.3), "HULL", palette.plain, align=Align.LEFT)
    )
