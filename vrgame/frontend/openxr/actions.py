"""The game's OpenXR actions, and what each is bound to."""

from collections.abc import Iterable
from contextlib import suppress

import xr

from vrgame.frame.input import Grasp, Handedness
from vrgame.frontend.controllers import Control
from vrgame.frontend.openxr.calls import XrError, raw, succeeded
from vrgame.frontend.openxr.profiles import PROFILES, Action, Output, Place, hand_path
from vrgame.frontend.openxr.runtime import Runtime
from vrgame.frontend.openxr.session import Session

# The rest are read as numbers, which OpenXR makes of a click too, so one rule presses them all.
_KINDS: dict[Action, xr.ActionType] = {
    **dict.fromkeys(Place, xr.ActionType.POSE_INPUT),
    Output.VIBRATE: xr.ActionType.VIBRATION_OUTPUT,
    Control.STICK: xr.ActionType.VECTOR2F_INPUT,
}
_EYES = "/interaction_profiles/ext/eye_gaze_interaction"
_GAZE = "/user/eyes_ext/input/gaze_ext/pose"


class Actions:
    def __init__(self, runtime: Runtime, session: Session) -> None:
        self._runtime, self._session = runtime, session
        self.hands = {hand: runtime.path(hand_path(hand)) for hand in Handedness}
        # The eyes have a set of their own, so that a runtime asks for no calibration, and reads
        # nobody's eyes, while the player has them switched off.
        sets = cockpit, eyes = [
            xr.create_action_set(runtime.instance, xr.ActionSetCreateInfo(name.lower(), name))
            for name in ("Cockpit", "Eyes")
        ]
        actions: list[Action] = [*Control, *Place, *Output]
        self.handles = {action: self._create(cockpit, action) for action in actions}
        self._accepted: dict[int, Grasp] = {}
        """By the paths of their profiles."""
        for grasp in Grasp:
            if grasp is not Grasp.BARE or runtime.knows_gestures:
                # A runtime may refuse a controller that it does not know; the others still work.
                with suppress(XrError):
                    self._suggest_for(grasp)
        self.gaze_space: xr.Space | None = None
        if runtime.tracks_eyes:
            with suppress(XrError):
                self.gaze_space = self._bind_gaze(eyes)
        xr.attach_session_action_sets(
            session.handle, xr.SessionActionSetsAttachInfo(action_sets=sets)
        )
        self._without_eyes, self._with_eyes = (
            xr.ActionsSyncInfo(active_action_sets=[xr.ActiveActionSet(one) for one in active])
            for active in ([cockpit], sets)
        )

    def sync(self, eyes: bool) -> bool:
        """Sample every control. False if the game does not have the controllers just now."""
        active = self._with_eyes if eyes and self.gaze_space else self._without_eyes
        return self._session.focused and succeeded(raw.xrSyncActions(self._session.handle, active))

    def grasp(self, hand: Handedness) -> Grasp | None:
        """What the runtime has bound to a hand, if anything."""
        bound = xr.get_current_interaction_profile(self._session.handle, self.hands[hand])
        return self._accepted.get(bound.interaction_profile)

    def _create(self, action_set: xr.ActionSet, action: Action) -> xr.Action:
        wanted = xr.ActionCreateInfo(
            action_name=action,
            action_type=_KINDS.get(action, xr.ActionType.FLOAT_INPUT),
            subaction_paths=list(self.hands.values()),
            localized_action_name=action.replace("_", " ").capitalize(),
        )
        return xr.create_action(action_set, wanted)

    def _suggest_for(self, grasp: Grasp) -> None:
        profile = PROFILES[grasp]
        bindings = [
            (self.handles[action], f"{hand_path(hand)}/{path}")
            for action, path, hands in profile.bindings
            for hand in hands
        ]
        self._suggest(profile.path, bindings)
        self._accepted[self._runtime.path(profile.path)] = grasp

    def _bind_gaze(self, action_set: xr.ActionSet) -> xr.Space:
        wanted = xr.ActionCreateInfo("gaze", xr.ActionType.POSE_INPUT, localized_action_name="Gaze")
        gaze = xr.create_action(action_set, wanted)
        self._suggest(_EYES, [(gaze, _GAZE)])
        return xr.create_action_space(self._session.handle, xr.ActionSpaceCreateInfo(gaze))

    def _suggest(self, profile: str, bindings: Iterable[tuple[xr.Action, str]]) -> None:
        runtime = self._runtime
        suggestion = xr.InteractionProfileSuggestedBinding(
            runtime.path(profile),
            suggested_bindings=[
                xr.ActionSuggestedBinding(action, runtime.path(path)) for action, path in bindings
            ],
        )
        xr.suggest_interaction_profile_bindings(runtime.instance, suggestion)
