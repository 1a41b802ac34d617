"""Random fields that wrap round at their edges, from which maps and tiles are made."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vrgame.maths.kernels import shared
from vrgame.maths.vector import Vec

Field = NDArray[np.float32]
BLOCK = 64
"""The side of the block that `noise` reads. A unit of its space is four of the block's cells."""


def fractal(
    seed: int, shape: tuple[int, ...], waves: tuple[float, float], slope: float, streak: float = 1.0
) -> Field:
    """Gaussian noise of unit spread, with from `waves[0]` to `waves[1]` waves across its height.

    Amplitude falls with frequency to the power `slope`. `streak` draws it out along the rows.
    """
    axes = [np.fft.fftfreq(side) * shape[0] for side in shape[:-1]]
    axes.append(np.fft.rfftfreq(shape[-1]) * shape[0] * streak)
    frequency = np.sqrt(sum(axis**2 for axis in np.meshgrid(*axes, indexing="ij", sparse=True)))
    frequency = np.maximum(frequency, 1e-3).astype(np.float32)
    band = np.exp(-((waves[0] / frequency) ** 2) - (frequency / waves[1]) ** 2)
    white = np.random.default_rng(seed).standard_normal(shape, np.float32)
    field = np.fft.irfftn(np.fft.rfftn(white) * band * frequency**-slope, shape, range(len(shape)))
    return np.asarray(field / field.std(), np.float32)


def warped(field: Field, down: Field, across: Field) -> Field:
    """`field`, with each texel fetched from so many texels away."""
    rows, columns = np.indices(field.shape, np.float32)
    (top, low), (left, right) = np.divmod(rows + down, 1), np.divmod(columns + across, 1)
    total = np.zeros_like(field)
    for i, row_share in enumerate((1 - low, low)):
        for j, column_share in enumerate((1 - right, right)):
            at = (top.astype(int) + i) % field.shape[0], (left.astype(int) + j) % field.shape[1]
            total += field[at] * row_share * column_share
    return total


def blurred(field: Field, keep: float = 1.0) -> Field:
    """Each texel mixed with its neighbours, counting itself `keep` times."""
    for axis in (0, 1):
        field = (np.roll(field, 1, axis) + keep * field + np.roll(field, -1, axis)) / (keep + 2)
    return field


def halved(texels: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """A texture's next mipmap."""
    wide = texels.astype(np.uint16)
    rows = wide[:-1:2] + wide[1::2] if len(wide) > 1 else 2 * wide
    return ((rows[:, :-1:2] + rows[:, 1::2] + 2) >> 2).astype(np.uint8)


def sampled(texels: NDArray[np.uint8], width: int) -> Field:
    """A map at another size, from 0 to 1."""
    rows, columns = (
        ((np.arange(count) + 0.5) * size / count).astype(int)
        for count, size in zip((width // 2, width), texels.shape, strict=False)
    )
    return np.asarray(texels[np.ix_(rows, columns)] / 255, np.float32)


def as_bytes(*shares: NDArray[Any]) -> NDArray[np.uint8]:
    """A texture with one channel for each array of numbers from 0 to 1."""
    return np.dstack([(np.clip(share, 0, 1) * 255 + 0.5).astype(np.uint8) for share in shares])


def about_half(field: NDArray[Any]) -> NDArray[Any]:
    """Rescale a field to a mean of 1/2 and a spread of 1/6, as shaders expect of a tile."""
    scaled: NDArray[Any] = 0.5 + (field - field.mean()) / (6 * field.std())
    return scaled


def noise_block(seed: int) -> Field:
    return fractal(seed, (BLOCK,) * 3, (5, 9), 0.0)


@shared
def noise(block: Field, at: Vec, frequency: float) -> float:
    """Smooth noise anywhere in space, with a spread near 1 and features a unit across."""
    k = 4.0 * frequency
    x, y, z = at[0] * k + frequency, at[1] * k - frequency, at[2] * k
    i, j, m = math.floor(x), math.floor(y), math.floor(z)
    total = 0.0
    for corner in range(8):
        a, b, c = corner & 1, corner >> 1 & 1, corner >> 2
        share = (1.0 - abs(i + a - x)) * (1.0 - abs(j + b - y)) * (1.0 - abs(m + c - z))
        total += share * block[(i + a) & BLOCK - 1, (j + b) & BLOCK - 1, (m + c) & BLOCK - 1]
    return total
