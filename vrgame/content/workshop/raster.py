"""Finds the triangle that each pixel of a small picture sees, with no GPU and without the GIL."""

from typing import NamedTuple

import numpy as np

from vrgame.maths.kernels import Table, kernel, shared

FAR = 1e9
NOTHING = -1


class Sight(NamedTuple):
    """A model as seen from afar, on a square of pixels."""

    points: Table
    """For each vertex: pixels right and down, and as many away."""
    corners: Table
    """The three vertices of each triangle."""
    seen: Table
    """For each pixel, the nearest triangle that faces it."""
    depth: Table


def sight_of(points: Table, corners: Table, side: int) -> Sight:
    seen, depth = np.full((side, side), NOTHING, np.int32), np.full((side, side), FAR, np.float32)
    corners = np.array(corners, np.int32).reshape(-1, 3)
    sight = Sight(np.ascontiguousarray(points, np.float32), corners, seen, depth)
    _fill(*sight)
    return sight


@shared
def shares(points: Table, a: int, b: int, c: int, x: float, y: float) -> tuple[float, float, float]:
    """Of each corner in a point of the picture. They are all positive within the triangle."""
    ax, ay, bx, by = points[a, 0] - x, points[a, 1] - y, points[b, 0] - x, points[b, 1] - y
    cx, cy = points[c, 0] - x, points[c, 1] - y
    return cx * by - bx * cy, ax * cy - cx * ay, bx * ay - ax * by


@kernel
def _fill(points: Table, corners: Table, seen: Table, depth: Table) -> None:
    last = len(seen) - 1
    for triangle in range(len(corners)):
        a, b, c = corners[triangle, 0], corners[triangle, 1], corners[triangle, 2]
        left = max(int(min(points[a, 0], points[b, 0], points[c, 0])), 0)
        right = min(int(max(points[a, 0], points[b, 0], points[c, 0])), last)
        top = max(int(min(points[a, 1], points[b, 1], points[c, 1])), 0)
        bottom = min(int(max(points[a, 1], points[b, 1], points[c, 1])), last)
        for y in range(top, bottom + 1):
            for x in range(left, right + 1):
                u, v, w = shares(points, a, b, c, x + 0.5, y + 0.5)
                if u + v + w <= 0:
                    break
                if u >= 0 and v >= 0 and w >= 0:
                    away = (u * points[a, 2] + v * points[b, 2] + w * points[c, 2]) / (u + v + w)
                    if away < depth[y, x]:
                        seen[y, x], depth[y, x] = triangle, away
