"""Carries what tyres and rovers remember over an edit, and through a save."""

import numpy as np

from vrgame.content.footing import Footing
from vrgame.maths.kernels import Table

LARGEST = 1e9
_LIMITS = {
    "footing": (0, len(Footing) - 1),
    "soil_footing": (0, len(Footing) - 1),
    "trim": (0.0, 100.0),
    "charge": (0.0, 1.0),
    "brace": (0.0, 1.0),
    "launch": (0.0, 100.0),
    "air": (0.0, 1e4),
}


def remembered(table: Table, memory: np.dtype[np.void]) -> Table:
    return table[list(memory.names or ())].astype(memory)


def recall(table: Table, before: Table, memory: np.dtype[np.void]) -> None:
    """Into the rows that have the same parts."""
    if len(table) and len(before):
        _, rows, sources = np.intersect1d(table["part"], before["part"], return_indices=True)
        table[list(memory.names or ())][rows] = remembered(before, memory).take(sources)


def trusted(saved: Table | None, memory: np.dtype[np.void]) -> Table:
    """None of it, unless it is of that kind and all its numbers are within reason."""
    if saved is None or saved.dtype != memory or saved.ndim != 1:
        return np.zeros(0, memory)
    for name in memory.names or ():
        least, most = _LIMITS.get(name, (-LARGEST, LARGEST))
        if not ((least <= saved[name]) & (saved[name] <= most)).all():
            return np.zeros(0, memory)
    return saved
