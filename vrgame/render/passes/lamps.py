"""Gathers the scene's lights and the particles', and sorts them into clusters round the seat."""

import numpy as np

from vrgame.frame.scene import LIGHT, Scene
from vrgame.gpu import layout
from vrgame.gpu.buffers import Buffer
from vrgame.render.bindings import Block
from vrgame.render.lamps import (
    CELLS,
    PARTICLE_LIGHTS,
    UNCLUSTERED_PARTICLE_LIGHTS,
    choose_lights,
    words_in_cell,
)
from vrgame.render.stage import Pass, Stage

_GROUP = 64


class Lamps(Pass):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        quality = stage.quality
        self._chosen = self.ring(LIGHT, quality.lights + UNCLUSTERED_PARTICLE_LIGHTS)
        self._weights = np.zeros(quality.lights)
        if quality.clustered:
            sizes = layout.constants(GROUP=_GROUP, PARTICLE_LIGHTS=PARTICLE_LIGHTS)
            self._program = self.compute("light/cluster.comp", sizes)
            self._lamps = self.keep(Buffer(np.zeros(quality.lights + PARTICLE_LIGHTS, LIGHT)))
            words = 1 + CELLS * words_in_cell(quality)
            self._clusters = self.keep(Buffer(np.zeros(words, np.uint32)))

    def feed(self, scene: Scene) -> None:
        stage, rows = self.stage, self._chosen.rows()
        lights = np.ascontiguousarray(scene.lights)
        self._chosen.count.value = count = choose_lights(
            lights, stage.geometry.seat, rows, self._weights
        )
        if not stage.quality.clustered:
            rows[count:] = 0

    def record(self) -> None:
        if not self.stage.quality.clustered:
            first, count = self.stage.quality.lights, UNCLUSTERED_PARTICLE_LIGHTS
            self._chosen.copy_from(self.stage.particle_lights, first, count)
            self._chosen.bind_uniform(Block.LIGHTS)
            return
        self._lamps.bind_storage(Block.LIGHTS)
        self._clusters.bind_storage(Block.CLUSTERS)
        if self.stage.effects.lamps:
            self._chosen.bind_storage(Block.OWN)
            self.stage.particle_lights.bind_storage(Block.PARTICLE_LIGHTS)
            self._program.give(self._chosen.count)
            self._program.run(CELLS // _GROUP)
