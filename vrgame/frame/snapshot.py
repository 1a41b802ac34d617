"""`Snapshot`: all that the rest of the game knows of the world at one tick.

Positions and velocities are in the level's frame.
"""

from dataclasses import dataclass, field
from enum import Enum, IntEnum
from functools import cached_property

import numpy as np
from msgspec import Struct

from vrgame.frame.commands import Bus, Duty
from vrgame.frame.journey import Journey
from vrgame.frame.sky import Sky
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.vector import Vec

TICK_RATE = 60
TICK = 1.0 / TICK_RATE

NOBODY = -1
"""The handle of no ship, and the index of no part."""
SLOTS = 1 << 20

SHIP = np.dtype(
    [
        ("handle", "i8"),  # generation * SLOTS + row, or NOBODY in an empty row
        ("kind", "i2"),  # indexes the level's `Fleet`
        ("side", "i2"),
        ("first_part", "i4"),  # its mounts' rows in `Snapshot.parts`; shared if none can change
        ("position", "f8", 3),
        ("velocity", "f8", 3),
        ("orientation", "f8", 4),
        ("spin", "f8", 3),  # rad/s about the ship's own axes
        ("target", "i8"),
        ("target_part", "i2"),  # among the target's own mounts, or NOBODY
        ("overheated", "i2"),
        ("heat", "f4"),  # of its guns, from 0 to 1
        ("hull", "f8"),  # points left
        ("shield", "f8"),
        ("boost", "f4"),  # reserve, from 0 to 1
        ("thrust", "f4", 3),  # share of full thrust along each of its axes; beyond 1 in a boost
        ("torque", "f4", 3),  # share of full torque about each
        ("aim", "f4", 3),  # where its guns point, in its own space
        ("group", "i4"),  # indexes `Snapshot.groups`
        ("number", "i4"),  # within its group, from 1
    ]
)
"""A battle's rows outgrow the processor's cache, so each is narrow, and most read at its start."""

PART = np.dtype(
    [
        ("health", "f8"),  # a mount that has health of its own is gone at 0
        ("yaw", "f8"),  # of a turret, left about the mount's +Y
        ("pitch", "f8"),  # up
    ]
)

BOLT = np.dtype(
    [
        ("position", "f8", 3),
        ("velocity", "f8", 3),
        ("age", "f8"),
        ("life", "f8"),  # the age at which it fades
        ("drift", "f4", 3),  # the share of `velocity` that came from the shooter
        ("damage", "f4"),
        ("side", "i4"),
        ("shooter", "i4"),
    ]
)


class Munition(IntEnum):
    MISSILE = 0
    TORPEDO = 1
    DECOY = 2


ORDNANCE = np.dtype(
    [
        ("what", "i8"),  # a `Munition`
        ("seed", "i8"),  # its own, for as long as it flies
        ("side", "i8"),
        ("shooter", "i8"),
        ("target", "i8"),  # the ship that it is homing on, or NOBODY
        ("position", "f8", 3),
        ("velocity", "f8", 3),
        ("age", "f8"),
    ]
)


class Happening(IntEnum):
    """What an event is, and what its `ship`, `other` and `size` mean."""

    SHOT = 0
    """`ship` fired from `part`; `size` is the bolt's damage."""
    SHIELD_HIT = 1
    """A bolt of `other`'s struck `ship`; `size` is the damage."""
    HULL_HIT = 2
    PART_LOST = 3
    """`other` shot `part` off `ship`; `size` is the part's radius."""
    DEATH = 4
    """`other` destroyed `ship`; `size` is its radius."""
    COLLISION = 5
    """`ship` and `other` touched; `size` is the closing speed."""
    ARRIVAL = 6
    """`ship` warped in; `size` is its radius."""
    DEPARTURE = 7
    LAUNCH = 8
    """`ship` let go of ordnance; `size` is its `Munition`."""
    BURST = 9
    """A warhead or shell of `ship`'s burst, or `other` shot it down; `size` is the radius."""


EVENT = np.dtype(
    [
        ("what", "i8"),
        ("tick", "i8"),
        ("seed", "i8"),
        ("ship", "i8"),
        ("other", "i8"),
        ("part", "i8"),
        ("kind", "i8"),  # this and the next three are `ship`'s, which may be gone
        ("side", "i8"),
        ("velocity", "f8", 3),
        ("orientation", "f8", 4),
        ("position", "f8", 3),
        ("normal", "f8", 3),  # of the surface struck, or the direction of a shot
        ("size", "f8"),
    ]
)


@shared
def row_of(ships: Table, handle: int) -> int:
    """The row of the ship that a handle names, or NOBODY if that ship is gone."""
    row = int(handle) % SLOTS
    return row if handle != NOBODY and ships[row]["handle"] == handle else NOBODY


@shared
def is_flak(burst: Row) -> bool:
    """Whether a `BURST` is a shell's, which comes from a turret; a warhead's names no part."""
    return bool(burst["part"] != NOBODY)


class Outcome(Enum):
    RUNNING = "running"
    WON = "won"
    LOST = "lost"


class Boundary(IntEnum):
    INSIDE = 0
    WARNED = 1
    TURNING_BACK = 2


class Touch(Struct, frozen=True, gc=False):
    """Where the player's hull lies against another, or against a rock."""

    ship: int
    position: Vec
    sliding: float
    """The speed of one surface over the other."""


class Player(Struct, frozen=True, gc=False):
    ship: int
    """A handle, which outlives the ship."""
    throttle: float | None = None
    """The share of cruising speed that is held, if any."""
    matching: bool = False
    drifting: bool = False
    boundary: Boundary = Boundary.INSIDE
    kills: int = 0
    warheads: int = 0
    decoys: int = 0
    lock: float = 0.0
    """On the target, from 0 to 1. A warhead launched at 1 homes."""
    bus: Bus = Bus.BALANCED
    duty: Duty = Duty.COVER_ME
    wingmen: int = 0
    touches: tuple[Touch, ...] = ()


class Goal(Struct, frozen=True, gc=False):
    """An objective that the player has been given."""

    text: str
    group: int
    protect: bool
    outcome: Outcome
    done: int
    total: int
    """Ships or parts to destroy; 0 where there is nothing to count."""


class Message(Struct, frozen=True, gc=False):
    """A line on the radio."""

    tick: int
    speaker: str
    text: str


@dataclass(frozen=True)
class Snapshot:
    tick: int
    ships: Table
    """`SHIP` rows. A ship keeps its row, and the table its length, for the whole level."""
    parts: Table
    bolts: Table
    """Only the live ones, in no lasting order."""
    events: Table
    """What happened in this tick."""
    groups: tuple[str, ...]
    """The title of each group."""
    player: Player
    goals: tuple[Goal, ...]
    message: Message | None
    """The latest."""
    outcome: Outcome
    verdict: str
    """Why the level was won or lost."""
    sky: Sky
    ordnance: Table = field(default_factory=lambda: np.zeros(0, ORDNANCE))
    """Only what is in flight, in no lasting order."""
    journey: Journey | None = None

    def own_events(self) -> list[tuple[Happening, int, int]]:
        """The `what`, `ship` and `other` of each event that the player's ship had a part in."""
        return self._own_events

    @cached_property
    def _own_events(self) -> list[tuple[Happening, int, int]]:
        me, events = self.player.ship, self.events
        ships, others = events["ship"].tolist(), events["other"].tolist()
        if me not in ships and me not in others:
            return []
        told = zip(events["what"].tolist(), ships, others, strict=True)
        return [(Happening(what), ship, other) for what, ship, other in told if me in (ship, other)]
