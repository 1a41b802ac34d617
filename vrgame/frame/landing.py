"""`Landing`: the player's gear, and what it stands on."""

from msgspec import Struct

from vrgame.content.footing import Footing


class Landing(Struct, frozen=True, gc=False):
    gear: float = 0.0
    """From 0, stowed, to 1, down."""
    legs: tuple[float, ...] = ()
    """How many metres each is pressed in, in the order of the ship's parts."""
    resting: bool = False
    """It stands still on its gear."""
    carrier: int = -1
    """The handle of the ship in whose hangar it is, or NOBODY."""
    footing: Footing = Footing.ROCK
    touchdown: float = 0.0
    """The speed at which a leg met the ground in this tick."""
