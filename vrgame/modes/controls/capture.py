"""Finds the control that the player means to bind, by watching which they move."""

from typing import NamedTuple

from vrgame.frame.device import Device
from vrgame.modes.controls.binding import Part, Source
from vrgame.modes.controls.devices import RESERVED

PATIENCE = 8.0
"""Seconds. Every control of the device may be the one meant, so waiting is a way out too."""
CENTRE = 0.3
PUSH = 0.6
TRAVEL = 0.5
"""Of an axis that rests off its centre, out of the 2 from end to end."""
SETTLED = 0.3
"""Seconds near the centre after which a joystick's axis is taken to rest there."""


class Caught(NamedTuple):
    source: Source
    chord: str = ""


class Capture:
    """What is held when it starts counts only once it has been let go.

    A button is caught when it is released, since until then it may be the start of a chord.
    """

    def __init__(self, lever: bool = False, axes: bool = True) -> None:
        """If a `lever` is wanted, a joystick's axis is taken end to end wherever it rests."""
        self._lever, self._axes = lever, axes
        self._starts: dict[str, float] = {}
        self._central_since: dict[str, float] = {}
        self._button = ""
        self._watching = False

    def watch(self, device: Device, now: float) -> Caught | None:
        first, self._watching = not self._watching, True
        for button in sorted(device.pressed - RESERVED):
            if self._button in device.held and button != self._button:
                return Caught(Source(button), self._button)
            self._button = button
        if self._button and self._button not in device.held:
            return Caught(Source(self._button))
        for axis, value in device.axes.items() if self._axes else ():
            if axis not in self._starts:
                sprung = not (self._lever or axis in device.make.off_centre)
                self._starts[axis] = 0.0 if sprung and not first else value
            if part := self._part(device, axis, value, now):
                return Caught(Source(axis, part), self._button)
        return None

    def _part(self, device: Device, axis: str, value: float, now: float) -> Part | None:
        start, make = self._starts[axis], device.make
        if make.is_joystick and (self._lever or axis in make.off_centre):
            if abs(value - start) > TRAVEL:
                return Part.RISING if value > start else Part.FALLING
        elif abs(start) > CENTRE:
            # It is a stick that was being held, or a lever that was found near its middle.
            if abs(value) > CENTRE:
                self._central_since.pop(axis, None)
                if make.is_joystick and value * start < 0 and abs(value) > PUSH:
                    return Part.RISING if value > start else Part.FALLING
            elif now - self._central_since.setdefault(axis, now) >= SETTLED * make.is_joystick:
                self._starts[axis] = 0.0
        elif abs(value) > PUSH:
            return Part.PLUS if value > 0 else Part.MINUS
        return None
