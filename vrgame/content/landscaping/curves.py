"""`Curve`: a map's path, as a smooth line that is measured along its length."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from vrgame.content.landscaping.mapfile import Path

STEP = 2.0
"""About so many metres lie between a curve's points."""
EASING = 24
"""Rounds of smoothing, which ease each bend into the next over some 15 m."""
_FINE = 64

Floats = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Curve:
    points: Floats
    """`[x, y, z]` of its centre line, evenly spaced. A closed one's last is its first."""
    ways: Floats
    """The level direction `[x, z]` at each."""
    banks: Floats
    """Rise over run, to the left."""
    length: float
    width: float
    closed: bool

    @property
    def stations(self) -> Floats:
        """Metres along it, of each point."""
        return np.linspace(0.0, self.length, len(self.points))

    def at(self, stations: ArrayLike, offset: float = 0.0) -> tuple[Floats, Floats, Floats]:
        """Points so far along it and to its right, with their ways and banks."""
        wanted, own = np.atleast_1d(np.asarray(stations, float)), self.stations
        wanted = wanted % self.length if self.closed else wanted
        columns = *self.points.T, *self.ways.T, self.banks
        x, y, z, east, south, bank = (np.interp(wanted, own, column) for column in columns)
        east, south = (east, south) / np.hypot(east, south)
        points = np.column_stack([x - south * offset, y - bank * offset, z + east * offset])
        return points, np.column_stack([east, south]), bank

    def distances(self, spots: Floats) -> Floats:
        """Of `[x, z]` rows from its centre line, to within half a `STEP`."""
        own, nearest = self.points[:, 0] + 1j * self.points[:, 2], np.full(len(spots), np.inf)
        for first in range(0, len(own), _FINE):
            apart = (spots @ (1, 1j))[:, None] - own[first : first + _FINE]
            nearest = np.minimum(nearest, np.abs(apart).min(axis=1))
        return nearest


def curve_of(path: Path) -> Curve:
    given = np.array([(*point, 0.0, 0.0)[:4] for point in path.points])
    rows = _evenly(_through(given, path.closed))[0]
    for _ in range(min(EASING, len(rows) // 2)):
        beyond = _extended(rows, path.closed)
        rows = (beyond[:-2] + 2 * rows + beyond[2:]) / 4
    rows, length = _evenly(rows)
    beyond = _extended(rows, path.closed)
    ways = beyond[2:, :2] - beyond[:-2, :2]
    ways /= np.maximum(np.hypot(*ways.T), 1e-9)[:, None]
    banks = np.tan(np.radians(rows[:, 3]))
    return Curve(rows[:, [0, 2, 1]], ways, banks, length, path.width, path.closed)


def _extended(rows: Floats, closed: bool) -> Floats:
    """By one row at each end."""
    if closed:
        return np.vstack([rows[-2], rows, rows[1]])
    return np.vstack([2 * rows[0] - rows[1], rows, 2 * rows[-1] - rows[-2]])


def _through(given: Floats, closed: bool) -> Floats:
    """A cubic through each pair of rows. Heights and banks never overshoot."""
    rows = np.vstack([given, given[0]]) if closed else given
    steps = np.diff(_extended(rows, closed), axis=0)
    chords = np.hypot(*steps[:, :2].T)[:, None]
    before, after = (steps / chords)[:-1], (steps / chords)[1:]
    rates = (before * chords[1:] + after * chords[:-1]) / (chords[1:] + chords[:-1])
    agree = np.maximum(before * after, 0.0)
    rates[:, 2:] = (2 * agree / np.where(agree > 0.0, before + after, 1.0))[:, 2:]
    t = np.arange(_FINE)[:, None, None] / _FINE
    pull = chords[1:-1] * t * (1 - t) * ((1 - t) * rates[:-1] - t * rates[1:])
    fine = rows[:-1] + steps[1:-1] * t * t * (3 - 2 * t) + pull
    return np.vstack([fine.transpose(1, 0, 2).reshape(-1, 4), rows[-1]])


def _evenly(rows: Floats) -> tuple[Floats, float]:
    along = np.append(0.0, np.hypot(*np.diff(rows[:, :2], axis=0).T).cumsum())
    wanted = np.linspace(0.0, along[-1], max(round(along[-1] / STEP), 3) + 1)
    return np.column_stack([np.interp(wanted, along, each) for each in rows.T]), float(along[-1])
