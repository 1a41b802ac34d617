"""A small picture in the window's bottom left corner."""

import numpy as np
from numpy.typing import NDArray
from OpenGL import GL

from vrgame.frame.scene import WINDOW
from vrgame.gpu.names import create
from vrgame.gpu.textures import Format, Texture


class Placard:
    """It lasts as long as the window's context."""

    def __init__(self) -> None:
        self._source = create(GL.glCreateFramebuffers)
        self._texture = Texture(Format.RGBA8, 1, 1)

    def write(self, pixels: NDArray[np.uint8]) -> None:
        """sRGB bytes, (height, width, 4), top row first."""
        self._texture.close()
        self._texture = Texture(Format.RGBA8, pixels.shape[1], pixels.shape[0])
        self._texture.upload(pixels[::-1])
        GL.glNamedFramebufferTexture(self._source, GL.GL_COLOR_ATTACHMENT0, self._texture.name, 0)

    def show(self) -> None:
        whole = (0, 0, self._texture.width, self._texture.height)
        GL.glDisable(GL.GL_FRAMEBUFFER_SRGB)
        GL.glBlitNamedFramebuffer(
            self._source, WINDOW, *whole, *whole, GL.GL_COLOR_BUFFER_BIT, GL.GL_NEAREST
        )
