"""The player's saves: a folder for each expedition, and in it a file for each save.

Files are numbered in the order of their making, across all the folders, so no clock is trusted.
A new save never takes an older one's place.
"""

import re
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from vrgame import folders
from vrgame.app.plan import Pilot
from vrgame.app.session import Session
from vrgame.errors import BadInputError
from vrgame.frame.snapshot import TICK_RATE, Outcome
from vrgame.replay.kits import KeptKit
from vrgame.replay.saves import SAVE, Facing, pack

INTERVAL = 120 * TICK_RATE
"""Ticks between autosaves. Meeting an objective or finding a world brings one sooner."""
SOONEST = 5 * TICK_RATE
AUTOSAVES = 5
"""So many are kept of each expedition. The player's own are never deleted."""

_NAME = re.compile(r"([0-9]{1,9})(-auto)?\.save")


class Entry(NamedTuple):
    number: int
    path: Path
    automatic: bool


class Saves:
    def __init__(self) -> None:
        self._root = folders.home() / "saves"
        self._thread = ThreadPoolExecutor(1)
        self._writing: Future[None] | None = None
        self._session: Session | None = None
        self._last: Path | None = None
        """The save that the session came from, or else the latest that it made."""
        self._tick, self._feats = 0, 0
        self.fault = ""
        """Why the latest save was not written."""
        self._failing = False

    def entries(self) -> list[Entry]:
        """The newest first."""
        self.finish()
        return self._entries()

    def follow(
        self,
        session: Session,
        origin: Path | None = None,
        facing: Callable[[], Facing | None] = lambda: None,
        kit: Callable[[], KeptKit | None] = lambda: None,
    ) -> None:
        """The session before it is saved as it was left."""
        self.leave()
        self.finish()
        keeps = session.plan.pilot is Pilot.HUMAN and session.world.expedition
        self._session, self._last = session if keeps else None, origin
        self._facing, self._kit = facing, kit
        self._tick, self._feats, self.fault = session.latest.tick, _feats(session), ""

    @property
    def last(self) -> Path | None:
        """For `follow`, to come back to this session as the same expedition."""
        self.finish()
        return self._last

    @property
    def possible(self) -> bool:
        session = self._session
        if not (session and session.world.player_flies):
            return False
        return session.latest.outcome is not Outcome.LOST

    def watch(self) -> None:
        """Each frame of flight."""
        session = self._session
        if session and (waited := session.latest.tick - self._tick) >= SOONEST:  # noqa: SIM102
            if waited >= INTERVAL or _feats(session) != self._feats:
                self.save(automatic=True)

    def has_begun_to_fail(self) -> bool:
        """True once, until a save has been written again."""
        failed, self._failing = self._failing, bool(self.fault)
        return self._failing and not failed

    def save(self, automatic: bool = False) -> None:
        """The file is written by another thread: `finish` waits for it."""
        if self._session and self.possible:
            session = self._session
            self._tick, self._feats = session.latest.tick, _feats(session)
            beside = self._facing(), self._kit()
            packed = pack(session.world, session.loaded, int(time.time()), *beside)
            self._writing = self._thread.submit(self._write, packed, automatic)

    def finish(self) -> bool:
        """Whether the latest save is on the disk."""
        wait([self._writing] if self._writing else [])
        return not self.fault

    def leave(self) -> bool:
        """Save whatever has happened since the latest save. False if that would be lost."""
        if not (self._session and self.possible):
            return True
        if self._session.latest.tick > self._tick or not self.finish():
            self.save(automatic=True)
        return self.finish()

    def _write(self, packed: bytes, automatic: bool) -> None:
        try:
            with self._claim() as number:
                own = self._own()
                folder = own[0].path.parent if own else self._root / f"{number:06}"
                path = folder / f"{number:06}{'-auto' * automatic}.save"
                folder.mkdir(exist_ok=True)
                SAVE.write(path, packed)
        except (OSError, BadInputError) as error:
            self.fault = str(error)
            print(f"The game was not saved: {error}", file=sys.stderr)
            return
        self._last, self.fault = path, ""
        for stale in [each for each in own if each.automatic][AUTOSAVES - automatic :]:
            with suppress(OSError):
                stale.path.unlink()

    @contextmanager
    def _claim(self) -> Iterator[int]:
        """The next number. Another game that is saving at the same moment takes a later one."""
        self._root.mkdir(parents=True, exist_ok=True)
        for number in count(self._highest() + 1):
            claim = self._root / f".{number:06}.claim"
            try:
                claim.touch(exist_ok=False)
            except FileExistsError:
                continue
            try:
                if number > self._highest():
                    yield number
                    return
            finally:
                claim.unlink(missing_ok=True)

    def _highest(self) -> int:
        return max((each.number for each in self._entries()), default=0)

    def _own(self) -> list[Entry]:
        """Going on from an older save is a new expedition, so it never pushes out newer saves."""
        folder = self._last and self._last.parent
        own = [each for each in self._entries() if each.path.parent == folder]
        return own if own and own[0].path == self._last else []

    def _entries(self) -> list[Entry]:
        found = ((path, _NAME.fullmatch(path.name.lower())) for path in self._root.glob("*/*"))
        return sorted((Entry(int(m[1]), path, bool(m[2])) for path, m in found if m), reverse=True)


def _feats(session: Session) -> int:
    journey = session.latest.journey
    found = len(journey.discovery.bodies) if journey else 0
    return found + len(session.world.script.progress.finished)
