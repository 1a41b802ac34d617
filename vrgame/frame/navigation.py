"""`Navigation`: how the player's ship is travelling among the worlds."""

from enum import IntEnum

from msgspec import Struct

from vrgame.frame.commands import Destination
from vrgame.maths.vector import ZERO, Vec


class Regime(IntEnum):
    """How the level's frame moves."""

    ORBIT = 0
    """It falls freely round the near body."""
    WARP = 1
    ENTRY = 2
    """Through air, or down to a world that has none, too fast for the thrusters alone."""
    SURFACE = 3
    """With the ground, and +Y is up. Things fall."""


class Stage(IntEnum):
    """What the autopilot is doing."""

    IDLE = 0
    DEPART = 1
    """On its thrusters, until it is clear of the ground and of other ships."""
    CRUISE = 2
    APPROACH = 3
    """Straight in: down through an entry, to the rings, or to the carrier's bow."""
    SETTLE = 4
    """On its thrusters, onto the ground or into the hangar."""


class Navigation(Struct, frozen=True, gc=False):
    regime: Regime = Regime.ORBIT
    velocity: Vec = ZERO
    """Of the ship past the near body (its ground, in an entry or below), along the level's axes."""
    altitude: float = 0.0
    """Above the ground below."""
    warp: float = 0.0
    """How far the drive has spun up, from 0 to 1."""
    air: float = 0.0
    """Its density round the ship, in kg/m³."""
    heat: float = 0.0
    """Of an entry, from 0 to 1."""
    rate: int = 1
    """How many times faster the date runs."""
    destination: Destination | None = None
    distance: float = 0.0
    """To the destination's surface, or to the place on it or in orbit that is meant."""
    seconds_left: float = 0.0
    """About how long the autopilot needs to get there."""
    engaged: bool = False
    """The ship flies itself to the destination."""
    notice: str = ""
    """A `Phrase`, for a few seconds: why an order was refused, or what was reached."""
    throttle: float = 1.0
    """Of the warp drive, from 0 to 1."""
    stage: Stage = Stage.IDLE
