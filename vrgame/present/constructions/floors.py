"""The work floors of hangars, laid in tiles so that a software rasteriser can light them."""

import math

import numpy as np

from vrgame.content.fleet import Fleet
from vrgame.content.hangars import Hangar, hangar_of
from vrgame.content.props import WORK_FLOOR
from vrgame.content.workshop.materials import Grain
from vrgame.frame.built import BUILT
from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import NOBODY, Snapshot
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, Quat, from_degrees, multiply, quat, rotate
from vrgame.maths.vector import ZERO, Vec, add, store, sub, vec
from vrgame.present.moment import motion_of

TILE = 4.0
"""Metres, as its model is made."""
MOST_TILES = 16
"""Each way from the middle."""
SEEN = 250.0
"""Metres from which it is drawn."""
RESIN = (0.115, 0.118, 0.122, 0.0), (0.72, 0.0, 0.0, Grain.SMOOTH)
WOOD = (0.3, 0.17, 0.07, 0.0), (0.6, 0.0, 0.0, Grain.WOOD)
"""Each is a `coat` and a `finish`."""


class Floors:
    def __init__(self, fleet: Fleet, first: Snapshot, models: dict[str, int]) -> None:
        self._floors = [
            (handle, hangar.at, fittings_of(hangar, models))
            for kind, assembly in enumerate(fleet.assemblies)
            if (hangar := hangar_of(assembly.name))
            for handle in first.ships["handle"][first.ships["kind"] == kind].tolist()
            if handle != NOBODY
        ]
        _carry(np.zeros(0, BUILT), np.zeros(0, BUILT), ZERO, IDENTITY)

    def lay(self, rows: Table, moment: Moment, origin: Vec) -> int:
        """Write the rows of one that is near, if any is, and count them."""
        for handle, middle, tiles in self._floors:
            row, position, orientation, _ = motion_of(moment.ships, handle)
            at = Pose(position, orientation).apply(middle)
            if row != NOBODY and math.dist(at, moment.level_from_seat.position) < SEEN:
                _carry(tiles, rows, sub(position, origin), orientation)
                return len(tiles)
        return 0


def fittings_of(hangar: Hangar, models: dict[str, int]) -> Table:
    """Its tiles and then its furniture, in its ship's space."""
    wide, deep = (min(int(hangar.box[axis] / (2 * TILE)), MOST_TILES) for axis in (0, 2))
    x, z = TILE * (np.mgrid[-wide:wide, -deep:deep].reshape(2, -1) + 0.5)
    rows = np.zeros(len(x) + len(hangar.furniture), BUILT)
    rows["scale"], rows["inner"], rows["ratio"] = 1.0, (1.0, 0.0, 0.0, 0.0), (1.0, 1.0, 1.0, 0.0)
    tiles = rows[: len(x)]
    tiles["model"], tiles["orientation"] = models[WORK_FLOOR], IDENTITY
    tiles["position"] = np.column_stack([x, 0 * x, z]) + hangar.at
    tiles["glow"] = np.column_stack([x, 0 * x, z, np.ones(len(x))])
    tiles["coat"], tiles["finish"] = RESIN
    for row, each in zip(rows[len(x) :], hangar.furniture, strict=True):
        row["model"], row["position"] = models[each.model], each.at
        row["orientation"], row["coat"], row["finish"] = from_degrees(each.turn), *WOOD
    return rows


@direct_kernel
def _carry(tiles: Table, rows: Table, position: Vec, orientation: Quat) -> None:
    for i in range(len(tiles)):
        rows[i] = tiles[i]
        store(rows[i]["position"], add(position, rotate(orientation, vec(tiles[i]["position"]))))
        store(rows[i]["orientation"], multiply(orientation, quat(tiles[i]["orientation"])))
