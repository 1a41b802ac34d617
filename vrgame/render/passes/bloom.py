"""Spreads the light that is too bright to show: a chain of ever smaller images, summed."""

from itertools import pairwise

from vrgame.gpu import layout
from vrgame.gpu.state import PLAIN, Blend, DrawState
from vrgame.render.bindings import Unit
from vrgame.render.images import Image
from vrgame.render.stage import Pass, Stage

_OVER = DrawState(blend=Blend.OVER)


class Bloom(Pass):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        if levels := stage.quality.bloom_levels:
            self._gather, self._shrink, self._merge = (
                self.program(
                    "common/cover.vert", f"bloom/{name}.frag", layout.constants(LEVELS=levels)
                )
                for name in ("gather", "shrink", "merge")
            )

    def record(self) -> None:
        stage, chain = self.stage, self.stage.images.bloom
        if not chain:
            return
        chain[0].texture.bind(Unit.BLOOM)
        if not (stage.effects.bloom or (stage.effects.lens and stage.views == 1)):
            chain[0].target.clear()
            return
        PLAIN.apply()
        self._gather.use()
        self._filter(stage.images.resolved, chain[0])
        self._shrink.use()
        for larger, smaller in pairwise(chain):
            self._filter(larger, smaller)
        _OVER.apply()
        self._merge.use()
        for unit, smaller in enumerate(chain[1:], Unit.OWN):
            smaller.texture.bind(unit)
        chain[0].target.bind()
        stage.cover()

    def _filter(self, source: Image, result: Image) -> None:
        result.target.bind()
        source.texture.bind(Unit.OWN)
        self.stage.cover()
