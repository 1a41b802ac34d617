"""Adds every joystick to a frame's input, and gives the pulses to the gamepad in use."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from threading import Thread

from msgspec import structs

from vrgame.errors import UnavailableError
from vrgame.frame.device import Device, Kind
from vrgame.frame.feedback import Pulse
from vrgame.frame.input import Button, FrameInput, Handedness
from vrgame.frontend.joysticks.menu_buttons import PUSHED, menu_buttons
from vrgame.frontend.joysticks.sdl import Sdl, load, set_hints
from vrgame.frontend.joysticks.tracker import Tracker

LOOK_EVERY = 0.25
"""Seconds between looks for a first joystick."""
SHORTEST_RUMBLE = 0.06
"""Seconds. A pad's weights need this long to be felt."""

_NONE: frozenset[Button] = frozenset()


class Hub:
    def __init__(self, sdl: Sdl | None = None) -> None:
        """Without an `sdl`, one is loaded in the background from the first frame on."""
        self._sdl = sdl
        self._loader = None if sdl else Thread(target=_load_quietly, name="joysticks")
        self._looked = -LOOK_EVERY
        self._devices: tuple[Device, ...] = ()
        self._held = self._pressed = _NONE
        self._stirring = False
        self._in_hand: Tracker | None = None

    def add_to(self, frame: FrameInput) -> FrameInput:
        if not self._devices:
            if abs(frame.time - self._looked) < LOOK_EVERY:
                return frame
            self._looked = frame.time
        if not (sdl := self._sdl or self._start()):
            return frame
        stirred, self._stirring = self._stirring, sdl.pump(frame.time)
        # The frame after an event has news too: what was pressed no longer is.
        if stirred or self._stirring:
            self._take(sdl.trackers)
        if frame.pressed:
            self._in_hand = None
        if not (frame.focused and (self._held or self._pressed)):
            return structs.replace(frame, joysticks=self._devices)
        held, pressed = frame.held | self._held, frame.pressed | self._pressed
        return structs.replace(frame, joysticks=self._devices, held=held, pressed=pressed)

    def rumble(self, pulses: Sequence[Pulse], share: float) -> None:
        """The left hand's go to the heavy motor, and the right's to the light one."""
        if self._sdl and self._in_hand and pulses and share:
            felt = {pulse.hand: pulse.strength * share for pulse in pulses}
            low, high = felt.get(Handedness.LEFT, 0.0), felt.get(Handedness.RIGHT, 0.0)
            seconds = max(SHORTEST_RUMBLE, *(pulse.seconds for pulse in pulses))
            self._sdl.rumble(self._in_hand, low, high, seconds)

    def close(self) -> None:
        if self._sdl:
            self._sdl.close()

    def _take(self, trackers: tuple[Tracker, ...]) -> None:
        self._devices = tuple([tracker.take() for tracker in trackers])
        self._held, self._pressed = menu_buttons(self._devices, self._held)
        for tracker, device in zip(trackers, self._devices, strict=True):
            idle_pad = device.make.kind is Kind.GAMEPAD and tracker is not self._in_hand
            if idle_pad and (
                device.pressed or any(abs(value) > PUSHED for value in device.axes.values())
            ):
                self._in_hand = tracker

    def _start(self) -> Sdl | None:
        if self._loader and self._loader.ident is None:
            set_hints()
            self._loader.start()
        elif self._loader and not self._loader.is_alive():
            self._loader = None
            try:
                self._sdl = Sdl()
            except UnavailableError as error:
                print(f"Playing without joysticks: {error}", file=sys.stderr)
        return self._sdl


def _load_quietly() -> None:
    with suppress(UnavailableError):  # `Sdl` meets it again, and it is told then.
        load()
