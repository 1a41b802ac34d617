"""Over the left emitter: a miniature of the target as the pilot sees it, and its state."""

from functools import lru_cache

from vrgame.content.language import tr
from vrgame.maths.quaternion import facing, multiply
from vrgame.ui.emitters import LEFT_EMITTER, above, beams
from vrgame.ui.figures import USUAL_CLOSINGS, USUAL_RANGES, closing_text, range_text
from vrgame.ui.instruments.condition import MODEL_RADIUS, dial
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import Align, Panel, shorten, text_width
from vrgame.ui.quads import Ink, Quads
from vrgame.ui.readings import Quarry
from vrgame.ui.situation import Miniature, Situation

CENTRE = above(LEFT_EMITTER)
PANEL = Panel.upright(CENTRE)
_FACING = facing(CENTRE)
LEFT, RIGHT = -5.7, 9.7
"""The ends of its caption, which is set in towards the nose so that the right eye sees it all."""


def draw(now: Situation) -> Quads:
    if now.quarry is None:
        return idle(tr("NO TARGET"), now.palette)
    quarry, name = now.quarry, tr(now.moment.snapshot.groups[now.quarry.group])
    if quarry.mount >= 0:
        part = now.fleet.assemblies[quarry.kind].parts[quarry.mount].part
        first = now.moment.ships[quarry.row]["first_part"]
        left = now.moment.parts[first + quarry.mount]["health"] / part.health
        name = f"{tr(part.title)} {left:.0%}"
    return (
        dial(LEFT_EMITTER, *quarry.condition, now.palette)
        + caption(name, now.palette.sides[quarry.side], now.palette)
        + _range(quarry.coarse_range, now.palette)
        + _closing(quarry.coarse_closing, now.palette)
    )


def miniature(quarry: Quarry, palette: Palette) -> Miniature:
    """Turned so that the pilot sees the side of it that the real ship shows them."""
    turn, colour = multiply(_FACING, quarry.aspect), palette.sides[quarry.side][:3]
    return Miniature(quarry.row, CENTRE, turn, MODEL_RADIUS, colour)


def warm_up(now: Situation) -> None:
    for share in range(101):
        dial(LEFT_EMITTER, share, share, now.palette)
    for coarse in USUAL_RANGES:
        _range(coarse, now.palette)
    for coarse in USUAL_CLOSINGS:
        _closing(coarse, now.palette)


@lru_cache(2)
def idle(words: str, palette: Palette) -> Quads:
    return (
        beams(LEFT_EMITTER, 0.06, palette)
        + PANEL.arc((0, 0), 5.7, palette.faint, dashes=30)
        + PANEL.enlarged(palette.text_size).text((0, 0), words, faded(palette.plain, 0.55))
    )


def captions(palette: Palette) -> Panel:
    return PANEL.enlarged(palette.text_size, (LEFT, 6.3))


@lru_cache(64)
def caption(name: str, ink: Ink, palette: Palette) -> Quads:
    panel = captions(palette)
    text = shorten(name.upper(), 25)
    width = max(text_width(text), RIGHT - LEFT)
    middle = LEFT + width / 2
    return panel.plate((middle, 8.2), (width + 1.0, 3.8)) + panel.text((middle, 9.1), text, ink)


@lru_cache(512)
def _range(coarse: int, palette: Palette) -> Quads:
    return captions(palette).text((LEFT, 7.3), range_text(coarse), palette.bright, align=Align.LEFT)


@lru_cache(512)
def _closing(coarse: int, palette: Palette) -> Quads:
    return captions(palette).text(
        (RIGHT, 7.3), closing_text(coarse), palette.plain, align=Align.RIGHT
    )
