"""What stands on a map, as solids in its body's axes."""

from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from vrgame.content.footing import Footing
from vrgame.content.models import load_model
from vrgame.maths.pose import Pose
from vrgame.maths.vector import ZERO, Vec
from vrgame.sim.contact.rapier.scenery import Fixture
from vrgame.sim.contact.rapier.shapes import Shape, capsule, compound, convex

if TYPE_CHECKING:
    from vrgame.content.landscaping.laying import LaidMap

TRUNK_HEIGHT = 4.0


class Furniture:
    def __init__(self, laid: "LaidMap") -> None:
        from vrgame.content.landscaping.standing import TRUNKS

        (things, trees), models = laid.standing, laid.file.models
        solids: list[tuple[Shape, float, Pose, Footing]] = []
        for thing in things:
            if solid := solid_of(models[thing["model"]], float(thing["scale"])):
                pose = Pose(tuple(thing["position"].tolist()), tuple(thing["orientation"].tolist()))
                solids.append((*solid, pose, Footing(thing["footing"])))
        for tree in trees[np.isin(trees["kind"], list(TRUNKS))]:
            radius, height = tree["scale"] * np.array([TRUNKS[tree["kind"]], TRUNK_HEIGHT])
            trunk, foot = capsule(ZERO, (0.0, height, 0.0), radius), tree["position"].tolist()
            solids.append((trunk, height, Pose(tuple(foot)), Footing.MATTING))
        origin = laid.body_from_map
        self._fixtures = [Fixture(shape, origin @ pose, tag) for shape, _, pose, tag in solids]
        self._centres = np.reshape([each.pose.position for each in self._fixtures], (-1, 3))
        self._radii = np.array([radius for _, radius, _, _ in solids])

    def near(self, point: Vec, reach: float) -> list[Fixture]:
        gaps = np.linalg.norm(self._centres - point, axis=1) - self._radii
        return [self._fixtures[row] for row in np.flatnonzero(gaps < reach).tolist()]


@cache
def solid_of(model: str, scale: float) -> tuple[Shape, float] | None:
    """A model's collision pieces, and how far they reach from its origin."""
    if not (pieces := [piece.points * scale for piece in load_model(model).pieces]):
        return None
    reach = float(np.linalg.norm(np.concatenate(pieces), axis=1).max())
    return compound([convex(points) for points in pieces]), reach
