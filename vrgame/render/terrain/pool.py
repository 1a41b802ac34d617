"""The tiles' samples on the GPU, in a buffer that never changes size."""

from contextlib import closing

import numpy as np

from vrgame.content.terrain.tiles import ORDER, SAMPLE
from vrgame.gpu import layout
from vrgame.gpu.buffers import Buffer, Ring
from vrgame.gpu.names import Owner
from vrgame.gpu.tape import Live
from vrgame.render.stage import Pass
from vrgame.render.terrain.bindings import Store
from vrgame.render.terrain.streaming import Batch

_GROUP = 64


class TilePool(Owner):
    def __init__(self, maker: Pass) -> None:
        super().__init__()
        turns, tiling = maker.stage.turns, maker.stage.quality.tiling
        self._each = (tiling.cells + 1) ** 2
        self._groups = -(-self._each // _GROUP)
        self.samples = self.keep(Buffer.blank(tiling.slots * self._each * SAMPLE.itemsize))
        self._fresh = self.keep(Ring(turns, SAMPLE, tiling.batch * self._each))
        self._orders = self.keep(Ring(turns, ORDER, tiling.batch))
        self._program = maker.compute(
            "terrain/store.comp",
            layout.enum(Store),
            layout.constants(GROUP=_GROUP, SAMPLES_EACH=self._each),
            layout.storage_block("Sample", SAMPLE, Store.POOL, "writeonly"),
            layout.storage_block("Order", ORDER, Store.ROWS),
        )

    def offer(self, batch: Batch | None) -> None:
        """Hand over this frame's tiles, if any, for `record` to store."""
        self._orders.count.value = 0
        if batch:
            self._orders.write(batch.orders)
            self._fresh.write(batch.samples.reshape(-1))

    def record(self) -> None:
        self._store(self._fresh, self._orders, self._orders.count)

    def store_now(self, batch: Batch) -> None:
        """Any number of tiles."""
        orders = batch.orders.astype(layout.padded(ORDER))
        with closing(Buffer(batch.samples)) as fresh, closing(Buffer(orders)) as listed:
            self._store(fresh, listed, Live(len(orders)))

    def _store(self, fresh: Buffer | Ring, orders: Buffer | Ring, count: Live) -> None:
        self.samples.bind_storage(Store.POOL)
        fresh.bind_storage(Store.SOURCE)
        orders.bind_storage(Store.ROWS)
        self._program.run(count, self._groups)

    def rehearse(self) -> None:
        """Run its shader, on a pool that holds nothing yet."""
        self.store_now(Batch(np.zeros(1, ORDER), np.zeros(self._each, SAMPLE)))
