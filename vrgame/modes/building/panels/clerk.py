"""Reads and writes blueprints away from the frame.

A thread that runs Python for long would keep the frame waiting for the interpreter, so whatever is
large goes on to a process of its own.
"""

import sys
from collections import deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, ThreadPoolExecutor, wait
from multiprocessing import get_context
from pathlib import Path
from typing import Any, TypeVar

from vrgame.content.library import look_again
from vrgame.content.workshop import errands
from vrgame.content.workshop.blueprints import Blueprint, blueprints, read_blueprint
from vrgame.content.workshop.errands import Listed
from vrgame.errors import BadInputError

FEW_PARTS = 8
"""A thread may picture and write so many,"""
SHORT_FILE, SHORT_COVER = 128 << 10, 1 << 20
"""read a file of so many bytes, or the cover of one."""

Result = TypeVar("Result")
Fail = Callable[[str], object]


class Clerk:
    def __init__(self) -> None:
        self.listed: list[Listed] | None = None
        """The newest first, once they have been looked through."""
        self._thread = ThreadPoolExecutor(1, "blueprints")
        self._errands: deque[tuple[Future[Any], Callable[[Any], object], Fail]] = deque()
        self._covers: dict[tuple[Path, int, int], Listed] = {}

    def attend(self) -> bool:
        """In each frame: hand over an errand that is done, and say whether one was."""
        if not (self._errands and self._errands[0][0].done()):
            return False
        errand, then, fail = self._errands.popleft()
        try:
            result = errand.result()
        except (BadInputError, OSError, BrokenExecutor) as error:
            print(error, file=sys.stderr)
            fail(str(error))
        else:
            then(result)
        return True

    def finish(self) -> None:
        while self._errands:
            wait([self._errands[0][0]])
            self.attend()

    def look(self) -> None:
        self._send(self._list, lambda listed: setattr(self, "listed", listed), str)

    def read(self, path: Path, then: Callable[[Blueprint], object], fail: Fail) -> None:
        self._send(lambda: _run(path.stat().st_size > SHORT_FILE, read_blueprint, path), then, fail)

    def save(
        self, blueprint: Blueprint, over: Path | None, then: Callable[[Path], object], fail: Fail
    ) -> None:
        """With its picture, and as a new file unless it is to go `over` one."""
        large = len(blueprint.design.parts) > FEW_PARTS
        self._send(lambda: _run(large, errands.keep, blueprint, over), then, fail)
        self.look()

    def delete(self, path: Path, then: Callable[[None], object], fail: Fail) -> None:
        self._send(lambda: path.unlink(missing_ok=True), then, fail)
        self.look()

    def _send(
        self, job: Callable[[], Result], then: Callable[[Result], object], fail: Fail
    ) -> None:
        self._errands.append((self._thread.submit(job), then, fail))

    def _list(self) -> list[Listed]:
        look_again()
        known, self._covers = self._covers, {}
        for path in blueprints().values():
            state = path.stat() if path.exists() else None
            key = (path, state.st_mtime_ns, state.st_size) if state else (path, 0, 0)
            self._covers[key] = known.get(key) or _run(key[2] > SHORT_COVER, errands.listed, path)
        order = sorted(self._covers, key=lambda key: -key[1] * self._covers[key].is_own)
        return [self._covers[key] for key in order]


def _run(large: bool, job: Callable[..., Result], *arguments: object) -> Result:
    if not large:
        return job(*arguments)
    with ProcessPoolExecutor(1, get_context("spawn"), errands.make_way) as process:
        return process.submit(job, *arguments).result()
