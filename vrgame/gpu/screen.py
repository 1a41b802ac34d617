"""Laying the layers of a `Surface` side by side, in the window or in a plain texture."""

from contextlib import closing

import numpy as np
from numpy.typing import NDArray
from OpenGL import GL

from vrgame.frame.scene import WINDOW, Surface
from vrgame.gpu.names import create, delete
from vrgame.gpu.textures import Format, Texture

_WHOLE = (1.0, 1.0)


class Screen:
    def __init__(self) -> None:
        self._source = create(GL.glCreateFramebuffers)
        self._target = create(GL.glCreateFramebuffers)

    def show(
        self,
        surface: Surface,
        layers: int,
        size: tuple[int, int],
        share: tuple[float, float] = _WHOLE,
    ) -> None:
        """Fill a window of `size` with the first `layers` layers.

        `share` is how much of each layer's width and height to take, about its middle.
        """
        self._blit(surface, layers, share, WINDOW, size, convert=surface.linear)

    def spread(self, surface: Surface, texture: int, linear: bool, layers: int = 2) -> None:
        """Copy the layers into one wide texture, which holds sRGB unless it is `linear`."""
        GL.glNamedFramebufferTexture(self._target, GL.GL_COLOR_ATTACHMENT0, texture, 0)
        size = (layers * surface.width, surface.height)
        self._blit(surface, layers, _WHOLE, self._target, size, convert=linear != surface.linear)

    def close(self) -> None:
        delete(GL.glDeleteFramebuffers, self._source)
        delete(GL.glDeleteFramebuffers, self._target)

    def _blit(
        self,
        surface: Surface,
        layers: int,
        share: tuple[float, float],
        target: int,
        size: tuple[int, int],
        convert: bool,
    ) -> None:
        """`convert` between sRGB and linear light, or else copy the values as they are."""
        x = round(surface.width * (1 - share[0]) / 2)
        y = round(surface.height * (1 - share[1]) / 2)
        taken = (x, y, surface.width - x, surface.height - y)
        width, height = size
        (GL.glEnable if convert else GL.glDisable)(GL.GL_FRAMEBUFFER_SRGB)
        source = WINDOW if surface.colour == WINDOW else self._source
        for layer in range(layers):
            self._attach(surface.colour, layer)
            pane = (width * layer // layers, 0, width * (layer + 1) // layers, height)
            GL.glBlitNamedFramebuffer(
                source, target, *taken, *pane, GL.GL_COLOR_BUFFER_BIT, GL.GL_LINEAR
            )
        # An attachment would keep the texture alive after its owner has deleted it.
        self._attach(0, 0)

    def _attach(self, texture: int, layer: int) -> None:
        GL.glNamedFramebufferTextureLayer(self._source, GL.GL_COLOR_ATTACHMENT0, texture, 0, layer)


def read_surface(surface: Surface, layers: int) -> NDArray[np.uint8]:
    """Its layers side by side as sRGB bytes, (height, width, 3), top row first. It waits."""
    width, height = surface.width * layers, surface.height
    with closing(Texture(Format.SRGBA8, width, height)) as copy, closing(Screen()) as screen:
        screen.spread(surface, copy.name, linear=False, layers=layers)
        return np.ascontiguousarray(copy.read()[0, ::-1, :, :3])
