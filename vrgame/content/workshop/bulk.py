"""Where the mass of a whole construction lies, and which way its parts face."""

import numpy as np

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.pieces import MASS, pieces_of, weigh
from vrgame.maths.kernels import Row, Table
from vrgame.maths.quaternion import rotate


def bulk_of(catalogue: Catalogue, parts: Table, rows: Table) -> Row:
    """The `MASS` that those rows would have as one body."""
    body, pieces = np.zeros(1, MASS), pieces_of(catalogue, parts, rows)
    body["anchor"] = parts["position"][rows[0]]
    weigh(pieces, catalogue.masses(parts)[pieces["part"]], np.zeros(len(parts), np.int32), body)
    return body[0]


def axes_of(orientations: Table) -> Table:
    """For each quaternion, its X, Y and Z as rows: the matrix that turns rows of vectors."""
    return np.array(rotate(orientations.T[:, :, None], np.eye(3))).transpose(1, 2, 0)
