"""Round the nose: arrows to ships and missiles out of view, and arcs towards incoming fire."""

import math
from functools import cache, lru_cache

import numpy as np

from vrgame.content.fields import Side
from vrgame.maths.kernels import Table, allocating_kernel, shared
from vrgame.maths.quaternion import unrotate
from vrgame.maths.vector import Vec, angle_between, length, vec
from vrgame.ui.echoes import Echoes
from vrgame.ui.figures import range_text
from vrgame.ui.outlook import Outlook
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import DEGREE, Panel, polar
from vrgame.ui.quads import Ink, Quads
from vrgame.ui.situation import Situation
from vrgame.ui.stamps import MIDDLE, SHEET, stamp

PANEL = Panel.towards(0, 0, 500.0, distant=True)
RING = 13.0
IN_VIEW = 30 * DEGREE
DASHBOARD = 20 * DEGREE
"""What is further below the nose than this is hidden."""
MOST = 5
"""Arrows to enemies other than the target."""


def draw(now: Situation, echoes: Echoes) -> Quads:
    palette, quarry, outlook = now.palette, now.quarry, now.outlook
    quads = [_nose(palette)]
    quads += [
        _enemy(round(turn), palette) for turn in _enemy_bearings(now.contacts, outlook).tolist()
    ]
    if quarry and is_hidden(quarry.place, outlook.gaze):
        turn = round(bearing(quarry.place))
        inset = 2.0 + 2.0 * abs(math.sin(turn * DEGREE))
        label = PANEL.point(polar(MIDDLE, turn, RING - inset))
        quads.append(_target(turn, palette.sides[quarry.side]))
        quads.append(stamp(_label(range_text(quarry.range), palette), label, outlook.head))
    for place in now.threats:
        if is_hidden(place, outlook.gaze):
            quads.append(_missile(round(bearing(place)), palette))
        else:
            quads.append(stamp(_missile_mark(palette), place, outlook.head))
    for source, strength in echoes.incoming(now.moment.time):
        turn = round(bearing(unrotate(outlook.orientation, source)))
        ink = faded(palette.warning, strength)
        quads.append(PANEL.arc(MIDDLE, RING + 2.4, ink, 0.6, (turn - 16, turn + 16)))
    return b"".join(quads)


@cache
def _nose(palette: Palette) -> Quads:
    return b"".join(PANEL.tick(MIDDLE, turn, (3.4, 4.2), palette.faint) for turn in (90, 270))


@cache
def _enemy(turn: int, palette: Palette) -> Quads:
    ink = faded(palette.sides[Side.ENEMY], 0.8)
    return PANEL.arrow(polar(MIDDLE, turn, RING), 1.0, turn, ink, 0.16)


@cache
def _target(turn: int, ink: Ink) -> Quads:
    return PANEL.arrow(polar(MIDDLE, turn, RING + 0.4), 1.7, turn, ink)


@lru_cache(512)
def _label(text: str, palette: Palette) -> Quads:
    return SHEET.label(MIDDLE, text, palette.bright)


@cache
def _missile(turn: int, palette: Palette) -> Quads:
    spots = (polar(MIDDLE, turn, RING + step) for step in (3.4, 4.4))
    return b"".join(PANEL.arrow(spot, 1.1, turn, palette.warning) for spot in spots)


@cache
def _missile_mark(palette: Palette) -> Quads:
    return SHEET.arrow(MIDDLE, 1.6, 180, palette.warning, 0.16)


@shared
def bearing(place: Vec) -> float:
    """Which way to turn to face a place, in degrees clockwise from the top."""
    return math.atan2(place[0], place[1]) / DEGREE


@shared
def is_hidden(place: Vec, gaze: Vec) -> bool:
    return angle_between(place, gaze) > IN_VIEW or place[1] < -math.sin(DASHBOARD) * length(place)


@allocating_kernel
def _enemy_bearings(contacts: Table, outlook: Outlook) -> Table:
    """Of the few enemies out of view that matter most."""
    bearings, count = np.zeros(MOST), 0
    for index in range(len(contacts)):
        contact = contacts[index]
        other = contact["side"] == Side.ENEMY.value and contact["row"] != outlook.target
        if other and count < MOST and is_hidden(vec(contact["place"]), outlook.gaze):
            bearings[count] = bearing(vec(contact["place"]))
            count += 1
    return bearings[:count]
