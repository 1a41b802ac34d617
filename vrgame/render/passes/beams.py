"""Draws the dust that spotlights shine through, as far as what is solid."""

import numpy as np

from vrgame.frame.scene import Scene
from vrgame.gpu import layout
from vrgame.gpu.state import Blend, DrawState
from vrgame.render.beams import BEAM, DUST_PERIOD, MOST_BEAMS, find_beams
from vrgame.render.bindings import Block, Unit
from vrgame.render.stage import Pass, Stage

_SIDES = 16
_STATE = DrawState(blend=Blend.ADD, cull_backs=True, clamp_depth=True)


class Beams(Pass):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._beams = self.ring(BEAM, MOST_BEAMS)
        if stage.quality.detail:
            self._program = self.program(
                "beams/cone.vert",
                "beams/dust.frag",
                layout.uniform_block("Beam", BEAM, Block.OWN, MOST_BEAMS),
                layout.constants(SIDES=_SIDES, DUST_PERIOD=DUST_PERIOD),
            )

    def feed(self, scene: Scene) -> None:
        if self.stage.effects.beams:
            lights, beams = np.ascontiguousarray(scene.lights), self._beams
            beams.count.value = find_beams(lights, self.stage.given, beams.rows())

    def record(self) -> None:
        stage = self.stage
        if stage.effects.beams and stage.effects.lamps:
            self._beams.bind_uniform(Block.OWN)
            stage.images.depth.bind(Unit.SCENE_DEPTH)
            stage.images.scene_colour.bind()
            self._program.use()
            _STATE.apply()
            stage.draw_quads(self._beams.count, _SIDES)
