"""`Tracks`: what tyres have left on the ground of a yard, as a scene holds it."""

from typing import NamedTuple

import numpy as np

from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose

MOST_TRACKS = 4096
LASTING = 90.0
"""Seconds after which a track is gone."""

TRACK = np.dtype(
    [
        ("ends", "f4", (2, 4)),  # each is a point of the yard, and when the tyre was there
        ("sides", "f4", (2, 4)),  # from that point to the edge, and the metres rolled by then
        ("marks", "f4", (2, 4)),  # at each end, from 0 to 1: a rut, its lugs, rubber, scratches
    ]
)
"""A short, straight length of one tyre's track."""


class Tracks(NamedTuple):
    rows: Table
    """Written round and round."""
    written: int
    local_from_yard: Pose
    now: float
    """On the clock of their `ends`."""
