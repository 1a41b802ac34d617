"""`LaidMap`: a map at its place on a world. Its own axes are its level's and its yard's."""

from functools import cache, cached_property
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from vrgame import folders
from vrgame.content.landscaping import overlay
from vrgame.content.landscaping.checking import load_map
from vrgame.content.landscaping.curves import Floats, curve_of
from vrgame.content.landscaping.mapfile import TALLEST
from vrgame.content.landscaping.plan import plan_map
from vrgame.content.landscaping.standing import Standing, stand
from vrgame.content.landscaping.stencils import Stencil, cut_stencil
from vrgame.content.landscaping.surveys import survey
from vrgame.content.system import Laying
from vrgame.content.terrain.relief import FOOTSTEP, SIGNATURE, Relief, height
from vrgame.maths.addresses import code_address
from vrgame.maths.globe import standing_at
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import scale


class LaidMap:
    def __init__(self, laying: Laying, natural: Relief) -> None:
        self.file, self.body = load_map(laying.name), laying.body
        self.paths = {name: curve_of(path) for name, path in self.file.paths.items()}
        turn = standing_at(*laying.angles)
        axes = [rotate(turn, axis) for axis in np.eye(3).tolist()]
        origin = natural.radius + height(natural, axes[1], FOOTSTEP) + self.file.rise
        self.body_from_map = Pose(scale(axes[1], origin), turn)
        self.sea_level = -self.file.rise if self.file.sea else None
        self._plans = plans = np.repeat(plan_map(self.file, self.paths), 3)
        plans["code"], plans["world"] = natural.code, natural.world
        plans["radius"], plans["origin"], plans["axes"] = natural.radius, origin, axes
        plans["wade"] = 0.0, self.file.sea.wade if self.file.sea else 0.0, overlay.OPEN_WATER
        self.bounds = plans["low"][0], plans["high"][0]
        """Its least `[x, z]`, and its greatest."""
        plans["highest"] = highest = max(
            natural.highest, abs(origin - natural.radius) + 2 * TALLEST
        )
        laid = natural._replace(highest=highest, code=code_address(overlay.sample, SIGNATURE))
        self.seen, self.solid, self.drained = (
            laid._replace(world=plans[n:].ctypes.data) for n in range(len(plans))
        )
        """With the sea's surface; with the bed that things sink to; and with its true bed."""

    def survey(self, spots: ArrayLike, finest: float = FOOTSTEP) -> Table:
        """`SURVEYED` rows for `[x, z]` rows. Under the sea, heights are of its true bed."""
        places: Floats = np.asarray(spots, float).reshape(-1, 2)
        return survey(self.drained, self.body_from_map, places, finest)

    def stencil(self) -> Stencil | None:
        return cut_stencil(self._plans)

    @cached_property
    def standing(self) -> Standing:
        return stand(self.file, self.paths, self.survey)


def laid_map(laying: Laying, natural: Relief) -> LaidMap:
    """Reach it by `relief.map_on`."""
    return _laid_map(laying, natural, folders.home())


@cache
def _laid_map(laying: Laying, natural: Relief, home: Path) -> LaidMap:
    return LaidMap(laying, natural)
