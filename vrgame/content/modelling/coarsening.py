"""Makes a model's levels of detail: simpler skins, coated as the model is beneath each face."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from manifold3d import Manifold

from vrgame.content.mesh import Tint
from vrgame.content.modelling.nearness import nearest
from vrgame.content.modelling.occlusion import Tree, plant
from vrgame.content.modelling.solids import Bench, Shell
from vrgame.content.modelling.triangles import lengths, spans
from vrgame.maths.kernels import Table

BUDGETS = (8192, 2048, 512, 128, 40)
"""The most triangles of each level. A model has the levels that at least halve it."""
WITHIN = 99
"""The percentage of surface that a level's error holds for; a lost aerial is in the rest."""

_KEEPS_BORDERS = 512  # with fewer triangles, all are needed for the outline and none for stripes
_TRIES = 7
_CLOSE = 0.8  # of a budget: near enough to stop trying
_PROBES = 1500
_LEGIBLE = 3.0  # errors: a line of text that is less tall is left out
_LIGHTS_VOTE = 4.0  # times that of paint, so that a face is lit when a fifth of it should be
_CLOTH = np.array([(i, j, 3 - i - j) for i in range(4) for j in range(4 - i)]) / 4 + 1 / 12
"""Ten points spread over a triangle, as shares of its corners."""


class Level(NamedTuple):
    skin: Shell
    texts: list[Shell]
    cover: Table
    """For each of the skin's faces, the share of it that truly has its coat."""
    tree: Tree
    error: float


def coarsen(bench: Bench, triangles: int) -> Iterator[Level]:
    """The levels of a model that is drawn with so many triangles, finest first."""
    budgets = [budget for budget in BUDGETS if 2 * budget <= triangles]
    if not budgets or (whole := bench.whole()).is_empty():
        return
    true, bare = bench.shell(whole), whole.as_original()
    true_tree, probes = plant(true.corners), _scatter(true.corners)
    lights = [c.material.emission > 0 or c.material.tint is Tint.GLOW for c in bench.coats]
    votes, error = np.where(lights, _LIGHTS_VOTE, 1.0), 0.0
    for budget in budgets:
        mesh = _simplified(whole if budget >= _KEEPS_BORDERS else bare, budget).to_mesh64()
        points, faces = np.array(mesh.vert_properties), np.array(mesh.tri_verts, np.int64)
        if not 0 < len(faces) <= min(budget, triangles - 1):
            continue
        corners, triangles = points[faces], len(faces)
        tree = plant(corners)
        strays = nearest(tree, probes)[1], nearest(true_tree, _scatter(corners))[1]
        error = max(error, float(np.percentile(strays, WITHIN, axis=1).max()))
        beneath = nearest(true_tree, (_CLOTH @ corners).reshape(-1, 3))[0]
        coats, cover = _elect(true.coats[beneath].reshape(len(faces), -1), votes)
        texts = _legible(bench.texts, error, budget - len(faces))
        yield Level(Shell(points, faces, coats), texts, cover, tree, error)


def _simplified(solid: Manifold, budget: int) -> Manifold:
    """The solid at about the least tolerance that brings it within a budget, or else nothing."""
    size = np.sqrt(solid.surface_area())
    tolerance, fine, coarse, best = 25 * size / budget, 0.0, np.inf, Manifold()
    for _ in range(_TRIES):
        tried = solid.simplify(tolerance)
        share = tried.num_tri() / budget
        if share > 1:
            fine = tolerance
        else:
            coarse, best = tolerance, tried
            if share > _CLOSE or tried.num_tri() > _CLOSE * solid.num_tri():
                break
        # The count falls about as the tolerance grows.
        guess = tolerance * max(share / 0.9, 0.25)
        tolerance = guess if fine < guess < coarse else np.sqrt(fine * coarse)
    return best


def _scatter(corners: Table) -> Table:
    """Points spread evenly over triangles."""
    areas = lengths(spans(corners)).cumsum()
    faces = np.searchsorted(areas, (np.arange(_PROBES) + 0.5) / _PROBES * areas[-1])
    shares = np.random.default_rng(0).dirichlet(np.ones(3), _PROBES)
    return np.asarray(np.einsum("ij,ijk->ik", shares, corners[faces]))


def _elect(samples: Table, votes: Table) -> tuple[Table, Table]:
    """For each face's row of coats: the one with most votes, and its share of the row."""
    shares = (samples[:, :, None] == samples[:, None]).mean(axis=2)
    rows, winners = np.arange(len(samples)), (shares * votes[samples]).argmax(axis=1)
    return samples[rows, winners], shares[rows, winners]


def _legible(texts: list[Shell], error: float, spare: int) -> list[Shell]:
    """The tallest lines of text that can be made out at an error, within the spare triangles."""
    heights = np.array([np.median(np.ptp(text.points, axis=0)) for text in texts])
    tallest = [texts[i] for i in np.argsort(-heights) if heights[i] > _LEGIBLE * error]
    return tallest[: np.searchsorted(np.cumsum([len(t.faces) for t in tallest]), spare, "right")]
