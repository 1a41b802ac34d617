"""Finds the triangle of a model that is nearest to a point."""

import math

import numpy as np

from vrgame.content.modelling.occlusion import LEAF, Tree, corner, following
from vrgame.maths.kernels import Table, kernel, shared
from vrgame.maths.vector import Vec, along, cross, dot, sub, vec


def nearest(tree: Tree, points: Table) -> tuple[Table, Table]:
    """For each point, the nearest of the triangles that were planted, and how far away it is."""
    found, distances = np.zeros(len(points), np.int64), np.zeros(len(points))
    _search(tree, np.ascontiguousarray(points), found, distances)
    return tree.faces[found], distances


@kernel
def _search(tree: Tree, points: Table, found: Table, distances: Table) -> None:
    leaves, best = len(tree.boxes) // 2, 0
    for i in range(len(points)):
        point, node = vec(points[i]), 1
        least = _gap(tree.triangles, best, point)  # the last point's answer rules out most boxes
        while node > 0:
            outside = 0.0
            for axis in range(3):
                low, high = tree.boxes[node, axis], tree.boxes[node, axis + 3]
                outside += max(low - point[axis], point[axis] - high, 0.0) ** 2
            if outside < least and node < leaves:
                node *= 2
                continue
            if outside < least:
                for face in range((node - leaves) * LEAF, (node - leaves + 1) * LEAF):
                    gap = _gap(tree.triangles, face, point)
                    if gap < least:
                        least, best = gap, face
            node = following(node)
        found[i], distances[i] = best, math.sqrt(least)


@shared
def _gap(triangles: Table, face: int, point: Vec) -> float:
    """The square of the distance from a point to a triangle."""
    a, b, c = corner(triangles, face, 0), corner(triangles, face, 1), corner(triangles, face, 2)
    normal, over, least = cross(sub(b, a), sub(c, a)), True, math.inf
    for start, end in ((a, b), (b, c), (c, a)):
        run, offset = sub(end, start), sub(point, start)
        over = over and dot(cross(run, offset), normal) > 0.0
        aside = along(offset, run, -min(max(dot(offset, run) / (dot(run, run) + 1e-30), 0.0), 1.0))
        least = min(least, dot(aside, aside))
    return dot(sub(point, a), normal) ** 2 / dot(normal, normal) if over else least
