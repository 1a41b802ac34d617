"""One joystick's state, followed through its events."""

import re

from msgspec import structs

from vrgame.frame.device import Device, Kind, Make

JITTER = 0.03
OFF_CENTRE = 0.6
CENTRED = 0.1
SETTLED = 1.0
"""Seconds at the centre after which an axis is known to rest there."""

_WHEEL = re.compile("wheel|driving|racing", re.IGNORECASE)
_NO_STICK = re.compile("throttle|pedal|rudder|quadrant|panel|shifter|collective", re.IGNORECASE)


def guess_kind(name: str, axes: int, buttons: int) -> Kind:
    """Of a joystick that SDL has no gamepad mapping for."""
    if not axes or not buttons or _NO_STICK.search(name):
        return Kind.OTHER
    if _WHEEL.search(name):
        return Kind.WHEEL
    return Kind.STICK if axes >= 2 else Kind.OTHER


class Tracker:
    def __init__(self, make: Make) -> None:
        self.make = make
        self._held: set[str] = set()
        self._pressed: set[str] = set()
        self._axes: dict[str, float] = {}
        self._rests: dict[str, float] = {}
        self._moved_at: dict[str, float] = {}
        self._taken: Device | None = None

    def switch(self, button: str, down: bool) -> None:
        if down != (button in self._held):
            self._held ^= {button}
            self._pressed |= {button} if down else set()
            self._taken = None

    def tilt(self, hat: int, right: int, up: int) -> None:
        ways = {"up": up > 0, "down": up < 0, "left": right < 0, "right": right > 0}
        for way, down in ways.items():
            self.switch(f"hat_{hat}_{way}", down)

    def rest(self, axis: str, value: float) -> None:
        self._rests[axis], self._taken = value, None
        ends = frozenset(name for name, rest in self._rests.items() if abs(rest) > OFF_CENTRE)
        self.make = structs.replace(self.make, off_centre=ends)

    def move(self, axis: str, value: float, now: float) -> None:
        if self.make.is_joystick and not self._learn(axis, value, now):
            return
        self._axes[axis], self._moved_at[axis], self._taken = value, now, None

    def take(self) -> Device:
        """The state now, with what has been pressed since this was last asked."""
        if self._taken is None or self._taken.pressed:
            held, pressed = frozenset(self._held), frozenset(self._pressed)
            self._taken = Device(self.make, held, pressed, dict(self._axes))
            self._pressed.clear()
        return self._taken

    def _learn(self, axis: str, value: float, now: float) -> bool:
        """Find out where an axis rests. Returns whether the player has ever moved it."""
        if axis in self._axes:
            waited = abs(self._axes[axis]) < CENTRED and now - self._moved_at[axis] > SETTLED
            if waited and axis in self.make.off_centre:  # It was only being held at first.
                self.rest(axis, 0.0)
            return True
        # Some axes read exactly 0 until they are touched, and then jump to where they are.
        if axis not in self._rests or (self._rests[axis] == 0 and abs(value) > OFF_CENTRE):
            self.rest(axis, value)
        return abs(value - self._rests[axis]) > JITTER
