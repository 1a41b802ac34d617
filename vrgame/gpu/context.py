"""An OpenGL 4.5 core context that needs no display, and the name of the driver behind one."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from vrgame.errors import UnavailableError
from vrgame.gpu import egl


def offscreen_context(debug: bool = False) -> AbstractContextManager[None]:
    """Make a new context current for a `with` block, and the one before it current again after.

    Draw only in framebuffers of your own. Raises `UnavailableError` with the cause and the cure.
    """
    return _on_windows(debug) if sys.platform == "win32" else egl.headless(debug)


def driver_name() -> str:
    """The current context's renderer and version."""
    from OpenGL import GL

    renderer, version = (GL.glGetString(name).decode() for name in (GL.GL_RENDERER, GL.GL_VERSION))
    return f"{renderer}, OpenGL {version}"


@contextmanager
def _on_windows(debug: bool) -> Iterator[None]:
    """WGL needs a window, so PyOpenGL makes one that is never shown."""
    from OpenGL import WGL
    from OpenGL.WGL.offscreen import OffscreenContext, WGLError

    outer = WGL.wglGetCurrentDC(), WGL.wglGetCurrentContext()
    try:
        context = OffscreenContext(1, 1, version=(4, 5), debug=debug)
    except WGLError as error:
        raise UnavailableError(
            f"there is no OpenGL 4.5 ({error}); install the newest driver from your card's maker"
        ) from None
    try:
        with context:
            yield
    finally:
        WGL.wglMakeCurrent(*outer)
