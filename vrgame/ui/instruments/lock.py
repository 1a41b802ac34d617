"""The marks on the pilot's target: its frame, its range, the missiles' lock and the lead marker."""

from functools import lru_cache

from vrgame.content.fields import Side
from vrgame.maths.direct import direct_kernel
from vrgame.maths.vector import FORWARD, ZERO, Vec, along, angle_between, length, lerp, scale, sub
from vrgame.ui.clearance import is_clear
from vrgame.ui.figures import USUAL_RANGES, range_text
from vrgame.ui.instruments.brackets import bracket_size
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import DEGREE, degree_axes
from vrgame.ui.quads import Ink, Quads
from vrgame.ui.readings import Quarry
from vrgame.ui.situation import Situation
from vrgame.ui.stamps import MIDDLE, SHEET, stamp


def draw(now: Situation, panels: Quads) -> Quads:
    if now.quarry is None:
        return b""
    quarry, player = now.quarry, now.moment.snapshot.player
    size, corner = _frame(quarry.radius, quarry.place, now.outlook.head)
    drawn = _corners(size, now.palette)
    if player.lock > 0 and player.warheads:
        drawn += _lock(size, round(player.lock * 24) / 24, player.lock >= 1, now.palette)
    quads, reach = stamp(now, drawn, quarry.place), now.rating.gun_range
    quads += range_label(now, quarry, corner, panels)
    if quarry.side == Side.ENEMY and quarry.range < 2 * reach:
        quads += _lead_marker(now, quarry, in_range=quarry.range < reach)
    return quads


def range_label(now: Situation, quarry: Quarry, place: Vec, panels: Quads) -> Quads:
    """It gives way to the panels: the dashboard has the range too."""
    clear = is_clear(panels, now.outlook.head, place)
    return stamp(now, _label(quarry.coarse_range, now.palette), place) if clear else b""


def warm_up(now: Situation) -> None:
    for coarse in USUAL_RANGES:
        _label(coarse, now.palette)
    _frame(1.0, FORWARD, ZERO)
    _sight(FORWARD, FORWARD, ZERO, FORWARD)


@lru_cache(64)
def _corners(size: float, palette: Palette) -> Quads:
    return SHEET.box(MIDDLE, (2 * size, 2 * size), palette.bright, 0.16, 0.6)


@lru_cache(512)
def _label(coarse: int, palette: Palette) -> Quads:
    return SHEET.enlarged(palette.text_size).label(MIDDLE, range_text(coarse), palette.bright)


@lru_cache(256)
def _lock(size: float, share: float, locked: bool, palette: Palette) -> Quads:
    ink = palette.warning if locked else palette.plain
    return SHEET.arc(MIDDLE, 1.5 * size, ink, 0.14, (-180 * share, 180 * share), 24)


def _lead_marker(now: Situation, quarry: Quarry, in_range: bool) -> Quads:
    lead, head = quarry.lead, now.outlook.head
    ink = faded(now.palette.bright, 1.0 if in_range else 0.5)
    on_it, apart, first, step = _sight(quarry.place, lead, head, now.aim.direction)
    ring = stamp(now, _ring(now.palette.warning if on_it and in_range else ink, in_range), lead)
    return ring + stamp(now, dot(ink), first, 3, step) if apart else ring


@direct_kernel
def _frame(radius: float, place: Vec, head: Vec) -> tuple[float, Vec]:
    """Its half size, and the place for its label."""
    size = round(10 * (bracket_size(radius, length(place)) + 0.7)) / 10
    right, up = degree_axes(sub(place, head))
    return size, along(along(place, right, size + 4.0), up, size + 1.6)


@direct_kernel
def _sight(place: Vec, lead: Vec, head: Vec, aim: Vec) -> tuple[bool, bool, Vec, Vec]:
    """Whether the aim is on the lead, whether dots fit before it, the first dot, and their step."""
    on_it = angle_between(sub(lead, head), aim) < 1.5 * DEGREE
    apart = angle_between(place, lead) > 3 * DEGREE
    return on_it, apart, lerp(place, lead, 0.45), scale(sub(lead, place), 0.15)


@lru_cache(8)
def _ring(ink: Ink, whole: bool) -> Quads:
    return SHEET.arc(MIDDLE, 0.6, ink, 0.18, dashes=0 if whole else 6)


@lru_cache(8)
def dot(ink: Ink) -> Quads:
    return SHEET.arc(MIDDLE, 0.045, faded(ink, 0.65), 0.11)
