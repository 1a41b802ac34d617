"""Makes an asteroid: a boulder with blunt fractures, lumps of several sizes, and craters."""

import math

import numpy as np
from manifold3d import Manifold

from vrgame.content.modelling.triangles import lengths, units
from vrgame.maths.kernels import Table

_FRACTURES = 16
_KEENNESS = 22  # of the ridges between fractures
_WAVES = 12  # in each octave of lumps
_LUMPS = ((3, 0.07), (7, 0.04), (15, 0.02), (32, 0.008))  # radians a radius; height in radii
_CRATERS = 60
_WIDEST, _NARROWEST = 0.46, 0.09  # their radii, in the rock's
_DEPTH, _RIM = 0.42, 0.12  # in a crater's radii


def boulder(size: tuple[float, float, float], seed: int, faces: int) -> Manifold:
    """About so many faces, and about that size. Every count of faces follows the same surface."""

    def shape(points: Table) -> Table:
        ways, dice = units(points), np.random.default_rng(seed)
        radii = _fractured(ways, dice) * (1 + _lumps(ways, dice) + _craters(ways, dice))
        return np.asarray(ways * radii[:, None] * size / 2)

    return Manifold.sphere(1.0, 4 * round(math.sqrt(faces / 8))).warp_batch(shape)


def _fractured(ways: Table, dice: np.random.Generator) -> Table:
    """The radius of a ball with slices knocked off, as a soft minimum over their planes."""
    planes = units(dice.normal(size=(_FRACTURES, 3))) / dice.uniform(0.72, 1.0, (_FRACTURES, 1))
    nearness = (np.maximum(ways @ planes.T, 0) ** _KEENNESS).sum(axis=1) + 0.9**_KEENNESS
    return np.asarray(nearness ** (-1 / _KEENNESS))


def _lumps(ways: Table, dice: np.random.Generator) -> Table:
    height = np.zeros(len(ways))
    for pace, size in _LUMPS:
        waves = units(dice.normal(size=(_WAVES, 3))) * dice.uniform(0.6, 1.4, (_WAVES, 1)) * pace
        swell = np.sin(ways @ waves.T + dice.uniform(0, math.tau, _WAVES)).sum(axis=1)
        height += size * (0.6 - abs(swell) / math.sqrt(_WAVES))  # folded, to make ridges
    return height


def _craters(ways: Table, dice: np.random.Generator) -> Table:
    """Bowls with raised rims: a few wide ones, and many narrow."""
    radii = np.maximum(_WIDEST * np.arange(1, _CRATERS + 1) ** -0.38, _NARROWEST)
    away = lengths(ways[:, None] - units(dice.normal(size=(_CRATERS, 3)))) / radii
    bowl = (_DEPTH + _RIM) * away**2 - _DEPTH
    return np.asarray(np.minimum(bowl, _RIM / np.maximum(away, 1) ** 4) @ radii)
