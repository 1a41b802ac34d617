"""The signs for an attachment, a pivot, and the centres of mass and thrust."""

from vrgame.content.workshop.stock import Joint
from vrgame.maths.vector import Vec, along, scale
from vrgame.ui.building.pen import Pen
from vrgame.ui.quads import Ink, Quads

_DARK = 0.004, 0.003, 0.002, 0.85
_MIDDLE = 0.0, 0.0


def draw_joint(pen: Pen, point: Vec, axis: Vec, joint: Joint, locked: bool, ink: Ink) -> Quads:
    """A square is fixed, a ring turns, arrows slide and a disc is a ball. A cross locks it."""
    panel, degree = pen.panel(point), pen.degree(point)
    ends = along(point, axis, -2.4 * degree), along(point, axis, 2.4 * degree)
    quads = pen.dot(point, _DARK, 1.15)
    if joint is Joint.FIXED:
        quads += panel.box(_MIDDLE, (1.1, 1.1), ink)
    elif joint is Joint.BALL:
        quads += pen.dot(point, ink, 0.55) + panel.arc(_MIDDLE, 0.95, ink, 0.16, (70, 290))
    else:
        quads += pen.line(*ends, ink)
    if joint in (Joint.ROTARY, Joint.BOTH):
        quads += panel.arc(_MIDDLE, 0.8, ink, 0.24)
    if joint in (Joint.LINEAR, Joint.BOTH):
        quads += pen.head(ends[0], scale(axis, -1), ink, 1.0) + pen.head(ends[1], axis, ink, 1.0)
    if locked:
        warning = pen.palette.warning
        quads += b"".join(
            panel.tick(_MIDDLE, turn, (-1.3, 1.3), warning, 0.24) for turn in (45, 135)
        )
    return quads


def draw_pivot(pen: Pen, point: Vec, ink: Ink) -> Quads:
    panel = pen.panel(point)
    hairs = (panel.tick(_MIDDLE, turn, (0.4, 1.3), ink, 0.16) for turn in range(0, 360, 90))
    return panel.arc(_MIDDLE, 0.8, ink, 0.16) + b"".join(hairs)


def draw_mass(pen: Pen, point: Vec) -> Quads:
    """The engineer's quartered disc."""
    panel, ink = pen.panel(point), pen.palette.sides[1]
    quarters = (panel.arc(_MIDDLE, 0.35, ink, 0.7, (first, first + 90)) for first in (0, 180))
    return pen.dot(point, _DARK, 0.8) + b"".join(quarters) + panel.arc(_MIDDLE, 0.8, ink, 0.14)


def draw_thrust(pen: Pen, point: Vec, direction: Vec, length: float) -> Quads:
    """Its line runs on for `length`, to show by how much it misses the centre of mass."""
    ink, end = pen.palette.shield, along(point, direction, length)
    return pen.panel(point).arc(_MIDDLE, 0.7, ink, 0.24) + pen.arrow(point, end, ink)
