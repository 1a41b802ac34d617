"""Choosing and opening a frontend. Each library is imported only by the mode that needs it."""

import os
import sys

from vrgame.content.settings import Graphics
from vrgame.errors import UnavailableError
from vrgame.frontend.interface import Frontend, Mode


def has_display() -> bool:
    if sys.platform != "linux":
        return True
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def require_display() -> None:
    if not has_display():
        raise UnavailableError(
            "there is no display; start the game from a desktop, or use `vrgame shot` or "
            "`vrgame run`, which need none"
        )


def open_frontend(mode: Mode, graphics: Graphics, size: tuple[int, int] | None = None) -> Frontend:
    """`size` is the window's. Raises `UnavailableError` with the cause and the cure."""
    require_display()
    from vrgame.frontend.desk import Desk
    from vrgame.frontend.flat import Flat
    from vrgame.frontend.simulator import Simulator
    from vrgame.frontend.window import Window

    window = Window(size)
    desk = Desk(window)
    if mode is Mode.SIM:
        return Simulator(window, desk, graphics)
    if mode is not Mode.FLAT:
        from vrgame.frontend.vr import Vr

        try:
            return Vr(window, desk, graphics)
        except UnavailableError as error:
            if mode is Mode.VR:
                window.close()
                raise
            print(f"Playing flat: {error}", file=sys.stderr)
    return Flat(window, desk, graphics)
