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

_PAIRED = {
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
_LONE = {
    Handedness.RIGHT: {
        **_PAIRED[Handedness.RIGHT],
        Control.GRIP: Button.LEFT_TRIGGER,
        Control.SECONDARY: Button.MENU,
    }
}
"""A lone controller, in either hand, plays the right one, and can also boost and open the menu."""

_POINTING_SLACK = math.radians(8)
_POINTING_RANGE = math.radians(25)


class Hands:
    def __init__(self, runtime: Runtime, session: Session, tracking: Tracking) -> None:
        self._tracking = tracking
        self.actions = Actions(runtime, session)
        self._controllers = {hand: Controller(session, self.actions, hand) for hand in Handedness}
        self._roles: dict[Handedness, Controller] = {}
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
        roles = {hand: one for hand, one in self._controllers.items() if one.awake}
        buttons = _PAIRED
        if len(roles) == 1:
            roles, buttons = {Handedness.RIGHT: roles.popitem()[1]}, _LONE
        down = {buttons[role][control] for role, one in roles.items() for control in one.down}
        # What is already down when roles are dealt, such as the trigger that closed the system's
        # menu, counts only once it has been let go.
        self._stale = down if roles != self._roles else self._stale & down
        self._roles = roles
        held = frozenset(down - self._stale)
        self.held, self.pressed = held, held - self.held
        return tuple([hand for role, one in roles.items() if (hand := self._hand(role, one))])

    def vibrate(self, pulse: Pulse) -> None:
        if controller := self._roles.get(pulse.hand):
            controller.vibrate(pulse.strength, pulse.seconds)

    def _hand(self, role: Handedness, controller: Controller) -> Hand | None:
        if not controller.room_from_aim:
            return None
        aim = self._tracking.seat_from_room @ controller.room_from_aim
        if controller.stick:
            return Hand(role, aim, controller.stick)
        # With no stick, the right hand steers by pointing and the left one's trigger drives on.
        if role is Handedness.RIGHT:
            return Hand(role, aim, _pointing(aim))
        return Hand(role, aim, (0.0, float(Button.LEFT_TRIGGER in self.held)))


def _pointing(aim: Pose) -> tuple[float, float]:
    pitch, yaw = pitch_and_yaw(aim.forward)
    return _deflection(-yaw), _deflection(pitch)


def _deflection(angle: float) -> float:
    beyond_slack = angle - clamp(angle, -_POINTING_SLACK, _POINTING_SLACK)
    return clamp(beyond_slack / _POINTING_RANGE, -1.0, 1.0)
