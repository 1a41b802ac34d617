"""Draws the glare of the Sun, of lamps and of thrusters over all else, unless they are hidden."""

from vrgame.frame.scene import SPRITE, Shape
from vrgame.gpu import layout
from vrgame.gpu.state import Blend, DrawState
from vrgame.render.bindings import Block, Unit
from vrgame.render.lamps import PARTICLE_LIGHTS
from vrgame.render.stage import Pass, Stage

_ADDED = DrawState(blend=Blend.ADD)


class Glares(Pass):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        declarations = layout.enum(Shape), layout.storage_block("Sprite", SPRITE, Block.OWN)
        self._program = self.program("glare/glare.vert", "glare/glare.frag", *declarations)

    def record(self) -> None:
        stage = self.stage
        if not stage.effects.glare:
            return
        stage.images.scene_colour.bind()
        stage.images.depth.bind(Unit.SCENE_DEPTH)
        self._program.use()
        _ADDED.apply()
        if stage.quality.detail:
            stage.sprites.bind_storage(Block.OWN)
            stage.draw_quads(
                stage.sprites.count, besides=1 + stage.quality.lights + PARTICLE_LIGHTS
            )
        else:
            stage.draw_quads(1)
