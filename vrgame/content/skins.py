"""The drawn surface of each class of ship, for finding where on it a blow has landed."""

from typing import NamedTuple

import numpy as np

from vrgame.content.fleet import NO_MODEL, Fleet
from vrgame.content.modelling.nearness import nearer, offset_from
from vrgame.content.modelling.occlusion import corner, plant
from vrgame.content.store import stored
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import quat, rotate
from vrgame.maths.vector import ZERO, Vec, cross, dot, scale, sub, unit

_PLANTER = "vrgame.content.modelling.occlusion"


class Skins(NamedTuple):
    """Trees of triangles in the ship's space, end to end: each kind's, then one cabin's glass."""

    boxes: Table
    triangles: Table
    starts: Table
    """Of each tree's boxes and triangles; then their ends."""


def skins_of(fleet: Fleet, own_kind: int) -> Skins:
    kinds, mounts = fleet.tables.kinds, fleet.tables.mounts
    heaps = [
        [_corners(fleet, mount, "model") for mount in own]
        for kind in kinds
        for own in [mounts[kind["first_mount"] :][: kind["mounts"]]]
    ]
    seat = mounts[kinds[own_kind]["first_mount"] + kinds[own_kind]["seat"]]
    trees = [
        _planted(np.concatenate(heap)) for heap in (*heaps, [_corners(fleet, seat, "interior")])
    ]
    boxes, triangles = map(np.concatenate, zip(*trees, strict=True))
    return Skins(boxes, triangles, np.cumsum([(0, 0), *(list(map(len, t)) for t in trees)], axis=0))


@shared
def nearest_on(skins: Skins, tree: int, point: Vec, reach: float) -> tuple[Vec, Vec]:
    """The nearest point and the normal there, towards `point`; no normal, if none is in reach."""
    first, last = skins.starts[tree], skins.starts[tree + 1]
    triangles = skins.triangles[first[1] : last[1]]
    face = nearer(skins.boxes[first[0] : last[0]], triangles, point, reach * reach, -1)
    if face < 0:
        return point, ZERO
    a, offset = corner(triangles, face, 0), offset_from(triangles, face, point)
    span = cross(sub(corner(triangles, face, 1), a), sub(corner(triangles, face, 2), a))
    return sub(point, offset), unit(scale(span, -1.0 if dot(span, offset) < 0.0 else 1.0))


def _corners(fleet: Fleet, mount: Row, field: str) -> Table:
    """Of a cabin, only the glass."""
    if mount[field] == NO_MODEL:
        return np.zeros((0, 3, 3))
    model = fleet.model(mount[field])
    indices = model.glass if field == "interior" else model.solid
    turn = np.array([rotate(quat(mount["orientation"]), axis) for axis in np.eye(3)])
    points: Table = model.vertices["position"][indices] @ turn + mount["position"]
    return points.reshape(-1, 3, 3)


def _planted(corners: Table) -> tuple[Table, Table]:
    tree = stored("skin", _PLANTER, corners.tobytes(), lambda: plant(corners)._asdict())
    return tree["boxes"], tree["triangles"]
