"""A bracket on each ship that matters, at its depth. Each side has a colour and a shape."""

import math

from vrgame.content.fields import Side
from vrgame.content.fleet import Tables
from vrgame.content.hulls import centre_of, is_fitted
from vrgame.frame.scene import Figure
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.vector import Vec, add, clamp, length, scale, smoothstep, sub, vec
from vrgame.ui.outlook import Outlook, to_seat
from vrgame.ui.panel import DEGREE, LINE, degree_axes
from vrgame.ui.quads import Ink, Quads, write
from vrgame.ui.situation import Situation

SMALLEST = 0.8
LARGEST = 4.5
"""Half sizes, in degrees. A ship that looks larger than this gets a small mark at its centre."""
PARTS_SHOWN = 10 * DEGREE
"""The apparent radius from which a target has each turret and engine marked."""


def draw(now: Situation) -> Quads:
    moment, tables, inks = now.moment, now.fleet.tables, now.palette.sides
    world = tables, moment.ships, moment.parts
    return now.pad.take(_brackets(now.pad.rows, *world, now.contacts, now.outlook, inks))


@shared
def bracket_size(radius: float, distance: float) -> float:
    apparent = math.atan2(1.3 * radius, distance) / DEGREE
    shrink = smoothstep(LARGEST, 2.0 * LARGEST, apparent)
    return clamp(apparent, SMALLEST, LARGEST) * (1.0 - shrink) + 1.2 * shrink


@direct_kernel
def _brackets(
    quads: Table,
    fleet: Tables,
    ships: Table,
    parts: Table,
    contacts: Table,
    outlook: Outlook,
    inks: tuple[Ink, Ink, Ink],
) -> int:
    count = 0
    for index in range(len(contacts)):
        contact = contacts[index]
        if contact["marked"] == 0.0:
            continue
        ship, side, place = ships[contact["row"]], contact["side"], vec(contact["place"])
        targeted = contact["row"] == outlook.target
        opacity = contact["marked"] * (1.0 if side == Side.ENEMY.value or targeted else 0.7)
        ink = (inks[side][0], inks[side][1], inks[side][2], opacity)
        size = bracket_size(contact["radius"], length(place))
        draw_bracket(quads[count], place, outlook.head, size, side, ink)
        count += 1
        if not targeted or contact["radius"] < PARTS_SHOWN * length(place):
            continue
        kind = fleet.kinds[ship["kind"]]
        for mount in range(kind["mounts"]):
            built = fleet.mounts[kind["first_mount"] + mount]
            if built["health"] > 0.0 and is_fitted(fleet, ship, parts, mount):
                place = to_seat(outlook, centre_of(fleet, ship, mount))
                draw_bracket(quads[count], place, outlook.head, 0.4, side, ink)
                count += 1
    return count


@shared
def draw_bracket(quad: Row, place: Vec, head: Vec, size: float, side: int, ink: Ink) -> None:
    right, up = degree_axes(sub(place, head))
    stroke = LINE * length(right)
    figure, form = Figure.BOX.value, (stroke, 0.0, 0.5, 0.0)
    if side == Side.FRIENDLY.value:
        figure, form = Figure.ARC.value, (stroke, 0.0, math.tau, 4.0)
    elif side == Side.ENEMY.value:
        right, up = scale(add(right, up), 0.62), scale(sub(up, right), 0.62)
        form = (stroke * 1.3, 0.0, 0.3, 0.0)
    write(quad, figure, (place, scale(right, size), scale(up, size)), ink, form)
    quad["on_panel"] = 1
