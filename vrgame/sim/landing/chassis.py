"""The parts of a ship that can meet a floor."""

from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np

from vrgame.content.fleet import Fleet
from vrgame.maths.kernels import Table
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import UP, Vec, along

SKID = 0.25
"""The length of the stubs on which a ship with no gear sits."""


class Strut(NamedTuple):
    root: Vec
    up: Vec
    length: float
    travel: float

    def sole(self, gear: float, pressed: float = 0.0) -> Vec:
        return along(self.root, self.up, pressed - self.length * gear)


@dataclass(frozen=True)
class Chassis:
    """In the ship's space."""

    struts: tuple[Strut, ...]
    has_gear: bool
    """Otherwise its struts are skids, which nobody sees."""
    corners: Table
    """The outermost points of its hull."""
    pieces: tuple[Table, ...]
    radius: float

    def hard_points(self, gear: float) -> Table:
        """Its corners, and its soles where they can be pressed in no farther."""
        soles = [strut.sole(gear, strut.travel * gear) for strut in self.struts]
        return np.concatenate([self.corners, soles])


def pieces_of(fleet: Fleet, kind: int) -> tuple[Table, ...]:
    """The corners of each convex piece of a class of ship."""
    first, count = (int(fleet.tables.kinds[kind][name]) for name in ("first_piece", "pieces"))
    return fleet.corners[first : first + count]


def chassis_of(fleet: Fleet, kind: int) -> Chassis:
    pieces = pieces_of(fleet, kind)
    points = np.concatenate(pieces or [np.zeros((1, 3))])
    ways = np.array(list(product((-1.0, -0.3, 0.0, 0.3, 1.0), repeat=3)))
    ways /= np.ptp(points, axis=0) + 1.0
    corners = points[np.unique((points @ ways.T).argmax(axis=0))]
    legs = tuple(
        Strut(pose.position, rotate(pose.orientation, UP), leg.length, min(leg.travel, leg.length))
        for leg, pose in ((f.part.leg, f.ship_from_part) for f in fleet.assemblies[kind].parts)
        if leg
    )
    struts = legs if len(legs) >= 3 else _skids(points)
    reach = [*points, *(strut.sole(1.0) for strut in struts)]
    radius = float(np.linalg.norm(reach, axis=1).max())
    return Chassis(struts, struts is legs, corners, pieces, radius)


def _skids(points: Table) -> tuple[Strut, ...]:
    wide, _, long = (np.ptp(points, axis=0) / 3 + 0.1).tolist()
    belly = float(points[:, 1].min())
    places = product((-wide, wide), (-long, long))
    return tuple(Strut((x, belly, z), UP, SKID, SKID) for x, z in places)
