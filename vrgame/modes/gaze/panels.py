"""The four side panels: each sleeps as a tag, and wakes when a look rests on that."""

import math
from collections.abc import Mapping

from vrgame.frame.sound import Sound
from vrgame.maths.pose import Pose
from vrgame.maths.vector import Vec, clamp, scale
from vrgame.modes.gaze.gunnery import is_watching_target
from vrgame.ui.board import Board
from vrgame.ui.page import Build
from vrgame.ui.palette import Palette
from vrgame.ui.panel import Panel
from vrgame.ui.perches import DISTANCE, Perch, draw_tag, is_on_tag, sheet_of
from vrgame.ui.quads import Quads, as_table
from vrgame.ui.situation import Situation

WAKING = 0.25
"""Seconds for which a look must rest on a tag. One that sweeps past wakes nothing."""
DROWSING = 0.3
"""Seconds for which a look may stray from a panel."""
FADE = 0.12
ASIDE = math.sin(math.radians(28))
"""A look with less than this to the side is on no tag, wherever the head has leant."""
APPEARING = math.sin(math.radians(3)), math.sin(math.radians(15))
"""How far to the side a flat view has turned when the tags begin to show, and when they all do."""


class Panels:
    def __init__(self, pages: Mapping[Perch, Build], palette: Palette) -> None:
        self.boards = {
            perch: Board(sheet_of(perch, palette.text_size), build, palette)
            for perch, build in pages.items()
        }
        self.awake: Perch | None = None
        self.noticed: Perch | None = None
        """The one whose tag or panel is looked at."""
        self._palette = palette
        self._shown: Perch | None = None
        self._opacity = self._waited = 0.0
        self._tags = b"".join(draw_tag(perch, False, palette) for perch in pages)

    def follow(self, gaze: Pose, look: Vec, now: Situation, elapsed: float) -> Sound | None:
        """Wake or sleep; `look` is the gaze's direction."""
        if abs(look[0]) < ASIDE and not (self._shown or self.noticed):
            return None
        before, sound = self.noticed, None
        self.noticed = self._under(gaze, look, now)
        self._waited = self._waited + elapsed if self.noticed is before else 0.0
        if self.awake and not self.noticed and self._waited >= DROWSING:
            self.awake, sound = None, Sound.HOLOGRAM_OFF
        elif self.noticed and not self.awake and self._waited >= WAKING:
            self.awake = self._shown = self.noticed
            self.boards[self.awake].show()
            sound = Sound.HOLOGRAM_ON
        self._opacity = clamp(self._opacity + elapsed / (FADE if self.awake else -FADE), 0.0, 1.0)
        if not (self.awake or self._opacity):
            self._shown = None
        return sound

    def draw(self) -> Quads:
        shown = self._shown
        if not (shown or self.noticed):
            return self._tags
        tags = b"".join(
            draw_tag(perch, perch is self.noticed, self._palette)
            for perch in self.boards
            if not (shown and perch.side == shown.side)
        )
        return tags + _dimmed(self.boards[shown].menu.draw(), self._opacity) if shown else tags

    def draw_flat(self, look: Vec) -> Quads:
        """They come as the view turns, with a ring to aim by. Ahead, a screen stretches them."""
        share = min((abs(look[0]) - APPEARING[0]) / (APPEARING[1] - APPEARING[0]), 1.0)
        if share <= 0:
            return b""
        middle = Panel.at(scale(look, DISTANCE))
        ring = b"" if self.awake else middle.arc((0.0, 0.0), 0.7, self._palette.shield, 0.3)
        return _dimmed(self.draw() + ring, share)

    def _under(self, gaze: Pose, look: Vec, now: Situation) -> Perch | None:
        if self.awake:
            return self.awake if self.boards[self.awake].is_under(gaze) else None
        if is_watching_target(now, look):
            return None
        beside = (perch for perch in self.boards if perch.side * look[0] > 0)
        return next((perch for perch in beside if is_on_tag(perch, gaze)), None)


def _dimmed(quads: Quads, share: float) -> Quads:
    if share >= 1:
        return quads
    table = as_table(quads).copy()
    table["colour"][:, 3] *= share
    return table.tobytes()
