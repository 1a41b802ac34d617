"""Three ways to bring a model within a budget of triangles. Each gives closed solids."""

import numpy as np
from manifold3d import Manifold

from vrgame.content.modelling.forms import convex_piece
from vrgame.content.modelling.solids import Shell
from vrgame.content.modelling.triangles import lengths, spans, units
from vrgame.maths.kernels import Table

_TRIES = 6
_CLOSE = 0.8  # of a budget: near enough to stop trying
_TEXT = 0.5  # of a line's bounding rectangle: its worth beside a solid's surface


def largest(
    solids: list[Shell], texts: list[Shell], worths: Table, budget: int
) -> tuple[list[Shell], list[Shell]]:
    """Those that show most, given each coat's worth. They keep their flat faces and markings."""
    shown = [lengths(spans(solid.corners)) @ worths[solid.coats] for solid in solids]
    shown += [np.sort(np.ptp(text.points, axis=0))[1:].prod() * _TEXT for text in texts]
    sizes = np.array([len(shell.faces) for shell in solids + texts])
    order = np.argsort(-np.array(shown) / np.sqrt(sizes), kind="stable")
    kept = order[sizes[order].cumsum() <= budget]
    first = len(solids)
    return [solids[i] for i in kept if i < first], [texts[i - first] for i in kept if i >= first]


def simplified(solid: Manifold, budget: int) -> list[Manifold]:
    """The solid with its edges collapsed, which suits curves and loses what is thin."""
    tolerance = 5 * np.sqrt(solid.surface_area()) / budget
    fine, coarse, best = 0.0, np.inf, Manifold()
    for _ in range(_TRIES):
        tried = solid.simplify(tolerance)
        share = tried.num_tri() / budget
        if share > 1:
            fine = tolerance
        else:
            coarse, best = tolerance, tried
            if share > _CLOSE or tried.num_tri() > _CLOSE * solid.num_tri():
                break
        guess = tolerance * max(share / 0.9, 0.25)  # the count falls about as the tolerance grows
        tolerance = guess if fine < guess < coarse else np.sqrt(fine * coarse)
    return [] if best.is_empty() else [best]


def blocked_out(pieces: list[Table], budget: int) -> list[Manifold]:
    """The collision pieces with only their boldest corners, which keeps wings and fins."""
    pieces = sorted(pieces, key=lambda p: -Manifold.hull_points(p).surface_area())[: budget // 5]
    kept = [_tetrahedron(points) for points in pieces]
    beyond = list(map(_beyond, pieces, kept))
    for _ in range(budget // 2 - 2 * len(pieces) if pieces else 0):  # a corner adds two faces
        i = int(np.argmax([distances.max() for distances in beyond]))
        if beyond[i].max() < 1e-6:
            break
        kept[i] = np.vstack([kept[i], pieces[i][beyond[i].argmax()]])
        beyond[i] = _beyond(pieces[i], kept[i])
    return [Manifold.hull_points(points) for points in kept]


def _tetrahedron(points: Table) -> Table:
    """Four of the points, each as far as it can be from the span of those before."""
    chosen = [lengths(points - points.mean(axis=0)).argmax()]
    rest = points - points[chosen[0]]
    for _ in range(3):
        chosen.append(lengths(rest).argmax())
        way = units(rest[chosen[-1]])
        rest = rest - np.outer(rest @ way, way)
    return points[chosen]


def _beyond(points: Table, corners: Table) -> Table:
    """How far each point is outside the hull of some corners."""
    planes = convex_piece(corners).planes
    return np.asarray((points @ planes[:, :3].T - planes[:, 3]).max(axis=1))
