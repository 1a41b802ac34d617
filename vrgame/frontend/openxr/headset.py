"""A headset and its controllers, frame by frame."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Any

import xr

from vrgame.errors import UnavailableError
from vrgame.frame.feedback import Feedback
from vrgame.frame.input import FrameInput, Grasp, Handedness
from vrgame.frame.scene import Surface
from vrgame.frontend.controllers import Controllers
from vrgame.frontend.openxr.actions import Actions
from vrgame.frontend.openxr.calls import NANOSECONDS, XrError
from vrgame.frontend.openxr.gaze import Gaze
from vrgame.frontend.openxr.hands import Hands
from vrgame.frontend.openxr.projection import Projection
from vrgame.frontend.openxr.runtime import Runtime, cause_of
from vrgame.frontend.openxr.session import Session
from vrgame.frontend.openxr.tracking import Tracking
from vrgame.gpu import device


class Headset:
    """Opening raises `UnavailableError`; a frame raises `XrError` once the runtime is lost."""

    def __init__(self, binding: Any, make_current: Callable[[], None]) -> None:
        """`binding` names the GL context; `make_current` takes it back from the runtime."""
        with ExitStack() as opened:
            runtime = self.runtime = Runtime(make_current, binding)
            opened.callback(runtime.close)
            opened.callback(runtime.restore_context)
            try:
                self._session = Session(runtime, binding)
                opened.callback(self._destroy_session)
                self._tracking = Tracking(self._session)
                self.actions = Actions(runtime, self._session)
                self._hands = Hands(runtime, self._session, self.actions, self._tracking)
                self._gaze = Gaze(self._session, self.actions, self._tracking)
                self._projection = Projection(runtime, self._session, self._tracking)
                opened.callback(self._projection.close)
            except XrError as error:
                raise UnavailableError(
                    f"{runtime.name} refuses a session ({cause_of(error)}); close other VR "
                    "programs, and run the game on the graphics card that drives the headset"
                ) from None
            self._opened = opened.pop_all()
        runtime.restore_context()
        self.aspect = runtime.eye_size[0] / runtime.eye_size[1]
        self._controllers = Controllers()
        self._track_eyes = self._track_hands = False
        self._drawn = False
        self._recentring = False
        self._seated = False
        """Until the first focus the headset may be on its way to the head, so the seat follows."""

    @property
    def running(self) -> bool:
        """The runtime is setting the pace of frames."""
        return self._session.running

    def begin_frame(self) -> FrameInput:
        session, tracking = self._session, self._tracking
        session.begin_frame()
        self._recentring |= session.take_recentring()
        if session.running and tracking.locate() and (self._recentring or not self._seated):
            tracking.recentre()
            self._recentring = False
            self._seated |= session.focused
        head = tracking.seat_from_room @ tracking.room_from_head
        ours = self.actions.sync(self._track_eyes)
        hands = self._controllers.take(self._hands.read(ours, self._track_hands, head.position))
        return FrameInput(
            time=session.time / NANOSECONDS,
            views=tracking.views(),
            head=head,
            eyes=self._gaze.read(head) if ours and self._track_eyes else None,
            tracked=True,
            hands=hands,
            held=self._controllers.held,
            pressed=self._controllers.pressed,
            focused=session.focused,
            closing=session.exiting,
        )

    def surface(self) -> Surface | None:
        if not (self._session.should_render and self._tracking.located):
            return None
        surface = self._projection.acquire()
        self._drawn = surface is not None
        self.runtime.restore_context()
        return surface

    def end_frame(self, feedback: Feedback) -> None:
        drawn, self._drawn = self._drawn, False
        self._session.end_frame(self._projection.release() if drawn else None)
        self.runtime.restore_context()
        self._recentring |= feedback.recentre
        self._track_eyes, self._track_hands = feedback.track_eyes, feedback.track_hands
        for pulse in feedback.pulses:
            for hand in self._controllers.feeling(pulse):
                self._hands.vibrate(hand, pulse)

    def controllers(self) -> dict[Handedness, Grasp]:
        return {hand: grasp for hand in Handedness if (grasp := self.actions.grasp(hand))}

    def close(self) -> None:
        self._opened.close()

    def _destroy_session(self) -> None:
        # A session may be destroyed in any state. Asking to exit first would mean waiting for a
        # runtime that may be dead.
        device.finish()
        with suppress(XrError):
            xr.destroy_session(self._session.handle)
