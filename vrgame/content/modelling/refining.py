"""Splits triangles, so that baked light has vertices where it changes, leaving no cracks."""

from dataclasses import dataclass

import numpy as np

from vrgame.content.modelling.triangles import distinct, lengths
from vrgame.maths.kernels import Table


@dataclass(frozen=True)
class Surface:
    values: Table
    """For each vertex: position, normal and edges, all of which vary linearly along an edge."""
    points: Table
    """For each vertex, a number shared by all that are at the same point of the same solid."""
    coats: Table
    faces: Table

    @property
    def corners(self) -> Table:
        return self.values[:, :3][self.faces]

    @property
    def face_coats(self) -> Table:
        return np.asarray(self.coats[self.faces[:, 0]])


def split_worst(surface: Surface, need: Table, count: int) -> tuple[Surface, Table]:
    """Halve the longest edge of the `count` neediest faces. Also gives which faces are as before.

    Those come first in the new surface, in their old order.
    """
    chosen = np.argsort(-need)[:count]
    chosen = chosen[need[chosen] > 0]
    keys, sizes = _edges(surface)
    marked = np.unique(keys[chosen, sizes[chosen].argmax(axis=1)])
    untouched: Table = np.isin(keys, marked).sum(axis=1) == 0
    first_point = int(surface.points.max()) + 1
    for _ in range(3):
        surface = _halve(surface, marked, first_point)
    return surface, untouched


def _edges(surface: Surface) -> tuple[Table, Table]:
    """A key and a length for the edge that follows each corner."""
    a, corners = surface.points[surface.faces], surface.corners
    b = np.roll(a, -1, axis=1)
    return np.minimum(a, b) << 32 | np.maximum(a, b), lengths(np.roll(corners, -1, 1) - corners)


def _halve(surface: Surface, marked: Table, first_point: int) -> Surface:
    """Split each face that has marked edges across the longest of them."""
    keys, sizes = _edges(surface)
    due = np.isin(keys, marked)
    rows = np.flatnonzero(due.any(axis=1))
    start = np.where(due, sizes, -1.0)[rows].argmax(axis=1)
    a, b, c = (surface.faces[rows, (start + step) % 3] for step in range(3))
    first, kind = distinct(np.minimum(a, b), np.maximum(a, b))
    middle = kind + len(surface.values)
    points = first_point + np.searchsorted(marked, keys[rows, start][first])
    halves = [np.column_stack([a, middle, c]), np.column_stack([middle, b, c])]
    return Surface(
        np.concatenate([surface.values, (surface.values[a] + surface.values[b])[first] / 2]),
        np.concatenate([surface.points, points]),
        np.concatenate([surface.coats, surface.coats[a[first]]]),
        np.concatenate([np.delete(surface.faces, rows, axis=0), *halves]),
    )
