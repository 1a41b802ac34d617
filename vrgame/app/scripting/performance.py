"""Acts a script out, a frame at a time."""

from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from vrgame import folders
from vrgame.app.game import LONGEST_FRAME, Game
from vrgame.app.scripting.expectations import judge, observe
from vrgame.app.scripting.moves import moved, tapping
from vrgame.app.scripting.script import LoadedScript, Step, Target
from vrgame.app.scripting.tap import Tap
from vrgame.app.tally import Report
from vrgame.content.headsets import FASTEST
from vrgame.content.language import tr
from vrgame.errors import UnavailableError, unknown
from vrgame.frontend.simulator.body import Body
from vrgame.frontend.simulator.headset import Fault
from vrgame.maths.pose import Pose
from vrgame.maths.vector import UP, Vec, along, clamp, unit

Frames = Iterator[None]
"""The game runs one frame at each yield."""

_FRAMES_TO_FOCUS = 2000
_THROUGH = 0.01
"""Metres beyond a widget at which it is looked for, so that a fingertip presses it."""


class Runtime(Protocol):
    """The simulator, or a real runtime whose headset can be worked from outside."""

    lag: int
    """Frames before the game can be sure to have seen a change."""
    rate: int
    """Frames a second, or 0 if it keeps the time itself."""

    def wear(self, body: Body) -> None: ...
    def suffer(self, fault: Fault) -> None: ...


class _NoWidgetError(Exception):
    pass


class Performance:
    def __init__(self, loaded: LoadedScript, runtime: Runtime, tap: Tap, game: Game) -> None:
        self._loaded, self._runtime, self._tap, self._game = loaded, runtime, tap, game
        self._body, self._room_from_seat = Body.at_rest(), Pose()
        self._located = True
        self._done = self._judged = 0
        self._failures: list[str] = []
        self._pictures: list[str] = []
        self._stopped = False
        self._period = 1 / FASTEST
        tap.time = 0.0 if runtime.rate else None

    def frames(self) -> Frames:
        yield from self._until_focused()
        for step in self._loaded.script.step:
            try:
                yield from self._act(step)
            except _NoWidgetError as cause:
                self._fail((), str(cause))
                self._stopped = True
                return
            self._done += 1

    def report(self) -> Report:
        steps = self._loaded.script.step
        if not self._stopped and any(step.expect or step.picture for step in steps[self._done :]):
            self._fail((), "the game ended before this step did")
            self._stopped = True
        return {
            "passed": not self._failures,
            "steps": self._done,
            "expectations": self._judged,
            "failures": self._failures,
            "pictures": self._pictures,
        }

    def _until_focused(self) -> Frames:
        for _ in range(_FRAMES_TO_FOCUS):
            yield from self._frame(self._body)
            if self._tap.frame.focused:
                return
        raise UnavailableError("the runtime never gave the game its focus")

    def _act(self, step: Step) -> Frames:
        tap, start = self._tap, self._body
        end = self._body = moved(start, step, self._find)
        tap.pulses, tap.picture = 0, None
        if step.keys is not None:
            tap.keys = frozenset(step.keys)
        self._disturb(step)
        passed = 0.0
        while (passed := passed + self._next_period()) < step.seconds - 1e-9:
            yield from self._frame(start.towards(end, passed / step.seconds))
        tapped = tapping(end, step)
        if step.tap or tapped != end:
            yield from self._settle(end)
            held, tap.keys = tap.keys, tap.keys | {step.tap} if step.tap else tap.keys
            yield from self._settle(tapped)
            tap.keys = held
        yield from self._settle(end, pictured=step.picture is not None)
        self._conclude(step)

    def _disturb(self, step: Step) -> None:
        if step.fault:
            self._runtime.suffer(step.fault)
            if step.fault in (Fault.POSITION_LOST, Fault.TRACKING_LOST, Fault.TRACKING_BACK):
                self._located = step.fault is Fault.TRACKING_BACK
        if step.rate:
            self._runtime.rate = step.rate
        if step.jump and self._tap.time is not None:
            self._tap.time += step.jump

    def _next_period(self) -> float:
        return 1 / self._runtime.rate if self._runtime.rate else self._period

    def _frame(self, body: Body) -> Frames:
        tap, before = self._tap, self._tap.frame.time
        self._runtime.wear(body)
        if tap.time is not None:
            tap.time += self._next_period()
        yield
        # As the world does, so that a slow machine flies as far in a step as a fast one.
        self._period = clamp(tap.frame.time - before, 1 / FASTEST, LONGEST_FRAME)

    def _settle(self, body: Body, pictured: bool = False) -> Frames:
        for _ in range(self._runtime.lag):
            yield from self._frame(body)
        self._tap.wants_picture = pictured
        yield from self._frame(body)

    def _conclude(self, step: Step) -> None:
        tap = self._tap
        if self._located and tap.frame.tracked:
            self._room_from_seat = self._body.head @ tap.frame.head.inverse()
        if step.picture and tap.picture:
            with folders.output(Path(step.picture)) as file:
                tap.picture.save(file, "PNG")
            self._pictures.append(step.picture)
        elif step.picture:
            self._fail(("picture",), "nothing was drawn")
        if step.expect:
            for key, wrong in judge(step.expect, observe(self._game, tap)):
                self._judged += 1
                if wrong:
                    self._fail(("expect", key), wrong)

    def _find(self, target: Target) -> Vec:
        if not isinstance(target, str):
            return target
        menu = self._game.menu
        if not menu.layout:
            raise _NoWidgetError(f"no menu is shown to find {target[:80]!r} on")
        labels = [slot.widget.label for slot in menu.layout.slots]
        wanted = target.strip().casefold(), tr(target.strip()).casefold()
        label = next((label for label in labels if label.casefold() in wanted), None)
        if label is None:
            raise _NoWidgetError(unknown("widget", target, labels))
        place, raised = menu.place_of(label), self._game.settings.comfort.seat_height
        place = self._game.sortie.activity.room_from_seat.apply(along(place, unit(place), _THROUGH))
        return self._room_from_seat.apply(along(place, UP, -raised))

    def _fail(self, place: tuple[str, ...], cause: str) -> None:
        self._failures.append(self._loaded.remark(self._done, place, cause))
