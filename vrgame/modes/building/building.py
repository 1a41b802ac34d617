"""`Building`: the building mode's place among an expedition's fixtures."""

import math
from collections.abc import Callable, Sequence
from typing import Protocol

from vrgame.content.language import tr
from vrgame.frame.commands import Command
from vrgame.frame.input import FrameInput
from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import NOBODY, Snapshot
from vrgame.frame.sound import Sound
from vrgame.frame.works import STILL
from vrgame.maths.pose import Pose
from vrgame.maths.vector import Vec, angle_between, sub, unit
from vrgame.modes.bindings import Context
from vrgame.modes.building.bench import THUD, Bench, Subject
from vrgame.modes.building.handiwork import Handiwork
from vrgame.modes.building.remote import Remote
from vrgame.modes.building.showing import Showing
from vrgame.modes.building.tools.tool import Deed
from vrgame.modes.controls.devices import KEYBOARD, devices_in
from vrgame.modes.controls.reader import Reader
from vrgame.modes.fixtures import Fixture, Fixtures, Here
from vrgame.modes.intent import Intent
from vrgame.present.constructions.bodies import local_from_yard
from vrgame.present.presenter import Overlay
from vrgame.ui.page import Build

ON_THE_WORK = math.radians(20)
OFFERED = 12.0
"""Seconds for which one who has stepped into a yard is shown the control that builds."""


class Rack(Fixture, Protocol):
    """The panels."""

    @property
    def subject(self) -> Subject | None:
        """What has been opened."""

    @property
    def listens(self) -> bool: ...

    @property
    def beside(self) -> bool:
        """One has come up by itself at the builder's side."""

    @property
    def glanced(self) -> bool:
        """That one is a part's terminal."""

    def open(self, subject: Subject, part: int = STILL) -> None:
        """Or close it, if it is open."""

    def glance(self, part: int) -> None:
        """For each frame: the part on which an empty pointer has rested, or `STILL`."""

    @property
    def pin(self) -> Callable[[str, Build], None]:
        """Keeps a page at the builder's side."""

    @property
    def unpin(self) -> Callable[[str], None]: ...


class Building:
    stops: Sequence[Vec] = ()

    def __init__(self, bench: Bench, panels: Rack, wanted: bool) -> None:
        """The tools are in hand whenever they are `wanted` and the player stands in a yard."""
        self.bench, self.panels, self.wanted = bench, panels, wanted
        self.guests: list[Fixture] = []
        """They work in any yard. The panels do only while the tools are in hand."""
        self.remote, self.handiwork = Remote(), Handiwork(bench, self.deeds)
        self.showing = Showing(bench, self.handiwork)
        layouts = bench.prompts.layouts
        self._readers = Reader(layouts, Context.FOOT), Reader(layouts, Context.BUILD)
        self._in_yard = self._standing = self._has_cursor = self._was_open = False
        self._arrived = 0.0

    @property
    def attended(self) -> bool:
        handiwork = self.handiwork
        return self._others.attended or handiwork.is_dragging or handiwork.belt.touch is not None

    @property
    def frees_mouse(self) -> bool:
        return self._others.free_mouse or (self._has_cursor and self.bench.active)

    @property
    def covers(self) -> bool:
        return self._others.cover

    @property
    def listens(self) -> bool:
        """A name is being typed or a control chosen, so no key may do anything else."""
        return self.bench.active and self.panels.listens

    @property
    def has_begun(self) -> bool:
        return bool(self.bench.last_step) or not self.handiwork.toolbox.tool.is_empty

    def absorbs(self, gaze: Pose) -> bool:
        """The eyes are on the belt or on the work, and so neither start a walk nor turn."""
        bench, handiwork = self.bench, self.handiwork
        if not (bench.active and handiwork.aim):
            return False
        is_busy = bench.pointed != STILL or not handiwork.toolbox.tool.is_empty
        off = angle_between(gaze.forward, unit(sub(bench.spot, gaze.position)))
        return handiwork.belt.is_looked_at or (is_busy and off < ON_THE_WORK)

    def dismiss(self) -> bool:
        if self._others.dismiss():
            return True
        tool = self.handiwork.toolbox.tool
        if not self.bench.active or (tool.is_empty and not self._has_cursor):
            return False
        self._has_cursor &= not tool.is_empty
        tool.drop()
        self.bench.answer(Sound.RELEASE)
        return True

    def let_go(self) -> None:
        """For each frame in which a menu has the input."""
        self.handiwork.let_go()
        for reader in self._readers:
            reader.let_go()

    def notice(self, latest: Snapshot) -> None:
        assert latest.journey
        works, walker, stood = latest.journey.works, latest.journey.walker, self._standing
        self._in_yard = works is not None
        is_there = works and walker and walker.room in (NOBODY, works.bay)
        self._standing, yard = (
            bool(works and is_there and works.seat == STILL),
            self.bench.works.yard,
        )
        if works:
            self.bench.editor.notice(works)
        if self._standing != stood or self.bench.works.yard != yard:
            self._arrived = self.bench.clock
            self.take_up(self.wanted)

    def read(self, frame: FrameInput, here: Here) -> tuple[Intent | None, FrameInput]:
        self.bench.advance(here.elapsed)
        if not self._in_yard or (self._is_idle and not self.guests):
            return None, frame
        self._place(here.moment)
        intents: list[Intent] = []
        self._was_open = self._is_open or self._others.attended
        frame = self._others.read(frame, here, intents)
        self.remote.read(devices_in(frame, here.controls.hand), self.bench.works.design)
        pulses = sum((each.pulses for each in intents), self.bench.take_pulses())
        sound = next((each.sound for each in intents if each.sound is not None), None)
        return Intent(pulses=pulses, sound=sound), frame

    def work(self, frame: FrameInput, here: Here, away: bool) -> Intent:
        """A walker's frame, as the fixtures left it. The pointer is `away` on something else."""
        bench, was_active = self.bench, self.bench.active
        bound = self._readers[was_active].sense(devices_in(frame, here.controls.hand), frame.time)
        if "terminal" in bound.struck and self.panels.subject is Subject.TERMINAL:
            bench.ask(Subject.TERMINAL)
        elif self._standing and self._is_idle:
            self.handiwork.let_go()
        elif self._standing:
            away |= self._others.attended or (self._was_open and not self._is_open)
            self.handiwork.work(bound, frame, here, away, not self._is_open)
            self.panels.glance(self.handiwork.rested)
        if bench.asked:
            asked, bench.asked = bench.asked, None
            self.panels.open(*asked)
        if "cursor" in bound.struck:
            self._toggle_cursor()
        if "build" in bound.struck and self._can_build:
            self._toggle()
        elif "build" in bound.struck:
            bench.spot = frame.head.apply((0.0, 0.0, -1.0))
            bench.say(
                tr("Go outside to build, or to the bay with the ramp down"),
                refused=True,
            )
            bench.answer(Sound.REFUSE, THUD)
        return Intent(pulses=bench.take_pulses())

    def commands(self, latest: Snapshot) -> list[Command]:
        if not self._in_yard:
            return []
        others = self._others.commands(latest) + self.handiwork.commands(latest.tick)
        return self.bench.editor.commands(latest.tick) + others + self.remote.commands(latest.tick)

    def draw(self, frame: FrameInput, here: Here) -> Overlay:
        over, showing = Overlay(), self.showing
        if self._in_yard and (self.guests or not self._is_idle):
            self._place(here.moment)
            over = showing.among_parts(frame, here)
            if not self._is_open:
                over += Overlay(
                    showing.at_hand(frame, here, self.panels.beside, self.panels.glanced)
                )
            elif self.panels.subject is Subject.CATALOGUE:
                over += Overlay(showing.beside_catalogue(frame, here))
            over += self._others.draw(frame, here)
        return over + Overlay(showing.remark(frame, here)) if self.bench.remark else over

    @property
    def _others(self) -> Fixtures:
        panels = [self.panels] if self.bench.active else []
        return Fixtures([*panels, *self.guests] if self._in_yard else ())

    @property
    def _can_build(self) -> bool:
        return self._standing and not self.bench.works.stowed

    @property
    def _is_open(self) -> bool:
        return self.bench.active and self.panels.subject is not None

    @property
    def _is_idle(self) -> bool:
        """There is nothing to point at."""
        return not (self.bench.active or self._is_offered or len(self.bench.works.design.parts))

    @property
    def _is_offered(self) -> bool:
        """Always, to a hand that has no button to build by."""
        bench, naming = self.bench, self.handiwork.naming
        if bench.works.stowed:
            return False
        if bench.clock - self._arrived < OFFERED:
            return not bench.prompts.presence.empty_handed
        if not bench.prompts.presence.hands:
            return False
        naming.refresh()
        return not naming("build")

    def deeds(self) -> list[Deed]:
        bench = self.bench
        if bench.active:
            keyed = bench.prompts.presence.in_use == KEYBOARD and not self.handiwork.hand
            cursor = Deed(tr("Cursor"), "cursor", self._toggle_cursor, self._has_cursor, keyed)
            return [cursor, Deed(tr("Done"), "build", self._toggle)]
        return [Deed(tr("Build"), "build", self._toggle, shown=self._is_offered)]

    def _toggle(self) -> None:
        self.take_up(not self.wanted)
        self._arrived = self.bench.clock
        self.bench.answer(Sound.HOLOGRAM_ON if self.wanted else Sound.HOLOGRAM_OFF)

    def take_up(self, wanted: bool) -> None:
        self.wanted, self.bench.active = wanted, wanted and self._can_build
        self.handiwork.toolbox.tool.drop()
        self.handiwork.let_go()
        if subject := self.panels.subject:
            self.panels.open(subject)

    def _toggle_cursor(self) -> None:
        self._has_cursor ^= True
        self.bench.answer(Sound.SWITCH)

    def _place(self, moment: Moment) -> None:
        level_from_yard = local_from_yard(moment, self.bench.works) or Pose()
        self.bench.seat_from_yard = moment.level_from_seat.inverse() @ level_from_yard
