"""Grows a recipe into a mesh that thins out smoothly with distance.

Every limb and spray has a rank from 0 to 1. At a share *s* of the whole, only those below *s* are
drawn, and the sprays are enlarged to cover as much: Cook, Halstead, Planck and Ryu, "Stochastic
Simplification of Aggregate Detail" (2007). Triangles are in order of rank.
"""

import math
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vrgame.content.landscaping.mapfile import TreeKind
from vrgame.content.landscaping.standing import TRUNKS
from vrgame.content.terrain.soundings import GOLDEN_ANGLE
from vrgame.content.trees.recipes import RECIPES, Recipe
from vrgame.maths.kernels import Table

Points = NDArray[np.float64]

TWIG = np.dtype(
    [
        ("pivot", "f4", 3),
        ("offset", "f4", 3),  # from there: the part that grows and shrinks
        ("normal", "f4", 3),
        ("skin", "f4", 3),  # where it is on the texture, and the layer
        ("colour", "f4", 3),
        ("rank", "f4"),
        ("open", "f4"),  # the share of the sky that the crown lets by
        ("swell", "f4"),  # 1 if it grows as others go
    ]
)
"""A vertex of a tree whose height is 1."""

_UP = np.array([0.0, 1.0, 0.0])
_THINNEST = 0.02
"""The radius at the foot of a tree that has no trunk to speak of."""
_CORE = [0, 3, 5, 6]
_FROND_STEPS = 6


class Grown(NamedTuple):
    vertices: Table
    triangles: NDArray[np.uint32]
    ranks: NDArray[np.float32]
    """Of each triangle."""


@cache
def grow(kind: TreeKind) -> Grown:
    recipe, dice = RECIPES[kind], np.random.default_rng(int(kind))
    girth = TRUNKS.get(kind, _THINNEST) / recipe.height
    steps = np.array([-0.05, 0.03, 0.1, 0.3, 0.5, 0.75, 1.0])
    radii = girth * (1.0 - (0.8 if recipe.sprays else 0.4) * steps + 0.35 * np.exp(-14.0 * steps))
    # From afar the trunk shrinks away, and leaves a plain core.
    trunk = _trunk(recipe, steps)
    grids = [
        _limb(recipe, trunk, radii, 9, 0.12),
        _limb(recipe, trunk[_CORE], 0.85 * radii[_CORE], 3, 0.0),
    ]
    for index in range(recipe.boughs):
        outward = np.array([math.cos(GOLDEN_ANGLE * index), 0.0, math.sin(GOLDEN_ANGLE * index)])
        share = index / (recipe.boughs - 1)
        if recipe.sprays:
            grids += _bough(recipe, outward, share, girth, dice)
        else:
            grids.append(_frond(recipe, outward, share, dice))
            grids[-1]["rank"] = (0.0, 0.0, 0.05, 0.1)[index % 4]
    return _joined(grids)


def _unit(vectors: Points) -> Points:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))


def _trunk(recipe: Recipe, steps: Points) -> Points:
    """It bends only above a rover's height, so that it stands where it is solid."""
    bend = recipe.lean * np.maximum(steps, 0.0) ** 2
    return np.column_stack([bend, recipe.stem * steps, 0.3 * bend * np.sin(7.0 * steps)])


def _limb(recipe: Recipe, course: Points, radii: Points, sides: int, rank: float) -> Table:
    ahead = _unit(np.gradient(course, axis=0))
    right = _unit(np.cross(ahead, (0.31, 0.02, 0.95)))
    turns = np.linspace(0.0, math.tau, sides + 1)[:, None]
    normals = right[:, None] * np.cos(turns) + np.cross(ahead, right)[:, None] * np.sin(turns)
    grid = np.zeros((len(course), sides + 1), TWIG)
    grid["pivot"], grid["offset"] = course[:, None], normals * radii[:, None, None]
    lengths = np.linalg.norm(course - course[0], axis=1)[:, None] / (12.0 * radii.mean())
    grid["skin"] = np.dstack(np.broadcast_arrays(turns.T / math.tau, lengths, recipe.bark))
    grid["normal"], grid["colour"], grid["rank"] = normals, recipe.wood, rank
    grid["open"] = np.interp(course[:, 1:2], (0.0, recipe.crown), (0.9, 0.55))
    return grid


def _bough(
    recipe: Recipe, outward: Points, share: float, girth: float, dice: np.random.Generator
) -> list[Table]:
    share = share**1.25  # the crown is wider below, and has more boughs there
    outline = np.interp(share, np.linspace(0.0, 1.0, len(recipe.outline)), recipe.outline)
    reach = outline * dice.uniform(0.72, 1.1)
    height = recipe.crown + (1.0 - 0.7 * recipe.spray - recipe.crown) * share
    along = np.clip((height - recipe.rise * reach) / recipe.stem, 0.7 * recipe.crown, 1.0)
    start = _trunk(recipe, np.array([along]))[0]
    end = start * (1.0, 0.0, 1.0) + outward * reach + _UP * height
    steps = np.linspace(0.0, 1.0, 4)[:, None]
    crook = (dice.normal(0.0, 0.06, (4, 3)) - 0.12 * _UP) * reach * np.sin(math.pi * steps)
    radii = min(girth, 0.07 * reach) * (1.0 - 0.7 * along) * np.array([0.6, 0.42, 0.28, 0.08])
    course = start + (end - start) * steps + crook
    if recipe.forks:
        course, radii = _forked(recipe, end, crook), girth * np.array([0.55, 0.38, 0.16, 0.05])
    limb = _limb(recipe, course, radii, 5, dice.uniform(0.05, 0.6))

    count, axes = recipe.sprays, np.array([outward, _UP, np.cross(outward, _UP)])
    stray = _unit(dice.normal(size=(count, 3))) * dice.uniform(0.4, 1.0, (count, 1))
    clump = np.minimum(recipe.clump, 0.6 * reach + 0.3 * recipe.clump[1] + 0.01)
    pivots = end + (stray * clump) @ axes
    stray = stray @ axes
    length = recipe.spray * dice.uniform(0.8, 1.2, (count, 1)) * min(0.6 + 5.0 * reach, 1.0)
    flat = np.array([1.0, recipe.clump[1] / recipe.clump[0], 1.0])
    tips = _unit(stray * flat + 0.6 * outward + (share**3 - recipe.droop) * _UP)
    across = _unit(np.cross(tips, _UP + 0.5 * stray + dice.normal(0.0, 0.6, (count, 3))))
    u, v = np.meshgrid((0.0, 1.0), (0.0, 1.0))
    grids = np.zeros((count, 2, 2), TWIG)
    halves = (axis * length for axis in (across, tips))
    grids["offset"] = sum(
        half[:, None, None] * (at[..., None] - 0.5) for half, at in zip(halves, (u, v), strict=True)
    )
    grids["pivot"], grids["skin"] = pivots[:, None, None], np.dstack([u, v, 0 * u + recipe.leaf])
    # Leaves are shaded as the clump and the crown that they make, not as cards.
    corners = grids["pivot"] + grids["offset"]
    round_clump = (corners - end) / (recipe.clump[0] + 0.5 * recipe.spray)
    grids["normal"] = _unit(0.9 * round_clump + 0.8 * (1.0 - share**2) * outward + 0.6 * _UP)
    outermost = round_clump @ _unit(outward + (0.5 + share) * _UP)
    grids["open"] = np.clip(0.5 + 0.55 * outermost + 0.3 * share, 0.2, 1.1)
    tint = dice.normal(0.0, 0.1) + dice.normal(0.0, 0.1, (count, 1, 1, 1))
    grids["colour"] = recipe.green * np.exp(tint * (1.5, 1.0, 0.6))
    grids["rank"] = ((np.arange(count) + dice.uniform()) / count)[:, None, None]
    grids["swell"] = 1.0
    return [limb, *grids]


def _forked(recipe: Recipe, end: Points, crook: Points) -> Points:
    """A bough's course, whose first stretch is that of the great limb nearest to its end."""
    fork = round(math.atan2(end[2], end[0]) / math.tau * recipe.forks) % recipe.forks
    turn, high = math.tau * fork / recipe.forks, (2 * fork % recipe.forks) / recipe.forks
    start, top = _trunk(recipe, np.array([0.45 + 0.2 * high, 1.0]))
    knee = start + np.array([math.cos(turn), 0.9 + 0.6 * high, math.sin(turn)]) * 0.12
    if math.hypot(end[0], end[2]) < 0.6 * max(recipe.outline):
        start, knee = top - 0.1 * _UP, top
    return np.array([start, knee, 0.5 * (knee + end) + crook[2], end])


def _frond(recipe: Recipe, outward: Points, share: float, dice: np.random.Generator) -> Table:
    steps, length = np.linspace(0.0, 1.0, _FROND_STEPS), recipe.outline[0] * dice.uniform(0.85, 1.1)
    angles = (recipe.rise * (1.3 * share - 0.3) - recipe.droop * steps**1.5 * (0.6 + 0.4 * share))[
        :, None
    ]
    ahead = outward * np.cos(angles) + _UP * np.sin(angles)
    course = _trunk(recipe, np.ones(1)) + (np.cumsum(ahead, 0) - ahead) * length / (len(steps) - 1)
    across = np.cross(outward, _UP) + dice.normal(0.0, 0.2) * _UP
    face, sides = np.cross(across, ahead)[:, None], np.array([-1.0, 0.0, 1.0])[:, None]
    grid = np.zeros((_FROND_STEPS, 3), TWIG)
    grid["pivot"] = course[:, None]
    grid["offset"] = 0.17 * length * (across * sides - 0.55 * face * np.abs(sides))
    grid["normal"] = _unit(face + 0.5 * across * sides + 0.5 * _UP)
    grid["skin"] = np.dstack(np.broadcast_arrays(0.5 + 0.5 * sides.T, steps[:, None], recipe.leaf))
    grid["colour"] = recipe.green * np.exp(np.array([0.7, 0.15, 0.1]) * (1.0 - share) ** 6)
    grid["open"] = (0.5 + 0.25 * share + 0.25 * steps)[:, None]
    return grid


def _joined(grids: list[Table]) -> Grown:
    """Each is rows and columns of vertices."""
    triangles, first = [], 0
    for grid in grids:
        rows, columns = grid.shape
        corners = first + np.arange(rows * columns).reshape(rows, columns)[:-1, :-1]
        quad = (0, 1, columns + 1, 0, columns + 1, columns)
        triangles.append((corners[..., None] + quad).reshape(-1, 3))
        first += grid.size
    vertices = np.frombuffer(b"".join(grid.tobytes() for grid in grids), TWIG)
    joined = np.concatenate(triangles).astype(np.uint32)
    ranks = vertices["rank"][joined[:, 0]]
    order = np.argsort(ranks, kind="stable")
    return Grown(vertices, joined[order], ranks[order])
