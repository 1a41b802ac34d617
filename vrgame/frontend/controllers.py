"""From what real or simulated controllers report to the game's hands and buttons."""

import math
from collections.abc import Mapping
from enum import StrEnum, auto

from msgspec import Struct

from vrgame.frame.feedback import Pulse
from vrgame.frame.grip import GRIP_FROM_FIST, fingertip_of
from vrgame.frame.input import Button, Grasp, Hand, Handedness
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import pitch_and_yaw
from vrgame.maths.vector import Vec, clamp

Curls = tuple[float, float, float, float, float]


class Control(StrEnum):
    """What either hand may have. All but the stick read from 0 to 1."""

    STICK = auto()
    TRIGGER = auto()
    GRIP = auto()
    STICK_CLICK = auto()
    PRIMARY = auto()
    SECONDARY = auto()
    """On the left hand, or on a lone or a bare one, it opens the menu."""
    THUMB_TOUCH = auto()
    """This and the rest only shape the fingers."""
    TRIGGER_TOUCH = auto()
    HANDLE_TOUCH = auto()


_LEAST = frozenset({Control.TRIGGER, Control.SECONDARY})
_WAND = _LEAST | {Control.STICK, Control.STICK_CLICK, Control.GRIP, Control.THUMB_TOUCH}
CONTROLS: dict[Grasp, frozenset[Control]] = {
    Grasp.TOUCH: _WAND | {Control.PRIMARY, Control.TRIGGER_TOUCH},
    Grasp.INDEX: frozenset(Control),
    Grasp.VIVE: _WAND,
    Grasp.WMR: _WAND - {Control.THUMB_TOUCH} | {Control.PRIMARY},
    Grasp.SIMPLE: _LEAST,
    Grasp.BARE: _LEAST | {Control.GRIP},
}
PRESS, RELEASE = 0.55, 0.35
"""Apart, so that a trigger held near one of them does not chatter."""
AIM_FROM_GRIP = Pose((0.0, -0.02, 0.09)) @ GRIP_FROM_FIST.inverse()
"""Of a typical controller, for one that does not say."""

_BUTTONS = {
    Handedness.LEFT: {
        Control.TRIGGER: Button.LEFT_TRIGGER,
        Control.GRIP: Button.LEFT_GRIP,
        Control.STICK_CLICK: Button.LEFT_STICK,
        Control.PRIMARY: Button.LEFT_PRIMARY,
        Control.SECONDARY: Button.MENU,
    },
    Handedness.RIGHT: {
        Control.TRIGGER: Button.RIGHT_TRIGGER,
        Control.GRIP: Button.RIGHT_GRIP,
        Control.STICK_CLICK: Button.RIGHT_STICK,
        Control.PRIMARY: Button.RIGHT_PRIMARY,
        Control.SECONDARY: Button.RIGHT_SECONDARY,
    },
}
_RESTING = 0.45
"""The curl of a finger that lies on a control without pressing it."""
_POINTING_SLACK = math.radians(8)
_POINTING_RANGE = math.radians(25)


class Reading(Struct, frozen=True):
    """One hand that is awake. Whatever its grasp has no control for is passed over."""

    grasp: Grasp
    seat_from_aim: Pose | None
    """None until it has been located."""
    values: Mapping[Control, float] = {}
    stick: tuple[float, float] = (0.0, 0.0)
    seat_from_grip: Pose | None = None
    """This and the rest are worked out, unless they are tracked."""
    fingertip: Vec | None = None
    curls: Curls | None = None


class Controllers:
    def __init__(self) -> None:
        self.held: frozenset[Button] = frozenset()
        self.pressed: frozenset[Button] = frozenset()
        self._grasps: dict[Handedness, Grasp] = {}
        self._holding: list[Handedness] = []
        """The hands that are not bare."""
        self._down: dict[Handedness, set[Control]] = {hand: set() for hand in Handedness}
        self._stale: dict[Handedness, set[Control]] = {hand: set() for hand in Handedness}

    def take(self, awake: Mapping[Handedness, Reading]) -> tuple[Hand, ...]:
        """Bring `held` and `pressed` up to date. Without the focus, no hand is awake."""
        holding = [which for which, one in awake.items() if one.grasp is not Grasp.BARE]
        regrouped, self._holding = holding != self._holding, holding
        held: set[Button] = set()
        for which, one in awake.items():
            afresh = one.grasp is not self._grasps.get(which) or (regrouped and which in holding)
            held.update(self._buttons(which, one, afresh))
        self._grasps = {which: one.grasp for which, one in awake.items()}
        self.held, self.pressed = frozenset(held), frozenset(held - self.held)
        return tuple([hand for which, one in awake.items() if (hand := self._hand(which, one))])

    def feeling(self, pulse: Pulse) -> list[Handedness]:
        """A lone controller does the work of both hands, so it feels what either would."""
        return [which for which in self._holding if which is pulse.hand or len(self._holding) == 1]

    def _buttons(self, which: Handedness, one: Reading, afresh: bool) -> list[Button]:
        buttons, before, has = _BUTTONS[which], self._down[which], CONTROLS[one.grasp]
        down = self._down[which] = {
            control
            for control, value in one.values.items()
            if value > (RELEASE if control in before else PRESS)
            and control in buttons
            and control in has
        }
        # What is already down when controllers come or go, such as the trigger that closed the
        # system's menu, counts only once it has been let go.
        stale = self._stale[which] = down if afresh else self._stale[which] & down
        paired = len(self._holding) == 2
        return [
            buttons[control] if paired or control is not Control.SECONDARY else Button.MENU
            for control in down - stale
        ]

    def _hand(self, which: Handedness, one: Reading) -> Hand | None:
        if not (aim := one.seat_from_aim):
            return None
        stick = (0.0, 0.0)
        if Control.STICK in CONTROLS[one.grasp]:
            stick = one.stick
        elif which in self._holding and (which is Handedness.RIGHT or len(self._holding) == 1):
            # With no stick, the controller that would steer does so by pointing.
            pitch, yaw = pitch_and_yaw(aim.forward)
            stick = _deflection(-yaw), _deflection(pitch)
        grip = one.seat_from_grip or aim @ AIM_FROM_GRIP
        fingertip = one.fingertip or fingertip_of(which, grip)
        return Hand(which, aim, stick, one.grasp, grip, fingertip, one.curls or _curls(one))


def _curls(one: Reading) -> Curls:
    has, value = CONTROLS[one.grasp], one.values.get
    # With no sensor to say otherwise the thumb rests, and the index finger points.
    thumb = value(Control.THUMB_TOUCH, 0.0) if Control.THUMB_TOUCH in has else 1.0
    touch = value(Control.TRIGGER_TOUCH, 0.0) if Control.TRIGGER_TOUCH in has else 0.0
    handle = value(Control.HANDLE_TOUCH, 0.0) if Control.HANDLE_TOUCH in has else 1.0
    squeeze = value(Control.GRIP, 0.0) if Control.GRIP in has else 0.0
    index, rest = _curl(touch, value(Control.TRIGGER, 0.0)), _curl(handle, squeeze)
    return _curl(thumb, 0.0), index, rest, rest, rest


def _curl(touch: float, pressure: float) -> float:
    return _RESTING * touch * (1 - pressure) + pressure


def _deflection(angle: float) -> float:
    beyond_slack = angle - clamp(angle, -_POINTING_SLACK, _POINTING_SLACK)
    return clamp(beyond_slack / _POINTING_RANGE, -1.0, 1.0)
