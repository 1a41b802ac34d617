"""The ways in which a script goes wrong."""

import re
from enum import StrEnum

from vrgame.content.phrase import Phrase

_PLACE = re.compile(r"^(?:game:\d+: )*(?:script:(\d+): )?(?:(?:game|script):\d+: )*")


class Cause(StrEnum):
    LOOP = "loop"
    MEMORY = "memory"
    FLOOD = "flood"
    ERROR = "error"


_WORDS = {
    Cause.LOOP: Phrase("it ran for too long"),
    Cause.MEMORY: Phrase("it used too much memory"),
    Cause.FLOOD: Phrase("it asked too much of the game"),
}


class MistakeError(Exception):
    """A script has misused a function. It gets a Lua error, which it may catch."""


class FloodError(Exception):
    """A script has asked for more than its allowance."""


class StoppedError(Exception):
    """A script runs no more."""

    def __init__(self, cause: Cause, detail: str = "", line: int = 0) -> None:
        place = _PLACE.match(detail)
        assert place
        self.cause, self.line = cause, int((place[1] or "0")[:9]) or max(line, 1)
        self.why: str = _WORDS.get(cause) or printable(detail[place.end() :])[:200]
        super().__init__(self.why)


def printable(text: str) -> str:
    return "".join(each if each.isprintable() else " " for each in text)
