"""Over the middle emitter, when the radar is empty: the near world, as it lies under the ship."""

from functools import lru_cache

from vrgame.content.language import tr
from vrgame.maths.globe import latitude_and_longitude
from vrgame.maths.quaternion import about, facing, multiply, unrotate
from vrgame.maths.vector import RIGHT, UP, along, unit
from vrgame.ui.emitters import CENTRE_EMITTER, beams
from vrgame.ui.globes import draw_globe, fitted
from vrgame.ui.instruments.drive import MIDDLE, PANEL
from vrgame.ui.instruments.radar import CENTRE
from vrgame.ui.palette import Palette
from vrgame.ui.panel import Panel, shorten
from vrgame.ui.quads import Quads
from vrgame.ui.travel.passage import Passage

RADIUS, RINGS = 0.062, 0.11
_FACING = facing(CENTRE)


def draw(passage: Passage) -> Quads:
    system, sky, palette = passage.system, passage.sky, passage.now.palette
    north, east = latitude_and_longitude(unrotate(sky.level_from_body.orientation, passage.up))
    turn = multiply(multiply(_FACING, about(RIGHT, north)), about(UP, -east))
    found, radius = (
        sky.near in passage.journey.discovery.bodies,
        fitted(system, sky.near, RADIUS, RINGS),
    )
    globe = draw_globe(system, sky.near, found, CENTRE, turn, radius, palette)
    return globe + _frame(system.bodies[sky.near].title, radius, palette)


@lru_cache(4)
def _frame(title: str, radius: float, palette: Palette) -> Quads:
    name = shorten(tr(title).upper(), 14.0)
    return (
        beams(CENTRE_EMITTER, 0.06, palette)
        + Panel.at(along(CENTRE, unit(CENTRE), -radius)).arc(MIDDLE, 0.4, palette.shield, 0.2)
        + PANEL.enlarged(palette.text_size, (0, 5.7)).label((0, 6.7), name, palette.plain)
    )
