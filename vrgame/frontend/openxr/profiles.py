"""Which control of each kind of controller does what."""

from enum import StrEnum, auto
from typing import NamedTuple

from vrgame.frame.input import Grasp, Handedness
from vrgame.frontend.controllers import Control


class Place(StrEnum):
    """A hand's poses. Like each `Control`, each is one OpenXR action."""

    AIM = auto()
    FIST = auto()
    FINGERTIP = auto()


class Output(StrEnum):
    VIBRATE = auto()


Action = Control | Place | Output


class Binding(NamedTuple):
    action: Action
    path: str
    hands: tuple[Handedness, ...] = tuple(Handedness)


class Profile(NamedTuple):
    path: str
    bindings: tuple[Binding, ...]


def hand_path(hand: Handedness) -> str:
    return f"/user/hand/{hand.name.lower()}"


def _thumb_on(*parts: str, hands: tuple[Handedness, ...] = tuple(Handedness)) -> list[Binding]:
    return [Binding(Control.THUMB_TOUCH, f"input/{part}/touch", hands) for part in parts]


_LEFT, _RIGHT = (Handedness.LEFT,), (Handedness.RIGHT,)
_POSES = (Binding(Place.AIM, "input/aim/pose"), Binding(Place.FIST, "input/grip/pose"))
_HELD = (*_POSES, Binding(Output.VIBRATE, "output/haptic"))
_TRIGGER = Binding(Control.TRIGGER, "input/trigger/value")
_TRIGGER_TOUCH = Binding(Control.TRIGGER_TOUCH, "input/trigger/touch")
_MENU = Binding(Control.SECONDARY, "input/menu/click")
_THUMBSTICK = (
    Binding(Control.STICK, "input/thumbstick"),
    Binding(Control.STICK_CLICK, "input/thumbstick/click"),
)

PROFILES: dict[Grasp, Profile] = {
    Grasp.TOUCH: Profile(
        "/interaction_profiles/oculus/touch_controller",
        (
            *_HELD,
            *_THUMBSTICK,
            _TRIGGER,
            _TRIGGER_TOUCH,
            Binding(Control.GRIP, "input/squeeze/value"),
            Binding(Control.PRIMARY, "input/x/click", _LEFT),
            Binding(Control.PRIMARY, "input/a/click", _RIGHT),
            Binding(Control.SECONDARY, "input/y/click", _LEFT),
            Binding(Control.SECONDARY, "input/menu/click", _LEFT),
            Binding(Control.SECONDARY, "input/b/click", _RIGHT),
            # Not the thumb rest, which joined the profile late: one unknown path loses them all.
            *_thumb_on("thumbstick"),
            *_thumb_on("x", "y", hands=_LEFT),
            *_thumb_on("a", "b", hands=_RIGHT),
        ),
    ),
    Grasp.INDEX: Profile(
        "/interaction_profiles/valve/index_controller",
        (
            *_HELD,
            *_THUMBSTICK,
            _TRIGGER,
            _TRIGGER_TOUCH,
            # Its `squeeze/value` is full as soon as the fingers rest on the handle.
            Binding(Control.HANDLE_TOUCH, "input/squeeze/value"),
            Binding(Control.GRIP, "input/squeeze/force"),
            Binding(Control.PRIMARY, "input/a/click"),
            Binding(Control.SECONDARY, "input/b/click"),
            *_thumb_on("thumbstick", "trackpad", "a", "b"),
        ),
    ),
    Grasp.VIVE: Profile(
        "/interaction_profiles/htc/vive_controller",
        (
            *_HELD,
            _TRIGGER,
            _MENU,
            Binding(Control.STICK, "input/trackpad"),
            Binding(Control.STICK_CLICK, "input/trackpad/click"),
            Binding(Control.GRIP, "input/squeeze/click"),
            *_thumb_on("trackpad"),
        ),
    ),
    Grasp.WMR: Profile(
        "/interaction_profiles/microsoft/motion_controller",
        (
            *_HELD,
            *_THUMBSTICK,
            _TRIGGER,
            _MENU,
            Binding(Control.GRIP, "input/squeeze/click"),
            Binding(Control.PRIMARY, "input/trackpad/click"),
        ),
    ),
    Grasp.SIMPLE: Profile(
        "/interaction_profiles/khr/simple_controller",
        (*_HELD, _MENU, Binding(Control.TRIGGER, "input/select/click")),
    ),
    Grasp.BARE: Profile(
        "/interaction_profiles/ext/hand_interaction_ext",
        (
            *_POSES,
            Binding(Place.FINGERTIP, "input/poke_ext/pose"),
            Binding(Control.TRIGGER, "input/pinch_ext/value"),
            Binding(Control.GRIP, "input/grasp_ext/value"),
        ),
    ),
}
