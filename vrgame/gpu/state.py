"""The fixed-function state of a draw, as one value. Depth is reversed: greater is nearer."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum

from OpenGL import GL

from vrgame.gpu.tape import send


class Depth(Enum):
    ALWAYS = GL.GL_ALWAYS
    NEARER = GL.GL_GEQUAL
    """Or as near: what is drawn at depth 0, infinitely far, shows wherever nothing else is."""


class Blend(Enum):
    ADD = (GL.GL_ONE, GL.GL_ONE)
    OVER = (GL.GL_ONE, GL.GL_ONE_MINUS_SRC_ALPHA)
    """With premultiplied alpha: an alpha of 0 adds, and one of 1 covers."""
    FILTER = (GL.GL_ONE, GL.GL_SRC1_COLOR)
    """What is behind is multiplied by the shader's second output."""


@dataclass(frozen=True, slots=True, kw_only=True)
class DrawState:
    depth: Depth = Depth.ALWAYS
    write_depth: bool = False
    write_colour: bool = True
    blend: Blend | None = None
    cull_backs: bool = False
    clamp_depth: bool = False
    """Flatten what is out of the range of depths on to its ends, instead of clipping it."""

    def apply(self) -> None:
        """Make all of it hold, so that no pass depends on the one before."""
        was, KNOWN.state = KNOWN.state, self
        if was is self:
            return
        if not was or was._tests_depth != self._tests_depth:
            _switch(GL.GL_DEPTH_TEST, self._tests_depth)
        if not was or was.depth is not self.depth:
            send("glDepthFunc", self.depth._value_)
        if not was or was.write_depth != self.write_depth:
            send("glDepthMask", self.write_depth)
        if not was or was.write_colour != self.write_colour:
            colour = self.write_colour
            send("glColorMask", colour, colour, colour, colour)
        if not was or was.cull_backs != self.cull_backs:
            _switch(GL.GL_CULL_FACE, self.cull_backs)
        if not was or was.clamp_depth != self.clamp_depth:
            _switch(GL.GL_DEPTH_CLAMP, self.clamp_depth)
        if not was or was.blend is not self.blend:
            if not (was and was.blend and self.blend):
                _switch(GL.GL_BLEND, self.blend is not None)
            if self.blend:
                send("glBlendFunc", *self.blend._value_)

    @property
    def _tests_depth(self) -> bool:
        return self.write_depth or self.depth is not Depth.ALWAYS


class Known:
    """What was last set or bound, so that it is not sent again. None is unknown."""

    __slots__ = ("array", "commands", "state", "target", "viewport")

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self.state: DrawState | None = None
        self.target: object = None
        self.viewport: tuple[int, int] | None = None
        self.array: object = None
        self.commands: int | None = None


KNOWN = Known()
"""Forgotten as a frame begins and ends, since a runtime that shares the context may change any."""
PLAIN = DrawState()


@contextmanager
def conventions(encode_srgb: bool = True) -> Iterator[None]:
    """Set what every pass assumes, and leave a plain state for whoever shares the context.

    Without `encode_srgb`, an sRGB texture takes what is written to it as it is.
    """
    KNOWN.forget()
    send("glClipControl", GL.GL_LOWER_LEFT, GL.GL_ZERO_TO_ONE)
    send("glEnable", GL.GL_TEXTURE_CUBE_MAP_SEAMLESS)
    _switch(GL.GL_FRAMEBUFFER_SRGB, encode_srgb)
    try:
        yield
    finally:
        PLAIN.apply()
        send("glUseProgram", 0)
        send("glDisable", GL.GL_FRAMEBUFFER_SRGB)
        send("glBindFramebuffer", GL.GL_DRAW_FRAMEBUFFER, 0)
        KNOWN.forget()


@contextmanager
def few_pixels() -> Iterator[None]:
    """Confine drawing to one corner, so that it costs little but the readying of its shaders."""
    send("glScissor", 0, 0, 8, 8)
    send("glEnable", GL.GL_SCISSOR_TEST)
    try:
        yield
    finally:
        send("glDisable", GL.GL_SCISSOR_TEST)


def _switch(capability: int, on: bool) -> None:
    send("glEnable" if on else "glDisable", capability)
