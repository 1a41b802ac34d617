"""The desktop window and its OpenGL context."""

import os
from typing import Any

import glfw

from vrgame.errors import UnavailableError
from vrgame.gpu.screen import Screen

TITLE = "Perigee"
_USUAL_SIZE = (1280, 720)
_IDLE_SECONDS = 0.02
_NO_MONITOR: Any = None
_HINTS = (
    (glfw.CONTEXT_VERSION_MAJOR, 4),
    (glfw.CONTEXT_VERSION_MINOR, 5),
    (glfw.OPENGL_PROFILE, glfw.OPENGL_CORE_PROFILE),
    (glfw.SRGB_CAPABLE, True),
    # Finished pictures are only copied here, and a compositor must not read their alpha.
    (glfw.ALPHA_BITS, 0),
    (glfw.DEPTH_BITS, 0),
    (glfw.STENCIL_BITS, 0),
)


class Window:
    def __init__(self, size: tuple[int, int] | None, visible: bool = True) -> None:
        """`size` is in pixels; without one, the window follows the screen's density."""
        _start_glfw()
        for hint in (*_HINTS, (glfw.SCALE_TO_MONITOR, size is None), (glfw.VISIBLE, visible)):
            glfw.window_hint(*hint)
        self.handle = glfw.create_window(*(size or _USUAL_SIZE), TITLE, None, None)
        if not self.handle:
            cause = _last_error()
            glfw.terminate()
            raise UnavailableError(
                f"no window with OpenGL 4.5 could be opened ({cause}); update the graphics driver"
            )
        self.make_current()
        self.screen = Screen()
        self.pixels: tuple[int, int] = glfw.get_framebuffer_size(self.handle)
        self.points: tuple[int, int] = glfw.get_window_size(self.handle)
        """The size in the cursor's units, which a dense screen may make larger than pixels."""
        self._minimised = False
        self._vsync = False
        self._windowed_place: tuple[int, int, int, int] | None = None
        glfw.set_framebuffer_size_callback(self.handle, self._resized)
        glfw.set_window_iconify_callback(self.handle, self._iconified)

    @property
    def showing(self) -> bool:
        """There are pixels to draw on: at least one for each eye."""
        return not self._minimised and min(self.pixels) >= 2

    @property
    def closing(self) -> bool:
        return bool(glfw.window_should_close(self.handle))

    def make_current(self) -> None:
        glfw.make_context_current(self.handle)

    def set_vsync(self, vsync: bool) -> None:
        self._vsync = vsync
        glfw.swap_interval(int(vsync))

    def swap(self) -> None:
        glfw.swap_buffers(self.handle)

    def idle(self) -> None:
        """Pass a frame in which no display sets the pace."""
        glfw.wait_events_timeout(_IDLE_SECONDS)

    def reshape(self, aspect: float) -> None:
        """Within the size that it has."""
        width, height = self.points
        shape = min(width, round(height * aspect)), min(height, round(width / aspect))
        glfw.set_window_size(self.handle, *shape)

    def set_full_screen(self, wanted: bool) -> None:
        if wanted == (self._windowed_place is not None):
            return
        if self._windowed_place:
            glfw.set_window_monitor(self.handle, _NO_MONITOR, *self._windowed_place, glfw.DONT_CARE)
            self._windowed_place = None
        elif monitors := glfw.get_monitors():
            x, y = glfw.get_window_pos(self.handle)
            self._windowed_place = (x, y, *self.points)
            centre = (x + self.points[0] // 2, y + self.points[1] // 2)
            monitor = next((one for one in monitors if _holds(one, *centre)), monitors[0])
            mode = glfw.get_video_mode(monitor)
            glfw.set_window_monitor(self.handle, monitor, 0, 0, *mode.size, mode.refresh_rate)
        # Some drivers forget the interval when the window changes its monitor.
        self.set_vsync(self._vsync)

    def close(self) -> None:
        glfw.terminate()

    def _resized(self, _: object, width: int, height: int) -> None:
        self.pixels = (width, height)
        self.points = glfw.get_window_size(self.handle)

    def _iconified(self, _: object, minimised: int) -> None:
        self._minimised = bool(minimised)


def _start_glfw() -> None:
    # Errors that matter are asked for where they matter; the rest would be noise on the terminal.
    glfw.ERROR_REPORTING = "ignore"
    if os.environ.get("DISPLAY") and glfw.platform_supported(glfw.PLATFORM_X11):
        glfw.init_hint(glfw.PLATFORM, glfw.PLATFORM_X11)
    if not glfw.init():
        raise UnavailableError(
            f"the display cannot be opened ({_last_error()}); start the game from a desktop"
        )


def _last_error() -> str:
    return os.fsdecode(glfw.get_error()[1] or "no cause given")


def _holds(monitor: Any, x: int, y: int) -> bool:
    left, top = glfw.get_monitor_pos(monitor)
    width, height = glfw.get_video_mode(monitor).size
    return bool(left <= x < left + width and top <= y < top + height)
