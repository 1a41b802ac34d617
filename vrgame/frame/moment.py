"""`Moment`: the world as it is shown, between two ticks."""

from dataclasses import dataclass

from vrgame.frame.snapshot import Snapshot
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose


@dataclass(frozen=True, slots=True)
class Moment:
    time: float
    """The display time, in the world's seconds: `snapshot.tick * TICK - lag`."""
    lag: float
    """How far the display time is behind `snapshot`, from 0 to one tick."""
    snapshot: Snapshot
    ships: Table
    """The snapshot's ships, blended to the display time, in the level's frame."""
    parts: Table
    """The snapshot's own."""
    viewer: int
    """The row of the ship in whose seat the viewer is, or NOBODY."""
    level_from_seat: Pose
