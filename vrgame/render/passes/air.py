"""Tabulates the glow of the air, and finds what air, cloud and rings leave of the daylight."""

from collections.abc import Iterator, Sequence

import numpy as np

from vrgame.content.mesh import Model
from vrgame.content.place import Place
from vrgame.frame.scene import Scene
from vrgame.gpu import layout
from vrgame.gpu.buffers import Buffer
from vrgame.gpu.tape import Live
from vrgame.render.bindings import Block
from vrgame.render.heavens.firmament import Firmament
from vrgame.render.stage import Pass
from vrgame.render.uniforms import FRAME

GROUP = 8
SHADE = np.dtype([("share", "f4"), ("count", "u4")])
"""Of the sun that cloud and rings let through, as it was last eased; and in which frame."""


class Air(Pass):
    """It leaves bound all that `sky/aerial.glsl` reads."""

    def load(self, models: Sequence[Model], place: Place) -> Iterator[None]:
        stage = self.stage
        assert stage.outlook
        self._firmament = self.keep(Firmament(stage.outlook, stage.turns, stage.quality.detail))
        stage.firmament = self._firmament
        yield from self._firmament.load(place)
        self._scatter = self.compute("sky/glow.comp", layout.constants(GLOW_GROUP=GROUP))
        self._shade = self.keep(Buffer(np.zeros(1, layout.padded(SHADE))))
        self._daylight = self.compute(
            "sky/daylight.comp",
            layout.storage_block("Lit", FRAME, Block.OWN, ""),
            layout.storage_block("Shade", SHADE, Block.OWN + 1, ""),
        )
        self._shaded, self._rehearsed = Live(0), False

    def feed(self, scene: Scene) -> None:
        firmament, front = self._firmament, self._firmament.globes[0]
        if scene.sky:
            firmament.feed(float(self.stage.frame["elapsed"][0]), self.stage.setup.cut)
            inside = front.airy.value and firmament.own["inside"][0] > 0.0
            self._shaded.value = bool(inside or front.ringed.value)
        if not self._rehearsed:
            self._rehearsed, self._shaded.value = True, 1
            firmament.open_every_gate()

    def record(self) -> None:
        if not self.stage.setup.has_sky:
            return
        for globe in reversed(self._firmament.globes):
            globe.rows.bind_uniform(Block.GLOBE)
            globe.glow.bind_image(0)
            groups = (-(-side // GROUP) for side in (globe.glow.width, globe.glow.height))
            self._scatter.run(next(groups), next(groups), gate=globe.airy)
        self._firmament.bind()
        self.stage.frames.bind_storage(Block.OWN)
        self._shade.bind_storage(Block.OWN + 1)
        self._daylight.give(self.stage.setup.cut)
        self._daylight.run(self._shaded)
