"""How long the words of a line stay up."""

from vrgame.content.language import tr
from vrgame.content.speech.topics import WARNINGS
from vrgame.frame.speech import NO_CAPTIONS, Captions, Line

READING_SPEED = 14.0
"""Characters a second."""
NOTICING, GLANCE = 3.0, 0.7
"""The seconds that are added for a level's line, and for any other."""


class Captioner:
    def __init__(self) -> None:
        self._radio: Line | None = None
        self._warning: Line | None = None
        self._radio_until = self._warning_until = 0.0

    def show(self, line: Line, start: float, end: float) -> None:
        letters = len(tr(line.text))
        reading = letters / READING_SPEED + (NOTICING if line.topic is None else GLANCE)
        if line.topic in WARNINGS:
            self._warning, self._warning_until = line, max(start + reading, end)
        else:
            self._radio, self._radio_until = line, max(start + reading, end)

    def shown(self, now: float, wanted: bool) -> Captions:
        """A line that has no recording shows even if captions are not `wanted`."""
        radio = _unless_heard(self._radio, wanted) if now < self._radio_until else None
        warning = _unless_heard(self._warning, wanted) if now < self._warning_until else None
        return Captions(radio, warning) if radio or warning else NO_CAPTIONS


def _unless_heard(line: Line | None, wanted: bool) -> Line | None:
    return line if line and (wanted or line.samples is None) else None
