"""Tears a hull across, and fills the wound with broken decks, frames and girders."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from manifold3d import CrossSection, JoinType, Manifold, OpType

from vrgame.maths.kernels import Table

# Lengths are shares of the wound's size, which is the root of its area.
_RAGGED = 0.13  # how far a tear wanders fore and aft
_HOLLOW = 0.45
_SKIN = 0.022
_DECK = 0.011
_GIRDER = 0.014
_DECKS = 7  # to the wound's size
_GIRDERS = 12
_TEETH = 10  # across the hull


class Linings(NamedTuple):
    """Each gives a solid the coat of one part of a wound."""

    molten: Callable[[Manifold], Manifold]
    glowing: Callable[[Manifold], Manifold]
    burnt: Callable[[Manifold], Manifold]


def tear(solids: list[Manifold], ends: tuple[float, float], linings: Linings) -> list[Manifold]:
    """What lies between two values of z. Tears of one hull at the same z fit each other."""
    kept, entrails = solids, []
    for z, outward in zip(ends, (-1, 1), strict=True):
        slices = [solid.slice(z) for solid in solids if _reaches(solid, z, 0.0)]
        outline = CrossSection.batch_boolean(slices, OpType.Add)
        if outline.is_empty():
            kept = [solid for solid in kept if _is_inward(solid, z, outward)]
        else:
            wound = _Wound(outline, z, outward, linings)
            kept = [wound.cut(solid) for solid in kept]
            entrails += [wound.decks(), *wound.frames(), *wound.girders()]
    return kept + entrails


def clip(pieces: list[Table], ends: tuple[float, float]) -> list[Table]:
    """The corners of what is left of convex pieces."""
    hulls = (Manifold.hull_points(points).trim_by_plane((0, 0, 1), ends[0]) for points in pieces)
    left = (hull.trim_by_plane((0, 0, -1), -ends[1]) for hull in hulls)
    return [np.array(hull.to_mesh64().vert_properties) for hull in left if hull.volume() > 1e-6]


class _Wound:
    def __init__(self, outline: CrossSection, z: float, outward: int, linings: Linings) -> None:
        self._z, self._outward, self._linings = z, outward, linings
        self._size = size = float(np.sqrt(outline.area()))
        self._bounds = np.reshape(outline.bounds(), (2, 2))
        self._inner = outline.offset(-_SKIN * size, JoinType.Miter).simplify(_SKIN * size / 2)
        self._aft = linings.molten(self._all_aft(z, seed=0))
        self._hollow = linings.burnt(self._along(self._inner, -_HOLLOW, 2 * _RAGGED))

    def cut(self, solid: Manifold) -> Manifold:
        if not _reaches(solid, self._z, _HOLLOW * self._size):
            return solid if _is_inward(solid, self._z, self._outward) else Manifold()
        return self._inward_part(solid, self._aft) - self._hollow

    def decks(self) -> Manifold:
        (left, bottom), (right, top) = self._bounds
        pitch, thick = self._size / _DECKS, _DECK * self._size
        floor = CrossSection.square((right - left, thick))
        wall = CrossSection.square((thick, top - bottom))
        plates = [floor.translate((left, y)) for y in np.arange(bottom + pitch, top, pitch)]
        plates += [wall.translate((x, bottom)) for x in np.arange(left + pitch, right, 2.6 * pitch)]
        lattice = CrossSection.batch_boolean(plates, OpType.Add) ^ self._inner
        decks = self._linings.burnt(self._along(lattice, -_HOLLOW, 2 * _RAGGED))
        edge = self._all_aft(self._z - self._outward * _RAGGED * self._size / 2, seed=1)
        return self._inward_part(decks, self._linings.glowing(edge))

    def frames(self) -> list[Manifold]:
        ring = self._inner - self._inner.offset(-2 * _SKIN * self._size, JoinType.Miter)
        starts = (-_RAGGED - _SKIN, -2 * _RAGGED)
        return [self._linings.glowing(self._along(ring, at, at + _SKIN)) for at in starts]

    def girders(self) -> list[Manifold]:
        """They stick out from under the skin, bent."""
        dice, width = np.random.default_rng(self._outward + 1), _GIRDER * self._size
        corners = np.concatenate([np.zeros((0, 2)), *self._inner.to_polygons()])
        girders = []
        for x, y in dice.permutation(corners)[:_GIRDERS]:
            length = dice.uniform(2.0, 4.5) * _RAGGED * self._size
            girder = Manifold.cube((width, 1.6 * width, length), center=True)
            girder = girder.rotate(dice.uniform(-14, 14, 3)).translate((x, y, self._z))
            girders.append(self._linings.glowing(girder))
        return girders

    def _inward_part(self, solid: Manifold, aft: Manifold) -> Manifold:
        return solid - aft if self._outward > 0 else solid ^ aft

    def _along(self, section: CrossSection, start: float, end: float) -> Manifold:
        """A prism between two distances outward from the tear."""
        low, high = sorted(self._z + self._outward * self._size * at for at in (start, end))
        return section.extrude(high - low).translate((0, 0, low))

    def _all_aft(self, z: float, seed: int) -> Manifold:
        """Everything behind a jagged surface about z."""
        far, (low, high) = 1e5, self._bounds + np.outer((-1, 1), (0.1, 0.1)) * self._size

        def roughen(points: Table) -> Table:
            front, rim = points[:, 2] < 1e-9, abs(points[:, :2] - 0.5) > 0.5 - 1e-9
            jags = np.random.default_rng(seed).uniform(-1, 1, len(points)) * _RAGGED * self._size
            within = low + (points[:, :2] - 1 / _TEETH) / (1 - 2 / _TEETH) * (high - low)
            across = np.where(rim, (points[:, :2] - 0.5) * 40 * (high - low), within)
            return np.column_stack([across, z + np.where(front, jags, points[:, 2] * far)])

        return Manifold.cube((1, 1, 1)).refine(_TEETH).warp_batch(roughen)


def _reaches(solid: Manifold, z: float, margin: float) -> bool:
    box = solid.bounding_box()
    return bool(box[2] - margin < z < box[5] + margin)


def _is_inward(solid: Manifold, z: float, outward: int) -> bool:
    return bool((solid.bounding_box()[2] - z) * outward < 0)
