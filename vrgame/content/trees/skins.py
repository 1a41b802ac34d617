"""Paints the trees' texture: sprays of leaves, and barks. A texel is a tone and a coverage."""

import math
from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from vrgame.content.imagery.fractals import as_bytes, fractal
from vrgame.content.trees.recipes import Skin

Layer = NDArray[np.float32]

SIDE = 256
_FINER = 2
"""Sprays are drawn at so many times the size."""
_STALK = 0.3
"""A tone of 1/2 leaves a vertex's colour as it is."""


class _Spray:
    """Points are complex numbers. It grows from 1/2 towards 1/2 + i."""

    def __init__(self, seed: int) -> None:
        self.dice = np.random.default_rng(seed)
        self._image = Image.new("LA", (_FINER * SIDE,) * 2, (120, 0))
        self._pen = ImageDraw.Draw(self._image)

    def blade(
        self, root: complex, span: complex, width: float, tone: float, lobes: float = 0.0
    ) -> None:
        """A leaf, a needle or a stalk. Its two halves catch the light differently."""
        steps = np.linspace(0.0, 1.0, 25 if lobes else 7)
        edge = width * np.sin(math.pi * steps) ** 0.8 * (1.0 + lobes * np.cos(25.0 * steps))
        for side in (-1.0, 1.0):
            points = (root + span * (steps + 1j * side * np.abs(edge))) * _FINER * SIDE
            shade = int(255 * tone * (1.0 + 0.1 * side))
            self._pen.polygon([(at.real, at.imag) for at in points.tolist()], (shade, 255))

    def twigs(self, pairs: int, spread: float) -> Iterator[tuple[complex, complex]]:
        """Draw a stalk and its side shoots, and give each one's root and span."""
        shoots = [(0.5 + 0.02j, 0.82j)]
        for index in range(2 * pairs):
            along, side = 0.08 + 0.55 * index / (2 * pairs), 1 - 2 * (index & 1)
            turn = np.exp(1j * side * (spread + self.dice.normal(0.0, 0.08)))
            shoots.append((0.5 + 1j * along, 1j * turn * (0.47 - 0.33 * along)))
        for root, span in shoots:
            self.blade(root, span, 0.005 / abs(span), _STALK)
        yield from shoots

    def layer(self) -> Layer:
        whole = np.asarray(self._image, np.float32) / 255
        return np.asarray(whole.reshape(SIDE, _FINER, SIDE, _FINER, 2).mean((1, 3)))


def _leafy(skin: Skin, length: float, width: float, gap: float, lobes: float = 0.0) -> Layer:
    spray = _Spray(skin)
    for root, span in spray.twigs(5 if skin is Skin.NEEDLES else 3, 0.85):
        for index, along in enumerate(np.arange(1.0, 0.15, -gap / abs(span)).tolist()):
            angle = (1 - 2 * (index & 1)) * spray.dice.uniform(0.5, 1.0) * min(index, 1)
            leaf = span / abs(span) * np.exp(1j * angle) * length * spray.dice.uniform(0.75, 1.1)
            tone = spray.dice.uniform(0.27, 0.62) + 0.12 * along
            spray.blade(root + span * along, leaf, width, tone, lobes)
    return spray.layer()


def _frond() -> Layer:
    spray = _Spray(Skin.FROND)
    for along in np.linspace(0.1, 0.93, 30).tolist():
        reach = 0.48 * math.sin(math.pi * (0.12 + 0.85 * along)) ** 0.7
        for side in (-1.0, 1.0):
            leaflet = side * reach + 1j * spray.dice.uniform(0.05, 0.07)
            spray.blade(0.5 + 1j * along, leaflet, 0.0075 / reach, spray.dice.uniform(0.4, 0.62))
    spray.blade(0.5 - 0.4j, 1.39j, 0.016, 0.75)
    return spray.layer()


def _bark(skin: Skin) -> Layer:
    shape = SIDE, SIDE
    grit = 0.035 * fractal(70, shape, (30, 120), 0.6)
    if skin is Skin.FURROWED:
        tone = 0.2 + 0.38 * np.sqrt(np.abs(fractal(71, shape, (9, 36), 1.0, 4.0).T))
    elif skin is Skin.PAPERY:
        scars = fractal(72, shape, (8, 70), 0.9, 4.0)
        tone = 0.5 - 0.44 * np.clip(2.5 * (scars - 0.9), 0.0, 1.0)
    else:
        rings = np.linspace(0.0, 10.0, SIDE)[:, None] + 0.07 * fractal(73, shape, (3, 20), 1.0)
        tone = 0.28 + 0.34 * np.sqrt(rings % 1.0)
    return np.dstack([tone + grit, np.ones(shape)]).astype(np.float32)


@cache
def skins() -> list[list[NDArray[np.uint8]]]:
    """Each `Skin`'s mipmaps. All cover as much as the first, or far trees would go bare."""
    layers = (
        _leafy(Skin.LOBED, 0.125, 0.27, 0.072, 0.2),
        _leafy(Skin.NEEDLES, 0.085, 0.055, 0.008),
        _leafy(Skin.OVAL, 0.09, 0.3, 0.055),
        _frond(),
        *map(_bark, (Skin.FURROWED, Skin.PAPERY, Skin.RINGED)),
    )
    return [list(_mipmaps(layer)) for layer in layers]


def _mipmaps(layer: Layer) -> Iterator[NDArray[np.uint8]]:
    bare = float((layer[..., 1] < 0.5).mean())
    while True:
        edge = float(np.clip(np.quantile(layer[..., 1], bare), 0.05, 0.5))
        yield as_bytes(layer[..., 0], layer[..., 1] * 0.52 / edge)
        if not (side := len(layer) // 2):
            return
        layer = layer.reshape(side, 2, side, 2, 2).mean((1, 3))
