"""Maps that a kernel reads smoothly, at any size."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from vrgame.content.store import Arrays
from vrgame.content.terrain.layout import MIP_STEP, MIPS
from vrgame.maths.addresses import numbers_at, outlined
from vrgame.maths.kernels import Row, shared

BYTES, WORDS = np.dtype("u1"), np.dtype("u2")


def pyramid(plane: int, texels: NDArray[Any], globe: bool = True) -> Arrays:
    """A plane at each size, named for `attach`. A globe's come to one value at each pole."""
    sizes = {}
    for mip in range(MIPS):
        if mip:
            rows = max(4, len(texels) // MIP_STEP)
            size = 2 * rows if globe else rows, rows
            smaller = Image.fromarray(texels).convert("F").resize(size, Image.Resampling.BOX)
            texels = np.rint(np.asarray(smaller)).astype(texels.dtype)
        sizes[f"{plane}-{mip}"] = _capped(texels) if globe else np.ascontiguousarray(texels)
    return sizes


def attach(planes: Row, pyramids: Arrays) -> None:
    """Point a world's planes at arrays, which must then be kept."""
    for name, texels in pyramids.items():
        plane, mip = map(int, name.split("-"))
        planes[plane]["address"][mip] = texels.ctypes.data
        planes[plane]["rows"][mip], planes[plane]["columns"][mip] = texels.shape


def _capped(texels: NDArray[Any]) -> NDArray[Any]:
    """Blur the rows near each pole until their texels are about as wide as they are tall."""
    capped, (rows, columns) = np.array(texels, order="C"), texels.shape
    for away in range(max(2, rows // 24)):
        span = columns / (math.tau * max(away - 1.0, 1e-6))
        keep = np.exp(-((np.fft.rfftfreq(columns) * span * 2.0) ** 2))
        for row in (away, -1 - away):
            smooth = np.fft.irfft(np.fft.rfft(texels[row]) * keep, columns)
            capped[row] = np.clip(np.rint(smooth), 0, 255)
    return capped


@shared
def _weights(t: float) -> tuple[float, float, float, float]:
    """Mitchell and Netravali's cubic, which neither rings much nor blurs much."""
    s = 1.0 - t
    return (
        s * s * (7.0 * s - 6.0) / 18.0,
        (16.0 + t * t * (21.0 * t - 36.0)) / 18.0,
        (16.0 + s * s * (21.0 * s - 36.0)) / 18.0,
        t * t * (7.0 * t - 6.0) / 18.0,
    )


@outlined
def read(plane: Row, kind: Any, across: float, down: float, blur: float) -> float:
    """`blur` is the finest detail wanted, as a share of its width. Columns wrap round, and so do
    the rows of a square plane."""
    blur *= 0.5 * plane["columns"][0]
    mip = 0
    while blur >= MIP_STEP and mip < MIPS - 1:
        blur, mip = blur / MIP_STEP, mip + 1
    coarser = max(blur - 1.0, 0.0) / (MIP_STEP - 1.0) if mip < MIPS - 1 else 0.0
    total = 0.0
    for step in range(2 if coarser > 0.0 else 1):
        texels = numbers_at(plane["address"][mip + step], kind)
        columns, rows = plane["columns"][mip + step], plane["rows"][mip + step]
        x, y = (across - math.floor(across)) * columns - 0.5, down * rows - 0.5
        i, j = math.floor(x), math.floor(y)
        wide, tall = _weights(x - i), _weights(y - j)
        a, b = i - 1 + (columns if i < 1 else 0), i + (columns if i < 0 else 0)
        c, d = i + 1 - (columns if i + 1 >= columns else 0), i + 2
        d -= columns if d >= columns else 0
        value = 0.0
        for n in range(4):
            row = (j + n - 1) & (rows - 1) if rows == columns else min(max(j + n - 1, 0), rows - 1)
            at = row * columns
            line = texels[at + a] * wide[0] + texels[at + b] * wide[1]
            value += (line + texels[at + c] * wide[2] + texels[at + d] * wide[3]) * tall[n]
        total += value * (coarser if step else 1.0 - coarser)
    return total


@outlined
def blurrily_mapped(world: Row, spot: Row, plane: int, finest: float) -> float:
    blur = max(spot["finest"], finest) / (math.tau * world["radius"])
    value = read(world["planes"][plane], BYTES, spot["on_map"][0], spot["on_map"][1], blur)
    return min(max(value / 255.0, 0.0), 1.0)


@shared
def mapped(world: Row, spot: Row, plane: int) -> float:
    """One of a world's maps at a spot, from 0 to 1."""
    return blurrily_mapped(world, spot, plane, 0.0)
