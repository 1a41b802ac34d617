"""Draws each thing that is too small for its mesh as a steady spot of its own light."""

from vrgame.gpu import layout
from vrgame.gpu.state import Blend, Depth, DrawState
from vrgame.render.bindings import Block
from vrgame.render.culling import PLACED
from vrgame.render.meshes import ASPECT
from vrgame.render.passes.shadows import SHADOWED
from vrgame.render.stage import Pass, Stage

_STATE = DrawState(depth=Depth.NEARER, blend=Blend.OVER)


class Specks(Pass):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._program = self.program(
            "hull/speck.vert",
            "hull/speck.frag",
            layout.storage_block("Speck", PLACED, Block.OWN),
            layout.storage_block("Aspect", ASPECT, Block.OWN + 1),
            SHADOWED,
        )

    def record(self) -> None:
        count = self.stage.geometry.bind_specks(Block.OWN, Block.OWN + 1)
        self.stage.images.scene.target.bind()
        self._program.use()
        _STATE.apply()
        self.stage.draw_quads(count)
