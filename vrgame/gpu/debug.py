"""Collects the driver's complaints, which a debug context makes in place of `glGetError`."""

import ctypes

from OpenGL import GL

_FAULTS = (
    GL.GL_DEBUG_TYPE_ERROR,
    GL.GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR,
    GL.GL_DEBUG_TYPE_DEPRECATED_BEHAVIOR,
    GL.GL_DEBUG_TYPE_PORTABILITY,
)


class DebugLog:
    """Listens to the current context until closed. Hints about speed are not faults."""

    def __init__(self) -> None:
        self._faults: list[str] = []
        self._callback = GL.GLDEBUGPROC(self._hear)
        GL.glEnable(GL.GL_DEBUG_OUTPUT)
        GL.glEnable(GL.GL_DEBUG_OUTPUT_SYNCHRONOUS)
        GL.glDebugMessageCallback(self._callback, None)

    def take(self) -> list[str]:
        """The faults since the last call."""
        faults, self._faults = self._faults, []
        return faults

    def close(self) -> None:
        GL.glDebugMessageCallback(GL.GLDEBUGPROC(), None)

    def _hear(
        self, source: int, kind: int, number: int, severity: int, size: int, text: int, user: int
    ) -> None:
        # A shader that does not compile raises, with the same words.
        if kind in _FAULTS and source != GL.GL_DEBUG_SOURCE_SHADER_COMPILER:
            self._faults.append(ctypes.string_at(text, size).decode(errors="replace"))
