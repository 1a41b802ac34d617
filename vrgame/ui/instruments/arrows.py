"""Round the nose: arrows to ships and missiles out of view, and arcs towards incoming fire."""

import math
from functools import cache

from vrgame.content.fields import Side
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table, shared
from vrgame.maths.quaternion import IDENTITY, Quat, unrotate
from vrgame.maths.vector import FORWARD, Vec, angle_between, dot, length, vec
from vrgame.ui.echoes import Echoes
from vrgame.ui.instruments import lock
from vrgame.ui.outlook import Outlook
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import DEGREE, Panel, polar
from vrgame.ui.quads import Ink, Quads, as_table, with_opacity
from vrgame.ui.situation import Situation
from vrgame.ui.stamps import MIDDLE, SHEET, stamp

PANEL = Panel.towards(0, 0, 500.0, distant=True)
RING = 13.0
IN_VIEW = 30 * DEGREE
DASHBOARD = 20 * DEGREE
"""What is further below the nose than this is hidden."""
MOST = 5
"""Arrows to enemies other than the target."""


def draw(now: Situation, echoes: Echoes, panels: Quads, nose: bool = True) -> Quads:
    palette, quarry, outlook = now.palette, now.quarry, now.outlook
    count = _pick_enemies(now.pad.rows, _enemies(palette), now.contacts, outlook)
    quads = [_nose(palette) * nose, now.pad.take(count)]
    if quarry:
        hidden, turn = _sight(quarry.place, outlook.gaze)
        if hidden:
            arrow, label = _target(turn, palette.sides[quarry.side])
            quads += arrow, lock.range_label(now, quarry, label, panels)
    for place in now.threats:
        hidden, turn = _sight(place, outlook.gaze)
        quads.append(
            _missile(turn, palette) if hidden else stamp(now, _missile_mark(palette), place)
        )
    for source, strength in echoes.incoming(now.moment.time):
        turn = _bearing_from(outlook.orientation, source)
        quads.append(with_opacity(_fire(turn, palette), strength))
    return b"".join(quads)


def towards(now: Situation, place: Vec, ink: Ink) -> Quads:
    """An arrow to a place in the seat's space, unless that is in view."""
    hidden, turn = _sight(place, now.outlook.gaze)
    return _target(turn, ink)[0] if hidden else b""


def aside(now: Situation, place: Vec, ink: Ink) -> Quads:
    """The same for a walker, who turns only to the left or the right."""
    gaze = now.outlook.gaze
    if angle_between((place[0], 0.0, place[2]), (gaze[0], 0.0, gaze[2])) < IN_VIEW:
        return b""
    return _target(90 if place[0] > 0 else -90, ink)[0]


def warm_up(now: Situation) -> None:
    for turn in range(-180, 181):
        _target(turn, now.palette.sides[Side.ENEMY])
        _fire(turn, now.palette)
        _missile(turn, now.palette)
    _sight(FORWARD, FORWARD)
    _bearing_from(IDENTITY, FORWARD)


@cache
def _nose(palette: Palette) -> Quads:
    return b"".join(PANEL.tick(MIDDLE, turn, (3.4, 4.2), palette.faint) for turn in (90, 270))


@cache
def _enemies(palette: Palette) -> Table:
    """An arrow at every bearing."""
    ink = faded(palette.sides[Side.ENEMY], 0.8)
    arrows = (PANEL.arrow(polar(MIDDLE, turn, RING), 1.0, turn, ink, 0.16) for turn in range(360))
    return as_table(b"".join(arrows))


@cache
def _target(turn: int, ink: Ink) -> tuple[Quads, Vec]:
    """The arrow, and the place for its label."""
    inset = 2.0 + 2.0 * abs(math.sin(turn * DEGREE))
    label = PANEL.point(polar(MIDDLE, turn, RING - inset))
    return PANEL.arrow(polar(MIDDLE, turn, RING + 0.4), 1.7, turn, ink), label


@cache
def _fire(turn: int, palette: Palette) -> Quads:
    return PANEL.arc(MIDDLE, RING + 2.4, palette.warning, 0.6, (turn - 16, turn + 16))


@cache
def _missile(turn: int, palette: Palette) -> Quads:
    spots = (polar(MIDDLE, turn, RING + step) for step in (3.4, 4.4))
    return b"".join(PANEL.arrow(spot, 1.1, turn, palette.warning) for spot in spots)


@cache
def _missile_mark(palette: Palette) -> Quads:
    return SHEET.arrow(MIDDLE, 1.6, 180, palette.warning, 0.16)


@shared
def _bearing(place: Vec) -> int:
    """Which way to turn to face a place, in degrees clockwise from the top."""
    return round(math.atan2(place[0], place[1]) / DEGREE)


@shared
def _is_hidden(place: Vec, gaze: Vec) -> bool:
    distance = length(place)
    aside = dot(place, gaze) < math.cos(IN_VIEW) * distance
    return aside or place[1] < -math.sin(DASHBOARD) * distance


@direct_kernel
def _sight(place: Vec, gaze: Vec) -> tuple[bool, int]:
    return _is_hidden(place, gaze), _bearing(place)


@direct_kernel
def _bearing_from(seat: Quat, direction: Vec) -> int:
    return _bearing(unrotate(seat, direction))


@direct_kernel
def _pick_enemies(picked: Table, arrows: Table, contacts: Table, outlook: Outlook) -> int:
    """The arrows to the few enemies out of view that matter most."""
    count = 0
    for contact in contacts:
        other = contact["side"] == Side.ENEMY.value and contact["row"] != outlook.target
        if other and count < MOST and _is_hidden(vec(contact["place"]), outlook.gaze):
            picked[count] = arrows[_bearing(vec(contact["place"])) % 360]
            count += 1
    return count
