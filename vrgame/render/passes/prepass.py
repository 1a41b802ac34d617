"""Draws the depth and the normals of what is solid, so that each sample is then shaded once."""

from vrgame.gpu.state import Depth, DrawState
from vrgame.render.culling import Batch
from vrgame.render.stage import Pass, Stage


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
            DrawState(
                depth=Depth.NEARER,
                write_depth=True,
                write_colour=stage.effects.occlusion > 0,
                cull_backs=True,
            ).apply()
            stage.geometry.draw(Batch.SOLID)
