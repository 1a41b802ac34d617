"""`Racing`: how the level's race stands, as a snapshot shows it. Times are seconds."""

import math
from enum import IntEnum

from msgspec import Struct

from vrgame.maths.pose import Pose

START_LIGHTS = 3

Splits = tuple[float, ...]
"""A lap's time at each gate after the start. The last of a whole lap is the lap's own."""


class Stage(IntEnum):
    FREE = 0
    """No lap is under way. Crossing the line starts one."""
    COUNTDOWN = 1
    LAP = 2


class Foul(IntEnum):
    """Why a lap was void."""

    NONE = 0
    EDITED = 1
    CARRIED = 2
    FLOWN = 3
    SWAPPED = 4
    """The player took another rover."""
    FALSE_START = 5
    ABANDONED = 6


class Astray(IntEnum):
    NO = 0
    WRONG_WAY = 1
    MISSED = 2


class Racing(Struct, frozen=True):
    gates: tuple[Pose, ...]
    """On the ground, in the yard, each driven through along its -Z. The first is the line."""
    stage: Stage = Stage.FREE
    gate: int = 0
    """The next."""
    clock: float = 0.0
    """Of this lap. In the countdown it rises to 0."""
    splits: Splits = ()
    times: tuple[float, ...] = ()
    """Of the latest laps since the last countdown."""
    laps: int = 0
    """How many there have been since then."""
    last: Splits = ()
    best: Splits = ()
    seat: int = -1
    """Of the rover whose lap it is."""
    astray: Astray = Astray.NO
    foul: Foul = Foul.NONE
    """Until the next lap starts."""

    @property
    def seconds_to_go(self) -> int:
        return math.ceil(round(-self.clock, 6))

    @property
    def lights(self) -> int:
        """How many start lights are red. One more comes on each second."""
        if self.stage is not Stage.COUNTDOWN:
            return 0
        return max(START_LIGHTS + 1 - self.seconds_to_go, 0)
