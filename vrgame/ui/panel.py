"""A flat sheet in the air to draw on. Its unit is one degree, as seen by the pilot."""

import math
from enum import Enum
from functools import lru_cache

from msgspec import Struct

from vrgame.content.font import load_font
from vrgame.frame.scene import Figure
from vrgame.maths.kernels import shared
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_degrees, rotate
from vrgame.maths.vector import (
    UP,
    ZERO,
    Vec,
    along,
    cross,
    dot,
    length,
    perpendicular,
    scale,
    sub,
    unit,
)
from vrgame.ui.quads import SHADE, Form, Ink, Quads, pack

DEGREE = math.radians(1)
SMALL = 1.15
"""The height of the smallest capitals. They stay above 1° off a panel's centre too."""
LINE = 0.14
"""The usual stroke."""
_TRACKING = 0.04
_LEAN = -6

Spot = tuple[float, float]


class Align(Enum):
    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


@shared
def degree_axes(offset: Vec) -> tuple[Vec, Vec]:
    """Steps of one degree to the right and up, at `offset` from an eye."""
    ahead, size = unit(offset), length(offset) * DEGREE
    right = perpendicular(ahead)
    return scale(right, size), scale(cross(right, ahead), size)


class Panel(Struct, frozen=True, cache_hash=True):
    centre: Vec
    right: Vec
    up: Vec
    distant: bool = False
    """It marks something outside, and is shown on the aim panel."""

    @classmethod
    def at(cls, centre: Vec, eye: Vec = ZERO, distant: bool = False) -> "Panel":
        """A panel that faces `eye`."""
        return cls(centre, *degree_axes(sub(centre, eye)), distant)

    @classmethod
    def upright(cls, centre: Vec, yaw: float = 0.0) -> "Panel":
        """A panel square to the ship, so level on a flat screen, or turned `yaw` degrees left."""
        turn = from_degrees((_LEAN, yaw, 0))
        size = length(centre) * DEGREE / length(cross(unit(centre), rotate(turn, UP)))
        return cls(centre, rotate(turn, (size, 0.0, 0.0)), rotate(turn, (0.0, size, 0.0)))

    @classmethod
    def towards(cls, right: float, up: float, distance: float, distant: bool = False) -> "Panel":
        """A panel so many degrees from straight ahead."""
        return cls.at(rotate(from_degrees((up, -right, 0)), (0, 0, -distance)), ZERO, distant)

    def enlarged(self, times: float, about: Spot = (0.0, 0.0)) -> "Panel":
        """The same with a larger unit. What is drawn at `about` stays where it was."""
        centre = self.point((about[0] * (1 - times), about[1] * (1 - times)))
        return Panel(centre, scale(self.right, times), scale(self.up, times), self.distant)

    def point(self, spot: Spot) -> Vec:
        return along(along(self.centre, self.right, spot[0]), self.up, spot[1])

    def hit(self, ray: Pose) -> Spot | None:
        """Where a ray meets the panel's front."""
        normal, direction = cross(self.right, self.up), ray.forward
        rate, gap = dot(normal, direction), dot(normal, sub(self.centre, ray.position))
        if rate >= 0 or gap >= 0:
            return None
        return self.under(along(ray.position, direction, gap / rate))[0]

    def under(self, point: Vec) -> tuple[Spot, float]:
        """The spot nearest to a point, and the point's height above it in metres."""
        offset, square = sub(point, self.centre), dot(self.right, self.right)
        spot = dot(offset, self.right) / square, dot(offset, self.up) / square
        return spot, dot(offset, unit(cross(self.right, self.up)))

    def text(
        self, spot: Spot, text: str, ink: Ink, size: float = SMALL, align: Align = Align.CENTRE
    ) -> Quads:
        """One line, with the middle of its capitals at `spot`."""
        (ox, oy, oz), distant = self.point(spot), self.distant
        (rx, ry, rz), (ux, uy, uz) = scale(self.right, size), scale(self.up, size)
        return b"".join(
            [
                pack(
                    *(ox + rx * x + ux * y, oy + ry * x + uy * y, oz + rz * x + uz * y),
                    *(Figure.GLYPH, rx * w, ry * w, rz * w, distant, ux * h, uy * h, uz * h),
                    *(SHADE, *ink, *rectangle),
                )
                for x, y, w, h, rectangle in _set_line(text, align)
            ]
        )

    def label(self, spot: Spot, text: str, ink: Ink) -> Quads:
        """Small text on a backing of its own."""
        return self.plate(spot, (text_width(text) + 1.0, 2.0)) + self.text(spot, text, ink)

    def box(self, spot: Spot, size: Spot, ink: Ink, stroke: float = 0.0, gap: float = 0.0) -> Quads:
        """A filled or outlined rectangle; `gap` of each side is left open."""
        unit_length = length(self.right)
        form = (stroke * unit_length, min(0.3, *size) / 2 * unit_length, gap, 0.0)
        return self._quad(Figure.BOX, spot, size, 0.0, ink, form)

    def plate(self, spot: Spot, size: Spot, opacity: float = 0.74) -> Quads:
        """A dark backing."""
        return self.box(spot, size, (0.004, 0.003, 0.002, opacity))

    def picture(self, spot: Spot, side: float, place: int, opacity: float = 1.0) -> Quads:
        """The one at that place in the scene's album."""
        form = place, 0.0, 0.0, 0.0
        return self._quad(Figure.PICTURE, spot, (side, side), 0.0, (1.0, 1.0, 1.0, opacity), form)

    def bar(self, spot: Spot, size: Spot, share: float, ink: Ink) -> Quads:
        track = self.box(spot, size, _faint(ink))
        filled = size[0] * share
        middle = spot[0] + (filled - size[0]) / 2, spot[1]
        return track + self.box(middle, (filled, size[1]), ink) if share > 0 else track

    def arc(
        self,
        spot: Spot,
        radius: float,
        ink: Ink,
        stroke: float = LINE,
        span: Spot = (0, 360),
        dashes: int = 0,
    ) -> Quads:
        """Part of a ring, in degrees clockwise from the top; `dashes` is those in a whole turn."""
        first, last = sorted(span)
        form = (stroke * length(self.right), first * DEGREE, last * DEGREE, dashes)
        return self._quad(Figure.ARC, spot, (2 * radius, 2 * radius), 0.0, ink, form)

    def gauge(self, spot: Spot, radius: float, span: Spot, share: float, ink: Ink) -> Quads:
        """A segmented arc that fills from the first end of `span`."""
        track = self.arc(spot, radius, _faint(ink), 0.55, span, 60)
        filled = span[0], span[0] + (span[1] - span[0]) * share
        return track + self.arc(spot, radius, ink, 0.55, filled, 60) if share > 0 else track

    def arrow(self, spot: Spot, size: float, turn: float, ink: Ink, stroke: float = 0.0) -> Quads:
        """A triangle that points `turn` degrees clockwise from the top."""
        form = (stroke * length(self.right), 0.0, 0.0, 0.0)
        return self._quad(Figure.ARROW, spot, (size, size), turn, ink, form)

    def tick(self, spot: Spot, turn: float, reach: Spot, ink: Ink, stroke: float = LINE) -> Quads:
        """A stroke that points away from `spot`, between two distances from it."""
        middle = polar(spot, turn, (reach[0] + reach[1]) / 2)
        return self._quad(Figure.BOX, middle, (stroke, reach[1] - reach[0]), turn, ink, (0,) * 4)

    def _quad(
        self, figure: Figure, spot: Spot, size: Spot, turn: float, ink: Ink, form: Form
    ) -> Quads:
        sine, cosine = math.sin(turn * DEGREE) / 2, math.cos(turn * DEGREE) / 2
        right = along(scale(self.right, cosine * size[0]), self.up, -sine * size[0])
        up = along(scale(self.up, cosine * size[1]), self.right, sine * size[1])
        return pack(*self.point(spot), figure, *right, self.distant, *up, SHADE, *ink, *form)


def polar(centre: Spot, turn: float, radius: float) -> Spot:
    """The spot at `radius` from `centre`, `turn` degrees clockwise from the top."""
    angle = turn * DEGREE
    return centre[0] + radius * math.sin(angle), centre[1] + radius * math.cos(angle)


def line(start: Vec, end: Vec, width: float, ink: Ink, beam: bool = False) -> Quads:
    """A stroke between two points in the seat's space, `width` metres wide. A `beam` fades out."""
    half = scale(sub(end, start), 0.5)
    centre = along(start, half, 1.0)
    return pack(*centre, Figure.LINE, *half, False, 0, width / 2, 0, 0.0, *ink, 0, 0, 0, beam)


def text_width(text: str, size: float = SMALL) -> float:
    return (load_font().width(text) + _TRACKING * (len(text) - 1)) * size


def wrap(text: str, width: float, size: float = SMALL) -> list[str]:
    """Break `text` at spaces into lines no wider than `width`."""
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(shorten(word, width, size))
    return lines


@lru_cache(256)
def shorten(text: str, width: float, size: float = SMALL) -> str:
    """`text`, cut with an ellipsis if it is wider than `width`."""
    kept = text
    while kept and text_width(kept if kept == text else f"{kept}…", size) > width:
        kept = kept[:-1]
    return kept if kept == text else f"{kept.rstrip()}…"


def _faint(ink: Ink) -> Ink:
    return ink[0] * 0.12, ink[1] * 0.12, ink[2] * 0.12, ink[3] * 0.8


@lru_cache(1024)
def _set_line(text: str, align: Align) -> list[tuple[float, float, float, float, Form]]:
    """The centre, half size and atlas rectangle of each glyph, in heights of a capital."""
    font, pen, placed = load_font(), -text_width(text, 1.0) * align.value, []
    for character in text:
        advance, x, y, half_width, half_height, rectangle = font.glyph(character)
        if half_width:
            placed.append((pen + x, y - 0.5, half_width, half_height, rectangle))
        pen += advance + _TRACKING
    return placed
