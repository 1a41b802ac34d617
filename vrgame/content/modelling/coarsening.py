"""Makes a model's levels of detail: for each budget, the reduction that strays least from it."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from manifold3d import Manifold

from vrgame.content.mesh import Tint
from vrgame.content.modelling.nearness import nearest
from vrgame.content.modelling.occlusion import buried, plant
from vrgame.content.modelling.reducing import blocked_out, largest, simplified
from vrgame.content.modelling.solids import Bench, Coat, Shell, merged
from vrgame.content.modelling.triangles import lengths, spans
from vrgame.maths.kernels import Table

BUDGETS = (8192, 2048, 512, 128, 50)
"""The most triangles of each level. A model has those that are at most two thirds of its own."""
WITHIN = 99
"""The percentage of surface that a level's error holds for; a lost aerial is in the rest."""
BLOCKS = 512
"""The largest budget that collision pieces can make use of."""

_PROBES = 1200
_SLIGHT = 0.02  # of a model's size: above that budget, crisp markings are worth such an error
_LIGHT = 4.0  # the worth of a lit surface, beside a painted one
CLOTH = np.array([(i, j, 3 - i - j) for i in range(4) for j in range(4 - i)]) / 4 + 1 / 12
"""Ten points spread over a triangle, as shares of its corners."""


class Level(NamedTuple):
    skin: Shell
    texts: list[Shell]
    coats: list[Coat]
    cover: Table
    """For each of the skin's faces, the share of it that truly has its coat."""
    error: float


def coarsen(bench: Bench, triangles: int) -> list[Level]:
    """The levels of a model that is drawn with so many triangles, finest first."""
    budgets = budgets_for(triangles)
    return worthwhile(filter(None, map(_Original(bench).reduced, budgets))) if budgets else []


def budgets_for(triangles: int) -> list[int]:
    return [budget for budget in BUDGETS if 3 * budget <= 2 * triangles]


def worthwhile(tried: Iterable[Level]) -> list[Level]:
    """Those that no smaller one is as good as, and that save a third."""
    levels: list[Level] = []
    for level in tried:
        levels = [finer for finer in levels if finer.error < level.error]
        if not levels or 3 * len(level.skin.faces) <= 2 * len(levels[-1].skin.faces):
            levels.append(level)
    return levels


class Gauge:
    """Measures stand-ins against a model's triangles."""

    def __init__(self, corners: Table) -> None:
        self.tree, self._probes = plant(corners), _scatter(corners)
        self._reach = lengths(corners).max()

    def trimmed(self, solids: list[Manifold]) -> Shell:
        """As one shell, which is kept within the model's own reach from its origin."""
        skin = merged([_bare(solid) for solid in solids])
        beyond = np.maximum(lengths(skin.points) / self._reach, 1.0)
        return skin._replace(points=skin.points / beyond[:, None])

    def error(self, skin: Shell) -> float:
        tree = plant(skin.corners)
        lost, probes = nearest(tree, self._probes)[1], _scatter(skin.corners)
        # What lies within the model is hidden, or else shows as surface that is lost.
        gained = nearest(self.tree, probes)[1] * ~buried(self.tree, probes)
        return float(np.percentile([lost, gained], WITHIN, axis=1).max())


class _Original:
    """What levels are cut from."""

    def __init__(self, bench: Bench) -> None:
        self._bench, self._plain = bench, Bench(bench.book, plain=True)
        whole = bench.whole()
        self._skin, self._bare = bench.shell(whole), whole.as_original()
        self._gauge = Gauge(self._skin.corners)
        self._slight = _SLIGHT * lengths(np.ptp(self._skin.points, axis=0))

    def reduced(self, budget: int) -> Level | None:
        plain, gauge, best = self._plain, self._gauge, None
        solids, texts = largest(plain.opaque, plain.texts, _worths(plain.coats), budget)
        if solids:
            skin = merged(solids)
            best = Level(skin, texts, plain.coats, np.ones(len(skin.faces)), gauge.error(skin))
        bar = best.error if best else np.inf
        if budget > BLOCKS and bar < self._slight:
            return best
        blocks = blocked_out(self._bench.colliders, budget) if budget <= BLOCKS else []
        for skin in (gauge.trimmed(s) for s in (simplified(self._bare, budget), blocks) if s):
            if (error := gauge.error(skin)) < bar:
                best, bar = self._coated(skin, error), error
        return best

    def _coated(self, skin: Shell, error: float) -> Level:
        """Each face takes the commonest coat beneath it, or a glow, which can be dimmed to suit."""
        beneath = nearest(self._gauge.tree, (CLOTH @ skin.corners).reshape(-1, 3))[0]
        coats, found = self._bench.coats, self._skin.coats[beneath].reshape(-1, len(CLOTH))
        shares = (found[:, :, None] == found[:, None]).mean(axis=2)
        glows = [coat.material.tint is Tint.GLOW for coat in coats]
        won = np.arange(len(found)), (shares * np.where(glows, _LIGHT, 1)[found]).argmax(axis=1)
        return Level(skin._replace(coats=found[won]), [], coats, shares[won], error)


def _worths(coats: list[Coat]) -> Table:
    lit = [coat.material.emission > 0 or coat.material.tint is Tint.GLOW for coat in coats]
    return np.where(lit, _LIGHT, 1.0)


def _bare(solid: Manifold) -> Shell:
    mesh = solid.to_mesh64()
    faces = np.array(mesh.tri_verts, np.int64)
    return Shell(np.array(mesh.vert_properties), faces, np.zeros(len(faces), np.int64))


def _scatter(corners: Table) -> Table:
    """Points spread evenly over triangles."""
    areas = lengths(spans(corners)).cumsum()
    faces = np.searchsorted(areas, (np.arange(_PROBES) + 0.5) / _PROBES * areas[-1])
    shares = np.random.default_rng(0).dirichlet(np.ones(3), _PROBES)
    return np.asarray(np.einsum("ij,ijk->ik", shares, corners[faces]))
