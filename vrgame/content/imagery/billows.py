"""A repeating tile of cloud forms, which gives the weather map its fine detail."""

import numpy as np
from numpy.typing import NDArray

from vrgame.content.imagery.fractals import Field, about_half, as_bytes, fractal, warped
from vrgame.content.store import Arrays, stored

SIDE = 1024
SHAPE = SIDE, SIDE


def billows_tile() -> Arrays:
    """`billows`: the lumps of a cloud deck, fair-weather cumulus, cirrus, and broad clumps."""
    return stored("billows", __name__, b"", _tile)


def puffs_tile() -> NDArray[np.uint8]:
    """For fire and smoke: lumps, their rise along the rows and down the columns, and wisps."""
    shape = 256, 256
    lumps = np.asarray(sum(_lumps(n, n, shape) * n**-0.8 for n in (4, 8, 16, 32, 64)))
    rises = (np.roll(lumps, -1, axis) - np.roll(lumps, 1, axis) for axis in (1, 0))
    return as_bytes(*map(about_half, (lumps, *rises, fractal(1, shape, (6, 90), 1.2))))


def _tile() -> Arrays:
    down, across = (fractal(seed, SHAPE, (3, 200), 2.0) for seed in (1, 2))
    deck = sum(_lumps(waves, waves) * waves**-0.35 for waves in (7, 14, 28, 56, 112, 224))

    # Cumulus gathers on the rims of wide convection cells, and in streets along the wind.
    rims = -_lumps(3, 12)
    streets = fractal(4, SHAPE, (50, 90), 0.0, streak=7.0)
    puffs = fractal(5, SHAPE, (70, 330), 0.9)
    gathering = 0.45 * rims + 0.3 * streets + 0.55 * fractal(6, SHAPE, (6, 80), 1.1)
    cumulus = puffs + warped(gathering, down * 10, across * 10)

    fibres = fractal(7, SHAPE, (8, 500), 1.05, streak=3.5)
    cirrus = warped(fibres, fractal(8, SHAPE, (2, 30), 2.8) * 20, across * 4)
    clumps = fractal(9, SHAPE, (4, 200), 1.35)
    layers = warped(np.asarray(deck), down * 3, across * 3), cumulus, cirrus, clumps
    return {"billows": as_bytes(*map(about_half, layers))}


def _lumps(seed: int, waves: float, shape: tuple[int, int] = SHAPE) -> Field:
    """Round tops with creases between them."""
    first, second = (fractal(seed + 1000 * i, shape, (waves * 0.7, waves), 0.0) for i in (1, 2))
    return np.asarray(np.hypot(first, second) * 1.5, np.float32)
