"""Bakes occlusion into vertices, spending a model's spare triangles where it changes most."""

import numpy as np

from vrgame.content.modelling.occlusion import BURIED, Tree, measure
from vrgame.content.modelling.refining import Surface, split_worst
from vrgame.content.modelling.triangles import distinct, lengths, spans, units
from vrgame.maths.kernels import Table

_SAMPLES = np.full((3, 3), 1 / 6) + np.eye(3) / 2  # one near each corner, as shares of the three
_LIFT = 2e-4  # of the reach: how far above its face a ray starts
_FEWEST_RAYS, _DISTANT_RAYS, _MOST_RAYS = 6, 12, 40
_ROUNDS = 10
_FINEST = 0.05  # of the reach: a face this small is not split


def bake(
    surface: Surface, clear: Table, tree: Tree, reach: float, budget: int
) -> tuple[Surface, Table]:
    """The surface with at most `budget` faces (or as many as it had), and its vertices' light.

    `clear` says which coats are glass, on which no faces are spent.
    """
    light = _sample(surface.corners, tree, reach)
    for left in range(_ROUNDS, 0, -1):
        count = (budget - len(surface.faces)) // (2 * left)  # a split adds two faces
        if count > 0:
            need = _need(surface.corners, light, reach) * ~clear[surface.face_coats]
            surface, kept = split_worst(surface, need, count)
            fresh = _sample(surface.corners[kept.sum() :], tree, reach)
            light = np.concatenate([light[kept], fresh])
    return surface, _gather(surface, light)


def shade(surface: Surface, tree: Tree, reach: float) -> Table:
    """The light of each vertex of a surface that will be seen small, so from fewer rays."""
    return _gather(surface, _sample(surface.corners, tree, reach, _DISTANT_RAYS))


def _sample(corners: Table, tree: Tree, reach: float, most: int = _MOST_RAYS) -> Table:
    span = spans(corners)
    normals = units(span).repeat(3, axis=0)
    points = (_SAMPLES @ corners).reshape(-1, 3) + normals * reach * _LIFT
    rays = np.clip(np.sqrt(lengths(span)) / reach * 400, _FEWEST_RAYS, most)
    light = np.zeros(len(points))
    measure(tree, points, normals, rays.astype(np.int64).repeat(3), reach, light)
    return light.reshape(-1, 3)


def _need(corners: Table, light: Table, reach: float) -> Table:
    """How wrong each face may look: large and long ones, and those whose samples disagree."""
    area, longest = lengths(spans(corners)), lengths(np.roll(corners, 1, 1) - corners).max(axis=1)
    seen = np.maximum(light, 0.0)
    doubt = np.ptp(seen, axis=1) + 0.2 * (1 - seen.mean(axis=1)) + 0.03
    matters = (seen.max(axis=1) > 0.05) | (area > reach**2 / 4)
    return np.asarray(doubt * np.sqrt(area) * longest * matters * (longest > _FINEST * reach))


def _gather(surface: Surface, light: Table) -> Table:
    """Each vertex's mean of the samples round it. Those inside another solid say nothing."""
    first, pool = distinct(surface.points, surface.values[:, 3:6] * 4)
    weights = (light != BURIED) * np.sqrt(lengths(spans(surface.corners)))[:, None]
    pools, blend = pool[surface.faces].ravel(), _SAMPLES**2
    total = np.bincount(pools, (weights @ blend).ravel(), len(first))
    lit = np.bincount(pools, ((weights * light) @ blend).ravel(), len(first))
    return np.asarray(np.where(total > 0, lit / np.maximum(total, 1e-30), 0.4)[pool])
