"""Taking the tremor out of a direction, and the blinks out of a gaze."""

import math
from collections import deque

from vrgame.maths.vector import Vec, angle_between, clamp, lerp, smoothstep, unit

_SETTLING = 0.15
"""Seconds in which a direction that only trembles closes on its mean."""
_TREMOR, _MOVEMENT = math.radians(1), math.radians(6)
"""Between these, a direction is followed ever more closely; past the second, at once."""
LONGEST_BLINK = 0.4
"""In seconds."""


class Steadied:
    def __init__(self) -> None:
        self.direction: Vec | None = None
        self.time = 0.0
        """Of the last sample."""

    def follow(self, direction: Vec, time: float) -> Vec:
        if last := self.direction:
            calm = math.exp(-max(time - self.time, 0.0) / _SETTLING)
            moving = smoothstep(_TREMOR, _MOVEMENT, angle_between(last, direction))
            direction = unit(lerp(direction, last, calm * (1 - moving)))
        self.direction, self.time = direction, time
        return direction


class Fixation:
    """Give it directions in the room, where eyes hold still while the head turns."""

    def __init__(self) -> None:
        self._steadied = Steadied()
        self._samples: deque[Vec] = deque(maxlen=3)

    def follow(self, seen: Vec | None, time: float) -> Vec | None:
        """Where the eyes rest, or None once they have been lost for longer than a blink."""
        steadied, samples = self._steadied, self._samples
        if not seen:
            samples.clear()
        else:
            samples.append(seen)
        if len(samples) == 3:
            # A closing or opening lid throws a sample wide, and the median passes it over.
            x, y, z = (clamp(a, min(b, c), max(b, c)) for a, b, c in zip(*samples, strict=True))
            return steadied.follow(unit((x, y, z)), time)
        if abs(time - steadied.time) > LONGEST_BLINK:
            steadied.direction = None
        return steadied.direction
