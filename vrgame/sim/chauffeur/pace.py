"""Where a course is best driven, and how fast a line can be."""

import numpy as np

from vrgame.content.racing.route import Route
from vrgame.maths.kernels import Table

SPAN = 6.0
"""Metres either way over which a bend is measured, since a driver rounds a corner off."""
SHARP, BRAKING = 0.88, 0.75
"""The shares of its grip with which it turns, and slows."""
SPACING, ROUNDS = 10.0, 200
"""Of the points of a racing line, in metres; and how often they are eased."""


def speeds_along(route: Route) -> Table:
    """At each spot: what its bend allows, and leaves room to slow for all that follows. They are
    for a grip of 1 m/s², and go as its root."""
    squares = SHARP / np.maximum(abs(route.bends(SPAN)), 1e-6)
    count = len(squares)
    squares = np.tile(squares, 2) if route.closed else np.append(squares[:-1], 0.0)
    shed = 2 * BRAKING * route.step * np.arange(len(squares))
    allowed = np.minimum.accumulate((squares + shed)[::-1])[::-1] - shed
    return np.asarray(np.sqrt(np.maximum(allowed[:count], 0.0)))


def racing_line(route: Route, leeway: float) -> Table:
    """Rows of [x, z] round a closed route, which bend as little as they can so near to it."""
    count = max(round(route.length / SPACING), 8)
    marks = np.arange(count) * route.length / count
    rows = route.index(marks)
    spots, right, offsets = route.spots[rows], 1j * route.ways[rows], np.zeros(count)
    after, before = np.roll(np.arange(count), -1), np.roll(np.arange(count), 1)
    for _ in range(ROUNDS):
        line = spots + offsets * right
        for _ in range(2):
            line = line[after] + line[before] - 2 * line
        offsets = np.clip(offsets - 0.1 * (line / right).real, -leeway, leeway)
    # A periodic series has no corners, which a driver would take for bends.
    terms, fine = np.fft.fft(offsets, norm="forward"), np.zeros(len(route.spots), complex)
    fine[: count // 2] = terms[: count // 2]
    line = route.spots + 1j * route.ways * (2 * np.fft.ifft(fine, norm="forward") - terms[0]).real
    return np.column_stack([line.real, line.imag])
