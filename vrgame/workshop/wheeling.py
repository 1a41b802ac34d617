"""Snapping a road wheel: it goes on a chassis's side, and in line with one across from it."""

import numpy as np

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.stock import Job
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import UP, along, dot, scale, sub, vec
from vrgame.workshop.picking import Hit
from vrgame.workshop.touching import FLUSH, PARALLEL

PULL = 0.3
"""From how far a wheel is drawn into line with the one across from it."""
_LEVEL = 0.9
"""The cosine within which a face is a top or a bottom."""


def beside(design: Design, hit: Hit) -> Hit:
    """A hit on a top or a bottom, moved to the nearer of the part's long sides."""
    if abs(hit.normal[1]) < _LEVEL:
        return hit
    pose, half = design.pose(hit.part), design.parts["size"][hit.part] / 2
    axes = [rotate(pose.orientation, vec(axis)) for axis in np.eye(3)]
    offset = sub(hit.point, pose.position)
    level = [n for n in range(3) if abs(axes[n][1]) < _LEVEL]
    across = min(level, key=lambda n: (round(half[n], 3), -abs(dot(offset, axes[n]))))
    run = dot(offset, axes[across])
    normal = scale(axes[across], 1.0 if run >= 0.0 else -1.0)
    point = along(hit.point, normal, float(half[across]) - abs(run))
    point = along(point, hit.normal, -dot(offset, hit.normal))
    return hit._replace(point=point, normal=normal)


def paired(catalogue: Catalogue, design: Design, on: int, wheel: Pose) -> Pose:
    """Its middle stays on the part that it is `on`."""
    parts, axle = design.parts, rotate(wheel.orientation, UP)
    rows = design.rows[catalogue.jobs[parts["stock"][design.rows]] == Job.ROAD_WHEEL]
    rows = rows[design.construction_of[rows] == design.construction_of[on]]
    opposite = dot(rotate(parts["orientation"][rows].T, UP), axle) < -PARALLEL
    offsets = parts["position"][rows][opposite] - wheel.position
    offsets -= np.outer(offsets @ axle, axle)
    gaps = np.linalg.norm(offsets, axis=1)
    if gaps.min(initial=PULL) >= PULL:
        return wheel
    position, own_from_yard = (
        vec(wheel.position + offsets[gaps.argmin()]),
        design.pose(on).inverse(),
    )
    beyond = np.abs(own_from_yard.apply(position)) - parts["size"][on] / 2
    is_on = (beyond > FLUSH).sum() <= 1  # It stands out only along its axle.
    return Pose(position, wheel.orientation) if is_on else wheel
