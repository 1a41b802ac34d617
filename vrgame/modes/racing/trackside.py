"""`Trackside`: the fixture that shows a race's times, its next gate and its ghost."""

import math
from collections.abc import Callable

from vrgame.content.language import tr
from vrgame.content.racing.course import Course
from vrgame.frame.building import UNMARKED, Ghosts, Markup
from vrgame.frame.commands import Command, LineUp
from vrgame.frame.input import FrameInput
from vrgame.frame.racing import Racing, Stage
from vrgame.frame.snapshot import Snapshot
from vrgame.frame.works import STILL
from vrgame.maths.pose import Pose
from vrgame.modes.building.bench import Click
from vrgame.modes.fixtures import Here
from vrgame.modes.intent import Intent
from vrgame.modes.prompts import Prompts
from vrgame.modes.racing.commentary import Commentary
from vrgame.modes.seated import SENDER
from vrgame.present.constructions.bodies import local_from_yard
from vrgame.present.presenter import Overlay
from vrgame.replay.ghosts import Ghost, Tracer
from vrgame.ui.instruments import timing
from vrgame.ui.palette import Palette
from vrgame.ui.panel import Panel
from vrgame.ui.quads import Quads
from vrgame.ui.spaces import foremost

SPEAKER = 0.0, 0.1, -0.6
MARKED = 0.62
"""The height of the mark over a gate, as a share of its width."""
THAWING = 20
"""Ticks that a frozen rover is given to come alive, before it is sent to the grid."""
IN_THE_WAY = 2.5
"""Metres from the eyes within which the ghost is not shown."""


class Trackside:
    attended, stops, frees_mouse, covers = False, (), False, False

    def __init__(
        self,
        course: Course,
        first: Racing,
        ghost: Ghost | None,
        keep: Callable[[Ghost], None],
        prompts: Prompts,
        click: Click,
    ) -> None:
        """`keep` is given each ghost that is faster than the last."""
        self.course, self.ghost, self._keep, self._prompts = course, ghost, keep, prompts
        self.commentary = Commentary(
            first,
            course.laps,
            ghost.splits if ghost else (),
            lambda sound, pitch: click(sound, SPEAKER, pitch),
        )
        self._tracer, self._thawing = Tracer(), 0
        self._is_asked = False

    def line_up(self) -> None:
        self._is_asked = True

    def notice(self, latest: Snapshot) -> None:
        """For each tick."""
        if not ((journey := latest.journey) and journey.works and journey.racing):
            return
        self.commentary.notice(journey.racing)
        ghost = self._tracer.notice(journey.works, journey.racing)
        if ghost and not (self.ghost and self.ghost.splits[-1] <= ghost.splits[-1]):
            self.ghost = ghost
            self._keep(ghost)

    def dismiss(self) -> bool:
        return False

    def read(self, frame: FrameInput, here: Here) -> tuple[Intent | None, FrameInput]:
        return None, frame

    def commands(self, latest: Snapshot) -> list[Command]:
        works = latest.journey.works if latest.journey else None
        if self._is_asked and works and works.seat != STILL:
            self._thawing = THAWING if works.body_of[works.seat] == STILL else 1
        self._is_asked, self._thawing = False, self._thawing - 1
        return [LineUp(SENDER, latest.tick)] if self._thawing == 0 else []

    def draw(self, frame: FrameInput, here: Here) -> Overlay:
        moment, journey = here.moment, here.moment.snapshot.journey
        if not (journey and (works := journey.works) and (racing := journey.racing)):
            return Overlay()
        news = self.commentary.news(self._prompts.control("recover"))
        quads = foremost(timing.draw_news(news, here.palette)) if news else b""
        yard = local_from_yard(moment, works, moment.level_from_seat.position)
        if not yard:
            return Overlay(quads)
        seat_from_yard = Pose(orientation=moment.level_from_seat.orientation).inverse() @ yard
        clock = max(racing.clock - moment.lag, 0.0)
        if works.seat != STILL:
            board = timing.board(frame.tracked, here.palette)
            shown = self._times(board, racing, clock, here.palette)
            if racing.stage is not Stage.COUNTDOWN:
                top = racing.gates[racing.gate].apply((0.0, MARKED * self.course.width, 0.0))
                gate = seat_from_yard.apply(top)
                shown = timing.draw_mark(gate, not news, here.palette) + shown
                shown += timing.draw_needle(board, gate, here.palette)
            quads = foremost(shown) + quads
        return Overlay(quads, markup=self._haunting(racing, clock, seat_from_yard))

    def _times(self, board: Panel, racing: Racing, clock: float, palette: Palette) -> Quads:
        laps, best = self.course.laps, self.commentary.best
        if racing.stage is Stage.FREE:
            title = tr("To the line")
        elif racing.laps < laps:
            title = tr("Lap {lap}/{laps}").format(lap=racing.laps + 1, laps=laps)
        else:
            title = tr("Lap {lap}").format(lap=racing.laps + 1)
        times = (each[-1] if each else 0.0 for each in (best, racing.last))
        gates = len(racing.splits), len(racing.gates)
        quads = timing.draw_board(board, title, *gates, *times, palette)
        return quads + timing.draw_clock(board, int(10 * clock), palette)

    def _haunting(self, racing: Racing, clock: float, seat_from_yard: Pose) -> Markup:
        if not (self.ghost and racing.stage is Stage.LAP and (pose := self.ghost.pose(clock))):
            return UNMARKED
        if math.hypot(*seat_from_yard.apply(pose.position)) < IN_THE_WAY:
            return UNMARKED
        return Markup(ghosts=(Ghosts(self.ghost.parts, yard_from_parts=pose),))
