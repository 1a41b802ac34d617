"""Sorts a construction's parts into a few convex chunks, so a battle never counts its parts."""

from itertools import product

import numpy as np

from vrgame.content.mesh import Piece
from vrgame.maths.kernels import Table

MOST_CHUNKS = 16

_WAYS = np.array([way for way in product((-1.0, 0.0, 1.0), repeat=3) if any(way)])
_WAYS /= np.linalg.norm(_WAYS, axis=1, keepdims=True)
_CORE = 0.004 * np.concatenate([np.eye(3), -np.eye(3)])
"""It is inside the thinnest part, and keeps a piece's points from lying in one plane."""


def chunks_of(corners: Table) -> list[Table]:
    """Indices into `corners`, which has eight for each part. The bulkiest is halved each time."""
    low, high = corners.min(axis=1), corners.max(axis=1)

    def bulk(chunk: Table) -> float:
        return float((high[chunk].max(axis=0) - low[chunk].min(axis=0)).prod()) * (len(chunk) > 1)

    chunks = [np.arange(len(corners))]
    while len(chunks) < min(MOST_CHUNKS, len(corners)):
        chunk = chunks.pop(int(np.argmax([bulk(each) for each in chunks])))
        middles = low[chunk] + high[chunk]
        order = middles[:, np.ptp(middles, axis=0).argmax()].argsort(kind="stable")
        chunks += np.array_split(chunk[order], 2)
    return chunks


def piece_round(points: Table) -> Piece:
    """Bounded from 26 sides: a box with its edges and corners cut off."""
    heights = points @ _WAYS.T
    outermost = points[np.unique(heights.argmax(axis=0))]
    planes = np.column_stack([_WAYS, heights.max(axis=0)])
    return Piece(np.concatenate([outermost, points.mean(axis=0) + _CORE]), planes)
