"""The shapes that Rapier collides. One can be in any number of worlds."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import rapier3d

from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat
from vrgame.maths.vector import Vec

Shape = Any


def ball(radius: float) -> Shape:
    return rapier3d.SharedShape.ball(radius)


def box(size: Vec) -> Shape:
    return rapier3d.SharedShape.cuboid(size[0] / 2, size[1] / 2, size[2] / 2)


def capsule(one_end: Vec, other_end: Vec, radius: float) -> Shape:
    return rapier3d.SharedShape.capsule(one_end, other_end, radius)


def convex(points: Table) -> Shape:
    return rapier3d.SharedShape.convex_hull(points.astype(np.float32))


def sheet(points: Table, triangles: Table, *, is_smooth: bool = False) -> Shape:
    """A mesh with no inside. It takes float32 points and uint32 corners.

    Nothing that rolls over a smooth one strikes the edges between its triangles, whose corners must
    run anticlockwise as seen from above.
    """
    flags = rapier3d.TriMeshFlags.FIX_INTERNAL_EDGES if is_smooth else None
    return rapier3d.SharedShape.trimesh(points, triangles, flags)


def half_space(outward: Vec) -> Shape:
    """A wheel rolls true on one, but shakes on a large box, whose contacts Rapier finds roughly."""
    return rapier3d.SharedShape.halfspace(outward)


def compound(shapes: Sequence[Shape]) -> Shape:
    """A ship with no solid part left collides as a small ball."""
    return arranged((Pose(), shape) for shape in shapes) if shapes else ball(0.5)


def arranged(placed: Iterable[tuple[Pose, Shape]]) -> Shape:
    """At least one convex shape, each in its place."""
    parts = [(isometry(pose.position, pose.orientation), shape) for pose, shape in placed]
    return rapier3d.SharedShape.compound(parts)


def isometry(position: Vec, orientation: Quat) -> Any:
    x, y, z, w = orientation
    return rapier3d.Isometry3(position, rapier3d.Rotation3(w, x, y, z))
