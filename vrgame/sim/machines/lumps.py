"""The bodies that a design's unfrozen parts make, numbered in the order of their first parts."""

import numpy as np

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.pieces import MASS, pieces_of, weigh
from vrgame.frame.works import STILL
from vrgame.maths.kernels import Table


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
