"""Shades what is solid: the cabin, then the ships."""

from vrgame.frame.scene import Scene
from vrgame.gpu.state import Depth, DrawState
from vrgame.maths.kernels import Table
from vrgame.render.culling import Batch
from vrgame.render.geometry import Mirrored
from vrgame.render.passes.decals import SCARRED
from vrgame.render.passes.shadows import SHADOWED
from vrgame.render.stage import Pass, Stage


class ModelPass(Pass):
    """Draws one batch of the models in view with one fragment shader, once in each state."""

    fragment: str
    batch: Batch
    states: tuple[DrawState, ...]

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        declarations = (*stage.geometry.declarations, SHADOWED, SCARRED)
        self._program = self.program(*self._shaders(), *declarations)

    def record(self) -> None:
        self.stage.images.scene.target.bind()
        self._program.use()
        for state in self.states:
            state.apply()
            self.stage.geometry.draw(self.batch)

    def _shaders(self) -> tuple[str, str]:
        return "hull/hull.vert", self.fragment


class Hulls(ModelPass):
    fragment = "hull/solid.frag"
    batch = Batch.SOLID
    states = (DrawState(depth=Depth.NEARER, write_depth=True, cull_backs=True),)

    def _shaders(self) -> tuple[str, str]:
        plain = self.stage.quality.detail == 0
        return ("hull/plain.vert", "hull/plain.frag") if plain else super()._shaders()

    def load_mirror(self) -> None:
        self._mirrored = self.keep(Mirrored(self.stage.geometry))

    def feed_mirror(self, scene: Scene, frame: Table) -> None:
        self._mirrored.cull(frame)

    def record_mirror(self) -> None:
        self._program.use()
        self.states[0].apply()
        self._mirrored.draw(self.stage.views)
