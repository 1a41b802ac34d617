"""Reduces any heap of triangles, closed or not, by merging the points in each cell of a grid.

After Lindstrom, "Out-of-Core Simplification of Large Polygonal Models" (2000): a cell's point goes
where it is nearest to the planes of the faces that met there, which keeps corners sharp.
"""

import numpy as np

from vrgame.content.modelling.solids import Shell
from vrgame.content.modelling.triangles import dots, lengths, spans, sums, units
from vrgame.maths.kernels import Table

_TRIES = 9
_STRIDES = 4096 ** np.arange(3)
_ANCHOR = 1e-3  # the pull of a cell's mean point, which settles what its planes leave free


def clustered(corners: Table, budget: int) -> Shell | None:
    """The finest reduction that has at most `budget` faces."""
    points = corners.reshape(-1, 3)
    coarse = float(np.ptp(points, axis=0).max())
    fine, best = coarse / 1024, None
    for _ in range(_TRIES):
        size = np.sqrt(fine * coarse)
        cells = np.unique((points / size).round().astype(int) @ _STRIDES, return_inverse=True)[1]
        faces = _faces(cells.reshape(-1, 3))
        if len(faces) > budget:
            fine = size
        else:
            coarse, best = size, (cells, faces)
    if best is None or not len(best[1]):
        return None
    return Shell(_settled(corners, best[0]), best[1], np.zeros(len(best[1]), np.int64))


def _faces(cells: Table) -> Table:
    """Those that still have three corners, each once."""
    cells = cells[(cells != np.roll(cells, 1, axis=1)).all(axis=1)]
    least_first = (cells.argmin(axis=1)[:, None] + np.arange(3)) % 3
    return np.unique(np.take_along_axis(cells, least_first, axis=1), axis=0)


def _settled(corners: Table, cells: Table) -> Table:
    points, span, count = corners.reshape(-1, 3), spans(corners).repeat(3, axis=0), cells.max() + 1
    normals, areas = units(span), lengths(span)[:, None] + 1e-20
    total = sums(cells, areas, count)
    means = sums(cells, points * areas, count) / total
    planes = (normals[:, :, None] * span[:, None]).reshape(-1, 9)
    stiffness = (sums(cells, planes, count) / total).reshape(-1, 3, 3) + _ANCHOR * np.eye(3)
    pull = sums(cells, span * dots(normals, points - means[cells])[:, None], count) / total
    settled = means + np.linalg.solve(stiffness, pull[..., None])[..., 0]
    low, high = np.full((count, 3), np.inf), np.full((count, 3), -np.inf)
    np.minimum.at(low, cells, points)
    np.maximum.at(high, cells, points)
    return np.asarray(settled.clip(low, high))
