"""Views side by side in the window."""

from collections.abc import Callable

from vrgame.frame.scene import WINDOW, Surface
from vrgame.frontend.window import Window
from vrgame.gpu.canvas import Canvas
from vrgame.gpu.device import is_software


class Panes:
    def __init__(self, window: Window, eyes: int) -> None:
        self._window, self._eyes = window, eyes
        self._canvas: Canvas | None = None
        self._drawn: Surface | None = None
        # Copying a canvas to the window would cost a software rasteriser an eighth of its frame.
        self._direct = eyes == 1 and is_software()
        self._size = (1, 1)

    def measure(self) -> float:
        """Take up the window's size for this frame, and give the aspect of one pane."""
        if self._window.showing:
            self._size = (self._window.pixels[0] // self._eyes, self._window.pixels[1])
        return self._size[0] / self._size[1]

    def surface(self) -> Surface | None:
        if not self._window.showing:
            return None
        if self._direct:
            self._drawn = Surface(WINDOW, *self._size, srgb=False)
            return self._drawn
        canvas = self._canvas
        if canvas is None or (canvas.surface.width, canvas.surface.height) != self._size:
            if canvas:
                canvas.close()
            canvas = self._canvas = Canvas(*self._size, self._eyes)
        self._drawn = canvas.surface
        return self._drawn

    def show(self, overdraw: Callable[[], None] | None = None) -> None:
        drawn, self._drawn = self._drawn, None
        if not drawn:
            self._window.idle()
            return
        if not self._direct:
            self._window.screen.show(drawn, self._eyes, self._window.pixels)
        if overdraw:
            overdraw()
        self._window.swap()
