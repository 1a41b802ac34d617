"""An OpenGL 4.5 core context that needs no display, and the name of the driver behind one."""

import sys
from contextlib import AbstractContextManager


def offscreen_context(debug: bool = False) -> AbstractContextManager[None]:
    """Make a new context current for a `with` block, and the one before it current again after.

    It has no default framebuffer to draw in. Raises `UnavailableError` with the cause and the cure.
    """
    if sys.platform == "win32":
        from vrgame.gpu.wgl import headless
    else:
        from vrgame.gpu.egl import headless
    return headless(debug)


def driver_name() -> str:
    """The current context's renderer and version."""
    from OpenGL import GL

    renderer, version = (GL.glGetString(name).decode() for name in (GL.GL_RENDERER, GL.GL_VERSION))
    return f"{renderer}, OpenGL {version}"
