"""Showing the layers of a `Surface` in the window."""

from OpenGL import GL

from vrgame.frame.scene import Surface
from vrgame.gpu.names import create


class Screen:
    """Belongs to the context that is current when it is made, and goes with it."""

    def __init__(self) -> None:
        self._source = create(GL.glCreateFramebuffers)

    def show(
        self,
        surface: Surface,
        layers: int,
        size: tuple[int, int],
        share: tuple[float, float] = (1.0, 1.0),
    ) -> None:
        """Fill a window of `size` with the first `layers` layers, side by side.

        `share` is how much of each layer's width and height to take, about its middle.
        """
        x = round(surface.width * (1 - share[0]) / 2)
        y = round(surface.height * (1 - share[1]) / 2)
        taken = (x, y, surface.width - x, surface.height - y)
        width, height = size
        # Encoded values are copied as they are; only linear light is encoded on the way.
        (GL.glEnable if surface.linear else GL.glDisable)(GL.GL_FRAMEBUFFER_SRGB)
        for layer in range(layers):
            self._attach(surface.colour, layer)
            pane = (width * layer // layers, 0, width * (layer + 1) // layers, height)
            GL.glBlitNamedFramebuffer(
                self._source, 0, *taken, *pane, GL.GL_COLOR_BUFFER_BIT, GL.GL_LINEAR
            )
        # An attachment would keep the texture alive after its owner has deleted it.
        self._attach(0, 0)

    def _attach(self, texture: int, layer: int) -> None:
        GL.glNamedFramebufferTextureLayer(self._source, GL.GL_COLOR_ATTACHMENT0, texture, 0, layer)
