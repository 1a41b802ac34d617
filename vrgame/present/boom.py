"""A flat screen's cameras outside the ship. Each stands in for the seat, instruments and all."""

import math

from msgspec import structs

from vrgame.content.camera import RIGS, Camera
from vrgame.content.fleet import Fleet, Tables
from vrgame.content.hulls import sweep
from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, blend, multiply, rotate
from vrgame.maths.vector import ZERO, Vec, along, length, scale, vec

WIDEST_LAG = math.radians(14)
"""So that the way ahead stays between the instruments."""
EXTENDING = 0.35
"""The time constant of its length. It shortens at once for a hull."""
OVERLOOKING, LEAST_RADIUS = 2.25, 3.0
"""A tall or a tiny ship counts as larger, or it would hide the way ahead."""
CLEARANCE = 1.0
"""Metres that it keeps from other hulls."""


class Boom:
    def __init__(self, fleet: Fleet, first: Moment) -> None:
        self._tables = fleet.tables
        kind = fleet.tables.kinds[first.ships[first.viewer]["kind"]]
        top = float(kind["middle"][1] + kind["half"][1])
        self._radius = max(float(kind["radius"]), OVERLOOKING * top, LEAST_RADIUS)
        self._cruise = max(float(kind["cruise"]), 1.0)
        self._seat = vec(fleet.tables.mounts[kind["first_mount"] + kind["seat"]]["position"])
        self._turn, self._reach, self._time = first.level_from_seat.orientation, 1.0, -math.inf
        _clear_share(self._tables, first.ships, first.parts, first.viewer, ZERO, self._seat)

    def shown(self, moment: Moment, camera: Camera, look: Quat) -> Moment:
        """`moment` with the camera for its seat. `look` swings it round the ship."""
        rig, seat = RIGS[camera], moment.level_from_seat
        middle = seat.apply(scale(self._seat, -1.0))
        seconds, self._time = max(moment.time - self._time, 0.0), moment.time
        self._follow(seat.orientation, 1 - math.exp(-seconds / rig.lag) if rig.lag else 1.0)
        turn = multiply(self._turn, look)
        arm = rotate(turn, scale(rig.offset, self._radius))

        wanted = self._reach
        if moment.viewer != NOBODY:
            pace = length(vec(moment.ships["velocity"][moment.viewer])) / self._cruise
            wanted = 1 + rig.stretch * min(pace, 2.0)
        self._reach += (wanted - self._reach) * (1 - math.exp(-seconds / EXTENDING))
        world = self._tables, moment.ships, moment.parts, moment.viewer
        self._reach = min(self._reach, _clear_share(*world, middle, arm))
        return structs.replace(moment, level_from_seat=Pose(along(middle, arm, self._reach), turn))

    def _follow(self, ship: Quat, share: float) -> None:
        cosine = abs(sum(a * b for a, b in zip(self._turn, ship, strict=True)))
        behind = 2 * math.acos(min(cosine, 1.0))
        self._turn = blend(self._turn, ship, max(share, 1 - WIDEST_LAG / max(behind, WIDEST_LAG)))


@direct_kernel
def _clear_share(
    fleet: Tables, ships: Table, parts: Table, viewer: int, start: Vec, arm: Vec
) -> float:
    """How many of `arm` there is room for, up to 2. Ships smaller than it only flit through."""
    share, reach = 2.0, length(arm)
    for row in range(len(ships)):
        ship = ships[row]
        large = fleet.kinds[ship["kind"]]["radius"] > reach / 2
        if large and ship["handle"] != NOBODY and row != viewer:
            struck = sweep(fleet, ship, parts, start, arm, 0.0, -1, share)[0]
            share = min(share, struck - CLEARANCE / reach)
    return max(share, 0.0)
