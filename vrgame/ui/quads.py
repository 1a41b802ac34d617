"""Holograms as packed `HOLOGRAM` rows, which are cheap to make, to keep and to join."""

import struct

import numpy as np

from vrgame.frame.scene import HOLOGRAM
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.vector import Vec, store

Quads = bytes
Ink = tuple[float, float, float, float]
"""A colour and its opacity."""
Form = tuple[float, float, float, float]

SHADE = 1.0
"""How dark a keyline a figure has, so that it reads against sunlit cloud."""

_FIELDS = [HOLOGRAM[name] for name in HOLOGRAM.names or ()]
pack = struct.Struct("".join(f"{f.itemsize // 4}{f.base.char}" for f in _FIELDS)).pack
_SIZE = HOLOGRAM.itemsize
_OPACITY = struct.Struct("f")
_OPACITY_AT = _SIZE - HOLOGRAM["form"].itemsize - _OPACITY.size


class Pad:
    """Rows that kernels draw on, one after another, so that no frame need allocate any."""

    def __init__(self, rows: int) -> None:
        self.rows = np.zeros(rows, HOLOGRAM)
        self._bytes = self.rows.view(np.uint8).data

    def take(self, count: int) -> Quads:
        """A copy of the first rows."""
        return self._bytes[: count * _SIZE].tobytes()

    def put(self, quads: Quads) -> int:
        """Make these the first rows, and count them."""
        self._bytes[: len(quads)] = quads
        return len(quads) // _SIZE


def as_table(quads: Quads) -> Table:
    return np.frombuffer(quads, HOLOGRAM)


def with_opacity(quad: Quads, opacity: float) -> Quads:
    """For one row that fades, and need not be drawn again."""
    return quad[:_OPACITY_AT] + _OPACITY.pack(opacity) + quad[_OPACITY_AT + _OPACITY.size :]


@shared
def ink(colour: Vec, opacity: float = 1.0) -> Ink:
    return colour[0], colour[1], colour[2], opacity


@shared
def write(quad: Row, figure: int, axes: tuple[Vec, Vec, Vec], colour: Ink, form: Form) -> None:
    """Fill one row from a kernel; `axes` is its centre, right and up."""
    store(quad["centre"], axes[0])
    store(quad["right"], axes[1])
    store(quad["up"], axes[2])
    store(quad["colour"], colour)
    store(quad["form"], form)
    quad["figure"], quad["shade"], quad["on_panel"] = figure, SHADE, 0
