"""`Device`: the buttons and axes of one thing that the player holds, by name."""

from collections.abc import Mapping
from enum import Enum

from msgspec import Struct


class Kind(Enum):
    """The value names its table of bindings."""

    KEYBOARD = "keyboard"
    CONTROLLERS = "controllers"
    ONE_CONTROLLER = "one_controller"
    GAMEPAD = "gamepad"
    STICK = "stick"
    WHEEL = "wheel"
    OTHER = "other"
    """A throttle, pedals or a box of switches, for which no layout can be guessed."""


PAD_AXES = ("left_x", "left_y", "right_x", "right_y", "left_trigger", "right_trigger")
PAD_BUTTONS = (
    *("a", "b", "x", "y", "back", "guide", "start", "left_stick", "right_stick"),
    *("left_bumper", "right_bumper", "dpad_up", "dpad_down", "dpad_left", "dpad_right"),
    *("share", "paddle_1", "paddle_2", "paddle_3", "paddle_4", "touchpad"),
)
"""Both are in SDL's order. A stick is positive right and forward, and a trigger rests at 0."""


class Make(Struct, frozen=True):
    """What a device is. A joystick's controls are `axis_1`, `button_1`, `hat_1_up` and so on."""

    kind: Kind
    name: str = ""
    twin: int = 1
    """Its number among those of its name."""
    axes: int = 0
    buttons: int = 0
    hats: int = 0
    off_centre: frozenset[str] = frozenset()
    """The axes that were found resting towards an end, as pedals do."""

    @property
    def is_joystick(self) -> bool:
        return self.kind in (Kind.STICK, Kind.WHEEL, Kind.OTHER)

    @property
    def title(self) -> str:
        return self.name if self.twin == 1 else f"{self.name} #{self.twin}"


class Device(Struct, frozen=True):
    make: Make
    held: frozenset[str] = frozenset()
    pressed: frozenset[str] = frozenset()
    axes: Mapping[str, float] = {}
    """From -1 to 1. A joystick's is left out until it has moved, since its reading may be false."""
