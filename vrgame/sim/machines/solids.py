"""The live bodies near a point, as a walker meets them."""

from collections.abc import Iterator, Sequence

import numpy as np

from vrgame.content.footing import Footing
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import quat
from vrgame.maths.vector import Vec, vec
from vrgame.sim.contact.rapier.fittings import shape_of
from vrgame.sim.contact.rapier.scenery import Fixture
from vrgame.sim.machines.castings import Casting
from vrgame.sim.machines.rig import Rig

STRIDE = 0.5
"""The point is rounded to this many metres, so that a walker's every step asks nothing new."""
FEW, CLOSE = 12, 1.5
"""Of bodies, and of one's colliders, only so many of the nearest count, and all that are close."""


class Solids:
    def __init__(self, rig: Rig) -> None:
        self._rig = rig
        self._key: object = None
        self._found: Sequence[Fixture] = ()

    def near(self, point: Vec, reach: float) -> Sequence[Fixture]:
        masses, bodies, castings = self._rig.masses, self._rig.bodies, self._rig.arenas.castings
        if not castings:
            return ()
        point, reach = vec([round(x / STRIDE) * STRIDE for x in point]), reach + STRIDE
        radii = np.where(masses["live"], masses["radius"], -np.inf)
        if not (rows := _nearest(bodies["centre"] - point, radii, reach)):
            return ()
        own = [castings[part] for part in masses["part"][rows].tolist()]
        key = point, reach, bodies.take(rows).tobytes(), [each.colliders for each in own]
        if key != self._key:
            each = (self._fixtures(*body, point, reach) for body in zip(rows, own, strict=True))
            self._key, self._found = key, [fixture for found in each for fixture in found]
        return self._found

    def _fixtures(self, row: int, casting: Casting, point: Vec, reach: float) -> Iterator[Fixture]:
        body, colliders, spheres = self._rig.bodies[row], casting.colliders, casting.spheres
        moved = Pose(vec(body["position"]), quat(body["orientation"]))
        frame = Pose(moved.apply(vec(self._rig.masses["anchor"][row])), moved.orientation)
        if len(colliders) > FEW:
            near = _nearest(spheres[:, :3] - frame.inverse().apply(point), spheres[:, 3], reach)
            colliders = tuple(colliders[i] for i in near)
        for collider in colliders:
            yield Fixture(shape_of(collider), frame, Footing.METAL)


def _nearest(centres: Table, radii: Table, reach: float) -> list[int]:
    """Of spheres, whose centres are from the point."""
    gaps = np.sqrt(np.einsum("ij,ij->i", centres, centres)) - radii
    if len(gaps) > FEW:
        reach = min(reach, max(CLOSE, np.partition(gaps, FEW)[FEW]))
    return list(np.flatnonzero(gaps < reach).tolist())
