"""`Route`: a line over the ground, to be measured along.

A spot is the complex number x + zi, so multiplying a direction by 1j turns it to the right.
"""

from collections.abc import Sequence

import numpy as np

from vrgame.maths.kernels import Table

STEP = 1.0
"""About so many metres lie between its spots."""


class Route:
    def __init__(self, points: Sequence[Sequence[float]] | Table, closed: bool = False) -> None:
        """Straight from each [x, z] to the next."""
        corners = np.asarray(points, float) @ (1, 1j)
        corners = np.append(corners, corners[:1]) if closed else corners
        marks = np.append(0.0, np.cumsum(abs(np.diff(corners))))
        self.closed, self.length = closed, max(float(marks[-1]), 1e-3)
        legs = max(round(self.length / STEP), 1)
        self.step = self.length / legs
        self.spots: Table = np.interp(np.arange(legs + (not closed)) * self.step, marks, corners)
        after, before = (
            self.index(np.arange(len(self.spots)) * self.step + side) for side in (1, -1)
        )
        self.ways: Table = np.exp(1j * np.angle(self.spots[after] - self.spots[before]))
        """The direction at each."""

    def index(self, metres: float | Table) -> Table:
        """Of the spot so far along. A closed one goes round again, and an open one stops."""
        steps, count = np.rint(np.divide(metres, self.step)).astype(np.int64), len(self.spots)
        return np.asarray(steps % count if self.closed else np.clip(steps, 0, count - 1))

    def at(self, metres: float) -> complex:
        share = (metres / self.step) % 1.0
        before, after = self.spots[self.index(metres + self.step * np.array([-share, 1 - share]))]
        return complex(before + (after - before) * share)

    def nearest(self, spot: complex, first: float = 0.0, last: float | None = None) -> float:
        """How far along it comes nearest to the spot, between those two distances."""
        if last is None:
            return float(abs(self.spots - spot).argmin()) * self.step
        if not self.closed:
            first, last = max(first, 0.0), min(last, self.length)
        marks = np.arange(round(first / self.step), round(last / self.step) + 1) * self.step
        return float(marks[abs(self.spots[self.index(marks)] - spot).argmin()])

    def bends(self, span: float) -> Table:
        """The curvature at each spot, to the right, over so many metres either way."""
        marks = np.arange(len(self.spots)) * self.step
        before, after = (self.spots[self.index(marks + side * span)] for side in (-1, 1))
        return np.asarray(np.angle((after - self.spots) * (self.spots - before).conj()) / span)


def flat(vector: Sequence[float]) -> complex:
    return complex(vector[0], vector[2])
