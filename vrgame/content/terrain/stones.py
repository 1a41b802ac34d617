"""The shapes that rocks are drawn with. They share one mesh, whose coarser forms are its start."""

import itertools
import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vrgame.content.modelling.triangles import units
from vrgame.maths.kernels import Table

SHAPES = 16
CORNER = np.dtype(
    [(name, "f4", 4) for name in ("place", "normal", "coarse_place", "coarse_normal")]
)
"""The coarse ones lie on the faces of form `COARSE`, so that a rock can melt into that."""
FORMS, COARSE = 4, 1
_FACETS = 17
_KEENNESS = 26
_LUMPS = ((4.0, 0.022), (9.0, 0.011))
"""Radians of wave to a radius, and height in radii."""


class Stones(NamedTuple):
    corners: Table
    """A row for each shape."""
    forms: list[NDArray[np.uint32]]
    """Triangles: 20 in the first, and four times as many in each after it."""


def carve() -> Stones:
    ways, forms, parents = _globe()
    corners = np.zeros((SHAPES, len(ways)), CORNER)
    for seed, shape in enumerate(corners):
        places = ways * _radii(ways, np.random.default_rng(seed))[:, None]
        shape["place"][:, :3], shape["normal"][:, :3] = places, _normals(places, forms[-1])
        shape["coarse_place"] = shape["place"]
        shape["coarse_normal"][:, :3] = _normals(places, forms[COARSE])
    for corner in range(forms[COARSE].max() + 1, len(ways)):
        for name in ("coarse_place", "coarse_normal"):
            corners[name][:, corner] = corners[name][:, parents[corner]].mean(axis=1)
    return Stones(corners, forms)


def _globe() -> tuple[Table, list[NDArray[np.uint32]], dict[int, list[int]]]:
    """An icosahedron's faces, quartered again and again; and each new corner's two parents."""
    golden = (1 + math.sqrt(5)) / 2
    signs = itertools.product((1.0, -1.0), (golden, -golden), range(3))
    ways = [np.roll((0.0, one, other), turn) / math.hypot(1, golden) for one, other, turn in signs]
    faces = [
        (a, b, c)
        for a, b, c in itertools.permutations(range(len(ways)), 3)
        if a < min(b, c)
        and min(ways[a] @ ways[b], ways[b] @ ways[c], ways[c] @ ways[a]) > 0
        and np.cross(ways[a], ways[b]) @ ways[c] > 0
    ]
    forms, middles = [faces], dict[frozenset[int], int]()

    def between(a: int, b: int) -> int:
        if (edge := frozenset((a, b))) not in middles:
            middles[edge] = len(ways)
            ways.append(units(ways[a] + ways[b]))
        return middles[edge]

    while len(forms) < FORMS:
        forms.append([])
        for a, b, c in forms[-2]:
            ab, bc, ca = between(a, b), between(b, c), between(c, a)
            forms[-1] += (a, ab, ca), (b, bc, ab), (c, ca, bc), (ab, bc, ca)
    parents = {middle: list(edge) for edge, middle in middles.items()}
    return np.array(ways), [np.array(form, np.uint32) for form in forms], parents


def _radii(ways: Table, dice: np.random.Generator) -> Table:
    """A ball with facets knocked off it."""
    planes = units(dice.normal(size=(_FACETS, 3))) / dice.uniform(0.62, 0.95, (_FACETS, 1))
    nearness = (np.maximum(ways @ planes.T, 0) ** _KEENNESS).sum(axis=1) + 0.92**_KEENNESS
    radii = nearness ** (-1 / _KEENNESS)
    for pace, size in _LUMPS:
        phases = ways @ dice.normal(0, 0.6 * pace, (3, 6)) + dice.uniform(0, math.tau, 6)
        radii += size * (1.0 - np.abs(np.sin(phases).sum(axis=1)))
    return np.asarray(radii)


def _normals(places: Table, faces: NDArray[np.uint32]) -> Table:
    a, b, c = places[faces.T]
    normals = 1e-9 * places
    np.add.at(normals, faces, np.cross(b - a, c - a)[:, None])
    return units(normals)
