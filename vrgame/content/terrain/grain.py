"""The ground's finest detail, as squares that wrap round at their edges.

Each has the slope across and down, a tone, and a fourth thing of its own. The first three have a
mean of a half, so that a pattern too far off to be made out changes nothing.
"""

import math

import numpy as np
from numpy.typing import NDArray

from vrgame.content.imagery.fractals import Field, about_half, as_bytes, blurred, fractal, warped
from vrgame.content.store import Arrays, stored

SIDE = 512
STEEPEST = 2.0
"""The slope that a byte of 255 means."""
_PLAIN_SIDE = 128
_SHAPE = (SIDE, SIDE)

Texels = NDArray[np.uint8]


def grains() -> Arrays:
    makers = _crags, _pits, _pebbles, _ripples, _cracks, _grass, _waves, _plain
    return stored("grain", __name__, b"", lambda: {make.__name__[1:]: make() for make in makers})


def _texels(heights: Field, tone: Field, own: Field, spread: float | None = None) -> Texels:
    """`heights` are in texels, unless `spread` says what the slopes' should be."""
    across, down = ((np.roll(heights, -1, a) - np.roll(heights, 1, a)) / 2 for a in (1, 0))
    gain = (spread / across.std() if spread else 1.0) / (2 * STEEPEST)
    return as_bytes(0.5 + gain * across, 0.5 + gain * down, about_half(tone), own)


def _noise(seed: int, least: float, most: float, slope: float, streak: float = 1.0) -> Field:
    return fractal(seed, _SHAPE, (least, most), slope, streak)


def _bent(field: Field, seed: int, waves: float, texels: float) -> Field:
    down, across = (texels * _noise(seed + axis, waves, 4 * waves, 2.0) for axis in (0, 1))
    return warped(field, down, across)


def _about(centre: NDArray[np.float64], reach: float) -> tuple[tuple[Texels, ...], Field, Field]:
    """The index of the texels near a point, and their offsets from it, down and across."""
    rows, columns = (np.arange(math.floor(at - reach), math.ceil(at + reach) + 1) for at in centre)
    return np.ix_(rows % SIDE, columns % SIDE), (rows - centre[0])[:, None], columns - centre[1]


def _crags() -> Texels:
    """Ridges and broken ledges. Its own is a broad patchiness."""
    ridges = -np.abs(_noise(1, 7, 18, 1.0)) - 0.35 * np.abs(_noise(2, 18, 50, 1.0))
    steps = 1.3 * _noise(3, 8, 60, 2.0)
    ledges = np.floor(steps) + np.clip(4 * (steps % 1), 0, 1)
    heights = _bent(ridges + 0.16 * ledges + 0.1 * _noise(4, 30, 200, 1.4), 5, 10, 2.0)
    tone = 0.7 * heights + _noise(7, 7, 200, 0.9)
    return _texels(heights, tone, about_half(_noise(8, 4, 30, 1.5)), 0.36)


def _pits() -> Texels:
    """Craters of every age, in dust. Its own is a broad patchiness."""
    dice = np.random.default_rng(10)
    heights, tone = 0.3 * _noise(11, 8, 160, 2.1), 0.5 * _noise(12, 7, 200, 0.9)
    for rank in range(1500):
        radius, fresh = 44.0 * (rank + 4) ** -0.45, dice.uniform(0.3, 1.0) ** 3
        index, down, across = _about(dice.uniform(0, SIDE, 2), 2.5 * radius)
        away = np.hypot(down, across) / radius
        bowl = np.minimum(away**2 - 0.8, 0.2 * np.exp(-4.0 * (away - 1.0)))
        worn = -0.7 * np.exp(-2.2 * away**2)
        heights[index] += radius * (0.3 * fresh * bowl + 0.14 * (1 - fresh) * worn)
        tone[index] += 2.0 * fresh**2 * np.exp(-1.5 * (away - 0.6) ** 2)
    return _texels(heights, tone, about_half(_noise(13, 4, 30, 1.5)))


def _pebbles() -> Texels:
    """Angular stones lying on grit. Its own is their height, 1 being 16 texels."""
    dice = np.random.default_rng(20)
    heights, tone = np.zeros(_SHAPE, np.float32), 0.35 * _noise(21, 40, 400, 0.2)
    for rank in range(2600):
        radius, turn = 17.0 * (rank + 4) ** -0.36, dice.uniform(0, math.tau)
        index, down, across = _about(dice.uniform(0, SIDE, 2), 2 * radius)
        angles = turn + np.arange(6) * math.tau / 6 + dice.uniform(-0.3, 0.3, 6)
        sides = down[..., None] * np.sin(angles) + across[:, None] * np.cos(angles)
        inside = radius - (sides / dice.uniform(0.55, 1.25, 6)).max(axis=2)
        top = dice.uniform(0.4, 0.8) * radius + dice.normal(0, 0.2) * down
        stone = np.minimum(1.4 * inside, top + dice.normal(0, 0.2) * across)
        tone[index] = np.where(stone > heights[index], dice.normal(-0.2, 1.1), tone[index])
        heights[index] = np.maximum(heights[index], stone)
    tone -= 0.7 * np.clip(blurred(blurred(heights)) - heights, 0, 1)
    gritty = heights + 0.13 * _noise(22, 50, 300, 0.6)
    return _texels(gritty, tone, (heights / 16).astype(np.float32))


def _ripples() -> Texels:
    """Left by the wind, forking here and there. Its own is their height."""
    turns = np.fft.fftfreq(SIDE) * SIDE
    band = np.exp(-(((turns - 26) / 3.2) ** 2) - (turns[:, None] / 5.5) ** 2)
    white = np.random.default_rng(30).standard_normal(_SHAPE)
    phase = np.angle(waves := np.fft.ifft2(np.fft.fft2(white) * band))
    crests = np.cos(phase) + 0.3 * np.sin(2 * phase)
    heights = _bent(crests * np.tanh(2 * np.abs(waves) / np.abs(waves).mean()), 31, 4, 3.0)
    tone = 0.6 * heights + _noise(33, 60, 400, 0.0)
    return _texels(heights, tone, about_half(heights), 0.26)


def _cracks() -> Texels:
    """Tilted slabs. Its own is 1 in the cracks between them."""
    dice = np.random.default_rng(40)
    first, second = np.full((2, *_SHAPE), np.inf, np.float32)
    heights, tone = np.zeros((2, *_SHAPE), np.float32)
    for centre in dice.uniform(0, SIDE, (110, 2)):
        index, down, across = _about(centre, 0.25 * SIDE)
        away = np.hypot(down, across)
        own = away < first[index]
        second[index] = np.where(own, first[index], np.minimum(second[index], away))
        first[index] = np.minimum(first[index], away)
        tilt = dice.normal(0, 0.05) * down + dice.normal(0, 0.05) * across
        heights[index] = np.where(own, tilt, heights[index])
        tone[index] = np.where(own, dice.normal(), tone[index])
    width = np.exp(0.6 + 0.7 * _noise(41, 4, 30, 1.3))
    gap = np.exp(-(second - first) / width) * np.minimum(0.5 * width, 1)
    heights, tone, gap = (_bent(each, 42, 16, 2.0) for each in (heights, tone, gap))
    return _texels(heights - 2.0 * gap, tone + 0.7 * _noise(44, 12, 200, 0.9), gap)


def _grass() -> Texels:
    """Blades that lean out of tufts. Its own is their height, 1 being 16 texels."""
    dice, length = np.random.default_rng(50), np.linspace(0, 1, 28, dtype=np.float32)
    roots = np.repeat(dice.uniform(0, SIDE, (900, 2)), 14, 0) + dice.normal(0, 3, (12_600, 2))
    leans, curls = dice.normal(0, 9, (2, len(roots), 1, 2))
    paths = roots[:, None] + (leans + 0.5 * curls * length[:, None]) * length[:, None]
    heights = np.zeros(_SHAPE, np.float32)
    tall = dice.uniform(0.4, 1.0, (len(roots), 1)) * np.sqrt(length)
    np.maximum.at(heights, tuple(np.moveaxis(paths.astype(int) % SIDE, 2, 0)), tall)
    heights = blurred(heights, 5.0)
    return _texels(blurred(heights), 4.0 * heights + 0.4 * _noise(51, 6, 40, 1.0), heights, 0.3)


def _waves() -> Texels:
    """Its own is the lace of foam."""
    heights = _noise(60, 6, 70, 2.1, 2.0)
    lace = np.exp(-3.0 * np.abs(_bent(_noise(61, 14, 70, 1.0), 62, 8, 3.0)))
    return _texels(np.exp(0.3 * heights), heights, lace, 0.3)


def _plain() -> Texels:
    """For the least detail: only a tone, then the same at twice the size."""
    shape = (_PLAIN_SIDE // 2, _PLAIN_SIDE // 2)
    fine = about_half(fractal(70, shape, (4, 40), 0.7))
    return as_bytes(np.tile(fine, (2, 2)), blurred(fine.repeat(2, 0).repeat(2, 1), 2.0))
