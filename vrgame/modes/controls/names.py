"""What the player calls each control, on the very device that they hold."""

import re
from collections.abc import Callable, Sequence

from vrgame.content.language import marked as _
from vrgame.content.language import tr
from vrgame.content.settings import MainHand
from vrgame.frame.device import Kind, Make
from vrgame.frame.input import Grasp
from vrgame.modes.controls.binding import Part, Route, Source
from vrgame.modes.controls.devices import mirrored
from vrgame.modes.controls.presence import Presence

KeyName = Callable[[str], str | None]
"""What the keyboard's layout prints on a key, if that is known."""

_KINDS = {
    Kind.KEYBOARD: _("Keyboard and mouse"),
    Kind.CONTROLLERS: _("Controllers"),
    Kind.ONE_CONTROLLER: _("One controller"),
    Kind.GAMEPAD: _("Gamepad"),
}
_KEYS = {
    "mouse_left": _("Left button"),
    "mouse_right": _("Right button"),
    "mouse_back": _("Mouse 4"),
    "mouse_forward": _("Mouse 5"),
    "space": _("Space", "key"),
    "up": _("Up", "key"),
    "down": _("Down", "key"),
    "left": _("Left", "key"),
    "right": _("Right", "key"),
}
_LEGENDS = {
    **{"control": "Ctrl", "minus": "-", "equal": "=", "left_bracket": "[", "right_bracket": "]"},
    **{"backslash": "\\", "semicolon": ";", "apostrophe": "'", "grave_accent": "`"},
    **{"comma": ",", "period": ".", "slash": "/"},
}
_THUMBS = {
    **dict.fromkeys(("left_x", "left_y"), _("L stick")),
    **dict.fromkeys(("right_x", "right_y"), _("R stick")),
    "left_stick": _("L click"),
    "right_stick": _("R click"),
}
_TRIGGERS = {"left_trigger": _("L trigger"), "right_trigger": _("R trigger")}
_HELD = _THUMBS | _TRIGGERS | {"left_grip": _("L grip"), "right_grip": _("R grip")}
_MENU = {"right_secondary": _("R menu")}
_TRACKPADS = {
    **dict.fromkeys(("left_x", "left_y"), _("L pad")),
    **dict.fromkeys(("right_x", "right_y"), _("R pad")),
}
_GRASPS = {
    Grasp.TOUCH: _HELD | {"left_primary": "X", "right_primary": "A", "right_secondary": "B"},
    Grasp.INDEX: _HELD
    | {"left_primary": _("L A"), "right_primary": _("R A"), "right_secondary": _("R B")},
    Grasp.VIVE: _HELD | _TRACKPADS | _MENU,
    Grasp.WMR: _HELD | _MENU | {"left_primary": _("L pad"), "right_primary": _("R pad")},
    Grasp.SIMPLE: _MENU | {"left_trigger": _("L select"), "right_trigger": _("R select")},
    Grasp.BARE: {
        "left_trigger": _("L pinch"),
        "right_trigger": _("R pinch"),
        "left_grip": _("L fist"),
        "right_grip": _("R fist"),
    },
}
"""A control that is not named is one that it lacks."""
_LEFT_MENUS = {Grasp.INDEX: _("L B"), Grasp.BARE: _("Face a palm, pinch")}
_XBOX = _THUMBS | {
    **{"left_trigger": "LT", "right_trigger": "RT", "left_bumper": "LB", "right_bumper": "RB"},
    "dpad_up": _("D-pad up"),
    "dpad_down": _("D-pad down"),
    "dpad_left": _("D-pad left"),
    "dpad_right": _("D-pad right"),
    "back": "View",
}
_PADS = {
    re.compile(r"\bps[345]\b|dualshock|dualsense|playstation", re.IGNORECASE): _XBOX
    | {"a": _("Cross"), "b": _("Circle"), "x": _("Square"), "y": _("Triangle"), "back": "Share"}
    | {"start": "Options"}
    | {"left_trigger": "L2", "right_trigger": "R2", "left_bumper": "L1", "right_bumper": "R1"},
    re.compile("nintendo|joy-con", re.IGNORECASE): _XBOX
    | {"a": "B", "b": "A", "x": "Y", "y": "X", "back": "-", "start": "+"}
    | {"left_trigger": "ZL", "right_trigger": "ZR", "left_bumper": "L", "right_bumper": "R"},
}
_HAT = {"up": _("Hat up"), "down": _("Hat down"), "left": _("Hat left"), "right": _("Hat right")}
_CLUSTERS = {"dpad_": _("D-pad"), "hat_1_": _("Hat"), "kp_": _("Number pad")}
_DIRECTIONS = {"_x": " X", "_y": " Y"}
_HAT_AXES = {
    frozenset({"hat_1_left", "hat_1_right"}): " X",
    frozenset({"hat_1_down", "hat_1_up"}): " Y",
}
_SIGNS = {Part.PLUS: " +", Part.MINUS: " -"}


def no_keycaps(_key: str) -> None:
    """A `KeyName` for where there is no keyboard to ask."""


def device_name(make: Make) -> str:
    return make.title if make.is_joystick else tr(_KINDS[make.kind])


class Names:
    def __init__(self, presence: Presence, key_name: KeyName) -> None:
        self._presence, self._key_name = presence, key_name

    def routes(self, make: Make, routes: Sequence[Route]) -> str:
        """Several that make one thought, such as "W A S D". They share the first one's chord.

        It is empty if the device lacks them.
        """
        chord = routes[0].chord if routes else ""
        controls = [s.control for each in routes if each.chord == chord for s in each.sources]
        names = list(filter(None, dict.fromkeys(self.control(make, each) for each in controls)))
        for start, cluster in _CLUSTERS.items():
            if len(names) > 1 and all(control.startswith(start) for control in controls):
                names = [tr(cluster)]
        said = (" " if all(len(name) == 1 for name in names) else ", ").join(names)
        return self._with_chord(make, chord, said)

    def route(self, make: Make, route: Route) -> str:
        """Exactly: with the half of an axis, and the ends of a pair in their order."""
        controls = frozenset(each.control for each in route.sources)
        if route.is_whole_axis or controls in _HAT_AXES:
            name = self.routes(make, [route])
            return name and name + _HAT_AXES.get(controls, _DIRECTIONS.get(min(controls)[-2:], ""))
        ends = " / ".join(filter(None, (self._source(make, each) for each in route.sources)))
        return self._with_chord(make, route.chord, ends)

    def control(self, make: Make, control: str) -> str:
        presence = self._presence
        match make.kind:
            case Kind.KEYBOARD:
                return self._key(control)
            case Kind.CONTROLLERS:
                side = mirrored(control) if presence.main is MainHand.LEFT else control
                return tr(_GRASPS[presence.grasp].get(side, ""))
            case Kind.ONE_CONTROLLER:
                awake = control.startswith(presence.hands or "right")
                return tr(_GRASPS[presence.grasp].get(control, "")) if awake else ""
            case Kind.GAMEPAD:
                names = next((each for pad, each in _PADS.items() if pad.search(make.name)), _XBOX)
                return tr(names.get(control, "")) or control.replace("_", " ").capitalize()
        family, number, *way = control.split("_")
        if way:
            return tr(_HAT[way[0]]) + ("" if number == "1" else f" ({number})")
        form = tr("Axis {number}") if family == "axis" else tr("Button {number}")
        return form.format(number=number)

    def escape(self, make: Make) -> str:
        """What pauses whatever is bound. A joystick has no such thing."""
        presence = self._presence
        if make.kind is Kind.KEYBOARD:
            return "Esc"
        if make.kind is Kind.GAMEPAD:
            return self.control(make, "start")
        if make.is_joystick:
            return ""
        lone = self.control(make, "right_secondary") if make.kind is Kind.ONE_CONTROLLER else ""
        return lone or tr(_LEFT_MENUS.get(presence.grasp, _("L menu")))

    def _with_chord(self, make: Make, chord: str, said: str) -> str:
        if not (chord and said):
            return said
        held = self.control(make, chord)
        return held and f"{held} + {said}"

    def _source(self, make: Make, source: Source) -> str:
        name = self.control(make, source.control)
        whole = not name or source.control.endswith("_trigger")
        direction = _DIRECTIONS.get(source.control[-2:], "")
        return name if whole else name + direction + _SIGNS.get(source.part, "")

    def _key(self, key: str) -> str:
        if key in _KEYS:
            return tr(_KEYS[key], "" if key.startswith("mouse") else "key")
        if key.startswith(("digit_", "kp_")):  # A French row's digits are printed, though shifted.
            return key.replace("digit_", "").replace("kp_", "Num ")
        return self._key_name(key) or _LEGENDS.get(key) or key.replace("_", " ").title()
