"""Gives birth to particles and moves them, and picks the lights that they cast.

`Sprites` draws them later in the frame, once there is a depth to bounce them off.
"""

import numpy as np

from vrgame.content.bodies import GRAVITATION
from vrgame.content.particles import compile_library
from vrgame.frame.emissions import EMISSION, Emissions
from vrgame.frame.scene import Scene
from vrgame.gpu import layout
from vrgame.render.bindings import Block
from vrgame.render.births import BATCH, CENSUS, gather
from vrgame.render.lamps import PARTICLE_LIGHTS
from vrgame.render.pool import Store
from vrgame.render.stage import Pass, Stage

_NONE = Emissions(*compile_library([]), np.zeros(0, EMISSION), np.zeros(1, np.int64))
_USUAL_GRAVITY, _HEAVIEST = 9.8, 3.0


class Particles(Pass):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._pool = pool = stage.pool
        batch = layout.struct("Batch", BATCH)
        self._advance = self.compute("particles/advance.comp", *pool.declarations, batch)
        chosen = layout.constants(MOST_CHOSEN=PARTICLE_LIGHTS)
        self._lights = self.compute("particles/lights.comp", *pool.declarations, chosen)
        self._census = np.zeros(1, CENSUS)
        self._census["capacity"] = stage.quality.particles
        self._census["density"] = stage.quality.particle_density
        self._emissions: Emissions | None = None
        self._share = 0.0

    def feed(self, scene: Scene) -> None:
        stage, pool, emissions = self.stage, self._pool, scene.emissions or _NONE
        cut, share = stage.setup.cut, stage.effects.particles
        if emissions is not self._emissions:
            self._emissions, cut = emissions, True
            pool.set_layers(emissions.layers)
        if share != self._share:
            cut |= not (share and self._share)
            self._census["share"] = self._share = share
        rows = pool.batches.rows(), pool.turn.rows()
        pool.groups.value = gather(emissions, self._census, *rows, stage.given, cut)
        if pool.groups.value:
            rows[1]["gravity"] = self._gravity(scene)

    def _gravity(self, scene: Scene) -> float:
        """Where a level can land, things fall as they do on the near world."""
        if not (self.stage.roaming and self.stage.outlook and scene.sky):
            return 1.0
        body = self.stage.outlook.system.bodies[scene.sky.near]
        return min(GRAVITATION * body.mass / body.radius**2 / _USUAL_GRAVITY, _HEAVIEST)

    def record(self) -> None:
        pool = self._pool
        pool.bind()
        pool.batches.bind_storage(Store.BATCHES)
        self._advance.run(pool.groups)
        self.stage.particle_lights.bind_storage(Block.PARTICLE_LIGHTS)
        self._lights.run(1, gate=pool.groups)
