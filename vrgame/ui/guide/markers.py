"""Where to go, and which way to turn to see it."""

import math

from vrgame.frame.guidance import Marker
from vrgame.maths.vector import UP, Vec, along
from vrgame.ui.building.pen import Pen
from vrgame.ui.palette import faded
from vrgame.ui.panel import Panel, Spot, line
from vrgame.ui.quads import Ink, Quads

LIFT, POST, POSTS = 0.25, 1.4, 12
"""Metres above the ground of a marker's ring, and the height and number of the posts round it."""
BEAM = 9.0


def draw_marker(marker: Marker, pen: Pen, is_next: bool, seconds: float) -> Quads:
    """A ring of light on the ground. That of a place to stop has a second inside it."""
    ink = pen.palette.plain if marker.stop else pen.palette.shield
    centre, radius = along(marker.position, UP, LIFT), marker.radius
    width = max(0.12, 0.2 * pen.degree(centre))
    stroke = width / max(pen.degree(centre), 1e-3)
    if not is_next:
        return pen.ring(centre, UP, radius, faded(ink, 0.4), stroke)
    quads = [pen.ring(centre, UP, radius, ink, 2 * stroke)]
    if marker.stop:
        quads.append(pen.ring(centre, UP, radius / 2, ink, 2 * stroke))
    for post in range(POSTS):
        turn = math.tau * post / POSTS + 0.2 * seconds
        foot = along(centre, (math.cos(turn), 0.0, math.sin(turn)), radius)
        quads.append(line(foot, along(foot, UP, POST), width, faded(ink, 0.8), beam=True))
    if math.dist(pen.eye, centre) > 2 * radius:
        quads.append(line(centre, along(centre, UP, BEAM), 2 * width, ink, beam=True))
    return b"".join(quads)


def draw_pointer(panel: Panel, size: Spot, towards: Spot, note: str, ink: Ink) -> Quads:
    """An arrow at the edge of a card of that size, on the side that `towards` is."""
    x, y = towards
    reach = min((size[0] / 2 + 2.6) / max(abs(x), 1e-6), (size[1] / 2 + 2.6) / max(abs(y), 1e-6))
    spot = x * reach, y * reach
    arrow = panel.arrow(spot, 3.0, math.degrees(math.atan2(x, y)), ink)
    beside = (spot[0], spot[1] - 3.0) if abs(spot[0]) > size[0] / 2 else (spot[0] + 5.5, spot[1])
    return arrow + panel.label(beside, note, ink) if note else arrow


def draw_leader(pen: Pen, start: Vec, end: Vec, ink: Ink) -> Quads:
    """From a card to what it is about."""
    return pen.line(start, end, faded(ink, 0.8), 0.14) + pen.panel(end).arc((0, 0), 0.9, ink, 0.2)
