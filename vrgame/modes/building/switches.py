"""What is worked by hand, with the tools out or not: switches, levers and seats."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from vrgame.content.language import tr
from vrgame.content.workshop.stock import Job
from vrgame.frame.commands import Command, Sit
from vrgame.frame.sound import Sound
from vrgame.frame.works import STILL
from vrgame.maths.kernels import Table
from vrgame.maths.vector import Vec, clamp
from vrgame.modes.building.aim import Aim
from vrgame.modes.building.bench import Bench
from vrgame.modes.seated import SENDER
from vrgame.workshop.picking import touch

WORKED = Job.SWITCH, Job.LEVER, Job.SEAT
REACH = 3.5
FINGER, CLEAR = 0.01, 0.04
"""Metres within which a fingertip presses a switch, and beyond which it has left it."""
THROW, NOTCH = 0.2, 0.1
"""Metres that the pointer drags a lever from its middle to an end, and its signal's steps."""


class _Pull(NamedTuple):
    part: int
    signal: float
    start: float | None
    moved: bool = False


class Switches:
    def __init__(self, bench: Bench) -> None:
        self._bench, self._editor = bench, bench.editor
        self._among: tuple[int, Table | None] = -1, None
        self._pull: _Pull | None = None
        self._poked = False
        self._seat: int | None = None

    @property
    def is_dragging(self) -> bool:
        return self._pull is not None

    @property
    def among(self) -> Table | None:
        """Which rows they are, if there are any."""
        if self._among[0] != self._editor.revision:
            parts = self._editor.design.parts
            mask = np.isin(self._bench.catalogue.jobs, WORKED)[parts["stock"]] & (
                parts["state"] > 0
            )
            self._among = self._editor.revision, mask if mask.any() else None
        return self._among[1]

    def deed(self, aim: Aim) -> str:
        """What using it would do, if the pointer is on one."""
        job = self._bench.job(aim.part)
        if self._pull:
            return f"{self._signal(self._pull.part):+.0%}"
        if not (aim.hit and aim.hit.distance < REACH and job in WORKED):
            return ""
        if job is Job.SWITCH:
            return tr("Switch off") if self._signal(aim.part) else tr("Switch on")
        return tr("Sit down") if job is Job.SEAT else tr("Hold to pull")

    def use(self, aim: Aim) -> None:
        match self._bench.job(aim.part):
            case Job.SEAT:
                self.sit(aim.part)
            case Job.SWITCH:
                self._flip(aim.part)
            case Job.LEVER:
                self._pull = _Pull(aim.part, self._signal(aim.part), self._along(aim.part, aim))
                self._bench.answer(Sound.GRIP)

    def sit(self, seat: int) -> None:
        """No one wants to drive what is frozen."""
        self._editor.unfreeze([seat])
        self._seat = seat
        self._bench.answer(Sound.SELECT)

    def follow(self, aim: Aim) -> None:
        """A lever that is only tapped goes to full ahead, or back to the middle."""
        if not (pull := self._pull):
            return
        if not (self.among is not None and self.among[pull.part : pull.part + 1].any()):
            self.drop()
        elif {"use", "tool"}.isdisjoint(aim.held):
            if not pull.moved:
                self._editor.set_idle([pull.part], float(not pull.signal))
            self._bench.answer(Sound.RELEASE)
            self.drop()
        elif (now := self._along(pull.part, aim)) is not None and pull.start is not None:
            signal = clamp(pull.signal + round((now - pull.start) / THROW / NOTCH) * NOTCH, -1, 1)
            if abs(signal - self._signal(pull.part)) > NOTCH / 2:
                self._pull = pull._replace(moved=True)
                self._editor.set_idle([pull.part], round(signal, 6))
                self._bench.tick(1 + 0.3 * signal)

    def poke(self, fingertips: Sequence[Vec]) -> None:
        if (among := self.among) is None:
            return
        reach, design = CLEAR if self._poked else FINGER, self._editor.design
        hits = (touch(self._bench.catalogue, design, tip, reach, among) for tip in fingertips)
        part = next((hit.part for hit in hits if hit), STILL)
        was, self._poked = self._poked, self._bench.job(part) is Job.SWITCH
        if self._poked and not was:
            self._flip(part)

    def drop(self) -> None:
        if self._pull:
            self._pull = None
            self._editor.settle()

    def commands(self, tick: int) -> list[Command]:
        seat, self._seat = self._seat, None
        return [] if seat is None else [Sit(SENDER, tick, seat)]

    def _flip(self, part: int) -> None:
        self._editor.set_idle([part], float(not self._signal(part)))
        self._editor.settle()
        self._bench.answer(Sound.SWITCH)

    def _signal(self, part: int) -> float:
        return float(self._editor.design.parts["idle"][part])

    def _along(self, part: int, aim: Aim) -> float | None:
        pose = self._editor.design.pose(part)
        return aim.along(pose.position, pose.forward)
