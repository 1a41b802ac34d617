"""`vrgame doctor`: what this machine has of what the game needs, and how to mend the rest."""

import platform
import time
from collections.abc import Callable
from contextlib import ExitStack, closing

from vrgame.errors import UnavailableError
from vrgame.frame.feedback import Feedback
from vrgame.frontend.launch import require_display

_CONTROLLER_SECONDS = 3.0
"""How long a runtime is given to hand over the controllers."""


def report() -> int:
    """Print a line for each part. Returns 0 if the game can draw at all, and otherwise 1."""
    print(f"{'System':<12} {platform.platform()}, Python {platform.python_version()}")
    found = {name: _examine(name, check) for name, check in _CHECKS.items()}
    return 0 if found["OpenGL"] or found["Display"] else 1


def _examine(name: str, check: Callable[[], str]) -> bool:
    try:
        finding, found = check(), True
    except UnavailableError as error:
        finding, found = f"missing: {error}", False
    print(f"{name:<12} {finding}", flush=True)
    return found


def _opengl() -> str:
    from vrgame.gpu.context import offscreen_context

    with offscreen_context():
        return _driver()


def _display() -> str:
    with ExitStack() as opened:
        _open_hidden_window(opened)
        return f"a window opens, on {_driver()}"


def _openxr() -> str:
    from vrgame.frontend.openxr.runtime import Runtime

    with closing(Runtime()) as runtime:
        width, height = runtime.eye_size
        offers = {
            "eye gaze": runtime.tracks_eyes,
            "hand joints": runtime.tracks_hands,
            "hand gestures": runtime.knows_gestures,
        }
        offered = ", ".join(name if has else f"no {name}" for name, has in offers.items())
        return f"{runtime.headset}, {width}x{height} an eye, through {runtime.name}; {offered}"


def _sound() -> str:
    from vrgame.sound.device import Wiring, device_names, open_device

    with closing(open_device(Wiring())) as device:
        others = ", ".join(repr(name) for name in device_names() if name != device.name)
        return device.describe() + (f"; sound.device may also be {others}" if others else "")


def _controllers() -> str:
    from vrgame.frontend.openxr.calls import XrError
    from vrgame.frontend.openxr.headset import Headset
    from vrgame.frontend.openxr.profiles import PROFILES
    from vrgame.frontend.openxr.runtime import Runtime, graphics_binding

    try:
        Runtime().close()
    except UnavailableError:
        return "keyboard and mouse; hand controllers need OpenXR"
    with ExitStack() as opened:
        make_current = _open_hidden_window(opened)
        headset = opened.enter_context(closing(Headset(graphics_binding(), make_current)))
        deadline = time.monotonic() + _CONTROLLER_SECONDS
        try:
            while not (bound := headset.controllers()) and time.monotonic() < deadline:
                headset.begin_frame()
                headset.end_frame(Feedback())
        except XrError:
            raise UnavailableError("the OpenXR runtime was lost; start it again") from None
    if not bound:
        raise UnavailableError("no hand controller answers; wake them, and wear the headset")
    kinds = {hand: PROFILES[grasp].path.split("/", 2)[2] for hand, grasp in bound.items()}
    return ", ".join(f"{hand.name.lower()} {kind}" for hand, kind in kinds.items())


def _joysticks() -> str:
    from vrgame.frontend.joysticks.sdl import Sdl

    with closing(Sdl()) as sdl:
        sdl.pump(0.0)
        makes = [tracker.make for tracker in sdl.trackers]
    form = "{0.title} ({0.kind.value}: axes {0.axes}, buttons {0.buttons}, hats {0.hats})"
    return "; ".join(map(form.format, makes)) or "none is plugged in"


def _open_hidden_window(opened: ExitStack) -> Callable[[], None]:
    """Returns what makes its context current."""
    require_display()
    from vrgame.frontend.window import Window

    return opened.enter_context(closing(Window(None, visible=False))).make_current


def _driver() -> str:
    from vrgame.gpu.context import driver_name
    from vrgame.gpu.device import is_software

    advice = "; this is software and slow, so install your graphics card's driver"
    return driver_name() + (advice if is_software() else "")


_CHECKS: dict[str, Callable[[], str]] = {
    "OpenGL": _opengl,
    "Display": _display,
    "OpenXR": _openxr,
    "Sound": _sound,
    "Controllers": _controllers,
    "Joysticks": _joysticks,
}
"""Each returns its finding, or raises `UnavailableError` with the cause and the cure."""
