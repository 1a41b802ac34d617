"""Finds how open to the light from all round each point of the prepass is, at half resolution."""

import math

from vrgame.gpu import layout
from vrgame.render.bindings import Unit
from vrgame.render.stage import Pass, Stage

_GROUP = 16
_FARTHEST = 60_000.0
"""Metres. A half float holds no more."""


class Occlusion(Pass):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        if stage.quality.detail:
            sizes = layout.constants(GROUP=_GROUP, FARTHEST=_FARTHEST)
            self._distances = self.compute("occlusion/distances.comp", sizes)
            self._horizons = self.compute("occlusion/horizons.comp", sizes)

    def record(self) -> None:
        images = self.stage.images
        if not self.stage.effects.occlusion:
            return
        images.depth.bind(Unit.SCENE_DEPTH)
        images.distances.bind_image(0)
        self._distances.run(*self._groups(_GROUP))
        images.distances.bind(Unit.OWN)
        images.scene.texture.bind(Unit.OWN + 1)
        images.openness.bind_image(0)
        self._horizons.run(*self._groups(_GROUP - 2))
        images.openness.bind(Unit.OCCLUSION)

    def _groups(self, texels: int) -> tuple[int, int, int]:
        drawn = self.stage.images.scene.target
        across, up = (math.ceil(side / (2 * texels)) for side in (drawn.width, drawn.height))
        return across, up, self.stage.views
