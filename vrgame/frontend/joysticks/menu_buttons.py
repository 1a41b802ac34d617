"""What gamepads and sticks say to a menu. No binding changes it, so none can lock a player out."""

from collections.abc import Iterable

from vrgame.frame.device import Device, Kind
from vrgame.frame.input import Button

PUSHED, RELEASED = 0.6, 0.4

_WAYS = {
    "up": Button.PAD_UP,
    "down": Button.PAD_DOWN,
    "left": Button.PAD_LEFT,
    "right": Button.PAD_RIGHT,
}
_STICK = {f"hat_1_{way}": button for way, button in _WAYS.items()} | {
    "button_1": Button.PAD_ACCEPT,
    "button_2": Button.PAD_BACK,
    "button_3": Button.PAD_PREVIOUS,
    "button_4": Button.PAD_NEXT,
}
_PAD = {f"dpad_{way}": button for way, button in _WAYS.items()} | {
    "a": Button.PAD_ACCEPT,
    "b": Button.PAD_BACK,
    "start": Button.PAD_BACK,
    "left_bumper": Button.PAD_PREVIOUS,
    "right_bumper": Button.PAD_NEXT,
}
_BUTTONS = {Kind.GAMEPAD: _PAD, Kind.STICK: _STICK, Kind.WHEEL: _STICK}


def menu_buttons(
    devices: Iterable[Device], before: frozenset[Button]
) -> tuple[frozenset[Button], frozenset[Button]]:
    """Those held and those pressed, given those that were held."""
    held: set[Button] = set()
    pressed: set[Button] = set()
    for device in devices:
        meanings = _BUTTONS.get(device.make.kind, {})
        held.update(meanings[name] for name in device.held if name in meanings)
        pressed.update(meanings[name] for name in device.pressed if name in meanings)
        right, up = _tilt(device)
        if abs(right) > abs(up):
            way = Button.PAD_RIGHT if right > 0 else Button.PAD_LEFT
        else:
            way = Button.PAD_UP if up > 0 else Button.PAD_DOWN
        if max(abs(right), abs(up)) > (RELEASED if way in before else PUSHED):
            held.add(way)
    return frozenset(held), frozenset(pressed | (held - before))


def _tilt(device: Device) -> tuple[float, float]:
    """Right and up, of a pad's left stick or of a stick that has no hat."""
    make, axes = device.make, device.axes
    if make.kind is Kind.STICK and not make.hats and not make.off_centre & {"axis_1", "axis_2"}:
        return axes.get("axis_1", 0.0), -axes.get("axis_2", 0.0)
    return axes.get("left_x", 0.0), axes.get("left_y", 0.0)
