"""A handle that is held. A ghost shows what letting go will do, and only that edits the design."""

import math

from vrgame.content.phrase import Phrase
from vrgame.content.workshop.deltas import grown
from vrgame.content.workshop.stock import Form
from vrgame.frame.building import Ghosts, Mark, Markup
from vrgame.frame.sound import Sound
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import about
from vrgame.maths.vector import Vec, along, clamp, cross, dot, length, scale, sub, vec
from vrgame.modes.building.aim import Aim
from vrgame.modes.building.bench import Bench
from vrgame.modes.building.tools.handles import AXES, Handle, Motion, tangent
from vrgame.present.presenter import Overlay
from vrgame.ui.building.pen import Pen
from vrgame.ui.palette import faded
from vrgame.ui.workshop.measures import size_text
from vrgame.workshop.draft import taken

METRES = {True: 0.025, False: 0.001}
RADIANS = {True: math.radians(15), False: math.radians(1)}
"""The steps, with snapping and without."""
EDGE_ON = 0.3
"""A ring that faces the pointer less than this is dragged along its tangent."""
_TIED = {Form.CYLINDER: (0, 2), Form.BALL: (0, 1, 2)}


class Drag:
    def __init__(self, bench: Bench, handle: Handle, point: Vec, aim: Aim, part: int) -> None:
        """`part` is the one that a knob resizes."""
        self._bench, self._handle, self._point, self._part = bench, handle, point, part
        editor, stretches = bench.editor, handle.motion is Motion.STRETCH
        self._rows = editor.selection[editor.selection == part] if stretches else editor.selection
        self._ghost = self._was = taken(editor.design.parts, self._rows)
        self._round = abs(dot(aim.ray.forward, handle.direction)) > EDGE_ON
        self._start, self._amount = self._measure(aim), 0.0

    def follow(self, aim: Aim) -> None:
        if (now := self._measure(aim)) is None or self._start is None:
            self._start = now if self._start is None else self._start
            return
        turns = self._handle.motion is Motion.TURN
        step = (RADIANS if turns else METRES)[self._bench.snaps]
        moved = math.remainder(now - self._start, math.tau) if turns else now - self._start
        amount = round(moved / step) * step
        if self._handle.motion is Motion.STRETCH:
            amount = self._stretch(amount)
        if amount != self._amount and self._bench.snaps:
            self._bench.tick(1.1 if amount > self._amount else 0.9)
        self._amount = amount

    def finish(self) -> None:
        bench, handle = self._bench, self._handle
        if abs(self._amount) < 1e-9:
            bench.answer(Sound.RELEASE)
            return
        if handle.motion is Motion.STRETCH:
            keep = scale(AXES[handle.axis], -handle.side)
            bench.editor.resize(self._part, vec(self._ghost["size"][0].tolist()), keep)
        else:
            with bench.editor.step(_TITLES[handle.motion]):
                bench.editor.move(self._rows, self._by(), attach=True)
        bench.answer(Sound.PLACE)

    def show(self, pen: Pen) -> Overlay:
        handle, by, ink = self._handle, self._by(), pen.palette.bright
        held = by.apply(self._point)
        if handle.motion is Motion.TURN:
            radius = length(sub(self._point, handle.origin))
            quads = pen.ring(handle.origin, handle.direction, radius, ink)
            quads += pen.line(handle.origin, self._point, faded(ink, 0.4))
            quads += pen.line(handle.origin, held, ink)
            text = f"{abs(math.degrees(self._amount)):.0f}°"
        else:
            held = along(self._point, handle.direction, self._amount)
            quads = pen.line(handle.origin, held, ink) + pen.dot(handle.origin, ink)
            sizes = self._ghost["size"][0].tolist()
            slides = handle.motion is Motion.SLIDE
            text = size_text([abs(self._amount)] if slides else sizes)
        quads += pen.dot(held, ink, 0.6) + pen.label(held, text, ink, (1.8, 1.8))
        markup = Markup(((Mark.HIDDEN, self._rows),), (Ghosts(self._ghost, Mark.POINTED, by),))
        return Overlay(quads, markup=markup)

    def _measure(self, aim: Aim) -> float | None:
        handle, spoke = self._handle, sub(self._point, self._handle.origin)
        if handle.motion is not Motion.TURN:
            return aim.along(handle.origin, handle.direction)
        if not self._round:
            far = aim.along(self._point, tangent(handle, self._point))
            return far and far / length(spoke)
        if (point := aim.across(handle.origin, handle.direction)) is None:
            return None
        now = sub(point, handle.origin)
        return math.atan2(dot(cross(spoke, now), handle.direction), dot(spoke, now))

    def _by(self) -> Pose:
        handle = self._handle
        if handle.motion is Motion.TURN:
            turn = Pose(handle.origin, about(handle.direction, self._amount))
            return turn @ Pose(handle.origin).inverse()
        share = 0.5 if handle.motion is Motion.STRETCH else 1.0
        return Pose(scale(handle.direction, share * self._amount))

    def _stretch(self, amount: float) -> float:
        """As far as the part allows. A round one stays round."""
        stock, axis = self._bench.catalogue.stock[self._was["stock"][0]], self._handle.axis
        was = float(self._was["size"][0, axis])
        size = clamp(was + amount, stock.size_range[0][axis], stock.size_range[1][axis])
        if size - was != self._amount:
            tied = _TIED.get(stock.solid[0].form, ())
            self._ghost = grown(self._was)
            self._ghost["size"][0, list(tied) if axis in tied else axis] = size
        return size - was


_TITLES = {Motion.SLIDE: Phrase("Move"), Motion.TURN: Phrase("Turn")}
