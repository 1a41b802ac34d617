"""`Clutter`: a yard's parts where they are at one moment, frozen or not, as solid shapes."""

from collections.abc import Sequence

import numpy as np

from vrgame.content.footing import Footing
from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.pieces import pieces_of
from vrgame.frame.works import Works
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import quat
from vrgame.maths.vector import Vec, vec
from vrgame.sim.contact.rapier.fittings import piece_shape
from vrgame.sim.contact.rapier.scenery import Fixture


class Clutter:
    """In the floor's space. The construction that has `part` is the one that is called own."""

    def __init__(self, catalogue: Catalogue, works: Works, part: int) -> None:
        design, self._floor_from_yard = works.live, works.floor_from_yard
        self._pieces = pieces_of(catalogue, design.parts, design.rows)
        constructions = works.design.construction_of
        own = constructions[part] if 0 <= part < len(constructions) else -1
        self._is_other = constructions[self._pieces["part"]] != own
        self._is_loose = design.parts["frozen"][self._pieces["part"]] == 0

    def near(self, point: Vec, reach: float, *, own: bool) -> Sequence[Fixture]:
        return self._among(point, reach, self._is_other | own)

    def solids(self, point: Vec, reach: float) -> list[Fixture]:
        """Those that are not frozen."""
        return self._among(point, reach, self._is_loose)

    def _among(self, point: Vec, reach: float, counts: Table) -> list[Fixture]:
        pieces, here = self._pieces, np.array(self._floor_from_yard.inverse().apply(point))
        is_near = ((pieces["low"] < here + reach) & (pieces["high"] > here - reach)).all(axis=1)
        return [
            Fixture(
                piece_shape(piece["form"], piece["half"].tolist()),
                self._floor_from_yard @ Pose(vec(piece["position"]), quat(piece["orientation"])),
                Footing.METAL,
            )
            for piece in pieces[is_near & counts]
        ]
