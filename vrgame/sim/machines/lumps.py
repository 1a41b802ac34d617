"""The bodies that a design's unfrozen parts make, numbered in the order of their first parts."""

import numpy as np

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.pieces import pieces_of, weigh
from vrgame.frame.works import STILL
from vrgame.maths.kernels import Table

MASS = np.dtype(
    [
        ("part", "i4"),  # its first, which names it for as long as it lasts
        ("construction", "i4"),
        ("live", "i8"),  # it is in Rapier: a large construction takes a few ticks to get there
        ("mass", "f8"),
        ("centre", "f8", 3),  # this and the next two are in the design's space
        ("inertia", "f8", (3, 3)),
        ("anchor", "f8", 3),  # the origin of its frame in Rapier, whose axes are the design's
        ("radius", "f8"),  # about its centre
    ]
)


def lumps_of(design: Design, catalogue: Catalogue) -> tuple[Table, Table]:
    """Each row's body, and a `MASS` row for each of those."""
    parts = design.parts
    rows = np.flatnonzero(parts["state"] > parts["frozen"])
    body_of = np.full(len(parts), STILL, np.int32)
    if not len(rows):
        return body_of, np.zeros(0, MASS)
    firsts = rows[design.lump_of[rows] == rows]
    body_of[firsts] = np.arange(len(firsts))
    body_of[rows] = body_of[design.lump_of[rows]]
    masses = np.zeros(len(firsts), MASS)
    masses["part"], masses["construction"] = firsts, design.construction_of[firsts]
    masses["anchor"] = parts["position"][firsts]
    pieces = pieces_of(catalogue, parts, rows)
    weigh(pieces, catalogue.masses(parts)[pieces["part"]], body_of, masses)
    return body_of, masses
