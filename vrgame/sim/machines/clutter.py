"""`Clutter`: a yard's parts where they are at one moment, frozen or not, as solid shapes."""

from collections.abc import Sequence

import numpy as np

from vrgame.content.footing import Footing
from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.pieces import pieces_of
from vrgame.frame.works import Works
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import quat
from vrgame.maths.vector import Vec, vec
from vrgame.sim.afoot.stance import STANDING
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
        self._made: dict[int, Fixture] = {}

    def near(self, point: Vec, reach: float, *, own: bool) -> Sequence[Fixture]:
        pieces, here = self._pieces, np.array(self._floor_from_yard.inverse().apply(point))
        is_near = ((pieces["low"] < here + reach) & (pieces["high"] > here - reach)).all(axis=1)
        return [*map(self._fixture, np.flatnonzero(is_near & (self._is_other | own)).tolist())]

    def nearest(self, waist: Vec, reach: float, most: int) -> list[Fixture]:
        """To someone who stands along the yard's Y, of those that are not frozen."""
        pieces, here = self._pieces, np.array(self._floor_from_yard.inverse().apply(waist))
        beyond = np.maximum(pieces["low"] - here, here - pieces["high"]) - (0.0, STANDING / 2, 0.0)
        gaps = np.where(self._is_loose, np.linalg.norm(np.maximum(beyond, 0.0), axis=1), np.inf)
        rows = np.argsort(gaps, kind="stable")[:most]
        return [*map(self._fixture, sorted(rows[gaps[rows] < reach].tolist()))]

    def _fixture(self, row: int) -> Fixture:
        if row not in self._made:
            piece = self._pieces[row]
            pose = self._floor_from_yard @ Pose(vec(piece["position"]), quat(piece["orientation"]))
            shape = piece_shape(piece["form"], piece["half"].tolist())
            self._made[row] = Fixture(shape, pose, Footing.METAL)
        return self._made[row]
