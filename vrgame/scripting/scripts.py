"""`Scripts`: all that run in a level. They hear of each tick, and give commands for the next."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from vrgame.content.language import language, tr
from vrgame.content.mods import MAIN, find_mod, read_script
from vrgame.content.phrase import Phrase
from vrgame.errors import BadInputError
from vrgame.frame.commands import Command
from vrgame.frame.guidance import Guidance, Praise
from vrgame.frame.snapshot import TICK_RATE, Snapshot
from vrgame.scripting.events import Events
from vrgame.scripting.pupil import Pupil
from vrgame.scripting.script import Script
from vrgame.scripting.venue import Venue
from vrgame.ui.page import Page

DESCRIBING_TICKS = 6
"""Panels are described again at most this often, unless one is used."""
SAID_TICKS, FAULT_TICKS = 5 * TICK_RATE, 12 * TICK_RATE


class Remark(NamedTuple):
    text: str
    is_fault: bool
    until: int


class Scripts:
    def __init__(self, venue: Venue) -> None:
        self.venue = venue
        self.running: dict[str, Script] = {}
        self.faults: dict[str, str] = {}
        """Why each that has been stopped was, as a `Phrase`."""
        self._pupil = Pupil(venue)
        self._mods: set[str] = set()
        self._places: dict[str, str] = {}
        if venue.editor and venue.works:
            venue.editor.notice(venue.works)
        self._events, self._shown = Events(venue), self._showing()
        self._commands: list[Command] = []
        self._remark = Remark("", False, 0)
        loaded = venue.loaded
        if script := loaded.level.script:
            place = loaded.path.parent / script if loaded.path else script
            self.start(Path(script).name, loaded.level.source, str(place))

    @property
    def pages(self) -> dict[str, Page]:
        each = self.running.items()
        return {f"{name}/{own}": page for name, one in each for own, page in one.pages.items()}

    @property
    def remark(self) -> Remark | None:
        return self._remark if self.venue.latest.tick < self._remark.until else None

    @property
    def guidance(self) -> Guidance | None:
        """That of the first script that shows any. A level's own starts before the mods."""
        return next(filter(None, (each.desk.guidance for each in self.running.values())), None)

    @property
    def praise(self) -> Praise | None:
        given = filter(None, (each.desk.praise for each in self.running.values()))
        return max(given, key=lambda each: each.tick, default=None)

    def switch(self, mods: Iterable[str]) -> None:
        """These mods and no others. One that is switched off and on is read again."""
        was, self._mods = self._mods, set(mods)
        for name in was - self._mods:
            self.running.pop(name, None)
            self.faults.pop(name, None)
        for name in sorted(self._mods - was):
            try:
                path = find_mod(name)
                self.start(name, read_script(path), str(path))
            except BadInputError as error:
                why = Phrase("{mod} cannot start: {why}")
                why = why.filled(mod=name, why=str(error).rpartition(f"{MAIN}: ")[2])
                self._tell(name, why, str(error))

    def start(self, name: str, source: str, place: str) -> None:
        """Any script. `place` says where it is from, for its faults."""
        self.running[name], self._places[name] = Script(name, source, self.venue), place
        self.collect()

    def followed(self) -> list[Command] | None:
        """What the autopilot does about the guidance in the next tick, if it can do anything."""
        return self._pupil.commands(guidance) if (guidance := self.guidance) else None

    def commands(self) -> list[Command]:
        """For the next tick."""
        self.collect()
        commands, self._commands, editor = self._commands, [], self.venue.editor
        return [*(editor.commands(self.venue.latest.tick) if editor else ()), *commands]

    def notice(self, latest: Snapshot) -> None:
        venue = self.venue
        venue.latest = latest
        if venue.editor and venue.works:
            venue.editor.notice(venue.works)
        happened = self._events.since()
        for script in self.running.values():
            script.tick(happened)
        if latest.tick % DESCRIBING_TICKS == 0:
            before, self._shown = self._shown, self._showing()
            for script in self.running.values():
                script.describe(before != self._shown)
        self.collect()

    def collect(self) -> None:
        """What each has asked for or said, and whether it has been stopped."""
        tick = self.venue.latest.tick
        for name, script in list(self.running.items()):
            desk, standing = script.desk, self.remark
            self._commands += desk.commands
            if desk.said and not (standing and standing.is_fault):
                self._remark = Remark(desk.said[-1], False, tick + SAID_TICKS)
            desk.commands, desk.said = [], []
            if fault := script.fault:
                del self.running[name]
                told = Phrase("{mod} was stopped at line {line}: {why}")
                told = told.filled(mod=name, line=fault.line, why=fault.why)
                place = f"{self._places[name]}:{fault.line}"
                self._tell(name, told, f"{place}: {name} was stopped: {fault.why}")

    def _showing(self) -> object:
        editor = self.venue.editor
        return editor and editor.revision, self.venue.can_build, language()

    def _tell(self, name: str, why: str, line: str) -> None:
        print(line, file=sys.stderr)
        self.faults[name] = why
        self._remark = Remark(tr(why), True, self.venue.latest.tick + FAULT_TICKS)
