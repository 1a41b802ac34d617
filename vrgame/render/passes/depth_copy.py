"""Gives a runtime the scene's depth. It is drawn, not blitted, so any depth format will do."""

from vrgame.gpu.state import DrawState
from vrgame.gpu.targets import Target
from vrgame.render.stage import Pass, Stage

_STATE = DrawState(write_depth=True)


class DepthCopy(Pass):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._program = self.program("common/cover.vert", "post/depth_copy.frag")
        self._target = self.keep(Target())

    def record(self) -> None:
        setup = self.stage.setup
        if not setup.wants_depth:
            return
        self._target.attach_depth(self.stage.depth, setup.width, setup.height)
        self._target.bind()
        self._program.use()
        _STATE.apply()
        self.stage.cover()
