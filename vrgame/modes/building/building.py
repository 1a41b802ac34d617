"""`Building`: the building mode's place among an expedition's fixtures."""

from collections.abc import Sequence
from typing import Protocol

from vrgame.frame.commands import Command
from vrgame.frame.input import FrameInput
from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import NOBODY, Snapshot
from vrgame.frame.works import STILL, Works
from vrgame.maths.pose import Pose
from vrgame.maths.vector import Vec
from vrgame.modes.building.bench import Bench, Subject
from vrgame.modes.building.remote import Remote
from vrgame.modes.controls.devices import devices_in
from vrgame.modes.fixtures import Fixture, Fixtures, Here
from vrgame.modes.intent import Intent
from vrgame.present.gait import space_of
from vrgame.present.presenter import Overlay


class Rack(Fixture, Protocol):
    """The panels."""

    @property
    def subject(self) -> Subject | None:
        """What has been opened."""

    def open(self, subject: Subject, part: int = STILL) -> None: ...

    def glance(self, part: int) -> None:
        """For each frame: the part on which an empty pointer has rested, or `STILL`."""


class Building:
    stops: Sequence[Vec] = ()

    def __init__(self, bench: Bench, wanted: bool) -> None:
        """The tools are in hand whenever they are `wanted` and the player stands in a yard."""
        self.bench, self.wanted = bench, wanted
        self.panels: Rack | None = None
        self.guests: list[Fixture] = []
        """They work in any yard. The panels do only while the tools are in hand."""
        self.remote = Remote()
        self._in_yard = self._standing = False

    @property
    def attended(self) -> bool:
        return self._others.attended

    @property
    def frees_mouse(self) -> bool:
        return self._others.free_mouse

    @property
    def covers(self) -> bool:
        return self._others.cover

    def dismiss(self) -> bool:
        return self._others.dismiss()

    def notice(self, latest: Snapshot) -> None:
        assert latest.journey
        works, walker = latest.journey.works, latest.journey.walker
        self._in_yard = works is not None
        self._standing = bool(works and walker and walker.room == NOBODY and works.seat == STILL)
        self.bench.active = self.wanted and self._standing
        if works:
            self.bench.editor.notice(works)

    def read(self, frame: FrameInput, here: Here) -> tuple[Intent | None, FrameInput]:
        self.bench.advance(here.elapsed)
        if not self._in_yard:
            return None, frame
        self._place(here.moment)
        intents: list[Intent] = []
        frame = self._others.read(frame, here, intents)
        self.remote.read(devices_in(frame, here.controls.hand), self.bench.works.design)
        pulses = sum((each.pulses for each in intents), self.bench.take_pulses())
        sound = next((each.sound for each in intents if each.sound is not None), None)
        return Intent(pulses=pulses, sound=sound), frame

    def commands(self, latest: Snapshot) -> list[Command]:
        if not self._in_yard:
            return []
        others = self._others.commands(latest)
        return self.bench.editor.commands(latest.tick) + others + self.remote.commands(latest.tick)

    def draw(self, frame: FrameInput, here: Here) -> Overlay:
        if not self._in_yard:
            return Overlay()
        self._place(here.moment)
        return self._others.draw(frame, here)

    @property
    def _others(self) -> Fixtures:
        panels = [self.panels] if self.panels and self.bench.active else []
        return Fixtures([*panels, *self.guests] if self._in_yard else ())

    def _place(self, moment: Moment) -> None:
        level_from_yard = _level_from_yard(moment, self.bench.works)
        self.bench.seat_from_yard = moment.level_from_seat.inverse() @ level_from_yard


def _level_from_yard(moment: Moment, works: Works) -> Pose:
    if works.carrier != NOBODY:
        return space_of(moment.ships, works.carrier) @ works.floor_from_yard
    return (moment.sky or moment.snapshot.sky).level_from_body @ works.floor_from_yard
