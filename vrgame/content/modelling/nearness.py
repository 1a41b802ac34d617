"""Finds the triangle of a model that is nearest to a point."""

import math

import numpy as np

from vrgame.content.modelling.occlusion import LEAF, Tree, corner, following
from vrgame.maths.kernels import Table, kernel, shared
from vrgame.maths.vector import ZERO, Vec, along, cross, dot, scale, sub, vec


def nearest(tree: Tree, points: Table) -> tuple[Table, Table]:
    """For each point, the nearest of the triangles that were planted, and how far away it is."""
    found, distances = np.zeros(len(points), np.int64), np.zeros(len(points))
    _search(tree, np.ascontiguousarray(points), found, distances)
    return tree.faces[found], distances


@kernel
def _search(tree: Tree, points: Table, found: Table, distances: Table) -> None:
    best = 0
    for i in range(len(points)):
        point = vec(points[i])
        least = _gap(tree.triangles, best, point)  # the last point's answer rules out most boxes
        best = nearer(tree.boxes, tree.triangles, point, least, best)
        found[i], distances[i] = best, math.sqrt(_gap(tree.triangles, best, point))


@shared
def nearer(boxes: Table, triangles: Table, point: Vec, least: float, best: int) -> int:
    """The nearest of a tree's triangles, if the square of its distance is under `least`."""
    leaves, node = len(boxes) // 2, 1
    while node > 0:
        outside = 0.0
        for axis in range(3):
            low, high = boxes[node, axis], boxes[node, axis + 3]
            outside += max(low - point[axis], point[axis] - high, 0.0) ** 2
        if outside < least and node < leaves:
            node *= 2
            continue
        if outside < least:
            for face in range((node - leaves) * LEAF, (node - leaves + 1) * LEAF):
                gap = _gap(triangles, face, point)
                if gap < least:
                    least, best = gap, face
        node = following(node)
    return best


@shared
def _gap(triangles: Table, face: int, point: Vec) -> float:
    offset = offset_from(triangles, face, point)
    return dot(offset, offset)


@shared
def offset_from(triangles: Table, face: int, point: Vec) -> Vec:
    """From the nearest point of a triangle to `point`."""
    a, b, c = corner(triangles, face, 0), corner(triangles, face, 1), corner(triangles, face, 2)
    normal, over, least, best = cross(sub(b, a), sub(c, a)), True, math.inf, ZERO
    for start, end in ((a, b), (b, c), (c, a)):
        run, offset = sub(end, start), sub(point, start)
        over = over and dot(cross(run, offset), normal) > 0.0
        aside = along(offset, run, -min(max(dot(offset, run) / (dot(run, run) + 1e-30), 0.0), 1.0))
        if dot(aside, aside) < least:
            least, best = dot(aside, aside), aside
    return scale(normal, dot(sub(point, a), normal) / dot(normal, normal)) if over else best
