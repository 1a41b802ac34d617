"""Draws what is not solid, over the hulls and the sky: far sprites, particles, near sprites."""

from vrgame.content.imagery.billows import puffs_tile
from vrgame.frame.scene import SPRITE, Scene, Shape
from vrgame.gpu import layout
from vrgame.gpu.drawing import VertexArray
from vrgame.gpu.state import Blend, DrawState
from vrgame.gpu.tape import Live
from vrgame.gpu.textures import Format, Texture, Wrap
from vrgame.render.bindings import Block, Unit
from vrgame.render.passes.shadows import SHADOWED
from vrgame.render.stage import Pass, Stage

CORNERS_EACH = 18
"""A sprite is three quads."""

_LAYERED = DrawState(blend=Blend.OVER)


class Sprites(Pass):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        declarations = layout.enum(Shape), layout.storage_block("Sprite", SPRITE, Block.OWN)
        self._program = self.program(
            "sprites/sprite.vert", "sprites/sprite.frag", *declarations, SHADOWED
        )
        pooled = stage.pool.declarations
        self._survey = self.compute("particles/survey.comp", *pooled)
        self._order = self.compute("particles/order.comp", *pooled)
        self._particles = self.program(
            "particles/particle.vert", "particles/particle.frag", *pooled, SHADOWED
        )
        self._rows, self._far, self._near = stage.sprites, Live(0), Live(0)
        self._array = self.keep(VertexArray())
        puffs, wrap = puffs_tile(), (Wrap.REPEAT, Wrap.REPEAT)
        self._puffs = self.keep(Texture(Format.RGBA8, *puffs.shape[:2], mipmaps=True, wrap=wrap))
        self._puffs.upload(puffs)
        self._puffs.make_mipmaps()

    def feed(self, scene: Scene) -> None:
        self._rows.write(scene.sprites)
        far = min(scene.far_sprites, len(scene.sprites))
        self._far.value = CORNERS_EACH * far
        self._near.value = CORNERS_EACH * (len(scene.sprites) - far)

    def record(self) -> None:
        images, pool, views = self.stage.images, self.stage.pool, self.stage.views
        self._rows.bind_storage(Block.OWN)
        self._puffs.bind(Unit.OWN)
        images.depth.bind(Unit.SCENE_DEPTH)
        images.scene_colour.bind()
        pool.bind()
        self._survey.run(pool.groups)
        self._order.run(pool.groups)
        _LAYERED.apply()
        self._program.use()
        self._array.draw(self._far, views)
        self._particles.use()
        self._array.draw_as_told(pool.books, gate=pool.groups)
        self._program.use()
        self._array.draw(self._near, views, first=self._far)
