"""Draws the depth and the normals of what is solid, so that each sample is then shaded once."""

from vrgame.gpu.state import Depth, DrawState
from vrgame.render.culling import Batch
from vrgame.render.stage import Pass, Stage


def prepass_state(stage: Stage) -> DrawState:
    normals = stage.effects.occlusion > 0
    return DrawState(depth=Depth.NEARER, write_depth=True, write_colour=normals, cull_backs=True)


class Prepass(Pass):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        if stage.quality.detail:
            shaders = "hull/hull.vert", "occlusion/normals.frag"
            self._program = self.program(*shaders, *stage.geometry.declarations)

    def record(self) -> None:
        stage = self.stage
        if stage.quality.detail:
            stage.images.scene.target.bind()
            self._program.use()
            prepass_state(stage).apply()
            stage.geometry.draw(Batch.SOLID)
