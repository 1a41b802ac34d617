"""The textures of the ground's detail, and how each layer of them lies on a world's faces."""

import math
from collections.abc import Iterator

import numpy as np

from vrgame.content.system import System
from vrgame.content.terrain import grain
from vrgame.content.terrain.lattice import side_of
from vrgame.content.terrain.relief import map_on
from vrgame.gpu import layout
from vrgame.gpu.buffers import Ring
from vrgame.gpu.device import is_software
from vrgame.gpu.names import Owner
from vrgame.gpu.textures import Format, Texture, Wrap
from vrgame.render.stage import Stage
from vrgame.render.terrain.bindings import Grain, Store
from vrgame.render.terrain.painting import Painting

LAYERS = 28
FINEST_LAYER = 0.3
"""The width of the first, in metres. Each is twice the last, and turned from it."""
_TURN = 1.13
_ANISOTROPY = (1.0, 8.0, 16.0)
_LAYOUT = np.dtype([("turns", "i4", (LAYERS, 4))])
"""Each is a complex number of whole parts: times a place on a face, it gives one on the texture.

Whole numbers wrap round exactly, so a pattern is as steady on Earth as on a pebble.
"""


class Patterns(Owner):
    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self._detail = stage.quality.detail
        # A software rasteriser takes minutes over a slanting view of so many such textures.
        self._anisotropy = 1.0 if is_software() else _ANISOTROPY[self._detail]
        self.declarations = (
            layout.constants(ANISOTROPIC=self._anisotropy > 1.0),
            layout.enum(Grain),
            layout.constants(FINEST_LAYER=FINEST_LAYER, STEEPEST_GRAIN=grain.STEEPEST),
            layout.uniform_block("Layers", _LAYOUT, Store.LAYERS),
        )
        self._ring, self._laid = self.keep(Ring(stage.turns, _LAYOUT)), np.zeros(1, _LAYOUT)
        self._radius = 0.0
        self.painting: Painting | None = None
        self._textures: dict[Grain, Texture] = {}

    def load(self) -> Iterator[None]:
        for name, texels in grain.grains().items():
            unit, (height, width, channels) = Grain[name.upper()], texels.shape
            if (unit is Grain.PLAIN) != (self._detail == 0):
                continue
            self._textures[unit] = texture = self.keep(
                Texture(
                    Format.RG8 if channels == 2 else Format.RGBA8,
                    width,
                    height,
                    mipmaps=True,
                    wrap=(Wrap.REPEAT, Wrap.REPEAT),
                    anisotropy=self._anisotropy,
                )
            )
            texture.upload(texels)
            texture.make_mipmaps()
            if self._detail == 0:
                texture.keep_levels_apart()
            yield

    def paint(self, stage: Stage, system: System) -> tuple[str, ...]:
        """Take up the roads of its map, if it has one. Returns what their shaders need declared."""
        laid = system.laying and map_on(system, system.laying.body)
        if not laid or not (stencil := laid.stencil()):
            return ()
        self.painting = self.keep(Painting(stage, laid, stencil))
        return self.painting.declarations

    def feed(self, radius: float) -> None:
        if radius != self._radius:
            self._radius, layers = radius, np.arange(LAYERS)
            repeats = np.maximum(side_of(radius, 0) / (FINEST_LAYER * 2.0**layers), math.sqrt(2))
            turns = np.rint(repeats * np.exp(1j * _TURN * layers))
            self._laid["turns"][0, :, :2] = np.column_stack((turns.real, turns.imag))
        self._ring.write(self._laid)

    def bind(self) -> None:
        self._ring.bind_uniform(Store.LAYERS)
        for unit, texture in self._textures.items():
            texture.bind(unit)
        if self.painting:
            self.painting.bind()
