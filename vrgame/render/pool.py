"""`Pool`: the particles' memory on the GPU, which two passes share."""

from enum import IntEnum

import numpy as np

from vrgame.content.particles import LAYER, Form
from vrgame.gpu import layout
from vrgame.gpu.buffers import Buffer, Ring, Turns
from vrgame.gpu.names import Owner
from vrgame.gpu.tape import Live
from vrgame.maths.kernels import Table
from vrgame.render.bindings import Block
from vrgame.render.births import BATCH, GROUP, MOST_BATCHES, TURN

BANDS = 32
"""Particles are drawn from far to near in so many bands of distance; within one, oldest first."""
CANDIDATES = 1024
"""For the few places in `Stage.particle_lights`."""

PARTICLE = np.dtype(
    [
        ("anchor", "f4", 3),  # local: where its emission has been carried to
        ("age", "f4"),  # negative until it is born
        ("carry", "f4", 3),  # the anchor's velocity
        ("life", "f4"),
        ("offset", "f4", 3),  # from the anchor
        ("size", "f4"),
        ("velocity", "f4", 3),  # of the offset
        ("pace", "f4"),
        ("axis", "f4", 3),  # a ring's normal, or what anything else is stretched by
        ("cruise", "f4"),  # the speed that drag leaves it
        ("layer", "i4"),
        ("seed", "f4"),
        ("girth", "f4"),  # multiplies its layer's radius
        ("tint", "u4"),  # four bytes: a colour, and how much of its light is cast
    ]
)


class Store(IntEnum):
    """Bindings, which `shaders/particles/pool.glsl` declares."""

    TURN = Block.OWN + 1
    LAYERS = Block.OWN + 2
    PARTICLES = Block.OWN + 3
    BOOKS = Block.OWN + 4
    CANDIDATES = Block.OWN + 5
    BATCHES = Block.OWN + 6


class Pool(Owner):
    def __init__(self, turns: Turns, capacity: int) -> None:
        super().__init__()
        self.groups = Live(0)
        """Enough for every particle that may be in the pool."""
        self.turn = self.keep(Ring(turns, TURN))
        self.batches = self.keep(Ring(turns, BATCH, MOST_BATCHES))
        self._particles = self.keep(Buffer(np.zeros(2 * capacity, layout.padded(PARTICLE))))
        self._turns, self._layers = turns, Buffer(np.zeros(0, layout.padded(LAYER)))
        self._candidates = self.keep(Buffer(np.zeros((CANDIDATES, 16), np.float32)))
        words = 8 + capacity // GROUP * (BANDS + 1) + 2 * capacity
        self.books = self.keep(Buffer(np.zeros(words, np.uint32)))
        """It opens with the command that draws them, and then each side's count."""
        self.declarations = (
            layout.constants(CAPACITY=capacity, GROUP=GROUP, BANDS=BANDS, CANDIDATES=CANDIDATES),
            layout.enum(Store),
            layout.enum(Form),
            layout.uniform_block("Turn", TURN, Store.TURN),
            layout.storage_block("Layer", LAYER, Store.LAYERS),
            layout.struct("Particle", PARTICLE),
        )

    def set_layers(self, layers: Table) -> None:
        self._layers.close()
        self._layers = Buffer(layers.astype(layout.padded(LAYER)))
        self._turns.growths += 1  # which spoils the tapes that bound the old one

    def bind(self) -> None:
        self.turn.bind_uniform(Store.TURN)
        self._layers.bind_storage(Store.LAYERS)
        self._particles.bind_storage(Store.PARTICLES)
        self._candidates.bind_storage(Store.CANDIDATES)
        self.books.bind_storage(Store.BOOKS)

    def close(self) -> None:
        self._layers.close()
        super().close()
