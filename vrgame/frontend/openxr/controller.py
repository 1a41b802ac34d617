"""Reading one hand through the game's actions."""

import math

import xr

from vrgame.frame.input import Grasp, Handedness
from vrgame.frontend.controllers import CONTROLS, Control, Reading
from vrgame.frontend.openxr.actions import Actions
from vrgame.frontend.openxr.calls import NANOSECONDS, raw, succeeded, valid_parts
from vrgame.frontend.openxr.profiles import Output, Place
from vrgame.frontend.openxr.session import Session
from vrgame.frontend.openxr.tracking import Tracking
from vrgame.maths.pose import Pose
from vrgame.maths.vector import clamp

_NUMBERS = {grasp: tuple(has - {Control.STICK}) for grasp, has in CONTROLS.items()}


class Controller:
    def __init__(
        self, session: Session, actions: Actions, tracking: Tracking, hand: Handedness
    ) -> None:
        self._session, self._actions, self._tracking, self._hand = session, actions, tracking, hand
        self._grasp: Grasp | None = None
        self._room_from_aim: Pose | None = None
        """Kept while it is awake but out of the cameras' sight, as in the player's lap."""
        self._aim_from_grip: Pose | None = None
        path = actions.hands[hand]
        self._asked = {
            action: xr.ActionStateGetInfo(handle, path)
            for action, handle in actions.handles.items()
        }
        self._haptic = xr.HapticActionInfo(actions.handles[Output.VIBRATE], path)
        self._aim, self._fist, self._fingertip = (
            xr.create_action_space(
                session.handle, xr.ActionSpaceCreateInfo(actions.handles[place], path)
            )
            for place in (Place.AIM, Place.FIST, Place.FINGERTIP)
        )
        self._presence, self._location = xr.ActionStatePose(), xr.SpaceLocation()
        self._number, self._vector = xr.ActionStateFloat(), xr.ActionStateVector2f()

    def read(self) -> Reading | None:
        """None while it sleeps."""
        session = self._session.handle
        succeeded(raw.xrGetActionStatePose(session, self._asked[Place.AIM], self._presence))
        if not self._presence.is_active:
            self.forget()
            return None
        grasp = self._grasp = self._grasp or self._actions.grasp(self._hand)
        if not grasp:
            return None
        values = {control: self._value(control) for control in _NUMBERS[grasp]}
        stick = self._stick() if Control.STICK in CONTROLS[grasp] else (0.0, 0.0)
        self._room_from_aim = self._locate(self._aim, self._tracking.room, self._room_from_aim)
        if not self._room_from_aim:
            return Reading(grasp, None, values, stick)
        aim, fingertip = self._tracking.seat_from_room @ self._room_from_aim, None
        # A controller is rigid, which saves asking the runtime for its grip in every frame.
        if grasp is Grasp.BARE or not self._aim_from_grip:
            self._aim_from_grip = self._locate(self._fist, self._aim, self._aim_from_grip)
        if grasp is Grasp.BARE and (aim_from_tip := self._locate(self._fingertip, self._aim)):
            fingertip = aim.apply(aim_from_tip.position)
        grip = aim @ self._aim_from_grip if self._aim_from_grip else None
        return Reading(grasp, aim, values, stick, grip, fingertip)

    def forget(self) -> None:
        """What is read next may be another controller."""
        self._grasp = self._room_from_aim = self._aim_from_grip = None

    def vibrate(self, strength: float, seconds: float) -> None:
        vibration = xr.HapticVibration(
            round(seconds * NANOSECONDS), xr.FREQUENCY_UNSPECIFIED, clamp(strength, 0.0, 1.0)
        )
        succeeded(raw.xrApplyHapticFeedback(self._session.handle, self._haptic, vibration))

    def _locate(self, space: xr.Space, base: xr.Space, last: Pose | None = None) -> Pose | None:
        found = self._location
        succeeded(raw.xrLocateSpace(space, base, self._session.time, found))
        position, turn = valid_parts(found.pose, found._location_flags)
        if last:
            return Pose(position or last.position, turn or last.orientation)
        return Pose(position, turn) if position and turn else None

    def _value(self, control: Control) -> float:
        number = self._number
        succeeded(raw.xrGetActionStateFloat(self._session.handle, self._asked[control], number))
        value: float = number.current_state
        return min(value, 1.0) if value > 0 and number.is_active else 0.0

    def _stick(self) -> tuple[float, float]:
        asked, vector = self._asked[Control.STICK], self._vector
        succeeded(raw.xrGetActionStateVector2f(self._session.handle, asked, vector))
        lean = vector.current_state
        return (_axis(lean.x), _axis(lean.y)) if vector.is_active else (0.0, 0.0)


def _axis(value: float) -> float:
    return clamp(value, -1.0, 1.0) if math.isfinite(value) else 0.0
