"""Makes an asteroid: a cratered lump with slabs cleaved from it, and rubble lying on it."""

import math

import numpy as np
from manifold3d import Manifold, OpType

from vrgame.content.modelling.triangles import lengths, units
from vrgame.maths.kernels import Table

_FRACTURES = 16
_KEENNESS = 22  # of the ridges between fractures
_WAVES = 12  # in each octave of lumps
_LUMPS = ((3, 0.07), (7, 0.04), (15, 0.02), (32, 0.008))  # radians a radius; height in radii
_CRATERS = 60
_WIDEST, _NARROWEST = 0.46, 0.09  # their radii, in the rock's
_DEPTH, _RIM = 0.42, 0.12  # in a crater's radii
_CRAGGY = 512  # faces: a rock with fewer has none to spare for ledges and rubble
_LEDGES = 44
_FACES_A_STONE = 190


def boulder(size: tuple[float, float, float], seed: int, faces: int) -> Manifold:
    """About so many faces, and about that size. Every count of faces follows the same lump."""

    def shape(points: Table) -> Table:
        ways, dice = units(points), np.random.default_rng(seed)
        radii = _fractured(ways, dice) * (1 + _lumps(ways, dice) + _craters(ways, dice))
        return np.asarray(ways * radii[:, None])

    smooth = faces if faces < _CRAGGY else 0.6 * faces
    rock = Manifold.sphere(1.0, 4 * round(math.sqrt(smooth / 8))).warp_batch(shape)
    if faces >= _CRAGGY:
        dice = np.random.default_rng([seed, 1])
        ledges = [_ledge(spot, dice) for spot in shape(dice.normal(size=(_LEDGES, 3)))]
        rock = (rock - Manifold.batch_boolean(ledges, OpType.Add)).as_original().simplify(4e-3)
        rock = rock.refine_to_length(11 / math.sqrt(faces)).warp_batch(_weathered)
        stones = _rubble(rock, faces // _FACES_A_STONE, dice)
        whole = Manifold.batch_boolean([rock, *stones], OpType.Add)
        rock = max(whole.decompose(), key=Manifold.volume)
    return rock.scale((size[0] / 2, size[1] / 2, size[2] / 2))


def _ledge(spot: Table, dice: np.random.Generator) -> Manifold:
    """A slab that split away here, leaving a tilted floor under steep walls."""
    up = units(units(spot) + 0.16 * dice.normal(size=3))
    width, rim = dice.uniform(0.08, 0.28), dice.normal(size=(12, 3))
    rim = units(rim - np.outer(rim @ up, up)) * width * dice.uniform(0.6, 1.0, (12, 1))
    floor = spot - up * width * dice.uniform(0.15, 0.36)
    return Manifold.hull_points(np.vstack([floor + rim, floor + 3.6 * rim + 1.8 * width * up]))


def _weathered(points: Table) -> Table:
    """Bends the straight lines that cleaving left."""
    waves = np.random.default_rng(0).normal(size=(_WAVES, 3))
    return np.asarray(points + 0.0045 * np.sin(points @ waves.T * 17) @ units(np.roll(waves, 1, 0)))


def _rubble(rock: Manifold, count: int, dice: np.random.Generator) -> list[Manifold]:
    """Angular stones, half buried: a few large, and many small."""
    spots = dice.choice(np.array(rock.to_mesh64().vert_properties), count)
    radii = 0.15 * np.arange(1, count + 1) ** -0.36
    points = units(dice.normal(size=(count, 16, 3))) * radii[:, None, None]
    points += (spots * (1 - 0.3 * radii[:, None]))[:, None]
    return [Manifold.hull_points(stone) for stone in points]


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
