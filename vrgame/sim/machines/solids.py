"""The live bodies near a point, as a walker meets them."""

from collections.abc import Sequence

import numpy as np

from vrgame.content.footing import Footing
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import quat
from vrgame.maths.vector import Vec, vec
from vrgame.sim.contact.rapier.fittings import shape_of
from vrgame.sim.contact.rapier.scenery import Fixture
from vrgame.sim.machines.rig import Rig

STRIDE = 0.5
"""The point is rounded to this many metres, so that a walker's every step asks nothing new."""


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
        rows = np.flatnonzero(_within(bodies["centre"] - point, masses["radius"] + reach))
        rows = rows[masses["live"][rows] != 0]
        if not len(rows):
            return ()
        own = [castings[part] for part in masses["part"][rows].tolist()]
        key = point, reach, bodies.take(rows).tobytes(), [each.colliders for each in own]
        if key != self._key:
            self._key, self._found = key, []
            for row, casting in zip(rows.tolist(), own, strict=True):
                moved = Pose(vec(bodies["position"][row]), quat(bodies["orientation"][row]))
                frame = Pose(moved.apply(vec(masses["anchor"][row])), moved.orientation)
                colliders, spheres = casting.colliders, casting.spheres
                if len(colliders) > _FEW:
                    away = spheres[:, :3] - frame.inverse().apply(point)
                    near = np.flatnonzero(_within(away, spheres[:, 3] + reach))
                    colliders = tuple(colliders[i] for i in near.tolist())
                placed = map(shape_of, colliders)
                self._found += [Fixture(s, frame @ pose, Footing.METAL) for s, pose in placed]
        return self._found


_FEW = 4


def _within(away: Table, reach: Table) -> Table:
    return np.asarray(np.einsum("ij,ij->i", away, away) < reach * reach)
