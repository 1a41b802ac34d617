"""Makes one box of those that lie end to end, since what slides over a seam may strike it."""

import numpy as np

from vrgame.content.workshop.stock import Form
from vrgame.maths.kernels import Table, joined
from vrgame.maths.quaternion import conjugate, multiply, rotate

GRAIN = 1e-4
"""Metres within which two faces are in one plane."""

_MIXERS = np.array([0x1E3779B97F4A7C15, 0x42B2AE3D27D4EB4F, 0x165667B19E3779F9, 0x27D4EB2F165667C5])


def seamless(pieces: Table, groups: Table, gap: float) -> Table:
    """Boxes of one group that are square to its first, and at most `gap` apart, are joined."""
    boxes = np.flatnonzero(pieces["form"] == Form.BOX)
    _, firsts, which = np.unique(groups[boxes], return_index=True, return_inverse=True)
    if len(firsts) == len(boxes):
        return pieces
    turns = pieces["orientation"][boxes]
    frames = turns[firsts][which]
    back = conjugate(frames.T)
    own, halves = multiply(back, turns.T), pieces["half"][boxes]
    axes = [np.abs(rotate(own, way)) for way in np.eye(3)]
    is_square = sum(axis.sum(axis=0) for axis in axes) < 3.0 + GRAIN
    middles = np.transpose(rotate(back, pieces["position"][boxes].T))
    sizes = sum(axis.T * halves[:, [i]] for i, axis in enumerate(axes))
    kept = np.flatnonzero(is_square)
    bounds = np.hstack(
        [middles - sizes, middles + sizes, -pieces["low"][boxes], pieces["high"][boxes]]
    )
    bounds = bounds[kept]
    for axis in range(3):
        left, bounds = _joined_along(axis, bounds, which[kept], gap)
        kept = kept[left]
    new, low, high = pieces.take(boxes[kept]), bounds[:, :3], bounds[:, 3:6]
    new["orientation"], new["half"] = frames[kept], (high - low) / 2
    new["position"] = np.transpose(rotate(frames[kept].T, (low + high).T / 2))
    new["low"], new["high"] = -bounds[:, 6:9], bounds[:, 9:]
    is_other = np.ones(len(pieces), bool)
    is_other[boxes[is_square]] = False
    return joined([new, pieces.compress(is_other)])


def _joined_along(axis: int, bounds: Table, groups: Table, gap: float) -> tuple[Table, Table]:
    """The first of each run, and its bounds: a low corner, and then numbers that only grow."""
    across = [i for i in range(6) if i % 3 != axis]
    sections = np.rint(bounds[:, across] / GRAIN).astype(np.int64)
    order = np.lexsort((bounds[:, axis], sections @ _MIXERS + groups))
    bounds, sections, groups = bounds[order], sections[order], groups[order]
    is_first = np.ones(len(order), bool)
    is_first[1:] = (sections[1:] != sections[:-1]).any(axis=1) | (groups[1:] != groups[:-1])
    is_first[1:] |= bounds[1:, axis] - bounds[:-1, axis + 3] > gap + GRAIN
    starts = np.flatnonzero(is_first)
    return order[starts], np.hstack(
        [bounds[starts, :3], np.maximum.reduceat(bounds[:, 3:], starts)]
    )
