"""Turning on foot: by the mouse and a stick, in snaps for a tracked head unless it asks not."""

import math

from vrgame.content.settings import Controls, Turning
from vrgame.maths.vector import clamp

RADIANS_A_COUNT = math.radians(0.09)
RATE, TRACKED_RATE, NODDING = math.radians(170), math.radians(110), math.radians(110)
"""Radians a second, with a stick at its end."""
FLICK, RETURNED = 0.55, 0.2
REPEAT = 0.45
"""Seconds between the snaps of a stick that is held over."""
SNAPS = {Turning.SNAP_30: math.radians(30), Turning.SNAP_45: math.radians(45)}


class Turner:
    def __init__(self) -> None:
        self._held: float | None = None
        self._owed = 0.0

    def turn(
        self,
        stick: tuple[float, float],
        mouse: tuple[float, float],
        tracked: bool,
        controls: Controls,
        seconds: float,
    ) -> tuple[float, float]:
        """Radians to the left and up. `stick` is right and up, and `mouse` right and down."""
        gain = RADIANS_A_COUNT * controls.mouse_sensitivity
        across, up = clamp(stick[0], -1.0, 1.0), clamp(stick[1], -1.0, 1.0)
        if not tracked:
            nod = up * NODDING * seconds - mouse[1] * gain
            return -across * RATE * seconds - mouse[
                0
            ] * gain, -nod if controls.invert_pitch else nod
        if not (snap := SNAPS.get(controls.turning)):
            return -across * TRACKED_RATE * seconds - mouse[0] * gain, 0.0
        self._owed += mouse[0] * gain
        snaps = math.trunc(self._owed / snap)
        self._owed -= snaps * snap
        return -snap * (snaps + self._flicks(across, seconds)), 0.0

    def _flicks(self, across: float, seconds: float) -> float:
        if abs(across) < RETURNED:
            self._held = None
        elif abs(across) > FLICK:
            if self._held is None or self._held > REPEAT:
                self._held = 0.0
                return math.copysign(1.0, across)
            self._held += seconds
        return 0.0
