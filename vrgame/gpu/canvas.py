"""A `Surface` of the game's own, for windows and pictures."""

import numpy as np
from numpy.typing import NDArray

from vrgame.frame.scene import Surface
from vrgame.gpu.textures import Format, Kind, Texture


class Canvas:
    def __init__(self, width: int, height: int, layers: int) -> None:
        self._texture = Texture(Format.SRGBA8, width, height, layers, kind=Kind.LAYERS)
        self.surface = Surface(self._texture.name, width, height, srgb=True)

    def read(self) -> NDArray[np.uint8]:
        """sRGB bytes, (layers, height, width, 3), top row first. It waits for the GPU."""
        return np.ascontiguousarray(self._texture.read()[:, ::-1, :, :3])

    def close(self) -> None:
        self._texture.close()
