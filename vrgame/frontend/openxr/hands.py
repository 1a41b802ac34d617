"""For each hand, its controller if it holds one, and otherwise the hand itself."""

from vrgame.frame.feedback import Pulse
from vrgame.frame.input import Grasp, Handedness
from vrgame.frontend.bare import BareHand
from vrgame.frontend.controllers import Reading
from vrgame.frontend.openxr.actions import Actions
from vrgame.frontend.openxr.calls import NANOSECONDS
from vrgame.frontend.openxr.controller import Controller
from vrgame.frontend.openxr.joints import Joints
from vrgame.frontend.openxr.runtime import Runtime
from vrgame.frontend.openxr.session import Session
from vrgame.frontend.openxr.tracking import Tracking
from vrgame.maths.vector import Vec


class Hands:
    def __init__(
        self, runtime: Runtime, session: Session, actions: Actions, tracking: Tracking
    ) -> None:
        self._session = session
        self._controllers = {
            hand: Controller(session, actions, tracking, hand) for hand in Handedness
        }
        self._joints = {hand: Joints(runtime, session, tracking, hand) for hand in Handedness}
        self._bare = {hand: BareHand(hand) for hand in Handedness}

    def read(self, ours: bool, bare: bool, eyes: Vec) -> dict[Handedness, Reading]:
        """Those that are awake, if they are `ours` at all. `bare` allows hand tracking."""
        if self._session.profiles_changed or not ours:
            self._session.profiles_changed = False
            for controller in self._controllers.values():
                controller.forget()
        if not ours:
            return {}
        return {hand: one for hand in self._controllers if (one := self._read(hand, bare, eyes))}

    def vibrate(self, hand: Handedness, pulse: Pulse) -> None:
        self._controllers[hand].vibrate(pulse.strength, pulse.seconds)

    def _read(self, hand: Handedness, bare: bool, eyes: Vec) -> Reading | None:
        reading = self._controllers[hand].read()
        grasp = reading.grasp if reading else None
        held, told = (None, reading) if grasp is Grasp.BARE else (reading, None)
        # A runtime may pass a tracked hand off as the simple controller; its joints give it away.
        if not bare or (held and grasp is not Grasp.SIMPLE):
            return held
        skeleton, time = self._joints[hand].locate(), self._session.time / NANOSECONDS
        return self._bare[hand].read(skeleton, told, eyes, time) or held
