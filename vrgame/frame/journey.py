"""`Journey`: the part of a snapshot that only an expedition has."""

from msgspec import Struct

from vrgame.frame.afoot import Hatches, Walker
from vrgame.frame.discovery import Discovery
from vrgame.frame.landing import Landing
from vrgame.frame.navigation import Navigation
from vrgame.frame.racing import Racing
from vrgame.frame.works import Works


class Journey(Struct, frozen=True, gc=False):
    navigation: Navigation = Navigation()
    landing: Landing = Landing()
    walker: Walker | None = None
    """None in the seat."""
    hatches: Hatches = Hatches()
    discovery: Discovery = Discovery()
    works: Works | None = None
    """None unless the player is in a yard."""
    racing: Racing | None = None
    """None unless that yard has a race."""
