"""The life cycle of a session, and the pace of its frames."""

import math
from ctypes import POINTER, byref, cast
from typing import Any

import xr

from vrgame.frontend.openxr.calls import NANOSECONDS, raw, succeeded
from vrgame.frontend.openxr.runtime import STEREO, Runtime

_State = xr.SessionState
_Event = xr.StructureType
_THROTTLED = 1 / 65
"""Seconds. A runtime that lengthens its period past this is giving a slow game more time."""


class Session:
    """Raises `XrError` from any method once the runtime is lost."""

    def __init__(self, runtime: Runtime, binding: Any) -> None:
        self._instance = runtime.instance
        self.handle = xr.create_session(
            runtime.instance, xr.SessionCreateInfo(system_id=runtime.system, next=binding)
        )
        self.running = False
        """Between its beginning and its end, when frames must be submitted, seen or not."""
        self.time = 0
        """When the current frame will be shown, in the runtime's nanoseconds."""
        self.period: float | None = None
        """Seconds from one frame to the next, at the display's own rate."""
        self.mask_changed = True
        self.profiles_changed = False
        self._state = _State.UNKNOWN
        self._taken_off = False
        self._space_changes: list[int] = []
        self._event = xr.EventDataBuffer()
        self._frame = xr.FrameState()
        self._ending = xr.FrameEndInfo()

    @property
    def focused(self) -> bool:
        return self._state is _State.FOCUSED and not self._taken_off

    @property
    def exiting(self) -> bool:
        return self._state is _State.EXITING

    @property
    def should_render(self) -> bool:
        return self.running and bool(self._frame.should_render)

    def begin_frame(self) -> None:
        """Follow the runtime's events and, if running, wait for the display."""
        self._taken_off = False
        while self._next_event():
            self._follow_event()
        if self.running:
            succeeded(raw.xrWaitFrame(self.handle, None, self._frame))
            succeeded(raw.xrBeginFrame(self.handle, None))
            self.time = self._frame.predicted_display_time
            period = self._frame.predicted_display_period / NANOSECONDS
            if 0 < period < max(_THROTTLED, self.period or math.inf):
                self.period = period

    def end_frame(self, layers: Any | None) -> None:
        """`layers` points to the one layer to show, if there is a picture."""
        if self.running:
            self._ending.display_time = self.time
            self._ending.layer_count = 1 if layers else 0
            self._ending._layers = layers
            succeeded(raw.xrEndFrame(self.handle, self._ending))

    def take_recentring(self) -> bool:
        """Whether a recentring by the runtime has come into force since this was last asked."""
        ahead = [time for time in self._space_changes if time > self.time]
        come, self._space_changes = len(ahead) < len(self._space_changes), ahead
        return come

    def _next_event(self) -> bool:
        self._event.type, self._event._next = _Event.EVENT_DATA_BUFFER, None
        return succeeded(raw.xrPollEvent(self._instance, self._event))

    def _follow_event(self) -> None:
        # The raw number, because a newer runtime may send kinds that pyopenxr cannot name.
        match self._event._type:
            case _Event.EVENT_DATA_SESSION_STATE_CHANGED:
                self._enter(_State(self._event_as(xr.EventDataSessionStateChanged).state))
            case _Event.EVENT_DATA_INSTANCE_LOSS_PENDING:
                raise xr.InstanceLostError
            case _Event.EVENT_DATA_REFERENCE_SPACE_CHANGE_PENDING:
                change = self._event_as(xr.EventDataReferenceSpaceChangePending)
                if change._reference_space_type == xr.ReferenceSpaceType.LOCAL:
                    self._space_changes.append(change.change_time)
            case _Event.EVENT_DATA_VISIBILITY_MASK_CHANGED_KHR:
                self.mask_changed = True
            case _Event.EVENT_DATA_INTERACTION_PROFILE_CHANGED:
                self.profiles_changed = True
            case _Event.EVENT_DATA_USER_PRESENCE_CHANGED_EXT:
                # One unfocused frame pauses the game, and a faulty sensor locks nobody out.
                presence = self._event_as(xr.EventDataUserPresenceChangedEXT)
                self._taken_off |= not presence.is_user_present

    def _event_as(self, kind: Any) -> Any:
        return cast(byref(self._event), POINTER(kind)).contents

    def _enter(self, state: xr.SessionState) -> None:
        self._state = state
        if state is _State.READY:
            xr.begin_session(self.handle, xr.SessionBeginInfo(STEREO))
            self.running = True
        elif state is _State.STOPPING:
            self.running = False
            xr.end_session(self.handle)
        elif state is _State.LOSS_PENDING:
            raise xr.SessionLostError
