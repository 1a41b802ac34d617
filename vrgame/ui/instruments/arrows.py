"""Round the nose: arrows to ships and missiles out of view, and arcs towards incoming fire."""

import math

import numpy as np

from vrgame.content.fields import Side
from vrgame.maths.kernels import Table, allocating_kernel, shared
from vrgame.maths.quaternion import unrotate
from vrgame.maths.vector import Vec, angle_between, length, vec
from vrgame.ui.echoes import Echoes
from vrgame.ui.figures import range_text
from vrgame.ui.outlook import Outlook
from vrgame.ui.palette import faded
from vrgame.ui.panel import DEGREE, Panel, polar
from vrgame.ui.quads import Quads
from vrgame.ui.situation import Situation

PANEL = Panel.towards(0, 0, 500.0, distant=True)
CENTRE = (0.0, 0.0)
RING = 13.0
IN_VIEW = 30 * DEGREE
DASHBOARD = 20 * DEGREE
"""What is further below the nose than this is hidden."""
MOST = 5
"""Arrows to enemies other than the target."""


def draw(now: Situation, echoes: Echoes) -> Quads:
    palette, quarry = now.palette, now.quarry
    quads = [PANEL.tick(CENTRE, turn, (3.4, 4.2), palette.faint) for turn in (90, 270)]
    for turn in _enemy_bearings(now.contacts, now.outlook).tolist():
        ink = faded(palette.sides[Side.ENEMY], 0.8)
        quads.append(PANEL.arrow(polar(CENTRE, turn, RING), 1.0, turn, ink, 0.16))
    if quarry and is_hidden(quarry.place, now.outlook.gaze):
        turn, ink = bearing(quarry.place), palette.sides[now.moment.ships[quarry.row]["side"]]
        quads.append(PANEL.arrow(polar(CENTRE, turn, RING + 0.4), 1.7, turn, ink))
        inset = 2.0 + 2.0 * abs(math.sin(turn * DEGREE))
        quads.append(
            PANEL.label(polar(CENTRE, turn, RING - inset), range_text(quarry.range), palette.bright)
        )
    for place in now.threats:
        if is_hidden(place, now.outlook.gaze):
            turn = bearing(place)
            quads += [
                PANEL.arrow(polar(CENTRE, turn, RING + step), 1.1, turn, palette.warning)
                for step in (3.4, 4.4)
            ]
        else:
            quads.append(
                Panel.at(place, now.outlook.head, True).arrow(
                    CENTRE, 1.6, 180, palette.warning, 0.16
                )
            )
    for source, strength in echoes.incoming(now.moment.time):
        turn = bearing(unrotate(now.outlook.orientation, source))
        ink = faded(palette.warning, strength)
        quads.append(PANEL.arc(CENTRE, RING + 2.4, ink, 0.6, (turn - 16, turn + 16)))
    return b"".join(quads)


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
