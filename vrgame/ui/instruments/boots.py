"""A tracked player's feet, the arrows that turn one who walks by gaze, and a teleport's arc."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from vrgame.content.language import tr
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import Vec, along, length, scale, sub
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import Panel, line
from vrgame.ui.quads import Ink, Quads
from vrgame.ui.spaces import foremost

STANDING, WALKING = 0.16, 1.0
"""The boots' opacity."""
AHEAD = 0.5
"""Metres from under the neck to their middle, so that a head need not bow right down."""
_ARROWS = {way: Panel.towards(way * 27.0, -33.0, 0.62) for way in (-1, 1)}
_PAUSE = Panel.towards(44.0, -30.0, 0.62)
PAUSE = 2
ARROWS = {way: panel.centre for way, panel in _ARROWS.items()} | {PAUSE: _PAUSE.centre}
"""In the seat's space: the turn to the left, to the right, and the button that pauses."""
ARROW_REACH = math.radians(6.5)

_CENTIMETRE = 0.01
_SOLE = [(0, 16), (3.2, 15), (5.2, 11), (5.8, 5), (4.8, -2), (4.4, -8), (4.4, -13), (2.6, -15.5)]
_SOLE = [*_SOLE, *((-0.9 * x, y) for x, y in _SOLE[:0:-1]), _SOLE[0]]
"""A right boot's outline, in centimetres to the right and ahead."""
_RIBS = ((12.0, 4.6, 5.0), (6.0, 5.5, 6.5), (0.0, 4.9, 9.0))
"""Hoops over the foot: how far ahead, half as wide, and how high."""
_CUFFS = ((11.0, 5.0), (17.0, 5.2), (23.0, 5.8))
"""Rings round the ankle: how high, and their radius."""


@lru_cache(16)
def draw_boots(opacity: float, walking: bool, palette: Palette) -> Quads:
    """In the body's space, whose origin is on the ground."""
    ink = faded(palette.shield if walking else palette.bright, opacity)
    return _boot(-1, ink) + _boot(1, ink)


def _boot(side: int, ink: Ink) -> Quads:
    splay = side * 0.12

    def at(x: float, ahead: float, height: float) -> Vec:
        place = side * (11.5 + x) + splay * ahead, height + 3.0, -ahead
        return along((0.0, 0.0, -AHEAD), place, _CENTIMETRE)

    def chain(points: Sequence[Vec], width: float = 0.006) -> Quads:
        return b"".join(line(*ends, width, ink) for ends in pairwise(points))

    def level(ahead: float, height: float) -> Panel:
        right, up = (0.01, 0.0, 0.01 * splay), (0.01 * splay, 0.0, -0.01)
        return Panel(at(0.0, ahead, height), right, up)

    quads = [level(0.0, 0.0).box((0, y), (8.0, 2.2), ink) for y in (11, 7.5, 4, 0.5, -8, -11.5)]
    quads.append(chain([at(x, y, 0.0) for x, y in _SOLE], 0.009))
    for ahead, half, high in _RIBS:
        turns = [math.pi * n / 6 for n in range(7)]
        quads.append(chain([at(half * math.cos(t), ahead, high * math.sin(t)) for t in turns]))
    quads += [level(-8.5, high).arc((0, 0), radius, ink, 0.6) for high, radius in _CUFFS]
    instep = [(16.0, 0.0), *((ahead, high) for ahead, _, high in _RIBS), (-3.5, 11.0), (-2.7, 23.0)]
    quads.append(chain([at(0.0, *point) for point in instep]))
    return b"".join(quads)


@lru_cache(4)
def draw_boots_label(walking: bool, palette: Palette) -> Quads:
    """In the body's space too."""
    panel = Panel.at((0.0, 0.3, -AHEAD - 0.24), (0.0, 1.6, 0.0)).enlarged(palette.text_size)
    ink = palette.shield if walking else palette.plain
    return panel.label((0, 0), tr("Walking") if walking else tr("Standing"), ink)


@lru_cache(8)
def draw_arrows(looked_at: int | None, opacity: float, palette: Palette) -> Quads:
    quads = []
    for way, panel in (*_ARROWS.items(), (PAUSE, _PAUSE)):
        ink = palette.bright if way == looked_at else faded(palette.plain, opacity)
        quads += [
            panel.arc((0, 0), 1.9, (0.004, 0.003, 0.002, 0.6 * ink[3]), 3.8),
            panel.arc((0, 0), 3.8, ink, 0.2),
        ]
        if way == PAUSE:
            quads += [panel.box((x, 0), (0.8, 3.0), ink) for x in (-0.8, 0.8)]
        else:
            quads.append(panel.arc((0, -0.7), 1.7, ink, 0.45, (-way * 100, way * 15)))
            quads.append(panel.arrow((way * 1.1, 0.8), 2.0, way * 110, ink))
    return foremost(b"".join(quads))


def draw_reticle(gaze: Pose, distance: float, dwell: float, palette: Palette) -> Quads:
    panel = Panel.at(gaze.apply((0.0, 0.0, -distance)), gaze.position)
    dot = panel.arc((0, 0), 0.14, faded(palette.bright, 0.8), 0.22)
    ring = panel.arc((0, 0), 1.4, palette.shield, 0.35, (0, 360 * dwell)) if dwell else b""
    return foremost(dot + ring)


def draw_arc(
    points: Sequence[Vec], valid: bool, floor: Pose, time: float, palette: Palette
) -> Quads:
    """`floor` has the axes of the ground. A place that will not do is marked by a cross."""
    ink = palette.shield if valid else palette.warning
    quads, flow = [], time * 2 % 0.5
    for start, end in pairwise(points):
        path = sub(end, start)
        width = 0.004 + 0.003 * length(start)
        quads.append(line(start, end, width / 2, faded(ink, 0.45)))
        if valid:
            for dash in (flow, flow + 0.5):
                ends = along(start, path, dash), along(start, path, min(dash + 0.25, 1.0))
                quads.append(line(*ends, width, ink))
    right, up, back = (
        rotate(floor.orientation, axis) for axis in ((1, 0, 0), (0, 1, 0), (0, 0, 1))
    )
    if not valid:
        mark = Panel.at(scale(points[-1], 0.95))
        return b"".join(
            quads + [mark.tick((0, 0), turn, (-1.5, 1.5), ink, 0.4) for turn in (45, 135)]
        )
    for height, strength in ((0.04, 1.0), (0.12, 0.45), (0.2, 0.2)):
        mark = Panel(along(points[-1], up, height), scale(right, 0.01), scale(back, -0.01))
        quads.append(mark.arc((0, 0), 30.0, faded(ink, strength), 3.0 * strength))
    mark = Panel(along(points[-1], up, 0.04), scale(right, 0.01), scale(back, -0.01))
    return b"".join([*quads, mark.arrow((0, 2), 22.0, 0.0, ink, 3.0)])
