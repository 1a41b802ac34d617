"""Draws one face of the probe a frame, blends it in, and blurs the whole under this frame's sky."""

from vrgame.frame.scene import Scene
from vrgame.gpu import layout
from vrgame.gpu.state import Depth, DrawState
from vrgame.gpu.tape import Live
from vrgame.gpu.targets import Target
from vrgame.gpu.textures import Format, Kind, Texture
from vrgame.render.bindings import Unit
from vrgame.render.culling import PLACED
from vrgame.render.geometry import DrawLists
from vrgame.render.passes.shadows import SHADOWED
from vrgame.render.probe import DRAWN_SIDE, FACES, MOST_ROWS, cull_for_probe
from vrgame.render.stage import Pass, Stage

_SIDE = DRAWN_SIDE // 2
_LAYERS = 2 * FACES
_GROUP = 8
_BLURS = 4
"""Levels, from a mirror's to a matt face's."""
_KEPT_LEVELS = 3

_STATE = DrawState(depth=Depth.NEARER, write_depth=True, cull_backs=True)


class Probe(Pass):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._count, self._afresh, self._kept_up = Live(0), Live(1), False
        if not stage.quality.detail:
            return
        geometry, sizes = stage.geometry, layout.constants(GROUP=_GROUP, SIDE=_SIDE)
        shaders = "probe/face.vert", "probe/face.frag"
        self._draw = self.program(*shaders, *geometry.declarations, SHADOWED)
        self._blend = self.compute("probe/blend.comp", sizes)
        self._blur = self.compute("probe/blur.comp", sizes, SHADOWED)
        self._drawn, depth = (
            self.keep(Texture(form, DRAWN_SIDE, DRAWN_SIDE, _LAYERS, kind=Kind.LAYERS))
            for form in (Format.RGBA16F, Format.DEPTH32F)
        )
        self._target = self.keep(Target(self._drawn, depth))
        self._latest, self._eased, self._blurred = map(self._cubes, (1, _KEPT_LEVELS, _BLURS))
        self._array = self.keep(geometry.vertex_array(PLACED))
        levels = len(geometry.meshes.levels)
        self._lists = self.keep(DrawLists(stage.turns, PLACED, 2 * MOST_ROWS, levels, levels))

    def feed(self, scene: Scene) -> None:
        stage = self.stage
        afresh = stage.setup.cut or not self._kept_up
        self._kept_up = stage.effects.reflections > 0
        if self._kept_up:
            self._afresh.value, geometry = afresh, stage.geometry
            coarsely = stage.quality.coarseness > 0
            self._count.value = cull_for_probe(
                geometry.instances,
                *geometry.meshes,
                stage.given,
                stage.frame,
                afresh,
                coarsely,
                *self._lists.draws(MOST_ROWS),
            )

    def record(self) -> None:
        if not self.stage.effects.reflections:
            return
        self._target.clear()
        self._draw.use()
        _STATE.apply()
        self._array.feed(1, self._lists.rows, 1)
        self._array.draw_commands(self._lists.commands, 0, self._count)

        self._drawn.bind(Unit.OWN)
        for level in range(_KEPT_LEVELS):
            self._eased.bind_image(level, level)
        self._latest.bind_image(_KEPT_LEVELS)
        self._blend.give(self._afresh)
        self._blend.run(_SIDE // _GROUP, _SIDE // _GROUP, _LAYERS)

        self._eased.bind(Unit.OWN)
        for level in range(_BLURS):
            self._blurred.bind_image(level, level)
        # The smaller levels lie side by side, in rows above the largest.
        self._blur.run(_SIDE // _GROUP, 3 * _SIDE // 2 // _GROUP, _LAYERS)
        self._blurred.bind(Unit.PROBE)

    def _cubes(self, levels: int) -> Texture:
        cubes = Texture(Format.RGBA16F, _SIDE, _SIDE, _LAYERS, kind=Kind.CUBES, mipmaps=True)
        cubes.limit_levels(levels)
        return self.keep(cubes)
