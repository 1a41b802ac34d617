"""`Painting`: what the ground's shaders need to paint a map's roads pixel by pixel."""

from typing import TYPE_CHECKING

import numpy as np

from vrgame.content.footing import Footing
from vrgame.content.landscaping.layout import MOST_CRISP
from vrgame.gpu import layout
from vrgame.gpu.buffers import Ring
from vrgame.gpu.names import Owner
from vrgame.gpu.textures import Format, Texture
from vrgame.maths.quaternion import conjugate
from vrgame.maths.vector import Vec, length
from vrgame.render.stage import Stage
from vrgame.render.terrain.bindings import Grain, Store

if TYPE_CHECKING:
    from vrgame.content.landscaping.laying import LaidMap
    from vrgame.content.landscaping.stencils import Stencil

SEEN = 30_000.0
_AWAY = (1e6, 0.0, 1e6)
_INKS = ("pale", "dark", "second", "line", "kinds")
_LAYOUT = np.dtype(
    [
        ("map_from_body", "f4", 4),
        ("seat", "f4", 3),  # in the map
        ("bounds", "f4", 4),  # the stencil's corner, and one over its size
        # A row for each crisp cover: an albedo, then whether it has one, or for `pale` its slabs
        # to the metre. `kinds` are sand, ice, grass and road.
        # Four rows would be declared as a matrix.
        *((name, "f4", (MOST_CRISP + 2, 4)) for name in _INKS),
    ]
)


class Painting(Owner):
    def __init__(self, stage: Stage, laid: "LaidMap", stencil: "Stencil") -> None:
        super().__init__()
        self._body, self._map_from_body = laid.body, laid.body_from_map.inverse()
        self.declarations = (
            layout.constants(PAINTED=1, INKS=len(laid.file.crisp)),
            layout.uniform_block("Painting", _LAYOUT, Store.PAINTING),
        )
        self._ring, self._table = self.keep(Ring(stage.turns, _LAYOUT)), np.zeros(1, _LAYOUT)
        row = self._table[0]
        row["map_from_body"] = conjugate(laid.body_from_map.orientation)
        row["bounds"] = *stencil.corner, *(1.0 / stencil.size)
        kinds = Footing.SAND, Footing.ICE, Footing.GRASS, Footing.ROAD
        for ink, cover in enumerate(laid.file.crisp):
            row["pale"][ink, :3], row["dark"][ink, :3] = cover.pale, cover.dark or cover.pale
            row["pale"][ink, 3] = 1.0 / cover.slabs if cover.slabs else 0.0
            row["second"][ink] = (*cover.stripes, 1.0) if cover.stripes else 0.0
            row["line"][ink] = (*cover.line, 1.0) if cover.line else 0.0
            row["kinds"][ink] = [cover.footing is kind for kind in kinds]
        height, width, _ = stencil.texels.shape
        self._texture = self.keep(Texture(Format.RGBA16F, width, height))
        self._texture.upload(stencil.texels)
        self._ring.write(self._table)

    def feed(self, body: int, seat: Vec) -> None:
        """The seat is in that body's axes."""
        there = self._map_from_body.apply(seat)
        self._table["seat"] = there if body == self._body and length(there) < SEEN else _AWAY
        self._ring.write(self._table)

    def bind(self) -> None:
        self._ring.bind_uniform(Store.PAINTING)
        self._texture.bind(Grain.STENCIL)
