"""The tables that describe a level's models to kernels and shaders, and how a level is chosen."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vrgame.content.mesh import MAX_EMISSION, Model, Tint
from vrgame.maths.kernels import Row, Table, shared

MESH = np.dtype(
    [
        ("radius", "f8"),  # about the middle of its box
        ("reach", "f8"),  # about its origin
        ("first_level", "i8"),
        ("last_level", "i8"),
    ]
)

LEVEL = np.dtype(
    [
        ("error", "f8"),  # how far it strays from the whole model, in metres
        ("first_vertex", "i8"),
        ("first_solid", "i8"),  # among the indices
        ("solid", "i8"),  # how many
        ("first_glass", "i8"),
        ("glass", "i8"),
    ]
)
"""One level of detail of a model. They run from the finest."""

ASPECT = np.dtype(
    [
        ("plain", "f4", (6, 4)),  # the albedo that takes no tint; then the area
        ("tinted", "f4", (6, 4)),  # shares of paint, of trim and of glow; then its own light
    ]
)
"""A model as a speck: the mean of what faces +x, +y, +z, -x, -y and -z."""


class Meshes(NamedTuple):
    models: Table
    levels: Table


def tabulate(models: Sequence[Model]) -> tuple[Meshes, NDArray[np.uint32]]:
    """The tables, and all the indices. Vertices are taken to lie end to end."""
    levels: list[tuple[float, ...]] = []
    meshes, indices = [], [np.zeros(0, np.uint32)]
    vertex = index = 0
    for model in models:
        points = model.vertices["position"] if len(model.vertices) else np.zeros((1, 3))
        centre = (points.min(axis=0) + points.max(axis=0)) / 2
        radius, reach = (np.linalg.norm(points - about, axis=1).max() for about in (centre, 0.0))
        meshes.append((radius, reach, len(levels), len(levels) + len(model.coarser)))
        glass = index, len(model.glass)
        indices.append(model.glass)
        index += len(model.glass)
        for error, solid in [(0.0, model.solid), *((d.error, d.solid) for d in model.coarser)]:
            levels.append((error, vertex, index, len(solid), *glass))
            indices.append(solid)
            index += len(solid)
        vertex += len(model.vertices)
    return Meshes(np.array(meshes, MESH), np.array(levels, LEVEL)), np.concatenate(indices)


@shared
def coarsest_level(mesh: Row, levels: Table, error: float) -> int:
    """The row of the coarsest level that strays by no more than `error`."""
    level: int = mesh["last_level"]
    while level > mesh["first_level"] and levels[level]["error"] > error:
        level -= 1
    return level


def aspect_of(model: Model) -> Table:
    """A face counts by its area and by its openness to light, which says how often it is seen."""
    triangles = (model.coarser[0].solid if model.coarser else model.solid).reshape(-1, 3)
    a, b, c = np.moveaxis(model.vertices["position"][triangles], 1, 0)
    doubled = np.cross(b - a, c - a)
    area = np.linalg.norm(doubled, axis=1, keepdims=True) / 2
    normals = doubled / np.maximum(2 * area, 1e-20)
    openness = model.vertices["baked"][:, 0][triangles].mean(axis=1, keepdims=True) / 255
    weights = np.maximum(np.hstack([normals, -normals]), 0.0) ** 2 * area * openness

    colour, finish = (model.vertices[field][triangles[:, 2]] for field in ("colour", "finish"))
    albedo, tint = (colour[:, :3] / 255) ** 2, colour[:, 3:]
    grey, emission = albedo.mean(axis=1, keepdims=True), (finish[:, 2:3] / 255) ** 2
    shares = [grey * (tint == kind) for kind in (Tint.PAINT, Tint.TRIM, Tint.GLOW)]
    light = grey * emission * MAX_EMISSION * (tint != Tint.GLOW)
    areas = weights.sum(axis=0)[:, None]
    means = weights.T @ np.hstack([albedo * (tint == Tint.OWN), *shares, light])
    means /= np.maximum(areas, 1e-20)
    return np.array([(np.hstack([means[:, :3], areas]), means[:, 3:])], ASPECT)
