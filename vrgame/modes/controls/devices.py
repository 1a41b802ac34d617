"""A frame's input as `Device`s, and the controls that each kind has."""

import re

from vrgame.content.settings import MainHand
from vrgame.frame.device import PAD_AXES, PAD_BUTTONS, Device, Kind, Make
from vrgame.frame.input import Button, FrameInput, Grasp, Hand, Handedness

KEYBOARD, GAMEPAD = Make(Kind.KEYBOARD), Make(Kind.GAMEPAD)
CONTROLLERS, ONE_CONTROLLER = Make(Kind.CONTROLLERS), Make(Kind.ONE_CONTROLLER)
STICKLESS = Grasp.SIMPLE, Grasp.BARE

ESCAPES = frozenset[str]({Button.ESCAPE, Button.MENU, "start"})
"""They pause and go back whatever is bound, so that the menu is always in reach."""
OVERLAY = Button.F3
RESERVED = ESCAPES | {OVERLAY, Button.F11}

THUMB_AXES = PAD_AXES[:4]
_IN_HAND = frozenset[str](
    button
    for button in Button
    if button is Button.MENU
    or (button.startswith(("left_", "right_")) and not button.endswith("_bracket"))
)
_OF_HAND = {
    which: {name for name in _IN_HAND if name.startswith(which.name.lower())} | {Button.MENU}
    for which in Handedness
}
KEYS = frozenset[str](button for button in Button if not button.startswith("pad_")) - _IN_HAND
_JOYSTICK_BUTTON = re.compile(r"button_[1-9][0-9]{0,2}|hat_[1-9]_(up|down|left|right)")
_JOYSTICK_AXIS = re.compile(r"axis_[1-9][0-9]?")

_OTHER_SIDE = {"left": "right", "right": "left"}
_MIRRORED = {
    name: twin
    for name in (*_IN_HAND, *THUMB_AXES)
    for side, _, rest in [name.partition("_")]
    if (twin := f"{_OTHER_SIDE.get(side)}_{rest}") in (*_IN_HAND, *THUMB_AXES)
}


def devices_in(frame: FrameInput, main: MainHand) -> tuple[Device, ...]:
    """A device that is left out has nothing held."""
    held, pressed, found = frame.held, frame.pressed, frame.joysticks
    if held or pressed:
        found += (Device(KEYBOARD, held & KEYS, pressed & KEYS),)
    elif not frame.hands:
        return found
    buttons, struck = _IN_HAND & held, _IN_HAND & pressed
    axes: dict[str, float] = {}
    for hand in (hands := flying_hands(frame)):
        across, along = THUMB_AXES[:2] if hand.which is Handedness.LEFT else THUMB_AXES[2:]
        axes[across], axes[along] = hand.stick
    if len(hands) == 1:
        if frame.hands[1:]:
            own = _OF_HAND[hands[0].which]
            buttons, struck = buttons & own, struck & own
        return (*found, Device(ONE_CONTROLLER, buttons, struck, axes))
    if main is MainHand.LEFT:
        buttons, struck = frozenset(map(mirrored, buttons)), frozenset(map(mirrored, struck))
        axes = {mirrored(axis): value for axis, value in axes.items()}
    return (*found, Device(CONTROLLERS, buttons, struck, axes))


def flying_hands(frame: FrameInput) -> tuple[Hand, ...]:
    """A bare hand comes and goes with the cameras' view, so it makes no pair with a controller."""
    return tuple([hand for hand in frame.hands if hand.grasp is not Grasp.BARE]) or frame.hands


def device_like(make: Make, frame: FrameInput, main: MainHand) -> Device | None:
    """The one that a make's layout applies to. Of several gamepads, the one being worked."""
    found = [each for each in devices_in(frame, main) if same_layout(each.make, make)]
    if not found and make.kind is Kind.KEYBOARD:
        return Device(KEYBOARD)
    return max(found, key=_stir, default=None)


def same_layout(one: Make, other: Make) -> bool:
    return one.title == other.title if one.is_joystick else one.kind is other.kind


def _stir(device: Device) -> float:
    return len(device.held | device.pressed) + sum(map(abs, device.axes.values()))


def mirrored(control: str) -> str:
    """The same control in the other hand, if that has one."""
    return _MIRRORED.get(control, control)


def is_axis(kind: Kind, control: str) -> bool:
    match kind:
        case Kind.KEYBOARD:
            return False
        case Kind.CONTROLLERS | Kind.ONE_CONTROLLER:
            return control in THUMB_AXES
        case Kind.GAMEPAD:
            return control in PAD_AXES
    return bool(_JOYSTICK_AXIS.fullmatch(control))


def has_control(kind: Kind, control: str) -> bool:
    numbered = Make(kind).is_joystick and _JOYSTICK_BUTTON.fullmatch(control)
    return bool(numbered) or is_axis(kind, control) or control in named_controls(kind)


def named_controls(kind: Kind) -> frozenset[str]:
    """All of them, or for a joystick a few examples."""
    match kind:
        case Kind.KEYBOARD:
            return KEYS
        case Kind.CONTROLLERS | Kind.ONE_CONTROLLER:
            return _IN_HAND | set(THUMB_AXES)
        case Kind.GAMEPAD:
            return frozenset(PAD_AXES + PAD_BUTTONS)
    return frozenset({"axis_1", "button_1", "hat_1_up"})
