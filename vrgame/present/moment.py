"""Blends the last two snapshots to the display time."""

import numpy as np

from vrgame.frame.moment import Moment
from vrgame.frame.sky import Sky
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.kernels import Row, Table, kernel, shared
from vrgame.maths.quaternion import blend, quat
from vrgame.maths.vector import lerp, store, vec

__all__ = ["Moment", "blend_ships", "blend_sky", "blend_turret"]

WRAPPED = 1.0
"""Radians. A turret whose yaw changes by more in a tick has passed its back or its zenith."""


def blend_ships(before: Table, after: Table, share: float) -> Table:
    """The ships of `after`, posed `share` of the way from `before`."""
    ships = np.empty(len(after), after.dtype)
    _blend(before, after, share, ships)
    return ships


def blend_sky(before: Sky, after: Sky, share: float) -> Sky:
    return Sky(
        lerp(before.sun, after.sun, share),
        blend(before.level_from_stars, after.level_from_stars, share),
        before.level_from_body.towards(after.level_from_body, share),
    )


@shared
def blend_turret(before: Row, after: Row, share: float) -> tuple[float, float]:
    """Its pitch and yaw. Only the few turrets that are near enough to see are blended."""
    swing, rise = after["yaw"] - before["yaw"], after["pitch"] - before["pitch"]
    behind = 0.0 if abs(swing) > WRAPPED else 1.0 - share
    return after["pitch"] - behind * rise, after["yaw"] - behind * swing


@kernel
def _blend(before: Table, after: Table, share: float, ships: Table) -> None:
    for row in range(len(ships)):
        old, new = before[row], after[row]
        ships[row] = new
        if new["handle"] != NOBODY and new["handle"] == old["handle"]:
            store(ships[row]["position"], lerp(vec(old["position"]), vec(new["position"]), share))
            turn = blend(quat(old["orientation"]), quat(new["orientation"]), share)
            store(ships[row]["orientation"], turn)
