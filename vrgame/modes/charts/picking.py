"""Chooses among the things on an orrery, with any pointer."""

import math
from collections.abc import Sequence

from vrgame.frame.feedback import Pulse
from vrgame.frame.input import FrameInput
from vrgame.maths.vector import Vec, angle_between, length, sub
from vrgame.ui.charts.orrery import Token
from vrgame.ui.palette import Palette, faded
from vrgame.ui.panel import DEGREE, Panel, line
from vrgame.ui.pointer import LIFT, Dwell, Pointer, Pointers, Source
from vrgame.ui.quads import Quads

SLACK = 1.6
"""Degrees from a small thing's middle, within which a pointer is on it."""
TOUCH = 0.008
"""Metres from a thing's surface at which a fingertip presses it."""


class Picking:
    def __init__(self) -> None:
        self.pointed: Token | None = None
        self.pulses: tuple[Pulse, ...] = ()
        self._pointers, self._dwell = Pointers(), Dwell()
        self._pointer: Pointer | None = None
        self._progress, self._touching = 0.0, True

    def begin(self) -> None:
        """What has come under the gaze, or round a finger, must be left before it is chosen."""
        self._dwell, self._touching, self.pointed = Dwell(), True, None

    def read(
        self, frame: FrameInput, panel: Panel, tokens: Sequence[Token], clock: float, dwells: bool
    ) -> Token | None:
        """Returns what was chosen. `panel` is that of the map's buttons."""
        self.pulses, before = (), self.pointed
        if touched := self._touch(frame, tokens):
            return touched
        pointers = self._pointers.read(frame, panel, clock)
        aimed = ((each, _along(each, tokens)) for each in pointers)
        pointer, self.pointed = next((pair for pair in aimed if pair[1]), (None, None))
        self._pointer, place = pointer, self.pointed.place if self.pointed else None
        gazing = dwells and pointer is not None and pointer.source is Source.GAZE
        self._progress = self._dwell.progress(place if gazing else None, clock)
        if pointer is None:
            return None
        chosen = pointer.clicked or self._progress == 1
        if pointer.hand and (chosen or before is None or before.place != place):
            self.pulses = (Pulse(pointer.hand, 0.5 if chosen else 0.15, 0.02),)
        return self.pointed if chosen else None

    def draw(self, palette: Palette) -> Quads:
        if not (self.pointed and self._pointer):
            return b""
        _, point, radius = self.pointed
        quads = b""
        if self._pointer.source is Source.HAND:
            quads = line(self._pointer.ray.position, point, 0.002, faded(palette.bright, 0.6))
        if self._progress > 0:
            span = 0, 360 * self._progress
            quads += Panel.at(point).arc((0, 0), radius + 1.2, palette.shield, 0.35, span)
        return quads

    def _touch(self, frame: FrameInput, tokens: Sequence[Token]) -> Token | None:
        gaps = [
            (_gap(hand.fingertip, token), n, hand.which)
            for hand in frame.hands
            if hand.fingertip
            for n, token in enumerate(tokens)
        ]
        gap, index, hand = min(gaps, key=lambda each: each[0], default=(math.inf, 0, None))
        pressed = gap < TOUCH and not self._touching
        self._touching = gap < TOUCH + LIFT * self._touching
        if not (pressed and hand):
            return None
        self.pulses = (Pulse(hand, 0.5, 0.02),)
        return tokens[index]


def _gap(fingertip: Vec, token: Token) -> float:
    return math.dist(fingertip, token.point) - token.radius * DEGREE * length(token.point)


def _along(pointer: Pointer, tokens: Sequence[Token]) -> Token | None:
    """The one that its ray comes nearest to the middle of."""
    start, way = pointer.ray.position, pointer.ray.forward
    misses = ((angle_between(sub(t.point, start), way) / DEGREE, t) for t in tokens)
    near = [each for each in misses if each[0] < max(each[1].radius, SLACK)]
    return min(near)[1] if near else None
