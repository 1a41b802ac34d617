"""Measures how open to light the points of a model are, by casting rays at its own triangles."""

import math
from typing import NamedTuple

import numpy as np

from vrgame.maths.kernels import Table, kernel, shared
from vrgame.maths.vector import UP, Vec, along, cross, dot, perpendicular, scale, sub, vec

BURIED = -1.0
LEAF = 4
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


class Tree(NamedTuple):
    """Bounding boxes in a complete binary tree: node n, from 1, has children 2n and 2n + 1."""

    boxes: Table
    triangles: Table
    faces: Table
    """Where each of `triangles` was among those that were planted."""


def plant(corners: Table) -> Tree:
    """Halve the triangles again and again, each time along the axis on which they spread most."""
    depth = max(math.ceil(math.log2(max(len(corners), 1) / LEAF)), 0)
    padded = np.zeros((LEAF << depth, 3, 3))
    padded[:] = corners[0, 0] if len(corners) else 0.0  # a triangle with no area is never hit
    padded[: len(corners)] = corners
    # Going by both corners of their boxes also parts the long triangles from the short.
    order, ends = np.arange(len(padded)), np.hstack([padded.min(axis=1), padded.max(axis=1)])
    for level in range(depth):
        nodes = order.reshape(1 << level, -1)
        keys = ends[nodes, ends[nodes].std(axis=1).argmax(axis=1)[:, None]]
        order = np.take_along_axis(nodes, keys.argsort(axis=1), axis=1).ravel()
    padded, boxes = padded[order], np.zeros((2 << depth, 6))
    for level in range(depth + 1):
        points = padded.reshape(1 << level, -1, 3)
        boxes[1 << level : 2 << level] = np.hstack([points.min(axis=1), points.max(axis=1)])
    return Tree(boxes, padded, np.where(order < len(corners), order, 0))


def buried(tree: Tree, points: Table) -> Table:
    """Which points are inside a solid."""
    light, ups = np.zeros(len(points)), np.tile(UP, (len(points), 1))
    measure(tree, np.ascontiguousarray(points), ups, np.zeros(len(points), np.int64), 1.0, light)
    return np.asarray(light == BURIED)


@kernel
def measure(
    tree: Tree, points: Table, normals: Table, rays: Table, reach: float, out: Table
) -> None:
    """For each point, the share of its cosine-weighted rays that escape, or `BURIED`."""
    for i in range(len(points)):
        start, normal = vec(points[i]), vec(normals[i])
        across = perpendicular(normal)
        up, escaped = cross(normal, across), 0
        # Askew, so as not to run along the faces of a squared model.
        probe = along(along(normal, across, 0.137), up, 0.291)
        if _crossings(tree, start, scale(probe, 1e6), 1 << 30) > 0:
            out[i] = BURIED
            continue
        for ray in range(rays[i]):
            height = (ray + 0.5) / rays[i]
            turn, out_by = _GOLDEN_ANGLE * ray + i % 3 * 2.1, math.sqrt(1.0 - height)
            way = along(scale(normal, math.sqrt(height)), across, out_by * math.cos(turn))
            way = along(way, up, out_by * math.sin(turn))
            # Rays of several lengths make what is near count for more.
            escaped += _crossings(tree, start, scale(way, reach / (1 + ray % 4)), 1) == 0
        out[i] = escaped / rays[i]


@shared
def _crossings(tree: Tree, start: Vec, path: Vec, most: int) -> int:
    """How many solids a path leaves, less how many it enters, over its first `most` crossings."""
    leaves, node, total = len(tree.boxes) // 2, 1, 0
    inverse = (1.0 / path[0], 1.0 / path[1], 1.0 / path[2])
    while node > 0:
        enter, leave = 0.0, 1.0
        for axis in range(3):
            low = (tree.boxes[node, axis] - start[axis]) * inverse[axis]
            high = (tree.boxes[node, axis + 3] - start[axis]) * inverse[axis]
            enter, leave = max(enter, min(low, high)), min(leave, max(low, high))
        if enter <= leave and node < leaves:
            node *= 2
            continue
        if enter <= leave:
            for i in range((node - leaves) * LEAF, (node - leaves + 1) * LEAF):
                side = _pierce(tree.triangles, i, start, path)
                total, most = total + side, most - abs(side)
                if most == 0:
                    return total
        node = following(node)
    return total


@shared
def following(node: int) -> int:
    """The node to visit once all under this one are done with, or 0 after the last."""
    while node % 2 == 1:
        node //= 2
    return node + (node > 0)


@shared
def corner(triangles: Table, face: int, which: int) -> Vec:
    return triangles[face, which, 0], triangles[face, which, 1], triangles[face, which, 2]


@shared
def _pierce(t: Table, i: int, start: Vec, path: Vec) -> int:
    """1 through a triangle's back, -1 through its front, else 0 (Moeller and Trumbore, 1997)."""
    a = corner(t, i, 0)
    ab, ac = sub(corner(t, i, 1), a), sub(corner(t, i, 2), a)
    offset, p = sub(start, a), cross(path, ac)
    share = 1.0 / dot(ab, p)
    u = dot(offset, p) * share
    if not 0.0 <= u <= 1.0:
        return 0
    q = cross(offset, ab)
    v = dot(path, q) * share
    if v >= 0.0 and u + v <= 1.0 and 0.0 < dot(ac, q) * share < 1.0:
        return -1 if share > 0.0 else 1
    return 0
