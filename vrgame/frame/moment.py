"""`Moment`: the world as it is shown, between two ticks."""

from msgspec import Struct

from vrgame.frame.sky import Sky
from vrgame.frame.snapshot import Snapshot
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose


class Moment(Struct, frozen=True):
    time: float
    """The display time, in the world's seconds: `snapshot.tick * TICK - lag`."""
    lag: float
    """How far the display time is behind `snapshot`, from 0 to one tick."""
    snapshot: Snapshot
    ships: Table
    """The snapshot's ships, blended to the display time, in the level's frame.

    The next moment writes over them.
    """
    parts: Table
    """The snapshot's own."""
    viewer: int
    """The row of the ship in whose seat the viewer is, or NOBODY."""
    level_from_seat: Pose
    rocks: int = 0
    """So many rows at the end of `ships` hold only rocks, which a search for craft can skip."""
    level_from_ship: Pose = Pose()
    """The player's, or its wreck."""
    afoot: bool = False
    """The viewer has left the pilot's seat, and `level_from_seat` goes with them."""
    sky: Sky | None = None
    """The snapshot's, blended to the display time."""

    @property
    def seat_from_ship(self) -> Pose:
        return self.level_from_seat.inverse() @ self.level_from_ship

    @property
    def craft(self) -> Table:
        """`ships` without those rows. A rock's handle means nothing in it."""
        return self.ships[: len(self.ships) - self.rocks]
