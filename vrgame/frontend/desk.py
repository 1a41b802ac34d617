"""The keyboard and the mouse."""

from collections.abc import Iterable

import glfw
from msgspec import Struct

from vrgame.frame.input import Button
from vrgame.frontend.window import Window


def _key_name(key: Button) -> str:
    return "KEY_" + key.name.removeprefix("DIGIT_")


# GLFW names a key for its place on a US keyboard, as `Button` does, and numbers the mouse's
# buttons below all of its keys, so one table serves both.
_BUTTONS: dict[int, Button] = {
    **{code: key for key in Button if (code := getattr(glfw, _key_name(key), None))},
    glfw.KEY_LEFT_CONTROL: Button.CONTROL,
    glfw.KEY_RIGHT_CONTROL: Button.CONTROL,
    glfw.KEY_LEFT_SHIFT: Button.SHIFT,
    glfw.KEY_RIGHT_SHIFT: Button.SHIFT,
    glfw.KEY_KP_ENTER: Button.ENTER,
    glfw.MOUSE_BUTTON_LEFT: Button.MOUSE_LEFT,
    glfw.MOUSE_BUTTON_RIGHT: Button.MOUSE_RIGHT,
    glfw.MOUSE_BUTTON_4: Button.MOUSE_BACK,
    glfw.MOUSE_BUTTON_5: Button.MOUSE_FORWARD,
}
_LOOKING = frozenset({glfw.KEY_LEFT_ALT, glfw.KEY_RIGHT_ALT, glfw.MOUSE_BUTTON_MIDDLE})
STILL = (0.0, 0.0)


class DeskInput(Struct, frozen=True):
    held: frozenset[Button]
    pressed: frozenset[Button]
    motion: tuple[float, float]
    """Raw counts right and down, while the mouse is captured."""
    cursor: tuple[float, float] | None
    """From 0 to 1 from the window's top left, while the mouse is free and over it."""
    focused: bool
    scroll: float = 0.0
    typed: str = ""
    looking: bool = False
    """The mouse is wanted for turning the head."""


class Desk:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._down: set[int] = set()
        self._struck: set[int] = set()
        # An X server with no window manager may never say that a window has the focus.
        self._focused = True
        self._captured = False
        self._last_place: tuple[float, float] | None = None
        self._scroll, self._typed = 0.0, ""
        glfw.set_scroll_callback(window.handle, self._scrolled)
        glfw.set_char_callback(window.handle, self._wrote)
        glfw.set_key_callback(window.handle, self._key_changed)
        glfw.set_mouse_button_callback(window.handle, self._button_changed)
        glfw.set_window_focus_callback(window.handle, self._focus_changed)
        if glfw.raw_mouse_motion_supported():
            glfw.set_input_mode(window.handle, glfw.RAW_MOUSE_MOTION, True)

    def poll(self) -> DeskInput:
        glfw.poll_events()
        struck, self._struck = self._struck, set()
        scroll, typed, self._scroll, self._typed = self._scroll, self._typed, 0.0, ""
        place = glfw.get_cursor_pos(self._window.handle)
        return DeskInput(
            _named(self._down),
            _named(struck),
            self._motion_to(place) if self._captured else STILL,
            None if self._captured else self._within_window(place),
            self._focused,
            scroll,
            typed,
            not _LOOKING.isdisjoint(self._down),
        )

    def capture(self, wanted: bool) -> None:
        """Hide the cursor and report its motion, or set it free."""
        captured = wanted and self._focused
        if captured != self._captured:
            self._captured, self._last_place = captured, None
            cursor = glfw.CURSOR_DISABLED if captured else glfw.CURSOR_NORMAL
            glfw.set_input_mode(self._window.handle, glfw.CURSOR, cursor)

    def _motion_to(self, place: tuple[float, float]) -> tuple[float, float]:
        # Capturing warps the cursor, so the first place after it is only a starting point.
        last, self._last_place = self._last_place or place, place
        return place[0] - last[0], place[1] - last[1]

    def _within_window(self, place: tuple[float, float]) -> tuple[float, float] | None:
        (x, y), (width, height) = place, self._window.points
        return (x / width, y / height) if 0 <= x < width and 0 <= y < height else None

    def _key_changed(self, window: object, key: int, _scan: int, action: int, mods: int) -> None:
        self._button_changed(window, key, action, mods)

    def _button_changed(self, _window: object, code: int, action: int, _mods: int) -> None:
        if action == glfw.PRESS:
            self._down.add(code)
            self._struck.add(code)
        elif action == glfw.RELEASE:
            self._down.discard(code)

    def _scrolled(self, _window: object, _across: float, notches: float) -> None:
        self._scroll += notches

    def _wrote(self, _window: object, code: int) -> None:
        self._typed += chr(code)

    def _focus_changed(self, _window: object, focused: int) -> None:
        # GLFW follows a loss of focus with a release of everything that was down.
        self._focused = bool(focused)


def _named(codes: Iterable[int]) -> frozenset[Button]:
    return frozenset([_BUTTONS[code] for code in codes if code in _BUTTONS])
