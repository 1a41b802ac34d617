"""The marks on the pilot's target: its frame, its range, the missiles' lock and the lead marker."""

from functools import lru_cache

from vrgame.content.fields import Side
from vrgame.maths.vector import angle_between, lerp, sub
from vrgame.ui.figures import range_text
from vrgame.ui.instruments.brackets import bracket_size
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import DEGREE
from vrgame.ui.quads import Ink, Quads
from vrgame.ui.situation import Quarry, Situation
from vrgame.ui.stamps import MIDDLE, SHEET, stamp


def draw(now: Situation) -> Quads:
    if now.quarry is None:
        return b""
    quarry, player = now.quarry, now.moment.snapshot.player
    size = round(bracket_size(quarry.radius, quarry.range) + 0.7, 1)
    drawn = _frame(size, range_text(quarry.range), now.palette)
    if player.lock > 0 and player.warheads:
        drawn += _lock(size, round(player.lock * 24) / 24, player.lock >= 1, now.palette)
    quads, reach = stamp(drawn, quarry.place, now.outlook.head), float(now.kind["gun_range"])
    if quarry.side == Side.ENEMY and quarry.range < 2 * reach:
        quads += _lead_marker(now, quarry, in_range=quarry.range < reach)
    return quads


@lru_cache(1024)
def _frame(size: float, distance: str, palette: Palette) -> Quads:
    corners = SHEET.box(MIDDLE, (2 * size, 2 * size), palette.bright, 0.16, 0.6)
    return corners + SHEET.label((size + 4.0, size + 1.6), distance, palette.bright)


@lru_cache(256)
def _lock(size: float, share: float, locked: bool, palette: Palette) -> Quads:
    ink = palette.warning if locked else palette.plain
    return SHEET.arc(MIDDLE, 1.5 * size, ink, 0.14, (-180 * share, 180 * share), 24)


def _lead_marker(now: Situation, quarry: Quarry, in_range: bool) -> Quads:
    place, lead, head = quarry.place, quarry.lead, now.outlook.head
    ink = faded(now.palette.bright, 1.0 if in_range else 0.5)
    on_it = in_range and angle_between(sub(lead, head), now.aim.direction) < 1.5 * DEGREE
    quads = stamp(_ring(now.palette.warning if on_it else ink, in_range), lead, head)
    if angle_between(place, lead) > 3 * DEGREE:
        for share in (0.45, 0.6, 0.75):
            quads += stamp(dot(ink), lerp(place, lead, share), head)
    return quads


@lru_cache(8)
def _ring(ink: Ink, whole: bool) -> Quads:
    return SHEET.arc(MIDDLE, 0.6, ink, 0.18, dashes=0 if whole else 6)


@lru_cache(8)
def dot(ink: Ink) -> Quads:
    return SHEET.arc(MIDDLE, 0.045, faded(ink, 0.65), 0.11)
