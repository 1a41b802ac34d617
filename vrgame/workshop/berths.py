"""Ghosts that wait for parts. One that is brought near jumps into its place."""

import numpy as np

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import Design
from vrgame.maths.kernels import Table
from vrgame.maths.vector import Vec, unit
from vrgame.workshop.picking import pick

PULL, PULL_ANGLE = 0.15, 0.06
"""A part jumps into a ghost from within the larger of these, in metres and radians."""


def berth_at(
    catalogue: Catalogue, ghosts: Table, start: Vec, direction: Vec, reach: float
) -> int | None:
    """Which of these `PART` rows a ray is on or passes near. For a hand, `reach` is 0."""
    if not len(ghosts):
        return None
    if hit := pick(catalogue, Design(ghosts), start, direction, reach):
        return hit.part
    offsets, way = ghosts["position"] - start, unit(direction)
    ahead = np.clip(offsets @ way, 0.0, reach)
    aside = np.linalg.norm(offsets - np.outer(ahead, way), axis=1)
    share = aside / np.maximum(PULL + ghosts["size"].max(axis=1) / 4, ahead * PULL_ANGLE)
    return int(share.argmin()) if share.min() <= 1 else None
