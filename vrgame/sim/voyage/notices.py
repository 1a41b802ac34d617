"""What the navigator tells the pilot, and the line that holds it for a few seconds."""

import numpy as np

from vrgame.content.phrase import Phrase
from vrgame.content.system import System
from vrgame.frame.snapshot import TICK_RATE

SHOWN_TICKS = 5 * TICK_RATE
LONGEST = 120
"""Bytes of English."""

GROUNDED = Phrase("Lift off first")
IN_HANGAR = Phrase("Leave the hangar first")
OPEN = Phrase("Shut the ramp and the airlock first")
OUTSIDE = Phrase("Come aboard first")
NEAR_SHIP = Phrase("Too near another ship")
NEAR_STAR = Phrase("Too near the star")
ENTERING = Phrase("Not during an entry")
NO_ENGINES = Phrase("The engines are out")
NO_COURSE = Phrase("No course is plotted")
NO_SUCH_PLACE = Phrase("There is no such place")
NO_GROUND = Phrase("No ground to land on: {body}")
NO_SITE = Phrase("Found nowhere to set down")
NO_RINGS = Phrase("No rings: {body}")
NO_CARRIER = Phrase("No carrier to dock with")
CANCELLED = Phrase("Autopilot off")
IN_ORBIT = Phrase("In orbit: {body}")
OVER_RINGS = Phrase("Over the rings: {body}")
LANDED = Phrase("Landed: {body}")
DOCKED = Phrase("Docked")
ARRIVALS = IN_ORBIT, OVER_RINGS, LANDED, DOCKED
_NAMING = NO_GROUND, NO_RINGS, IN_ORBIT, OVER_RINGS, LANDED

NOTICE = np.dtype([("until", "i8"), ("body", "i8"), ("text", "u1", LONGEST)])


class Notices:
    def __init__(self, system: System) -> None:
        self.table = np.zeros(1, NOTICE)
        self._system, self._row = system, self.table[0]
        self._until, self._text = 0, ""

    def post(self, text: Phrase, tick: int, body: int) -> None:
        """`body` is for a text that names one."""
        letters = text.template.encode()[:LONGEST].ljust(LONGEST, b"\0")
        self._row["until"], self._row["body"] = tick + SHOWN_TICKS, body if text in _NAMING else 0
        self._row["text"] = np.frombuffer(letters, np.uint8)
        self.restored()

    def clear(self) -> None:
        self._row["until"] = self._until = 0

    def restored(self) -> None:
        text = Phrase(self._row["text"].tobytes().rstrip(b"\0").decode(errors="ignore"))
        if text in _NAMING:
            text = text.filled(body=self._system.bodies[self._row["body"]].title)
        self._until, self._text = int(self._row["until"]), text

    def at(self, tick: int) -> str:
        return self._text if tick < self._until else ""
