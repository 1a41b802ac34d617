"""A repeating tile of eroded hills, which gives land its detail below the size of a map's texel.

Rivers are routed by Priority-Flood (Barnes, Lehman and Mulla, 2014). The land then stands where
uplift balances the stream-power law: the more that drains through a place, the gentler its slope.
"""

import heapq
import math

import numpy as np
from numpy.typing import NDArray

from vrgame.content.imagery.fractals import Field, about_half, as_bytes, blurred, fractal, warped
from vrgame.content.store import Arrays, stored
from vrgame.maths.kernels import allocating_kernel

SIDE = 1024
OUTLETS = 500
CONCAVITY = 0.55
HILLSIDE = 8
"""Texels from a valley to a ridge, over which cliffs slump to slopes."""


def terrain_tile() -> Arrays:
    """`terrain`: the rise to the east and to the south, height above the valleys, and mottling."""
    return stored("terrain", __name__, b"", _tile)


def eroded_hills() -> Field:
    return stored("eroded", __name__, b"", _hills)["height"]


def _hills() -> Arrays:
    shape = SIDE, SIDE
    rng = np.random.default_rng(1)
    outlets = rng.choice(SIDE * SIDE, OUTLETS, replace=False)
    uplift = np.exp(0.3 * fractal(2, shape, (4, 30), 1.2))
    height = fractal(3, shape, (4, 400), 1.3)
    for _ in range(3):
        height = _erode(height + rng.random(shape, np.float32) * 0.9, uplift, outlets)
        height = _slump(height, 0.8 * uplift)
    return {"height": blurred(height, 3.0)}


def _tile() -> Arrays:
    shape, height = (SIDE, SIDE), eroded_hills()
    east, south = (np.roll(height, -1, axis) - np.roll(height, 1, axis) for axis in (1, 0))
    frequency = np.hypot(np.fft.fftfreq(SIDE)[:, None], np.fft.rfftfreq(SIDE)) * SIDE
    local = np.fft.irfft2(np.fft.rfft2(height) * frequency / (frequency + 60))

    down, across = (fractal(seed, shape, (5, 120), 1.8) * 4 for seed in (4, 5))
    patches = np.tanh(1.5 * warped(fractal(6, shape, (12, 500), 1.05, 1.6), down, across))
    mottling = patches + 0.3 * fractal(7, shape, (40, 500), 0.8)
    layers = np.tanh(east / east.std() / 2), np.tanh(south / south.std() / 2), local, mottling
    return {"terrain": as_bytes(*map(about_half, layers))}


def _slump(height: Field, steepest: Field) -> Field:
    for _ in range(HILLSIDE):
        for step in ((0, 1), (1, 0), (1, 1), (1, -1)):
            lower = np.minimum(
                *(np.roll(height, (k * step[0], k * step[1]), (0, 1)) for k in (1, -1))
            )
            height = np.minimum(height, lower + steepest * math.hypot(*step))
    return height


@allocating_kernel
def _erode(before: Field, uplift: Field, outlets: NDArray[np.int64]) -> Field:
    """The steady height of land whose rivers run as they would on `before`."""
    cells = SIDE * SIDE
    downhill, order = np.full(cells, -1), np.empty(cells, np.int64)
    front = [(np.float32(-math.inf), outlet) for outlet in outlets]
    heapq.heapify(front)
    for outlet in outlets:
        downhill[outlet] = outlet
    for turn in range(cells):
        _, cell = heapq.heappop(front)
        order[turn] = cell
        for step in range(9):
            row, column = (cell // SIDE + step // 3 - 1) % SIDE, (cell + step % 3 - 1) % SIDE
            if downhill[row * SIDE + column] < 0:
                downhill[row * SIDE + column] = cell
                heapq.heappush(front, (before[row, column], row * SIDE + column))

    drained = np.full(cells, 1)
    for turn in range(cells - 1, OUTLETS - 1, -1):
        drained[downhill[order[turn]]] += drained[order[turn]]
    after = np.zeros((SIDE, SIDE), np.float32)
    for turn in range(OUTLETS, cells):
        cell = order[turn]
        at, below = divmod(cell, SIDE), divmod(downhill[cell], SIDE)
        run = 1.0 if at[0] == below[0] or at[1] == below[1] else math.sqrt(2.0)
        after[at] = after[below] + run * uplift[at] / drained[cell] ** CONCAVITY
    return after
