"""Adapts the exposure to the scene as drawn so far. The CPU never learns the result."""

import numpy as np

from vrgame.gpu import layout
from vrgame.gpu.buffers import Buffer
from vrgame.render.bindings import Block, Unit
from vrgame.render.stage import Pass, Stage
from vrgame.render.vision import BINS, DARKEST, STOPS, VISION

_PACE = np.dtype([("at_once", "i4")])


class Adaptation(Pass):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._program = self.compute(
            "exposure/adapt.comp",
            layout.constants(BINS=BINS, DARKEST=DARKEST, STOPS=STOPS),
            layout.storage_block("Adapting", VISION, Block.OWN, access="restrict"),
            layout.uniform_block("Pace", _PACE, Block.OWN),
        )
        self._paces = [
            self.keep(Buffer(np.array([(cut,)], layout.padded(_PACE)))) for cut in (False, True)
        ]

    def record(self) -> None:
        stage = self.stage
        if not (stage.effects.adaptation or stage.setup.histogram):
            return
        stage.vision.bind_storage(Block.OWN)
        self._paces[stage.setup.cut].bind_uniform(Block.OWN)
        stage.images.scene.texture.bind(Unit.OWN)
        stage.images.depth.bind(Unit.SCENE_DEPTH)
        self._program.run(1)
