"""How fast a line can be driven."""

import numpy as np

from vrgame.content.racing.route import Route
from vrgame.maths.kernels import Table

SPAN = 6.0
"""Metres either way over which a bend is measured, since a driver rounds a corner off."""
BRAKING = 0.9
"""The share of its grip with which it slows."""


def speeds_along(route: Route, top: float, grip: float) -> Table:
    """At each spot: what its bend allows, and leaves room to slow for all that follows."""
    squares = np.minimum(grip / np.maximum(abs(route.bends(SPAN)), 1e-6), top**2)
    count = len(squares)
    squares = np.tile(squares, 2) if route.closed else np.append(squares[:-1], 0.0)
    shed = 2 * BRAKING * grip * route.step * np.arange(len(squares))
    allowed = np.minimum.accumulate((squares + shed)[::-1])[::-1] - shed
    return np.sqrt(np.maximum(allowed[:count], 0.0))
