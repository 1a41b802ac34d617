"""The crosshair, at the depth of whatever it is on, with gun heat and hit marks round it."""

import math
from functools import lru_cache

from vrgame.content.fleet import Tables
from vrgame.content.hulls import strike
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table, shared
from vrgame.maths.quaternion import rotate
from vrgame.maths.rays import MISS
from vrgame.maths.vector import (
    FORWARD,
    ZERO,
    Vec,
    add,
    along,
    angle_between,
    dot,
    length,
    scale,
    sub,
    vec,
)
from vrgame.ui.echoes import Echoes
from vrgame.ui.instruments import lock
from vrgame.ui.outlook import Outlook
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import DEGREE
from vrgame.ui.quads import Ink, Quads
from vrgame.ui.situation import Situation
from vrgame.ui.stamps import MIDDLE, SHEET, stamp

EMPTY_DEPTH = 2000.0
"""Metres, with nothing near the crosshair: as good as infinity to the eyes."""
NEAR_MISS = 2.5 * DEGREE


def draw(now: Situation, echoes: Echoes) -> Quads:
    head, palette, direction = now.outlook.head, now.palette, now.aim.direction
    gauges, moment, lead = now.gauges, now.moment, now.quarry.lead if now.quarry else ZERO
    tables = now.fleet.tables, moment.ships, moment.parts
    depth, swing, stray = _sight(*tables, now.outlook, direction, gauges.guns, lead)
    reachable, hot = swing <= now.rating.gimbal + DEGREE, gauges.overheated
    ink = palette.warning if hot else faded(palette.bright, 1.0 if reachable else 0.45)
    drawn = cross(ink, now.aim.firing) + _heat(round(100 * gauges.heat) / 100, hot, palette)
    if mark := echoes.hit_mark(moment.time):
        drawn += _hit(mark.fatal, round(mark.strength, 1), palette)
    quads = stamp(now, drawn, along(head, direction, depth))

    # The guns have a mark of their own when they are fixed or at their gimbal's edge.
    if stray > 4 * DEGREE and not (reachable and now.aim.firing):
        quads += stamp(now, _pip(palette), along(head, gauges.guns, depth))
    # Dots lead from the nose to the steering cursor.
    if now.aim.steering and (dots := int(swing / DEGREE / 2.5)):
        step = scale(sub(direction, FORWARD), depth / (dots + 1))
        first = add(along(head, FORWARD, depth), step)
        quads += stamp(now, lock.dot(palette.bright), first, dots, step)
    return quads


@lru_cache(8)
def cross(ink: Ink, firing: bool) -> Quads:
    gap = 1.05 if firing else 0.85
    ticks = (SHEET.tick(MIDDLE, turn, (gap, gap + 0.9), ink, 0.2) for turn in (90, 180, 270))
    return SHEET.arc(MIDDLE, 0.06, ink, 0.14) + b"".join(ticks)


@lru_cache(256)
def _heat(heat: float, overheated: bool, palette: Palette) -> Quads:
    if heat <= 0.02:
        return b""
    ink = palette.warning if overheated or heat > 0.8 else palette.plain
    track = SHEET.arc(MIDDLE, 2.6, faded(ink, 0.25), 0.12, (50, 130))
    return track + SHEET.arc(MIDDLE, 2.6, ink, 0.26, (130 - 80 * heat, 130))


@lru_cache(32)
def _hit(fatal: bool, strength: float, palette: Palette) -> Quads:
    ink = faded(palette.warning if fatal else palette.bright, strength)
    reach = (1.4, 2.8) if fatal else (1.3, 2.0)
    return b"".join(SHEET.tick(MIDDLE, turn, reach, ink, 0.2) for turn in (45, 135, 225, 315))


@lru_cache(1)
def _pip(palette: Palette) -> Quads:
    return SHEET.arc(MIDDLE, 0.45, palette.plain, dashes=4)


@direct_kernel
def _sight(
    fleet: Tables, ships: Table, parts: Table, outlook: Outlook, aim: Vec, guns: Vec, lead: Vec
) -> tuple[float, float, float]:
    """The distance to the thing aimed at, and the aim's angles from the nose and from the guns."""
    depth = max(_depth_along(fleet, ships, parts, outlook, aim), 2.0)
    if depth == MISS:
        leading = angle_between(sub(lead, outlook.head), aim) < NEAR_MISS
        depth = length(lead) if leading and outlook.target != NOBODY else EMPTY_DEPTH
    return depth, angle_between(aim, FORWARD), angle_between(aim, guns)


@shared
def _depth_along(fleet: Tables, ships: Table, parts: Table, outlook: Outlook, aim: Vec) -> float:
    """To the surface that the ray strikes; failing that, to the ship that it only just misses."""
    start = add(outlook.position, rotate(outlook.orientation, outlook.head))
    path = rotate(outlook.orientation, aim)
    struck, grazed, closest = MISS, MISS, NEAR_MISS
    for row in range(len(ships)):
        ship = ships[row]
        if ship["handle"] == NOBODY or row == outlook.viewer:
            continue
        offset, radius = sub(vec(ship["position"]), start), fleet.kinds[ship["kind"]]["radius"]
        ahead = dot(offset, path)
        if dot(offset, offset) - ahead * ahead > (radius + 2.0 * NEAR_MISS * max(ahead, 0.0)) ** 2:
            continue
        struck = min(struck, strike(fleet, ship, parts, start, path)[0])
        size = min(math.atan2(radius, length(offset)), NEAR_MISS)
        wide = angle_between(offset, path) - size
        if wide < closest:
            grazed, closest = length(offset), wide
    return struck if struck != MISS else grazed
