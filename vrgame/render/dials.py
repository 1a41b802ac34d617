"""The uniforms `look` and `effects`: the look's figures and the player's shares, by their names."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from msgspec import Struct, structs

from vrgame.content.look import Look
from vrgame.content.settings import Effects
from vrgame.gpu import layout
from vrgame.gpu.buffers import TURNS, Ring, Turns
from vrgame.gpu.names import Owner
from vrgame.maths.kernels import Table
from vrgame.render.bindings import Block


class Dials(Owner):
    def __init__(self, turns: Turns, look: Look, effects: Effects) -> None:
        super().__init__()
        self.declarations = tuple(
            layout.uniform_block(name, _row(values).dtype, block)
            for name, values, block in (
                ("Look", look, Block.LOOK),
                ("Effects", effects, Block.EFFECTS),
            )
        )
        self._look, self._effects = (
            self.keep(Ring(turns, _row(values).dtype)) for values in (look, effects)
        )
        self.set(look, effects)

    def set(self, look: Look, effects: Effects) -> None:
        self._rows, self._stale = (_row(look), _row(effects)), TURNS

    def feed(self) -> None:
        """After a change, each turn of the rings is written once."""
        if self._stale:
            self._stale -= 1
            self._look.write(self._rows[0])
            self._effects.write(self._rows[1])

    def bind(self) -> None:
        self._look.bind_uniform(Block.LOOK)
        self._effects.bind_uniform(Block.EFFECTS)


def _row(values: Struct) -> Table:
    names, figures = zip(*_figures(values, ""), strict=True)
    dtype = np.dtype([(name, "f4", np.shape(f)) for name, f in zip(names, figures, strict=True)])
    return np.array([figures], layout.padded(dtype))


def _figures(values: Struct, prefix: str) -> Iterator[tuple[str, Any]]:
    for name, value in structs.asdict(values).items():
        if isinstance(value, Struct):
            yield from _figures(value, f"{prefix}{name}_")
        else:
            yield prefix + name, value
