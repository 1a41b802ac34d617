"""Draws the sun's four cascades into one depth atlas, in one call, for both eyes."""

import numpy as np

from vrgame.content.mesh import VERTEX
from vrgame.frame.scene import Scene
from vrgame.gpu import layout
from vrgame.gpu.state import Depth, DrawState
from vrgame.gpu.tape import Live
from vrgame.gpu.targets import Target
from vrgame.gpu.textures import Format, Texture
from vrgame.render.bindings import Block, Unit
from vrgame.render.cascades import CASCADES, CASTER, RADII, aim_cascades, cull_casters
from vrgame.render.draws import MOST_INSTANCES
from vrgame.render.geometry import DrawLists
from vrgame.render.stage import Pass, Stage

SHADOWED = layout.uniform_block("Cascades", CASCADES, Block.CASCADES)
"""The declaration that `shadow/sunlit.glsl` needs."""

# Clamping lays a caster that is far towards the sun on the cascade's sunward face.
CASTING = DrawState(depth=Depth.NEARER, write_depth=True, cull_backs=True, clamp_depth=True)


class Shadows(Pass):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        side = 2 * stage.quality.cascade_texels
        self._atlas = self.keep(Texture(Format.DEPTH16, side, side))
        self._atlas.compare_depths()
        self._target = stage.shadow_atlas = self.keep(Target(depth=self._atlas))
        inputs = layout.attributes(vertex=VERTEX, caster=CASTER)
        self._program = self.program("shadow/caster.vert", "common/depth.frag", inputs)
        self._array = self.keep(stage.geometry.vertex_array(layout.padded(CASTER)))
        rows, levels = len(RADII) * MOST_INSTANCES, len(stage.geometry.meshes.levels)
        self._lists = self.keep(DrawLists(stage.turns, CASTER, rows, levels, levels))
        self._uniform = self.ring(CASCADES)
        self._fitted = stage.cascades
        self._fitted["texels"] = stage.quality.cascade_texels
        self._fitted["plain_cabin"] = stage.quality.plain_cabin
        self._fitted["coarseness"] = stage.quality.coarseness
        self._anchors = np.zeros((len(RADII), 3))
        self._count = Live(0)

    def feed(self, scene: Scene) -> None:
        stage, geometry, lists = self.stage, self.stage.geometry, self._lists
        instances, meshes, seat = geometry.instances, geometry.meshes, geometry.seat
        grids = self._fitted, self._uniform.rows(), self._anchors
        aim_cascades(*grids, stage.given, stage.frame, instances, meshes.models)
        if not stage.effects.shadows:
            return
        draws = lists.draws(len(RADII) * len(instances))
        self._count.value = cull_casters(instances, meshes, self._fitted, seat, draws)

    def record(self) -> None:
        self._uniform.bind_uniform(Block.CASCADES)
        if self.stage.effects.shadows:
            self._draw()
        self._atlas.bind(Unit.SHADOWS)

    def _draw(self) -> None:
        self._target.clear()
        self._target.split_in_four()
        self._program.use()
        CASTING.apply()
        self._array.feed(1, self._lists.rows, 1)
        self._array.draw_commands(self._lists.commands, 0, self._count)
