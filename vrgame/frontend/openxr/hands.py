"""From whichever controllers are awake to the game's hands and buttons."""

import math

from vrgame.frame.feedback import Pulse
from vrgame.frame.input import Button, Hand, Handedness
from vrgame.frontend.openxr.actions import Actions, Controller
from vrgame.frontend.openxr.profiles import Control
from vrgame.frontend.openxr.runtime import Runtime
from vrgame.frontend.openxr.session import Session
from vrgame.frontend.openxr.tracking import Tracking
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import pitch_and_yaw
from vrgame.maths.vector import clamp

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
_POINTING_SLACK = math.radians(8)
_POINTING_RANGE = math.radians(25)


class Hands:
    def __init__(self, runtime: Runtime, session: Session, tracking: Tracking) -> None:
        self._tracking = tracking
        self.actions = Actions(runtime, session)
        self._controllers = {hand: Controller(session, self.actions, hand) for hand in Handedness}
        self._awake: dict[Handedness, Controller] = {}
        self._stale: set[Button] = set()
        self.held: frozenset[Button] = frozenset()
        self.pressed: frozenset[Button] = frozenset()

    def read(self) -> tuple[Hand, ...]:
        """Sample the controllers, and bring `held` and `pressed` up to date."""
        ours = self.actions.sync()
        for controller in self._controllers.values():
            if ours:
                controller.read(self._tracking.room)
            else:
                controller.sleep()
        awake = {hand: one for hand, one in self._controllers.items() if one.awake}
        down = {_BUTTONS[hand][control] for hand, one in awake.items() for control in one.down}
        if len(awake) == 1 and Button.RIGHT_SECONDARY in down:
            down = down - {Button.RIGHT_SECONDARY} | {Button.MENU}
        # What is already down when hands come or go, such as the trigger that closed the system's
        # menu, counts only once it has been let go.
        self._stale = down if awake != self._awake else self._stale & down
        self._awake = awake
        held = frozenset(down - self._stale)
        self.held, self.pressed = held, held - self.held
        return tuple([hand for which, one in awake.items() if (hand := self._hand(which, one))])

    def vibrate(self, pulse: Pulse) -> None:
        """A lone controller does the work of both hands, so it feels what either would."""
        for which, controller in self._awake.items():
            if which is pulse.hand or len(self._awake) == 1:
                controller.vibrate(pulse.strength, pulse.seconds)

    def _hand(self, which: Handedness, controller: Controller) -> Hand | None:
        if not controller.room_from_aim:
            return None
        aim = self._tracking.seat_from_room @ controller.room_from_aim
        if controller.stick:
            return Hand(which, aim, controller.stick)
        # With no stick, the hand that would steer does so by pointing.
        steers = which is Handedness.RIGHT or len(self._awake) == 1
        return Hand(which, aim, _pointing(aim)) if steers else Hand(which, aim)


def _pointing(aim: Pose) -> tuple[float, float]:
    pitch, yaw = pitch_and_yaw(aim.forward)
    return _deflection(-yaw), _deflection(pitch)


def _deflection(angle: float) -> float:
    beyond_slack = angle - clamp(angle, -_POINTING_SLACK, _POINTING_SLACK)
    return clamp(beyond_slack / _POINTING_RANGE, -1.0, 1.0)
