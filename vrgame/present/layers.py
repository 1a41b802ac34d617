"""`Layer`: something that a presenter adds to a scene, besides ships and their effects."""

from typing import NamedTuple

from vrgame.frame.building import Markup
from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import Snapshot
from vrgame.frame.tracks import Tracks
from vrgame.maths.kernels import Table
from vrgame.maths.origin import FloatingOrigin
from vrgame.maths.pose import Pose
from vrgame.maths.vector import Vec


class Viewing(NamedTuple):
    """How a moment is being looked at."""

    before: Snapshot
    """The one before the moment's own."""
    origin: FloatingOrigin
    local_from_seat: Pose
    head: Vec
    """In that seat's space."""
    seated: bool
    flickers: bool
    markup: Markup


class Shown(NamedTuple):
    """Rows for the `Scene`'s tables of these names. They last until the layer is next asked."""

    instances: Table | None = None
    lights: Table | None = None
    sprites: Table | None = None
    built: Table | None = None
    tracks: Tracks | None = None


class Layer:
    most_rows = 0
    """Of instances."""

    def notice(self, snapshot: Snapshot) -> None:
        """Take in the snapshot of each tick, in order."""

    def shown(self, moment: Moment, viewing: Viewing) -> Shown | None:
        return None
