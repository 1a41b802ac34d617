"""Which control of each kind of controller does what."""

from enum import StrEnum, auto
from typing import NamedTuple

from vrgame.frame.input import Handedness


class Control(StrEnum):
    """What either hand may have. Each is one OpenXR action."""

    AIM = auto()
    VIBRATE = auto()
    STICK = auto()
    TRIGGER = auto()
    GRIP = auto()
    STICK_CLICK = auto()
    PRIMARY = auto()
    SECONDARY = auto()
    """On the left hand, or on a lone one, it opens the menu."""


class Binding(NamedTuple):
    control: Control
    path: str
    hands: tuple[Handedness, ...] = tuple(Handedness)


def hand_path(hand: Handedness) -> str:
    return f"/user/hand/{hand.name.lower()}"


_LEFT, _RIGHT = (Handedness.LEFT,), (Handedness.RIGHT,)
_ALWAYS = (Binding(Control.AIM, "input/aim/pose"), Binding(Control.VIBRATE, "output/haptic"))
_TRIGGER = Binding(Control.TRIGGER, "input/trigger/value")
_MENU = Binding(Control.SECONDARY, "input/menu/click")
_THUMBSTICK = (
    Binding(Control.STICK, "input/thumbstick"),
    Binding(Control.STICK_CLICK, "input/thumbstick/click"),
)

PROFILES: dict[str, tuple[Binding, ...]] = {
    "/interaction_profiles/oculus/touch_controller": (
        *_ALWAYS,
        *_THUMBSTICK,
        _TRIGGER,
        Binding(Control.GRIP, "input/squeeze/value"),
        Binding(Control.PRIMARY, "input/x/click", _LEFT),
        Binding(Control.PRIMARY, "input/a/click", _RIGHT),
        Binding(Control.SECONDARY, "input/y/click", _LEFT),
        Binding(Control.SECONDARY, "input/menu/click", _LEFT),
        Binding(Control.SECONDARY, "input/b/click", _RIGHT),
    ),
    "/interaction_profiles/valve/index_controller": (
        *_ALWAYS,
        *_THUMBSTICK,
        _TRIGGER,
        # Its `squeeze/value` is full as soon as the fingers rest on the handle.
        Binding(Control.GRIP, "input/squeeze/force"),
        Binding(Control.PRIMARY, "input/a/click"),
        Binding(Control.SECONDARY, "input/b/click"),
    ),
    "/interaction_profiles/htc/vive_controller": (
        *_ALWAYS,
        _TRIGGER,
        _MENU,
        Binding(Control.STICK, "input/trackpad"),
        Binding(Control.STICK_CLICK, "input/trackpad/click"),
        Binding(Control.GRIP, "input/squeeze/click"),
    ),
    "/interaction_profiles/microsoft/motion_controller": (
        *_ALWAYS,
        *_THUMBSTICK,
        _TRIGGER,
        _MENU,
        Binding(Control.GRIP, "input/squeeze/click"),
        Binding(Control.PRIMARY, "input/trackpad/click"),
    ),
    "/interaction_profiles/khr/simple_controller": (
        *_ALWAYS,
        _MENU,
        Binding(Control.TRIGGER, "input/select/click"),
    ),
}
