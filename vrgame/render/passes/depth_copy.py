"""Gives a runtime the scene's depth. It is drawn, not blitted, so any depth format will do."""

from vrgame.frame.scene import Scene
from vrgame.gpu.state import DrawState
from vrgame.gpu.targets import Target
from vrgame.render.stage import Pass, Stage

_STATE = DrawState(write_depth=True)


class DepthCopy(Pass):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._program = self.program("common/cover.vert", "post/depth_copy.frag")
        self._target = self.keep(Target())

    def draw(self, scene: Scene) -> None:
        surface = self.stage.surface
        if surface.depth is None:
            return
        self._target.attach_depth(surface.depth, surface.width, surface.height)
        self._target.bind()
        self._program.use()
        _STATE.apply()
        self.stage.cover()
