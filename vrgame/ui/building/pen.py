"""`Pen`: marks and words among a yard's parts, as large from afar as from near by."""

import math
from typing import NamedTuple

from vrgame.frame.input import FrameInput
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, facing, rotate, unrotate
from vrgame.maths.vector import Vec, along, cross, length, perpendicular, scale, sub, unit
from vrgame.ui.palette import Palette
from vrgame.ui.panel import DEGREE, Panel, Spot, line, text_width, wrap
from vrgame.ui.quads import Ink, Quads

NEAREST = 0.5
"""Metres from the eye. Words about something nearer are put this far off."""
WIDEST, LEADING = 36.0, 2.0


class Pen(NamedTuple):
    eye: Vec
    palette: Palette
    screen: Quat | None = None
    """The axes of a flat screen, to which words are set square."""

    @classmethod
    def of(cls, frame: FrameInput, palette: Palette, there_from_seat: Pose | None = None) -> "Pen":
        head = there_from_seat @ frame.head if there_from_seat else frame.head
        return cls(head.position, palette, None if frame.tracked else head.orientation)

    def degree(self, point: Vec) -> float:
        """How many metres there look one degree long."""
        return math.dist(point, self.eye) * DEGREE

    def panel(self, point: Vec) -> Panel:
        if not self.screen:
            return Panel.at(point, self.eye)
        step = max(-unrotate(self.screen, sub(point, self.eye))[2], 1e-3) * DEGREE
        return Panel(point, rotate(self.screen, (step, 0, 0)), rotate(self.screen, (0, step, 0)))

    def label(self, point: Vec, text: str, ink: Ink, offset: Spot = (0.0, 0.0)) -> Quads:
        """An `offset` to one side is that of its nearer end."""
        away = sub(point, self.eye)
        place = along(self.eye, unit(away), max(length(away), NEAREST))
        panel, (x, y) = self.panel(place).enlarged(self.palette.text_size), offset
        return b"".join(
            panel.label(
                (x and x + math.copysign(text_width(row) / 2, x), y - n * LEADING), row, ink
            )
            for n, row in enumerate(wrap(text, WIDEST))
        )

    def line(self, start: Vec, end: Vec, ink: Ink, degrees: float = 0.16) -> Quads:
        return line(start, end, degrees * min(self.degree(start), self.degree(end)), ink)

    def dot(self, point: Vec, ink: Ink, radius: float = 0.3) -> Quads:
        return self.panel(point).arc((0, 0), radius / 2, ink, radius)

    def head(self, point: Vec, direction: Vec, ink: Ink, size: float = 1.3) -> Quads:
        """Of an arrow that points that way."""
        panel = self.panel(point)
        ahead = along(point, unit(direction), self.degree(point))
        x, y = panel.hit(Pose(self.eye, facing(sub(ahead, self.eye)))) or (0.0, 1.0)
        return panel.arrow((0, 0), size, math.degrees(math.atan2(x, y)), ink)

    def arrow(self, start: Vec, end: Vec, ink: Ink, degrees: float = 0.16) -> Quads:
        return self.line(start, end, ink, degrees) + self.head(end, sub(end, start), ink)

    def ring(self, centre: Vec, axis: Vec, radius: float, ink: Ink, degrees: float = 0.16) -> Quads:
        """It lies across `axis`."""
        right, step = perpendicular(axis), self.degree(centre)
        panel = Panel(centre, scale(right, step), scale(cross(axis, right), step))
        return panel.arc((0, 0), radius / max(step, 1e-6), ink, degrees)
