"""Choosing and opening a frontend. Each library is imported only by the mode that needs it."""

import os
import sys
from functools import partial

from vrgame.content.settings import Graphics, Simulator
from vrgame.errors import UnavailableError
from vrgame.frontend.fallback import Fallback
from vrgame.frontend.interface import Frontend, Mode
from vrgame.frontend.simulator.headset import SimulatedHeadset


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


def open_frontend(
    mode: Mode,
    graphics: Graphics,
    size: tuple[int, int] | None = None,
    simulated: SimulatedHeadset | None = None,
    scripted: bool = False,
) -> Frontend:
    """`size` is the window's. Raises `UnavailableError` with the cause and the cure.

    `sim` shows the `simulated` headset, which the mouse and keys wear unless it is `scripted`.
    """
    require_display()
    from vrgame.frontend.desk import Desk
    from vrgame.frontend.flat import Flat
    from vrgame.frontend.window import Window

    window = Window(size)
    desk = Desk(window)
    if mode is Mode.SIM:
        from vrgame.frontend.simulator.watched import Watched, Worked

        headset = simulated or SimulatedHeadset(Simulator())
        if size is None:
            window.reshape(2 * headset.optics.aspect)
        shown = (Watched if scripted else Worked)(window, desk, headset)
        return Fallback(shown, partial(Flat, window, desk), graphics)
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
