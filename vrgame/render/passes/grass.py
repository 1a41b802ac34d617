"""Grows blades on the pieces of ground that are being drawn, wherever those are grass."""

from collections.abc import Iterator, Sequence

import numpy as np

from vrgame.content.mesh import Model
from vrgame.content.place import Place
from vrgame.frame.scene import Scene
from vrgame.gpu import layout
from vrgame.gpu.buffers import Buffer
from vrgame.gpu.drawing import VertexArray
from vrgame.gpu.state import Depth, DrawState
from vrgame.gpu.tape import Live
from vrgame.render.nature.bindings import Holding
from vrgame.render.passes.ground import GroundPass
from vrgame.render.passes.shadows import SHADOWED

TUFT = np.dtype(
    [
        ("root", "f4", 3),  # in the world
        ("size", "f4"),
        ("normal", "f4", 3),
        ("seed", "u4"),
        ("shaded", "f4", 3),  # the light that leaves the ground there in shadow
        ("gust", "f4"),
        ("sunned", "f4", 3),  # what the sun adds
        ("width", "f4"),
    ]
)
TALLY = np.dtype([(name, "u4") for name in ("vertices", "views", "first", "base", "tufts")])
"""It opens with the command that draws them."""
_TWO_SIDED = DrawState(depth=Depth.NEARER, write_depth=True)


class Grass(GroundPass):
    def load(self, models: Sequence[Model], place: Place) -> Iterator[None]:
        self._pieces, self._rehearsed = Live(0), False
        yield from super().load(models, place)

    def _compile(self) -> Iterator[None]:
        foliage, detail = self.stage.quality.foliage, self.stage.quality.detail
        most = foliage.most_tufts
        shared = (
            SHADOWED,
            layout.constants(DENSEST=foliage.tufts, DENSE=foliage.dense, REACH=foliage.reach),
            layout.constants(BLADES=foliage.blades, CORNERS=9 if detail else 3, MOST_TUFTS=most),
        )
        self._sow = self.compute(
            "nature/grass.comp",
            *self.landscape.for_ground,
            *shared,
            layout.constants(GROUP=64 if detail else 8),
            layout.storage_block("Tuft", TUFT, Holding.PLANTS, "writeonly"),
            layout.storage_block("Count", TALLY, Holding.TALLY, ""),
        )
        yield
        tufts = layout.storage_block("Tuft", TUFT, Holding.PLANTS)
        self._program = self.program("nature/blade.vert", "nature/blade.frag", *shared, tufts)
        self._tufts = self.keep(Buffer(np.zeros(most, TUFT)))
        self._tally = self.keep(Buffer(np.zeros(1, layout.padded(TALLY))))
        self._blank, self._array = self.ring(TALLY), self.keep(VertexArray())

    def feed(self, scene: Scene) -> None:
        landscape, land = self.landscape, self.landscape.streamer.land
        near = landscape.streamer.lift[0] < self.stage.quality.foliage.reach
        grows = near and landscape.share == 1.0 and land and not land.airless
        self._pieces.value = landscape.pieces if grows else not self._rehearsed
        self._blank.pack(0 if self._rehearsed else 3, self.stage.views, 0, 0, 0)
        self._rehearsed = True

    def record(self) -> None:
        landscape = self.landscape
        self._blank.copy_to(self._tally, 0, TALLY.itemsize, gate=self._pieces)
        landscape.bind()
        landscape.bind_pieces()
        self._tufts.bind_storage(Holding.PLANTS)
        self._tally.bind_storage(Holding.TALLY)
        self._sow.run(self._pieces)
        self.stage.images.scene.target.bind()
        self._program.use()
        _TWO_SIDED.apply()
        self._array.draw_as_told(self._tally, gate=self._pieces)
