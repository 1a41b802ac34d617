"""The crosshair, at the depth of whatever it is on, with gun heat and hit marks round it."""

import math

from vrgame.content.fleet import Tables
from vrgame.content.hulls import strike
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.kernels import Table, kernel
from vrgame.maths.quaternion import rotate
from vrgame.maths.rays import MISS
from vrgame.maths.vector import FORWARD, Vec, add, along, angle_between, dot, length, lerp, sub, vec
from vrgame.ui.echoes import Echoes
from vrgame.ui.outlook import Outlook
from vrgame.ui.palette import faded
from vrgame.ui.panel import DEGREE, Panel
from vrgame.ui.quads import Quads
from vrgame.ui.situation import Situation

EMPTY_DEPTH = 2000.0
"""Metres, with nothing near the crosshair: as good as infinity to the eyes."""
NEAR_MISS = 2.5 * DEGREE
CENTRE = (0.0, 0.0)


def draw(now: Situation, echoes: Echoes) -> Quads:
    head, palette, direction = now.outlook.head, now.palette, now.aim.direction
    depth = aim_depth(now)
    panel = Panel.at(along(head, direction, depth), head, distant=True)
    guns = vec(now.ship["aim"])
    reachable = angle_between(direction, FORWARD) <= now.kind["gimbal"] + DEGREE
    hot = now.ship["overheated"] != 0
    ink = palette.warning if hot else faded(palette.bright, 1.0 if reachable else 0.45)
    gap = 1.05 if now.aim.firing else 0.85

    quads = [panel.arc(CENTRE, 0.06, ink, 0.14)]
    quads += [panel.tick(CENTRE, turn, (gap, gap + 0.9), ink, 0.2) for turn in (90, 180, 270)]
    if (heat := float(now.ship["heat"])) > 0.02:
        warm = palette.warning if hot or heat > 0.8 else palette.plain
        quads.append(panel.arc(CENTRE, 2.6, faded(warm, 0.25), 0.12, (50, 130)))
        quads.append(panel.arc(CENTRE, 2.6, warm, 0.26, (130 - 80 * heat, 130)))
    if mark := echoes.hit_mark(now.moment.time):
        colour = faded(palette.warning if mark.fatal else palette.bright, mark.strength)
        reach = (1.4, 2.8) if mark.fatal else (1.3, 2.0)
        quads += [panel.tick(CENTRE, turn, reach, colour, 0.2) for turn in (45, 135, 225, 315)]

    # The guns have a mark of their own when they are fixed or at their gimbal's edge.
    if angle_between(direction, guns) > 4 * DEGREE and not (reachable and now.aim.firing):
        pip = Panel.at(along(head, guns, depth), head, distant=True)
        quads.append(pip.arc(CENTRE, 0.45, palette.plain, dashes=4))
    if now.aim.steering:
        quads += _tether(head, direction, depth, now)
    return b"".join(quads)


def aim_depth(now: Situation) -> float:
    """The distance from the head to the thing aimed at."""
    head, direction = now.outlook.head, now.aim.direction
    ships, parts = now.moment.ships, now.moment.parts
    depth = _depth_along(now.fleet.tables, ships, parts, now.outlook, direction)
    if depth != MISS:
        return max(depth, 2.0)
    leading = now.quarry and angle_between(sub(now.quarry.lead, head), direction) < NEAR_MISS
    return now.quarry.range if now.quarry and leading else EMPTY_DEPTH


def _tether(head: Vec, direction: Vec, depth: float, now: Situation) -> list[Quads]:
    """Dots from the nose to the steering cursor."""
    dots = int(angle_between(direction, FORWARD) / DEGREE / 2.5)
    places = (lerp(FORWARD, direction, n / (dots + 1)) for n in range(1, dots + 1))
    panels = (Panel.at(along(head, place, depth), head, distant=True) for place in places)
    return [panel.arc(CENTRE, 0.05, faded(now.palette.bright, 0.6), 0.12) for panel in panels]


@kernel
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
