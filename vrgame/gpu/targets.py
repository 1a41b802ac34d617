"""Framebuffers. Textures are attached with all their layers, and `gl_Layer` chooses one."""

from ctypes import Array, addressof, c_float
from functools import cache

from OpenGL import GL

from vrgame.frame.scene import WINDOW
from vrgame.gpu.names import create, delete
from vrgame.gpu.state import KNOWN, DrawState
from vrgame.gpu.tape import Live, Number, send
from vrgame.gpu.textures import Texture

_WRITE_ALL = DrawState(write_depth=True)
_BLACK, _FARTHEST = (c_float * 4)(0.0, 0.0, 0.0, 1.0), c_float(0.0)


class Target:
    def __init__(self, colour: Texture | None = None, depth: Texture | None = None) -> None:
        self.name = create(GL.glCreateFramebuffers)
        self.width = self.height = 0
        self._drawn, self._coloured, self._deep = self.name, False, False
        if colour:
            self.attach_colour(colour.name, colour.width, colour.height)
        if depth:
            self.attach_depth(depth.name, depth.width, depth.height)

    def attach_colour(self, texture: int | Live, width: int, height: int) -> None:
        send("glNamedFramebufferTexture", self.name, GL.GL_COLOR_ATTACHMENT0, texture, 0)
        self._drawn = WINDOW if texture == WINDOW else self.name
        self.width, self.height, self._coloured = width, height, True

    def attach_depth(self, texture: int | Live, width: int, height: int) -> None:
        send("glNamedFramebufferTexture", self.name, GL.GL_DEPTH_ATTACHMENT, texture, 0)
        self.width, self.height, self._deep = width, height, True

    def bind(self) -> None:
        if KNOWN.target is not self:
            KNOWN.target = self
            send("glBindFramebuffer", GL.GL_DRAW_FRAMEBUFFER, self._drawn)
        if KNOWN.viewport != (size := (self.width, self.height)):
            KNOWN.viewport = size
            send("glViewport", 0, 0, *size)

    def clear(self, gate: Number = 1) -> None:
        """Bind it, and make it black and infinitely far away, unless `gate` is 0."""
        self.bind()
        _WRITE_ALL.apply()
        if self._coloured:
            send("glClearBufferfv", GL.GL_COLOR, 0, addressof(_BLACK), gate=gate)
        if self._deep:
            send("glClearBufferfv", GL.GL_DEPTH, 0, addressof(_FARTHEST), gate=gate)

    def split_in_four(self) -> None:
        """While it is bound, `gl_ViewportIndex` chooses a quarter, in rows from the bottom left."""
        KNOWN.viewport = None
        send("glViewportArrayv", 0, 4, addressof(_quarters(self.width // 2, self.height // 2)))

    def close(self) -> None:
        delete(GL.glDeleteFramebuffers, self.name)


@cache
def _quarters(width: int, height: int) -> Array[c_float]:
    corners = ((0, 0), (width, 0), (0, height), (width, height))
    return (c_float * 16)(*(number for x, y in corners for number in (x, y, width, height)))
