"""Shapes that stand still, to cast rays and other shapes against."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import rapier3d

from vrgame.maths.pose import Pose
from vrgame.maths.vector import Vec, add, along, sub
from vrgame.sim.contact.rapier.shapes import Shape, isometry

SKIN = 0.01
"""Metres by which a swept shape stops short of what it meets."""

_SWEEP = rapier3d.ShapeCastOptions(1.0, SKIN, False, True)


class Fixture(NamedTuple):
    shape: Shape
    pose: Pose
    tag: int
    """Whatever its maker wants to be told when it is hit."""


class Hit(NamedTuple):
    share: float
    """Of the path."""
    point: Vec
    normal: Vec
    tag: int


class Scenery:
    """It never changes, so the same fixtures always give the same answers, and none is saved.

    Positions are float64 and may be as large as a planet's: Rapier sees them from `origin`.
    """

    def __init__(self, origin: Vec, fixtures: Sequence[Fixture]) -> None:
        self._origin, self._tags = origin, [fixture.tag for fixture in fixtures]
        bodies, colliders = rapier3d.RigidBodySet(), rapier3d.ColliderSet()
        for shape, pose, _ in fixtures:
            place = isometry(sub(pose.position, origin), pose.orientation)
            colliders.insert(rapier3d.Collider.new(shape).density(0.0).position(place))
        phases = rapier3d.BroadPhaseBvh(), rapier3d.NarrowPhase()
        self._queries: Any = rapier3d.QueryPipeline(*phases, bodies, colliders)
        self._queries.update(bodies, colliders)

    def ray(self, start: Vec, path: Vec) -> Hit | None:
        ray = rapier3d.Ray(sub(start, self._origin), path)
        if not (found := self._queries.cast_ray_and_get_normal(ray, 1.0, True)):
            return None
        collider, hit = found
        point = along(start, path, hit.toi)
        return Hit(hit.toi, point, hit.normal.to_tuple(), self._tags[collider.index])

    def sweep(self, shape: Shape, start: Vec, path: Vec) -> Hit | None:
        """What the shape already touches does not count, if the path leads away from it."""
        place = rapier3d.Isometry3(sub(start, self._origin))
        if not (found := self._queries.cast_shape(place, path, shape, _SWEEP)):
            return None
        collider, hit = found
        point = add(hit.witness1.to_tuple(), self._origin)
        return Hit(hit.time_of_impact, point, hit.normal1.to_tuple(), self._tags[collider.index])

    def overlaps(self, shape: Shape, pose: Pose) -> bool:
        found: list[object] = []
        place = isometry(sub(pose.position, self._origin), pose.orientation)
        self._queries.intersect_shape(place, shape, found.append)
        return bool(found)
