"""`Feeler`: the rays and sweeps by which one body's tyres find what is under them."""

from functools import lru_cache
from typing import Any

import rapier3d

from vrgame.maths.vector import Vec
from vrgame.sim.contact.rapier.shapes import Shape

PALPABLE = 0xFF
"""Collision bits of which everything but terrain has some."""
EVERY_BIT, SOIL_BIT = (1 << 32) - 1, 1 << 31
_SWEEP = rapier3d.ShapeCastOptions(1.0, 0.0, False, True)

Touch = tuple[int, int, float, float, float, float]
"""A part or -1, a fixture's tag, the share of the path, and the normal."""


def groups(own: int, met: int) -> Any:
    return rapier3d.InteractionGroups(rapier3d.Group(own), rapier3d.Group(met))


@lru_cache(64)
def tread(radius: float, width: float) -> Shape:
    """The middle of a tyre, on Y."""
    edge = min(width, radius) / 4
    return rapier3d.SharedShape.round_cylinder(width / 8, radius - edge, edge)


class Feeler:
    def __init__(self, world: Any, tags: dict[Any, int], body: Any, bits: int) -> None:
        """It feels what has any of those of the `PALPABLE` bits, but not that body."""
        self._colliders, self._queries, self._tags = world.colliders, world.query_pipeline, tags
        self._filters = [
            rapier3d.QueryFilter(groups=groups(EVERY_BIT, met), exclude_rigid_body=body)
            for met in (bits, bits | SOIL_BIT)
        ]

    def is_near(self, box: list[float], origin: Vec, *, with_soil: bool) -> bool:
        """Whether anything may be in a box, which is its two corners."""
        (a, b, c, d, e, f), (x, y, z) = box, origin
        bounds = rapier3d.Aabb((a - x, b - y, c - z), (d - x, e - y, f - z))
        return bool(self._queries.test_aabb(bounds, self._filters[with_soil]))

    def ray(self, start: Vec, path: list[float], most: float, *, with_soil: bool) -> Touch | None:
        ray, kept = rapier3d.Ray(start, path), self._filters[with_soil]
        found = self._queries.cast_ray_and_get_normal(ray, most, True, kept)
        return self._touch(found[0], found[1].toi, found[1].normal) if found else None

    def sweep(self, shape: Shape, start: Vec, turn: list[float], path: list[float]) -> Touch | None:
        pose = rapier3d.Isometry3(start, turn)
        found = self._queries.cast_shape(pose, path, shape, _SWEEP, self._filters[0])
        return self._touch(found[0], found[1].time_of_impact, found[1].normal1) if found else None

    def _touch(self, collider: Any, share: float, normal: Any) -> Touch:
        x, y, z = normal.to_tuple()
        if (tag := self._tags.get(collider)) is None:
            return self._colliders[collider].user_data - 1, 0, share, x, y, z
        return -1, tag, share, x, y, z
