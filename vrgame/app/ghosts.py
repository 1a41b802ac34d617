"""The player's best lap of one track, in a file of its own under `ghosts`."""

import re
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count

from vrgame import folders
from vrgame.content.language import marked as _
from vrgame.content.racing.course import Course
from vrgame.errors import BadInputError
from vrgame.replay.ghosts import Ghost, read_ghost, write_ghost

LONGEST_NAME, DIGITS = 48, 12
UNREAD = _("The ghost cannot be read. Its file is kept.")
UNWRITTEN = _("The ghost was not saved.")


class GhostFile:
    def __init__(self, level: str, course: Course) -> None:
        """A track that has changed has another file."""
        name = "-".join(re.findall(r"[^\W_]+", level))[:LONGEST_NAME] or "track"
        self.path = folders.home() / "ghosts" / f"{name}-{course.digest[:DIGITS]}.ghost"
        self._course, self._thread = course, ThreadPoolExecutor(1)
        self.fault = ""
        """To be told to the player, and then cleared."""

    def load(self) -> Ghost | None:
        try:
            return self._read()
        except BadInputError as error:
            print(error, file=sys.stderr)
            self.fault = UNREAD
            return None

    def keep(self, ghost: Ghost) -> None:
        """Another thread writes it, unless the file has a faster one."""
        self._thread.submit(self._write, ghost)

    def finish(self) -> None:
        self._thread.submit(int).result()

    def _read(self) -> Ghost | None:
        try:
            if not self.path.exists():
                return None
        except OSError as error:
            raise BadInputError(f"{self.path}: {error.strerror}") from None
        return read_ghost(self.path, self._course.digest, len(self._course.gates))

    def _write(self, ghost: Ghost) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # Another game may have set a faster lap since this one began.
            if not (kept := self._read_or_set_aside()) or ghost.splits[-1] < kept.splits[-1]:
                write_ghost(self.path, self._course.digest, ghost)
        except (OSError, BadInputError) as error:
            print(f"The ghost was not saved: {error}", file=sys.stderr)
            self.fault = UNWRITTEN

    def _read_or_set_aside(self) -> Ghost | None:
        try:
            return self._read()
        except BadInputError:
            names = (self.path.with_suffix(f".unread-{number}") for number in count(1))
            self.path.rename(next(name for name in names if not name.exists()))
            return None
