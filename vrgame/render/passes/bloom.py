"""Spreads the light that is too bright to show: down a chain of ever smaller images, and back."""

from itertools import pairwise

from vrgame.gpu.state import PLAIN, Blend, DrawState
from vrgame.render.bindings import Unit
from vrgame.render.images import Image
from vrgame.render.stage import Pass, Stage

_OVER = DrawState(blend=Blend.OVER)


class Bloom(Pass):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._gather, self._shrink, self._spread = (
            self.program("common/cover.vert", f"bloom/{name}.frag")
            for name in ("gather", "shrink", "spread")
        )

    def record(self) -> None:
        chain = self.stage.images.bloom
        if not chain:
            return
        PLAIN.apply()
        self._gather.use()
        self._filter(self.stage.images.resolved, chain[0])
        self._shrink.use()
        for larger, smaller in pairwise(chain):
            self._filter(larger, smaller)
        _OVER.apply()
        self._spread.use()
        for smaller, larger in pairwise(reversed(chain)):
            self._filter(smaller, larger)
        chain[0].texture.bind(Unit.BLOOM)

    def _filter(self, source: Image, result: Image) -> None:
        result.target.bind()
        source.texture.bind(Unit.OWN)
        self.stage.cover()
