"""The platform's own handles on the current context, which an OpenXR runtime asks for."""

from ctypes import c_int, pointer
from typing import Any, NamedTuple

from OpenGL import GL


class GlxHandles(NamedTuple):
    display: Any
    visual: int
    config: Any
    drawable: int
    context: Any


def glx_handles() -> GlxHandles | None:
    """None if the context is EGL's, as a Wayland window's is."""
    from OpenGL import GLX

    display, context = GLX.glXGetCurrentDisplay(), GLX.glXGetCurrentContext()
    if not context:
        return None
    screen, config_id, count, visual = c_int(), c_int(), c_int(), c_int()
    GLX.glXQueryContext(display, context, GLX.GLX_SCREEN, pointer(screen))
    GLX.glXQueryContext(display, context, GLX.GLX_FBCONFIG_ID, pointer(config_id))
    wanted = (c_int * 3)(GLX.GLX_FBCONFIG_ID, config_id.value, 0)
    config = GLX.glXChooseFBConfig(display, screen.value, wanted, pointer(count))[0]
    GLX.glXGetFBConfigAttrib(display, config, GLX.GLX_VISUAL_ID, pointer(visual))
    return GlxHandles(display, visual.value, config, GLX.glXGetCurrentDrawable(), context)


def wgl_handles() -> tuple[int, int]:
    """The device context and the rendering context."""
    from OpenGL import WGL

    return int(WGL.wglGetCurrentDC()), int(WGL.wglGetCurrentContext())


def forget_error() -> None:
    """Clear GL's error flag, which someone else who shares the context has set."""
    GL.glGetError()
