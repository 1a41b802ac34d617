"""Notes which decals lie in each direction from the seat, so that a pixel tries only those."""

import numpy as np

from vrgame.frame.scene import DECAL, MOST_DECALS, Scar, Scene
from vrgame.gpu import layout
from vrgame.gpu.buffers import Buffer
from vrgame.gpu.tape import Live
from vrgame.render.bindings import Block
from vrgame.render.stage import Pass, Stage

_SIDE = 20
"""Cells along each face of a cube round the seat."""

SCARRED = (
    layout.constants(DECAL_SIDE=_SIDE, MOST_DECALS=MOST_DECALS)
    + layout.enum(Scar)
    + layout.uniform_block("Decal", DECAL, Block.DECALS, MOST_DECALS)
)
"""For a program that includes `decals/cells.glsl`."""


class Decals(Pass):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._program = self.compute("decals/sort.comp", SCARRED)
        self._decals = self.ring(DECAL, MOST_DECALS)
        self._cells = self.keep(Buffer(np.zeros((6 * _SIDE**2, MOST_DECALS // 32), np.uint32)))
        self._groups = Live(0)
        """One more than there are decals, which tells the shader that; 0 with nothing to do."""
        self._stale = True

    def feed(self, scene: Scene) -> None:
        count = len(scene.decals)
        if count > MOST_DECALS:
            raise ValueError(f"a scene has at most {MOST_DECALS} decals, not {count}")
        if self.stage.effects.decals:
            if count:
                self._decals.write(scene.decals)
            self._groups.value = count + 1 if count or self._stale else 0
            self._stale = count > 0

    def record(self) -> None:
        if self.stage.quality.detail:
            self._decals.bind_uniform(Block.DECALS)
            self._cells.bind_storage(Block.DECALS)
        if self.stage.effects.decals:
            self._program.run(self._groups)
