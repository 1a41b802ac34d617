"""Over the left emitter, unless a ship is targeted: the destination, and how far it is."""

from vrgame.content.language import tr
from vrgame.maths.quaternion import about, facing, from_degrees, multiply
from vrgame.maths.vector import UP
from vrgame.ui.charts.places import ERRANDS, destination_title
from vrgame.ui.emitters import LEFT_EMITTER, beams
from vrgame.ui.globes import draw_globe, fitted
from vrgame.ui.instruments.target import CENTRE, LEFT, PANEL, RIGHT, caption, captions, idle
from vrgame.ui.panel import Align
from vrgame.ui.quads import Quads
from vrgame.ui.quantities import countdown_text, length_text
from vrgame.ui.travel.passage import Passage

RADIUS, RINGS = 0.046, 0.075
SPIN = 0.2
_TIPPED = multiply(facing(CENTRE), from_degrees((20, 0, -12)))


def draw_figures(passage: Passage) -> Quads:
    navigation, palette = passage.journey.navigation, passage.now.palette
    if (destination := navigation.destination) is None:
        return idle(tr("NO COURSE"), palette)
    name, panel = destination_title(passage.level, passage.system, destination), captions(palette)
    left = countdown_text(navigation.seconds_left) if navigation.engaged else ""
    ring = palette.shield if navigation.engaged else palette.faint
    errand = tr(ERRANDS[destination.errand]).upper()
    return (
        beams(LEFT_EMITTER, 0.06, palette)
        + PANEL.arc((0, 0), 5.7, ring, span=(-130, 130), dashes=0 if navigation.engaged else 30)
        + caption(name, palette.shield, palette)
        + panel.text(
            (LEFT, 7.3), length_text(navigation.distance), palette.bright, align=Align.LEFT
        )
        + panel.text((RIGHT, 7.3), left, palette.plain, align=Align.RIGHT)
        + PANEL.enlarged(palette.text_size, (0, -5.0)).label((0, -5.0), errand, palette.plain)
    )


def draw_world(passage: Passage) -> Quads:
    if (destination := passage.journey.navigation.destination) is None:
        return b""
    body, system, now = destination.body, passage.system, passage.now
    turn = multiply(_TIPPED, about(UP, SPIN * now.moment.time))
    found, radius = body in passage.journey.discovery.bodies, fitted(system, body, RADIUS, RINGS)
    return draw_globe(system, body, found, CENTRE, turn, radius, now.palette)
