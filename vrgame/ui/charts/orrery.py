"""A body and all that goes round it, in their true directions, on evenly spaced orbits."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from vrgame.content.ephemeris import STAR, on_ellipse
from vrgame.content.language import tr
from vrgame.content.sites import sites_on
from vrgame.content.system import System
from vrgame.frame.discovery import Discovery
from vrgame.frame.sky import Sky
from vrgame.maths.kernels import Table
from vrgame.maths.quaternion import Quat, about, conjugate, facing, multiply, quat, rotate
from vrgame.maths.vector import RIGHT, UP, ZERO, Vec, along, dot, length, scale, unit
from vrgame.ui.charts.labels import Label, Labeller
from vrgame.ui.charts.places import Place, moons_of
from vrgame.ui.globes import draw_globe, fitted, span
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import DEGREE, LINE, Panel, line
from vrgame.ui.quads import Quads, as_table
from vrgame.ui.whereabouts import Whereabouts, turn_of

RADIUS = 19.0
"""Degrees, as are the other sizes."""
TILTS = 15 * DEGREE, 40 * DEGREE, 58 * DEGREE
"""Of the orbits' plane from edge on, with no moon, one, or more. The less, the more sites show."""
SIZES = 12.0, 8.0, 4.0
SEGMENTS = 48
REDRAWN = 30 * 86_400
"""Seconds of the date after which orbits, which drift, are drawn again."""
HERE = 20.0
"""Radii from the body in the middle, within which the ship is shown by it even with no moons."""
MIDDLE = (0.0, 0.0)
_ANOMALIES = np.linspace(0.0, math.tau, SEGMENTS + 1)
_CIRCLE = np.column_stack([np.cos(_ANOMALIES), np.sin(_ANOMALIES)])


class Token(NamedTuple):
    """Something on the orrery that can be pointed at."""

    place: Place
    point: Vec
    radius: float


class Orrery:
    def __init__(self, system: System, centre: Vec, hub: int) -> None:
        """It is seen from the origin, with the body `hub` at `centre`."""
        self._system, self._centre, self.hub = system, centre, hub
        self._moons, self._whereabouts = moons_of(system, hub), Whereabouts(system)
        self._degree, self._labeller = length(centre) * DEGREE, Labeller(Panel.at(centre))
        self._size = 1.5 if hub == STAR else SIZES[min(len(self._moons), 2)]
        self._size = fitted(system, hub, self._size, min(1.7 * self._size, 14.0))
        row, count = system.table[hub], len(self._moons)
        first = self._size * span(system, hub) + 2.2
        self._spacing = (
            np.log([row["radius"], *(system.table[moon]["distance"] for moon in self._moons)]),
            [self._size, *np.linspace(first, RADIUS - 1, count + (count < 2))[-count:][:count]],
        )
        self._ruled: object = None
        self._rules = b""
        self.tokens: list[Token] = []
        """As it was last drawn."""

    def draw(
        self, sky: Sky, ship: Vec, found: Discovery, carrier: str, palette: Palette, clock: float
    ) -> Quads:
        """`ship` is in the level. `carrier` is the title of one that is at the hub, if any."""
        system, hub, date = self._system, self.hub, sky.date
        around = self._whereabouts.around(sky, ship)
        offsets = (around[[hub, *self._moons]] - around[hub]).tolist()
        view, self.tokens, labels = self._view(date), [], list[Label]()
        if (due := (int(date // REDRAWN), palette)) != self._ruled:
            self._ruled, self._rules = due, self._orbits(*due)
        quads = [self._rules]
        for body, offset in zip((hub, *self._moons), offsets, strict=True):
            point, known = self._shown(view, offset), body in found.bodies
            size = self._size if body == hub else self._bead(body)
            turn = multiply(view, turn_of(system, body, date))
            if body == hub and system.bodies[hub].solid:
                turn = multiply(view, self._hub_turn(date, clock))
                quads += self._pins(turn, found, labels, palette) if known else ()
            self.tokens.append(Token(Place(body), point, size))
            quads.insert(1, self._body(body, known, point, turn, size, palette))
            if body != hub or hub == STAR:
                ink = palette.bright if known else palette.plain
                reach = size * span(system, body) if known else size
                labels.append(Label(tr(system.bodies[body].title), point, reach, ink))
        if carrier:
            quads.append(self._carrier(carrier, labels, palette))
        quads.append(self._ship(view, scale(around[hub].tolist(), -1.0), labels, palette))
        marks = [(token.point, token.radius) for token in self.tokens]
        return b"".join(quads) + self._labeller.draw(labels, marks, palette, clock)

    def _view(self, date: float) -> Quat:
        """From the stars' axes. North is up, and the plane of the orbits is tipped into view."""
        if self._moons:
            plane = self._system.table[self._moons[0]]["stars_from_plane"]
        elif (row := self._system.table[self.hub])["locked"]:
            plane = turn_of(self._system, self.hub, date)
        else:
            plane = row["stars_from_equator"]
        tilt = about(RIGHT, TILTS[min(len(self._moons), 2)])
        return multiply(multiply(facing(self._centre), tilt), conjugate(quat(plane)))

    def _hub_turn(self, date: float, clock: float) -> Quat:
        """It is turned slowly on top of its own turning, to bring each of its sites into view."""
        return multiply(turn_of(self._system, self.hub, date), about(UP, 0.1 * clock))

    def _reach(self, metres: float) -> float:
        return float(np.interp(math.log(max(metres, 1.0)), *self._spacing))

    def _shown(self, view: Quat, offset: Vec) -> Vec:
        if not (metres := length(offset)):
            return self._centre
        return along(
            self._centre, rotate(view, offset), self._reach(metres) * self._degree / metres
        )

    def _bead(self, body: int) -> float:
        return min(max(0.62 * (self._system.bodies[body].radius / 3e6) ** 0.2, 0.55), 1.05)

    def _body(
        self, body: int, known: bool, point: Vec, turn: Quat, size: float, palette: Palette
    ) -> Quads:
        if known or size > 2:
            return draw_globe(self._system, body, known, point, turn, size * self._degree, palette)
        panel = Panel.at(point)
        dark = panel.arc(MIDDLE, size / 2, (0.004, 0.003, 0.002, 0.9), size)
        return dark + panel.arc(MIDDLE, size, palette.plain, LINE)

    def _orbits(self, month: int, palette: Palette) -> Quads:
        date, centre = float(month * REDRAWN), self._centre
        view, behind = self._view(date), Panel.at(along(centre, centre, 0.2))
        quads = [
            behind.arc(MIDDLE, (RADIUS + 1.5) / 2, (0.004, 0.003, 0.002, 0.88), RADIUS + 1.5),
            behind.arc(MIDDLE, RADIUS + 1.5, faded(palette.plain, 0.3), 0.3, dashes=120),
        ]
        stroke = as_table(line(ZERO, RIGHT, 0.11 * self._degree, faded(palette.plain, 0.3)))
        for moon in self._moons:
            points, strokes = self._ellipse(moon, date, view), stroke.repeat(SEGMENTS)
            strokes["centre"], strokes["right"] = (
                (points[1:] + points[:-1]) / 2,
                np.diff(points, axis=0) / 2,
            )
            quads.append(strokes.tobytes())
        return b"".join(quads)

    def _ellipse(self, moon: int, date: float, view: Quat) -> Table:
        """As `_shown`, for every point of an orbit at once."""
        row = self._system.table[moon]
        near, side, far = (
            np.array(rotate(view, on_ellipse(row, date, n * math.pi / 2))) for n in range(3)
        )
        middle = (near + far) / 2
        offsets = middle + _CIRCLE @ (near - middle, side - middle)
        metres = np.linalg.norm(offsets, axis=1, keepdims=True)
        reach = np.interp(np.log(metres), *self._spacing) * self._degree
        return np.asarray(self._centre + offsets * reach / metres)

    def _pins(
        self, turn: Quat, found: Discovery, labels: list[Label], palette: Palette
    ) -> Iterator[Quads]:
        """On the side that faces the eye. One that has been reached is filled in."""
        for site in sites_on(self._system, self.hub):
            up = rotate(turn, unit(site.body_from_site.position))
            if dot(up, unit(self._centre)) < -0.3:
                point = along(self._centre, up, self._size * self._degree)
                stroke = 0.0 if site.key in found.sites else 0.18
                yield Panel.at(point).arrow((0.0, 0.55), 1.1, 180, palette.shield, stroke)
                self.tokens.append(Token(Place(self.hub, site.key), point, 0.8))
                labels.append(Label(tr(site.find.title), point, 0.8, palette.shield))

    def _carrier(self, title: str, labels: list[Label], palette: Palette) -> Quads:
        """The orrery is too small to show its orbit, so it stands just off its world."""
        point = Panel.at(self._centre).point((-0.85 * (self._size + 2), 0.53 * (self._size + 2)))
        self.tokens.append(Token(Place(self.hub, carrier=True), point, 0.8))
        labels.append(Label(tr(title), point, 0.9, palette.sides[0]))
        return Panel.at(point).box(MIDDLE, (1.6, 0.7), palette.sides[0])

    def _ship(self, view: Quat, offset: Vec, labels: list[Label], palette: Palette) -> Quads:
        """An arrowhead whose tip is where the ship is, unless that is far outside the orrery."""
        outermost = math.exp(self._spacing[0][-1]) * (2.0 if self._moons else HERE)
        if self.hub != STAR and length(offset) > outermost:
            return b""
        point = self._shown(view, offset)
        panel = Panel.at(along(point, unit(point), -self._degree))
        labels.insert(0, Label(tr("You"), panel.point((0.0, -1.7)), 0.7, palette.shield))
        return panel.arrow((0.0, -1.5), 1.3, 0, palette.shield)
