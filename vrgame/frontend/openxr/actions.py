"""The game's OpenXR actions, and reading one controller through them."""

import math
from contextlib import suppress

import xr

from vrgame.frame.input import Handedness
from vrgame.frontend.openxr.calls import NANOSECONDS, raw, succeeded, valid_parts
from vrgame.frontend.openxr.profiles import PROFILES, Control, hand_path
from vrgame.frontend.openxr.runtime import Runtime
from vrgame.frontend.openxr.session import Session
from vrgame.maths.pose import Pose
from vrgame.maths.vector import clamp

_KINDS = {
    Control.AIM: xr.ActionType.POSE_INPUT,
    Control.VIBRATE: xr.ActionType.VIBRATION_OUTPUT,
    Control.STICK: xr.ActionType.VECTOR2F_INPUT,
}
# The rest are read as numbers, which OpenXR makes of a click too, so one rule presses them all.
_BUTTONS = tuple(control for control in Control if control not in _KINDS)
_PRESS, _RELEASE = 0.55, 0.35
"""Apart, so that a trigger held near one of them does not chatter."""


class Actions:
    def __init__(self, runtime: Runtime, session: Session) -> None:
        self._runtime, self._session = runtime, session
        self.hands = {hand: runtime.path(hand_path(hand)) for hand in Handedness}
        action_set = xr.create_action_set(
            runtime.instance, xr.ActionSetCreateInfo("cockpit", "Cockpit")
        )
        self.handles = {control: self._create(action_set, control) for control in Control}
        for profile in PROFILES:
            # A runtime may refuse a controller that it does not know; the others still work.
            with suppress(xr.PathUnsupportedError, xr.PathInvalidError, xr.ValidationFailureError):
                self._suggest(profile)
        xr.attach_session_action_sets(
            session.handle, xr.SessionActionSetsAttachInfo(action_sets=[action_set])
        )
        self._active = xr.ActionsSyncInfo(active_action_sets=[xr.ActiveActionSet(action_set)])

    def sync(self) -> bool:
        """Sample every control. False if the game does not have the controllers just now."""
        return self._session.focused and succeeded(
            raw.xrSyncActions(self._session.handle, self._active)
        )

    def profiles(self) -> dict[Handedness, str]:
        """The kind of controller that the runtime has bound to each hand that holds one."""
        names = {self._runtime.path(profile): profile for profile in PROFILES}
        bound = {
            hand: xr.get_current_interaction_profile(self._session.handle, path).interaction_profile
            for hand, path in self.hands.items()
        }
        return {hand: names[path] for hand, path in bound.items() if path in names}

    def _create(self, action_set: xr.ActionSet, control: Control) -> xr.Action:
        wanted = xr.ActionCreateInfo(
            action_name=control,
            action_type=_KINDS.get(control, xr.ActionType.FLOAT_INPUT),
            subaction_paths=list(self.hands.values()),
            localized_action_name=control.replace("_", " ").capitalize(),
        )
        return xr.create_action(action_set, wanted)

    def _suggest(self, profile: str) -> None:
        runtime = self._runtime
        bindings = [
            xr.ActionSuggestedBinding(
                self.handles[control], runtime.path(f"{hand_path(hand)}/{path}")
            )
            for control, path, hands in PROFILES[profile]
            for hand in hands
        ]
        suggestion = xr.InteractionProfileSuggestedBinding(
            runtime.path(profile), suggested_bindings=bindings
        )
        xr.suggest_interaction_profile_bindings(runtime.instance, suggestion)


class Controller:
    """One hand's controller, as of the last `read`."""

    def __init__(self, session: Session, actions: Actions, hand: Handedness) -> None:
        self._session = session
        self.awake = False
        self.down: frozenset[Control] = frozenset()
        self.stick: tuple[float, float] | None = None
        """None if it has neither a stick nor a trackpad."""
        self.room_from_aim: Pose | None = None
        """Kept while it is awake but out of the cameras' sight, as in the player's lap."""
        path = actions.hands[hand]
        self._asked = {
            control: xr.ActionStateGetInfo(action, path)
            for control, action in actions.handles.items()
        }
        self._haptic = xr.HapticActionInfo(actions.handles[Control.VIBRATE], path)
        self._aim_space = xr.create_action_space(
            session.handle, xr.ActionSpaceCreateInfo(actions.handles[Control.AIM], path)
        )
        self._presence, self._location = xr.ActionStatePose(), xr.SpaceLocation()
        self._number, self._vector = xr.ActionStateFloat(), xr.ActionStateVector2f()

    def read(self, room: xr.Space) -> None:
        session = self._session.handle
        succeeded(raw.xrGetActionStatePose(session, self._asked[Control.AIM], self._presence))
        if not self._presence.is_active:
            self.sleep()
            return
        self.awake = True
        self.down = frozenset([control for control in _BUTTONS if self._is_down(control)])
        succeeded(raw.xrGetActionStateVector2f(session, self._asked[Control.STICK], self._vector))
        lean = self._vector.current_state
        self.stick = (_axis(lean.x), _axis(lean.y)) if self._vector.is_active else None
        succeeded(raw.xrLocateSpace(self._aim_space, room, self._session.time, self._location))
        position, turn = valid_parts(self._location.pose, self._location._location_flags)
        if last := self.room_from_aim:
            position, turn = position or last.position, turn or last.orientation
        if position and turn:
            self.room_from_aim = Pose(position, turn)

    def sleep(self) -> None:
        self.awake, self.down, self.room_from_aim = False, frozenset(), None

    def vibrate(self, strength: float, seconds: float) -> None:
        vibration = xr.HapticVibration(
            round(seconds * NANOSECONDS), xr.FREQUENCY_UNSPECIFIED, clamp(strength, 0.0, 1.0)
        )
        succeeded(raw.xrApplyHapticFeedback(self._session.handle, self._haptic, vibration))

    def _is_down(self, control: Control) -> bool:
        number = self._number
        succeeded(raw.xrGetActionStateFloat(self._session.handle, self._asked[control], number))
        threshold = _RELEASE if control in self.down else _PRESS
        return bool(number.is_active and number.current_state > threshold)


def _axis(value: float) -> float:
    return clamp(value, -1.0, 1.0) if math.isfinite(value) else 0.0
