"""Where the mass of parts lies, and the room that they take, worked out for many at once."""

from functools import cache
from typing import NamedTuple

import numpy as np

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.stock import Form, Stock
from vrgame.maths.kernels import Table

_UNITS = {
    Form.BOX: (1.0, (0.0, 0.0, 0.0), np.eye(3) / 12),
    Form.CYLINDER: (np.pi / 4, (0.0, 0.0, 0.0), np.diag((1 / 16, 1 / 12, 1 / 16))),
    Form.WEDGE: (0.5, (0.0, -1 / 6, 1 / 6), np.array([(3, 0, 0), (0, 2, 1), (0, 1, 2)]) / 36),
    Form.BALL: (np.pi / 6, (0.0, 0.0, 0.0), np.eye(3) / 20),
}
"""In a unit cube: each form's volume, its centre, and the covariance of its points."""


class Bulk(NamedTuple):
    mass: float
    centre: Table
    inertia: Table
    """A 3 x 3 tensor, about the centre."""


def bulk_of(catalogue: Catalogue, parts: Table, rows: Table) -> Bulk:
    """Of some `PART` rows together, in the space that they are in."""
    centres, covariances = _spreads(catalogue)
    masses, stock = catalogue.masses(parts)[rows], parts["stock"][rows]
    boxes = axes_of(parts["orientation"][rows]) * parts["size"][rows][:, :, None]
    places = parts["position"][rows] + np.einsum("ni,nij->nj", centres[stock], boxes)
    centre = masses @ places / masses.sum()
    own = (covariances[stock] * masses[:, None, None]) @ boxes
    arms = places - centre
    spread = boxes.reshape(-1, 3).T @ own.reshape(-1, 3) + (arms.T * masses) @ arms
    return Bulk(float(masses.sum()), centre, np.trace(spread) * np.eye(3) - spread)


def axes_of(orientations: Table) -> Table:
    """For each quaternion, its X, Y and Z as rows: the matrix that turns rows of vectors."""
    x, y, z, w = orientations.T
    halves = (
        (0.5 - y * y - z * z, x * y + z * w, x * z - y * w),
        (x * y - z * w, 0.5 - x * x - z * z, y * z + x * w),
        (x * z + y * w, y * z - x * w, 0.5 - x * x - y * y),
    )
    return np.ascontiguousarray(2.0 * np.array(halves).transpose(2, 0, 1))


@cache
def _spreads(catalogue: Catalogue) -> tuple[Table, Table]:
    centres, covariances = zip(*map(_spread, catalogue.stock), strict=True)
    return np.array(centres), np.array(covariances)


def _spread(stock: Stock) -> tuple[Table, Table]:
    """The centre and the covariance of its solids together, in shares of its size."""
    total, first, second = 0.0, np.zeros(3), np.zeros((3, 3))
    for solid in stock.solid:
        (share, middle, covariance), size = _UNITS[solid.form], np.array(solid.size)
        volume, at = share * size.prod(), solid.at + size * middle
        total, first = total + volume, first + volume * at
        second = second + volume * (covariance * np.outer(size, size) + np.outer(at, at))
    return first / total, second / total - np.outer(first, first) / total**2
