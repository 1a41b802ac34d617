"""Framebuffers. Textures are attached with all their layers, and `gl_Layer` chooses one."""

from ctypes import Array, c_float
from functools import cache

from OpenGL import GL

from vrgame.frame.scene import WINDOW
from vrgame.gpu.names import create, delete
from vrgame.gpu.state import KNOWN, DrawState
from vrgame.gpu.textures import Texture

_WRITE_ALL = DrawState(write_depth=True)


class Target:
    def __init__(self, colour: Texture | None = None, depth: Texture | None = None) -> None:
        self.name = create(GL.glCreateFramebuffers)
        self.width = self.height = 0
        self._drawn = self.name
        if colour:
            self.attach_colour(colour.name, colour.width, colour.height)
        if depth:
            self.attach_depth(depth.name, depth.width, depth.height)

    def attach_colour(self, texture: int, width: int, height: int) -> None:
        GL.glNamedFramebufferTexture(self.name, GL.GL_COLOR_ATTACHMENT0, texture, 0)
        self._drawn = WINDOW if texture == WINDOW else self.name
        self.width, self.height = width, height

    def attach_depth(self, texture: int, width: int, height: int) -> None:
        GL.glNamedFramebufferTexture(self.name, GL.GL_DEPTH_ATTACHMENT, texture, 0)
        self.width, self.height = width, height

    def bind(self) -> None:
        if KNOWN.target is not self:
            KNOWN.target = self
            GL.glBindFramebuffer(GL.GL_DRAW_FRAMEBUFFER, self._drawn)
        if KNOWN.viewport != (size := (self.width, self.height)):
            KNOWN.viewport = size
            GL.glViewport(0, 0, *size)

    def clear(self) -> None:
        """Bind it, and make it black and infinitely far away."""
        self.bind()
        _WRITE_ALL.apply()
        GL.glClear(GL.GL_COLOR_BUFFER_BIT | GL.GL_DEPTH_BUFFER_BIT)

    def split_in_four(self) -> None:
        """While it is bound, `gl_ViewportIndex` chooses a quarter, in rows from the bottom left."""
        KNOWN.viewport = None
        GL.glViewportArrayv(0, 4, _quarters(self.width // 2, self.height // 2))

    def close(self) -> None:
        delete(GL.glDeleteFramebuffers, self.name)


@cache
def _quarters(width: int, height: int) -> Array[c_float]:
    corners = ((0, 0), (width, 0), (0, height), (width, height))
    return (c_float * 16)(*(number for x, y in corners for number in (x, y, width, height)))
