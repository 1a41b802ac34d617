"""`Soundscape`: what there is to hear in one frame. It knows no rule of the game."""

from enum import IntEnum

import numpy as np
from msgspec import Struct

from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.vector import Vec


class Sound(IntEnum):
    OWN_GUN = 0
    FRIENDLY_GUN = 1
    ENEMY_GUN = 2
    TURRET = 3
    HIT_TICK = 4
    KILL = 5
    SHIELD_HIT = 6
    HULL_HIT = 7
    SMALL_EXPLOSION = 8
    LARGE_EXPLOSION = 9
    COLLISION = 10
    ARRIVAL = 11
    DEPARTURE = 12
    ENGINE = 13
    BOOST = 14
    JETS = 15
    CABIN = 16
    SMALL_SHIP = 17
    LARGE_SHIP = 18
    OVERHEAT = 19
    SHIELD_DOWN = 20
    BOUNDARY = 21
    TARGET_LOCK = 22
    RADIO = 23
    MENU_HOVER = 24
    MENU_CLICK = 25
    LAUNCH = 26
    DECOY = 27
    FLAK = 28
    HEAVY_GUN = 29
    LOCKING = 30
    LOCKED = 31
    INCOMING = 32
    POWER_SHIFT = 33
    ORDER = 34

    @property
    def recipe(self) -> str:
        return self.name.lower().replace("_", "-")


class Anchor(IntEnum):
    SPACE = 0
    """Out in the level: its position is local, and it is fainter the farther it is."""
    CABIN = 1
    """Carried with the pilot: its position is in the seat's space."""
    MENU = 2
    """As `CABIN`, but heard while the flight is paused."""


ONCE = -1
"""The holder of a cue that plays through once."""

CUE = np.dtype(
    [
        ("sound", "i8"),
        ("anchor", "i8"),
        ("holder", "i8"),  # a ship's handle: the sound loops while each frame repeats the cue
        ("position", "f8", 3),
        ("velocity", "f8", 3),
        ("gain", "f8"),
        ("pitch", "f8"),
    ]
)


class Flight(Struct, frozen=True):
    """What is heard from a seat. "Local" space is the `Scene`'s."""

    cues: Table
    origin: Vec
    """Where local space's origin is in the level's frame. It jumps in a rebase."""
    local_from_seat: Pose
    velocity: Vec


class Soundscape(Struct, frozen=True):
    flight: Flight | None = None
    """None fades out all but the menu, as in a pause."""
    menu: Sound | None = None
    volume: float = 1.0
