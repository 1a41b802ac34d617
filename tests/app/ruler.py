"""Measures holograms as they are drawn, from the seat, against the rules for reading in a headset.

Each function gives a line for each rule that is broken.
"""

import math

import numpy as np

from tests.content.test_ship_models import COCKPITS, EYES, cast, corners
from vrgame.content.font import EM, SPREAD, load_font
from vrgame.frame.scene import Figure
from vrgame.frontend.eyes import RESTING_PITCH, flat_views
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_angles
from vrgame.maths.vector import angle_between
from vrgame.ui.layout import ARROW, HEIGHT
from vrgame.ui.page import Slider, Stepper
from vrgame.ui.panel import text_width
from vrgame.ui.quads import as_table

NEAREST = 0.5
"""Metres. The rest are degrees."""
SMALLEST_CAPITAL = 1.0
SMALLEST_TARGET = 2.0
WIDEST = 45.0
LOWEST = 35.0

_INKED = {letter: glyph for letter, glyph in load_font().glyphs.items() if glyph.half_width}
_LETTERS = np.array(list(_INKED))
_METRICS = np.array([glyph[:5] for glyph in _INKED.values()])
_INDICES = {np.float32(glyph.rectangle).tobytes(): n for n, glyph in enumerate(_INKED.values())}
_TRACKING = text_width("HH", 1.0) - 2 * text_width("H", 1.0)
_PADDING = _INKED["H"].half_height - 0.5 + 0.5 * SPREAD / EM
"""What a glyph's quad has round its ink, and a little more, so that touching is not overlapping."""


class Print:
    """The text among some quads, read back into lines."""

    def __init__(self, quads):
        self._table = table = as_table(quads)
        self._rows = np.flatnonzero(table["figure"] == Figure.GLYPH)
        glyphs = table[self._rows]
        index = [_INDICES[form.tobytes()] for form in glyphs["form"]]
        advance, x, y, wide, high = _METRICS[index].T[..., None]
        self.centres = glyphs["centre"].astype(float)
        self._right, self._up = glyphs["right"] / wide, glyphs["up"] / high
        self._ink = np.maximum(np.hstack([wide, high]) - _PADDING, 0.02)

        pen = self.centres - self._right * x - self._up * y
        jump = pen[1:] - (pen + self._right * (advance + _TRACKING))[:-1]
        unit = _lengths(self._up[1:])
        along = (jump * self._right[1:]).sum(1) / unit**2
        astray = _lengths(jump - self._right[1:] * along[:, None]) / unit
        spaced = np.abs(along - text_width("  ", 1.0) + text_width(" ", 1.0)) < 0.02
        breaks = (astray > 0.02) | ~(spaced | (np.abs(along) < 0.02))
        self._line = np.concatenate([[0], np.cumsum(breaks)])
        before = np.concatenate([[""], np.where(breaks, "\n", np.where(spaced, " ", ""))])
        self.lines = "".join(np.char.add(before[: len(index)], _LETTERS[index])).split("\n")

    @property
    def heights(self):
        """Of a capital at each glyph, in metres."""
        return _lengths(self._up)

    @property
    def capitals(self):
        """How tall they look at each glyph, in degrees."""
        across = _lengths(np.cross(self.centres, self._up))
        return np.degrees(across / _lengths(self.centres) ** 2)

    def where(self, broken):
        """The lines that have a glyph for which `broken` is true."""
        return [self.lines[n] for n in np.unique(self._line[: len(broken)][broken])]

    def ends(self):
        """Each line by where its two ends are, to the nearest centimetre."""
        line = self._line[: len(self.centres)]
        outer = np.flatnonzero(np.diff(line, prepend=-1) | np.diff(line, append=-1))
        places = map(tuple, self.centres[outer].round(2).tolist())
        return dict(zip(places, (self.lines[n] for n in line[outer]), strict=True))

    def overlapping(self):
        """Whether each glyph meets one of another line."""
        x, y, wide, high = self._flattened()
        meet = np.abs(y - y[:, None]) < high + high[:, None]
        first, second = np.nonzero(meet)
        meet = np.abs(x[first] - x[second]) < wide[first] + wide[second]
        return np.isin(np.arange(len(x)), first[meet & (self._line[first] != self._line[second])])

    def covered(self):
        """Whether a dark plate is drawn over each glyph."""
        hidden = np.zeros(len(self.centres), bool)
        for row, axes in self._plates():
            x, y, depth = np.linalg.solve(axes, self.centres.T)
            hidden |= (np.abs(x) < depth) & (np.abs(y) < depth) & (self._rows < row)
        return hidden

    def spilling(self):
        """Whether each glyph is over the edge of a plate that other letters of its line lie on."""
        spilt, half = np.zeros(len(self.centres), bool), self._right * self._ink[:, :1]
        for _, axes in self._plates():
            x, y, depth = np.linalg.solve(axes, self.centres.T)
            on = (np.abs(x) < 1) & (np.abs(y) < 1) & (np.abs(depth - 1) < 1e-3)
            edge = np.abs(x) + np.abs(np.linalg.solve(axes, half.T)[0])
            spilt |= np.isin(self._line, self._line[on]) & (edge > 1)
        return spilt

    def _plates(self):
        """The row of each, and the matrix from its own space to the seat's."""
        table = self._table
        dark = (table["figure"] == Figure.BOX) & (table["colour"][:, :3].max(1) < 0.01)
        for row in np.flatnonzero(dark & (table["colour"][:, 3] > 0)):
            yield row, np.column_stack([table[row][name] for name in ("right", "up", "centre")])

    def _flattened(self):
        """Each glyph's middle and half size, on a screen that faces the middle of them all."""
        ahead = (self.centres / _lengths(self.centres)[:, None]).mean(0)
        right = np.cross(ahead, (0, 1, 0))
        axes = np.array([right, np.cross(right, ahead), ahead])
        axes /= _lengths(axes)[:, None]

        def seen(points):
            x, y, depth = axes @ points.T
            return x / depth, y / depth

        x, y = seen(self.centres)
        wide = np.abs(seen(self.centres + self._right * self._ink[:, :1])[0] - x)
        high = np.abs(seen(self.centres + self._up * self._ink[:, 1:])[1] - y)
        return np.float32([x, y, wide, high])


def text_faults(quads):
    if not len((text := Print(quads)).centres):
        return []
    rules = {
        "is too near": _lengths(text.centres) < NEAREST,
        "is too small": text.capitals < SMALLEST_CAPITAL,
        "overlaps other text": text.overlapping(),
        "is behind a plate": text.covered(),
        "spills off its plate": text.spilling(),
    }
    faults = [f"{line!r} {rule}" for rule, broken in rules.items() for line in text.where(broken)]
    return faults + [f"{line!r} is cut short" for line in text.lines if "…" in line]


def target_faults(layout):
    """Of a button, and of each arrow of a stepper or a slider."""
    point, faults = layout.sheet.panel.point, []
    for widget, (x, y), width, _ in layout.slots:
        targets = [(x, width)]
        if isinstance(widget, Stepper | Slider):
            targets += [(x + side * (width - ARROW) / 2, ARROW) for side in (-1, 1)]
        for middle, wide in targets:
            across = angle_between(point((middle - wide / 2, y)), point((middle + wide / 2, y)))
            tall = angle_between(point((middle, y - HEIGHT / 2)), point((middle, y + HEIGHT / 2)))
            if (least := math.degrees(min(across, tall))) < SMALLEST_TARGET:
                faults.append(f"{widget.label!r} is a target of {least:.2f}°")
    return faults


def reach_faults(named_points):
    """Menus and main instruments lie ahead, and no higher than the horizon."""
    faults = []
    for name, (x, y, z) in named_points:
        aside = math.degrees(math.atan2(x, -z))
        below = -math.degrees(math.atan2(y, math.hypot(x, z)))
        if abs(aside) > WIDEST or not 0 <= below <= LOWEST:
            faults.append(f"{name!r} is {aside:.0f}° to the right and {below:.0f}° down")
    return faults


def hidden_faults(all_quads):
    """Text that a cockpit hides from either eye, or that is off a 16:9 screen."""
    ends = {}
    for quads in all_quads:
        table = as_table(quads)
        text = Print(table[table["on_panel"] == 0].tobytes())
        ends |= text.ends()
    points, lines = np.array(list(ends)), np.array(list(ends.values()))
    faults = []
    for cockpit in COCKPITS:
        triangles = corners(cockpit)
        middles = triangles.mean(1)
        near = triangles[(middles[:, 2] < 0) & (triangles[..., 1].max(1) > points[:, 1].min())]
        hidden = np.any([cast(near, eye, points - eye)[0] < 1 for eye in EYES[1:]], axis=0)
        faults += [f"{line!r} is hidden by the {cockpit}" for line in set(lines[hidden].tolist())]
    (view,) = flat_views(Pose(orientation=from_angles(RESTING_PITCH, 0, 0)), 70.0, 16 / 9)
    for point, line in ends.items():
        x, y = view.frustum.project(view.seat_from_eye.inverse().apply(point))
        faults += [] if 0 < x < 1 and 0 < y < 1 else [f"{line!r} is off the screen"]
    return sorted(set(faults))


def _lengths(vectors):
    return np.sqrt((vectors * vectors).sum(-1))
