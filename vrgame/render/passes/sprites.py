"""Draws the scene's sprites, in their order, over the hulls and the sky."""

from vrgame.content.imagery.billows import puffs_tile
from vrgame.frame.scene import SPRITE, Scene, Shape
from vrgame.gpu import layout
from vrgame.gpu.state import Blend, DrawState
from vrgame.gpu.textures import Format, Texture, Wrap
from vrgame.render.bindings import Block, Unit
from vrgame.render.stage import Pass, Stage

QUADS_EACH = 3

_LAYERED = DrawState(blend=Blend.OVER)


class Sprites(Pass):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        declarations = layout.enum(Shape), layout.storage_block("Sprite", SPRITE, Block.OWN)
        self._program = self.program("sprites/sprite.vert", "sprites/sprite.frag", *declarations)
        self._rows = self.ring(SPRITE, 16_384)
        puffs, wrap = puffs_tile(), (Wrap.REPEAT, Wrap.REPEAT)
        self._puffs = self.keep(Texture(Format.RGBA8, *puffs.shape[:2], mipmaps=True, wrap=wrap))
        self._puffs.upload(puffs)
        self._puffs.make_mipmaps()

    def feed(self, scene: Scene) -> None:
        self._rows.write(scene.sprites)

    def record(self) -> None:
        images = self.stage.images
        self._rows.bind_storage(Block.OWN)
        self._puffs.bind(Unit.OWN)
        images.depth.bind(Unit.SCENE_DEPTH)
        images.scene_colour.bind()
        self._program.use()
        _LAYERED.apply()
        self.stage.draw_quads(self._rows.count, QUADS_EACH)
