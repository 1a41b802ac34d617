"""Merges each pixel's samples, and binds the finished scene for the passes after it."""

from vrgame.gpu.state import PLAIN
from vrgame.render.bindings import Unit
from vrgame.render.stage import Pass, Stage


class Resolve(Pass):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._program = self.program("common/cover.vert", "post/resolve.frag")

    def record(self) -> None:
        images = self.stage.images
        if images.resolved is not images.scene:
            images.resolved.target.bind()
            images.scene.texture.bind(Unit.OWN)
            self._program.use()
            PLAIN.apply()
            self.stage.cover()
        images.resolved.texture.bind(Unit.SCENE_LIGHT)
        images.depth.bind(Unit.SCENE_DEPTH)
