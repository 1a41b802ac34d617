"""Blends the last two snapshots to the display time."""

import numpy as np

from vrgame.content.fleet import Tables
from vrgame.content.parts import Role
from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import NOBODY, row_of
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import Quat, blend, quat
from vrgame.maths.vector import Vec, lerp, store, vec

__all__ = ["BlendedShips", "Moment", "blend_turret", "motion_of"]

WRAPPED = 1.0
"""Radians. A turret whose yaw changes by more in a tick has passed its back or its zenith."""


class BlendedShips:
    """A table of ships that is kept from frame to frame, so that a rock's row needs few writes."""

    def __init__(self, fleet: Tables, first: Table, anchored: bool = True) -> None:
        """Rocks are not `anchored` in a level whose frame can leave them behind."""
        self._ships = first.copy()
        strewn = (fleet.kinds["role"][first["kind"]] == Role.ROCK) & (first["handle"] != NOBODY)
        self.rocks = int(np.logical_and.accumulate(strewn[::-1]).sum()) if anchored else 0
        """How many rows at the end hold the rocks that the level began with."""

    def between(self, before: Table, after: Table, share: float) -> Table:
        """The ships of `after`, posed `share` of the way from `before`, until the next call."""
        _blend(before, after, share, self._ships, self.rocks)
        return self._ships


@direct_kernel
def motion_of(ships: Table, handle: int) -> tuple[int, Vec, Quat, Vec]:
    """A ship's row and, unless that is NOBODY, its position, orientation and velocity."""
    row = row_of(ships, handle)
    ship = ships[max(row, 0)]
    return row, vec(ship["position"]), quat(ship["orientation"]), vec(ship["velocity"])


@shared
def blend_turret(before: Row, after: Row, share: float) -> tuple[float, float]:
    """Its pitch and yaw. Only the few turrets that are near enough to see are blended."""
    swing, rise = after["yaw"] - before["yaw"], after["pitch"] - before["pitch"]
    behind = 0.0 if abs(swing) > WRAPPED else 1.0 - share
    return after["pitch"] - behind * rise, after["yaw"] - behind * swing


@direct_kernel
def _blend(before: Table, after: Table, share: float, ships: Table, rocks: int) -> None:
    for row in range(len(ships) - rocks):
        old, new = before[row], after[row]
        ships[row] = new
        if new["handle"] != NOBODY and new["handle"] == old["handle"]:
            store(ships[row]["position"], lerp(vec(old["position"]), vec(new["position"]), share))
            _turn(ships[row], old, new, share)
    # A rock tumbles on the spot until it is worn away.
    for row in range(len(ships) - rocks, len(ships)):
        rock, new = ships[row], after[row]
        rock["handle"], rock["hull"] = new["handle"], new["hull"]
        _turn(rock, before[row], new, share)


@shared
def _turn(ship: Row, old: Row, new: Row, share: float) -> None:
    store(ship["orientation"], blend(quat(old["orientation"]), quat(new["orientation"]), share))
