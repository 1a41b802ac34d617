"""The passes that draw a solid world's ground and its rocks. A level in orbit has none of them."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from vrgame.content.mesh import Model
from vrgame.content.place import LOWEST_ORBIT, Place
from vrgame.frame.scene import Scene
from vrgame.gpu import layout
from vrgame.gpu.programs import Program
from vrgame.gpu.state import Blend, Depth, DrawState
from vrgame.maths.kernels import Table
from vrgame.render.passes.shadows import CASTING, SHADOWED
from vrgame.render.stage import Pass
from vrgame.render.terrain.bindings import Shelf

if TYPE_CHECKING:
    from vrgame.render.terrain.landscape import Landscape

_STONY = DrawState(depth=Depth.NEARER, write_depth=True, cull_backs=True)
# Clipping can turn a sliver of ground over, and to cull that would leave a pinhole.
_SOLID = DrawState(depth=Depth.NEARER, write_depth=True)
_BLENDED = DrawState(depth=Depth.NEARER, write_depth=True, blend=Blend.OVER)


def has_ground(place: Place, roaming: bool) -> bool:
    return roaming or place.altitude < LOWEST_ORBIT


class GroundPass(Pass):
    landscape: "Landscape"

    @staticmethod
    def serves(place: Place, roaming: bool) -> bool:
        return has_ground(place, roaming)

    def load(self, models: Sequence[Model], place: Place) -> Iterator[None]:
        assert self.stage.landscape
        self.landscape = self.stage.landscape
        yield from self._compile()
        self.landscape.rehearsing = True

    def _compile(self) -> Iterator[None]:
        yield

    def _for_stones(self, vertex: str, fragment: str, *more: str) -> Program:
        return self.program(vertex, fragment, *self.landscape.for_stones, SHADOWED, *more)

    def _draw_stones(self, program: Program) -> None:
        _STONY.apply()
        program.use()
        for shelf in (Shelf.NEAR, Shelf.FAR):
            program.give(shelf)
            self.landscape.draw_stones(shelf)


class Tiles(GroundPass):
    """Streams the ground and chooses what to draw of it. It adds the rocks' shadows."""

    def load(self, models: Sequence[Model], place: Place) -> Iterator[None]:
        from vrgame.render.terrain.landscape import Landscape
        from vrgame.render.terrain.rehearsal import warm_up

        warm_up(place)
        yield
        self.stage.landscape = landscape = self.keep(Landscape(self, place.worlds))
        yield from landscape.load()
        yield from super().load(models, place)

    def _compile(self) -> Iterator[None]:
        self._caster = self._for_stones("terrain/caster.vert", "common/depth.frag")
        yield

    def feed(self, scene: Scene) -> None:
        self.landscape.feed(scene)

    def record(self) -> None:
        self.landscape.pool.record()
        if self.stage.effects.shadows and (atlas := self.stage.shadow_atlas):
            atlas.bind()
            atlas.split_in_four()
            CASTING.apply()
            self._caster.use()
            self.landscape.bind()
            self.landscape.draw_stones(Shelf.CASTING)

    def close(self) -> None:
        self.stage.landscape = None
        super().close()


class GroundDepth(GroundPass):
    """Its part of the prepass."""

    def _compile(self) -> Iterator[None]:
        if self.stage.quality.detail:
            bare, fragment = layout.constants(UNLIT=1), "terrain/normals.frag"
            for_ground = self.landscape.for_ground
            self._ground = self.program("terrain/ground.vert", fragment, *for_ground, bare)
            self._stones = self._for_stones("terrain/stone.vert", fragment, bare)
        yield

    def record(self) -> None:
        if self.stage.quality.detail:
            self.stage.images.scene.target.bind()
            self.landscape.bind()
            self._draw_stones(self._stones)
            _SOLID.apply()
            self._ground.use()
            self.landscape.draw_ground(self.landscape.whole)


class Ground(GroundPass):
    """Shades it once it is whole, and so spares the sky those pixels."""

    def _compile(self) -> Iterator[None]:
        plain, landscape = self.stage.quality.detail == 0, self.landscape
        ground, stone = ("plain", "plain") if plain else ("ground", "stone")
        shaders = "terrain/ground.vert", f"terrain/{ground}.frag"
        declared = *landscape.for_ground, *landscape.for_painting, SHADOWED
        landscape.shading = self.program(*shaders, *declared)
        yield
        self._stones = self._for_stones("terrain/stone.vert", f"terrain/{stone}.frag")

    def record(self) -> None:
        landscape = self.landscape
        self.stage.images.scene.target.bind()
        landscape.bind()
        landscape.patterns.bind()
        self._draw_stones(self._stones)
        self._use_shading()
        landscape.draw_ground(landscape.whole)

    def load_mirror(self) -> None:
        from vrgame.render.terrain.landscape import Shore

        self._shore = self.keep(Shore(self.landscape))

    def feed_mirror(self, scene: Scene, frame: Table) -> None:
        assert self.stage.site
        self._shore.choose(frame, self.stage.site.sea_radius)

    def record_mirror(self) -> None:
        self.landscape.bind()
        self.landscape.patterns.bind()
        self._use_shading()
        self._shore.draw()

    def _use_shading(self) -> None:
        # A software rasteriser compiles a shader again for each way of blending.
        (_BLENDED if self.stage.quality.detail else _SOLID).apply()
        self.landscape.shading.use()


class GroundFading(GroundPass):
    """Lays it over the sky's globe while it takes that one's place."""

    def record(self) -> None:
        landscape = self.landscape
        self.stage.images.scene.target.bind()
        _BLENDED.apply()
        landscape.bind()
        landscape.patterns.bind()
        landscape.shading.use()
        landscape.draw_ground(landscape.fading)
