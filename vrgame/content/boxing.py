"""Gives a model that is nearly a plain box a last level of detail which is one.

The builder stops at 50 triangles, and a construction may have thousands of beams and plates.
"""

from dataclasses import replace

import numpy as np

from vrgame.content.mesh import Detail, Model, Tint

FULLEST = 0.95
"""The share of its box that it must fill."""
MOST_VERTICES = 600
_CORNERS = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])


def boxed(model: Model) -> Model:
    own = model.vertices
    if not 0 < len(own) < MOST_VERTICES or len(model.glass) or len(model.solid) <= 36:
        return model
    points, triangles = own["position"].astype(float), model.solid.reshape(-1, 3)
    middle, half = (points.max(axis=0) + points.min(axis=0)) / 2, np.ptp(points, axis=0) / 2
    a, b, c = np.moveaxis(points[triangles], 1, 0)
    spans = np.cross(b - a, c - a)
    if (a * spans).sum() / 48 < FULLEST * half.prod() or (own["colour"][:, 3] != Tint.PAINT).any():
        return model
    normals = np.repeat([*np.eye(3), *-np.eye(3)], 4, axis=0)
    # As content/modelling/facets.py measures edges.
    right = np.where(normals[:, 1:2], (1, 0, 0), np.cross((0, 1, 0), normals))
    up, (x, y) = np.cross(normals, right), np.tile(_CORNERS, (6, 1)).T
    box = own[triangles[(normals @ spans.T).argmax(axis=1), 0]]
    box["position"] = middle + half * (normals + x[:, None] * right + y[:, None] * up)
    wide, high = abs(right) @ half, abs(up) @ half
    box["normal"], box["baked"][:, 0] = normals, 255
    box["edges"] = np.column_stack([wide * (1 + x), wide * (1 - x), high * (1 + y), high * (1 - y)])
    sunk = (half - abs(points[model.solid] - middle)).min(axis=1).max()
    cut = np.linalg.norm(box["position"][:, None] - points, axis=2).min(axis=1).max() / 2
    error = float(max(sunk, cut))
    indices = len(own) + 4 * np.arange(6)[:, None] + (0, 1, 2, 0, 2, 3)
    finer = (level for level in model.coarser if level.error < error)
    coarser = *finer, Detail(indices.ravel().astype(np.uint32), error)
    return replace(model, vertices=np.concatenate([own, box]), coarser=coarser)
