"""Finds a mesh's flat facets, and from them each corner's normal and distances to edges.

Corners are numbered three to a triangle. Edge `c` runs from corner `c` to the next.
"""

import numpy as np

from vrgame.content.mesh import NO_EDGE
from vrgame.content.modelling.triangles import distinct, dots, lengths, matches, spans, sums, units
from vrgame.maths.kernels import Table

_FLAT = np.cos(np.radians(7))  # so that a loft's slightly twisted side is one facet
_SHARP = np.cos(np.radians(14))
_BEVEL_TURN = np.cos(np.radians(66))
_BEVEL_WIDTH = 2.1  # times the recipe's `bevel`: the widest strip that it can have made
_MOST_EDGES = 10  # a facet with more is a disc, which four edges would describe badly


class Facets:
    def __init__(self, points: Table, faces: Table, coats: Table, creases: Table, bevels: Table):
        """Each face has a coat, and the coat's crease (a cosine) and bevel."""
        self._point, ends = faces.ravel(), np.roll(faces, -1, axis=1).ravel()
        self._at, self._run = points[self._point], points[ends] - points[self._point]
        span = spans(points[faces])
        self._twin = np.arange(len(ends))
        edge, twin = matches(self._point * len(points) + ends, ends * len(points) + self._point)
        self._twin[edge] = twin
        first, facet = distinct(_flat_islands(span, coats, self._twin))
        self._facet = facet.repeat(3)
        self._rim = self._facet != self._facet[self._twin]
        total = sums(facet, span, len(first))
        self._normal, self._crease = units(total), creases[first]
        self._normal[lengths(total) == 0] = (0.0, 1.0, 0.0)
        perimeter = np.bincount(self._facet, lengths(self._run) * self._rim)
        self._width = 2 * lengths(total) / np.maximum(perimeter, 1e-9)
        self._narrow = self._width < bevels[first] * _BEVEL_WIDTH

    def corners(self) -> tuple[Table, Table]:
        """Each corner's normal, and its row of `VERTEX["edges"]`."""
        normals, on_bevel = self._normals()
        return normals, np.where(on_bevel[:, None], 0.0, self._edges())

    def _normals(self) -> tuple[Table, Table]:
        """Round forms are smoothed. A bevel takes the normals of the facets that it joins."""
        first, kind = distinct(self._point, self._facet)
        i, j = matches(self._point[first], self._point[first])
        own, other = self._facet[first][i], self._facet[first][j]
        cosine = dots(self._normal[own], self._normal[other])
        wider = self._narrow[own] & (self._width[other] > 2 * self._width[own])
        joins = wider & (cosine > _BEVEL_TURN) & ~self._narrow[other]
        weight = np.where(joins, 1e3, (cosine > self._crease[own]) | (i == j))
        normals = units(sums(i, self._normal[other] * weight[:, None], len(first)))
        return normals[kind], (np.bincount(own, joins) > 0)[self._facet]

    def _edges(self) -> Table:
        edge, inward = self._outer_edges()
        facet = self._facet[edge]
        normal = self._normal[facet]
        level = abs(normal[:, 1:2]) > 0.95
        right = np.where(level, (1.0, 0.0, 0.0), units(np.cross((0.0, 1.0, 0.0), normal)))
        x, y = dots(inward, right), dots(inward, np.cross(normal, right))
        side = np.argmax([x, -x, y, -y], axis=0)
        lines = np.zeros((len(self._normal), 4, 4))
        lines[..., 3] = NO_EDGE
        order = np.argsort(lengths(self._run[edge]))  # so that the longest is written last
        line = np.column_stack([inward, -dots(inward, self._at[edge])])
        lines[facet[order], side[order]] = line[order]
        lines[np.bincount(facet, minlength=len(lines)) > _MOST_EDGES] = (0, 0, 0, NO_EDGE)
        lines = lines[self._facet]
        return np.asarray(np.maximum(dots(lines[..., :3], self._at[:, None]) + lines[..., 3], 0))

    def _outer_edges(self) -> tuple[Table, Table]:
        """The sharp convex edges that have all of their facet to one side, and that side."""
        own, beyond = self._normal[self._facet], self._normal[self._facet[self._twin]]
        inward = units(np.cross(own, self._run))
        sharp = dots(own, beyond) < np.minimum(self._crease[self._facet], _SHARP)
        edge = np.flatnonzero(sharp & (dots(inward, beyond) < 0))
        edge = edge[np.argsort(-lengths(self._run[edge]))]
        edge = edge[distinct(self._facet[edge], inward[edge] * 50)[0]]
        i, corner = matches(self._facet[edge], self._facet)
        depth = dots(self._at[corner] - self._at[edge[i]], inward[edge[i]])
        crossed = np.bincount(i, depth < -0.02 * self._width[self._facet[corner]], len(edge))
        return edge[crossed == 0], inward[edge[crossed == 0]]


def _flat_islands(span: Table, coats: Table, twin: Table) -> Table:
    """A label for each face, shared with the neighbours that lie in its plane."""
    a, b, normals = np.arange(len(twin)) // 3, twin // 3, units(span)
    flatness = dots(normals[a], normals[b]) * (coats[a] == coats[b])
    labels = _islands(a[flatness > _FLAT], b[flatness > _FLAT], len(span))
    # Many slight bends add up to a curve, and there only true planes are facets.
    astray = dots(normals, units(sums(labels, span, len(span)))[labels]) < _FLAT
    curved = np.bincount(labels, astray, len(span))[labels] > 0
    joined = flatness > np.where(curved[a], 1 - 1e-9, _FLAT)
    return _islands(a[joined], b[joined], len(span))


def _islands(a: Table, b: Table, count: int) -> Table:
    """Labels each of `count` things with the least of those that links (a, b) join it to."""
    labels = np.arange(count)
    while (labels[a] != labels[b]).any():
        np.minimum.at(labels, labels[a], labels[b])
        labels = labels[labels]
    return labels
