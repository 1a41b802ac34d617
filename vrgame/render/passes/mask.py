"""Fills the depth of what a headset's lenses hide, so that no hull or sky is shaded there."""

from vrgame.frame.scene import HIDDEN, Scene
from vrgame.gpu import layout
from vrgame.gpu.state import DrawState
from vrgame.render.bindings import Block
from vrgame.render.stage import Pass, Stage

MOST_CORNERS = 8192
"""Far more than a runtime's mask has."""

_STATE = DrawState(write_depth=True, write_colour=False, clamp_depth=True)


class Mask(Pass):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        corners = layout.storage_block("Corner", HIDDEN, Block.OWN)
        self._program = self.program("common/mask.vert", "common/depth.frag", corners)
        self._corners = self.ring(HIDDEN, MOST_CORNERS)

    def feed(self, scene: Scene) -> None:
        hidden = self.stage.surface.hidden
        if hidden is None:
            self._corners.count.value = 0
        else:
            self._corners.write(hidden)

    def record(self) -> None:
        self._corners.bind_storage(Block.OWN)
        self.stage.images.scene.target.bind()
        self._program.use()
        _STATE.apply()
        self.stage.draw_corners(self._corners.count)
