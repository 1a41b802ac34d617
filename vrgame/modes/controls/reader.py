"""Reads every device through its bindings, as one `Intent`."""

import math
from collections.abc import Iterable, Iterator, Set
from typing import NamedTuple

from vrgame.frame.device import Device, Make
from vrgame.frame.input import Button
from vrgame.maths.vector import clamp
from vrgame.modes.bindings import ACTIONS, Context, Press
from vrgame.modes.controls.binding import Binding, Part
from vrgame.modes.controls.devices import ESCAPES
from vrgame.modes.controls.file import Layout
from vrgame.modes.controls.layouts import Layouts
from vrgame.modes.intent import Intent
from vrgame.modes.levers import Levers, limited

ON, OFF = 0.2, 0.1
"""The shaped amounts at which an axis presses and releases an action that is not analogue."""
THROTTLE_RATE = 0.6
"""Of its travel in a second, when keys or a sprung axis move it."""
LONGEST_STEP = 0.25

_IDLE = Intent()
_CHOOSING = frozenset[str](
    {Button.MOUSE_LEFT, Button.ENTER, Button.LEFT_TRIGGER, Button.RIGHT_TRIGGER, "button_1"}
)
_ACROSS = {"left_x": "left_y", "left_y": "left_x", "right_x": "right_y", "right_y": "right_x"}


class _Wire(NamedTuple):
    """From one control to one action."""

    action: str
    sign: float
    part: Part
    chord: str
    binding: Binding


_Wiring = dict[str, list[_Wire]]


class Reading(NamedTuple):
    """By the actions' names."""

    amounts: dict[str, float]
    """Of the analogue ones."""
    held: set[str]
    struck: list[str]
    keyed: Set[str] = frozenset()
    """The analogue ones that a button is working."""

    @property
    def presses(self) -> tuple[Press, ...]:
        return tuple([p for name in self.struck if (p := ACTIONS[name].press) is not None])


class Reader:
    def __init__(self, layouts: Layouts, context: Context = Context.BATTLE) -> None:
        self._layouts, self._context = layouts, context
        self._wirings: dict[Make, tuple[Layout, _Wiring]] = {}
        self._stale = _CHOOSING
        self._tripped: set[str] = set()
        self._throttle = 0.0
        self._time: float | None = None

    def let_go(self) -> None:
        """Ignore the button that may have closed a menu, until it has been released."""
        self._stale, self._time = _CHOOSING, None

    def read(self, devices: Iterable[Device], now: float, invert_pitch: bool) -> Intent:
        reading = self.sense(devices, now)
        if not (reading.amounts or reading.held or self._throttle):
            return _IDLE
        return Intent(self._levers(reading.amounts, invert_pitch), reading.presses)

    def sense(self, devices: Iterable[Device], now: float) -> Reading:
        amounts: dict[str, float] = {}
        struck: list[str] = []
        keyed: set[str] = set()
        before, self._time = self._time, now
        stale, self._stale = self._stale, frozenset()
        tripped, self._tripped = self._tripped, set()
        for device in devices:
            ignored = stale and stale & device.held - device.pressed
            self._stale |= ignored
            for wire, control, amount in self._worked(device, ignored):
                name, action = wire.action, ACTIONS[wire.action]
                if name == "throttle" and not wire.part.is_lever:
                    seconds = 0.0 if before is None else clamp(now - before, 0.0, LONGEST_STEP)
                    self._throttle = clamp(self._throttle + amount * THROTTLE_RATE * seconds, 0, 1)
                elif action.ends or action.graded:
                    amounts[name] = amounts.get(name, 0.0) + amount
                    if wire.part is Part.BUTTON:
                        keyed.add(name)
                elif amount > (OFF if name in tripped else ON):
                    self._tripped.add(name)
                    is_button = wire.part is Part.BUTTON
                    if control in device.pressed if is_button else name not in tripped:
                        struck.append(name)
        return Reading(amounts, self._tripped, struck, keyed)

    def pauses(self, devices: Iterable[Device]) -> bool:
        for device in devices:
            if device.pressed and (
                device.pressed & ESCAPES
                or any(
                    wire.action == "pause" and control in device.pressed
                    for wire, control, _ in self._worked(device)
                )
            ):
                return True
        return False

    def amount(self, device: Device, action: str) -> float:
        """What a device asks of one action at present, before any limit."""
        return sum(amount for wire, _, amount in self._worked(device) if wire.action == action)

    def _levers(self, amounts: dict[str, float], invert_pitch: bool) -> Levers:
        of = amounts.get
        ahead = of("thrust", 0.0) + of("throttle", 0.0) + self._throttle
        pitch = -of("pitch", 0.0) if invert_pitch else of("pitch", 0.0)
        return Levers(
            limited((of("strafe", 0.0), of("rise", 0.0), -ahead)),
            limited((pitch, -of("yaw", 0.0), -of("roll", 0.0))),
            "boost" in self._tripped,
            "fire" in self._tripped,
            limited((of("look_across", 0.0), of("look_up", 0.0), 0.0))[:2],
        )

    def _worked(
        self, device: Device, ignored: frozenset[str] = frozenset()
    ) -> Iterator[tuple[_Wire, str, float]]:
        """Each wire that is live, with its control and its signed amount."""
        wiring, down = self._wiring(device.make), (device.held | device.pressed) - ignored
        for control in (*sorted(down), *device.axes):
            wires = wiring.get(control, ())
            chorded = down and not down.isdisjoint([wire.chord for wire in wires])
            for wire in wires:
                if wire.chord in down if chorded else not wire.chord:
                    amount = 1.0 if wire.part is Part.BUTTON else _amount(wire, device, control)
                    if amount:
                        yield wire, control, wire.sign * amount

    def _wiring(self, make: Make) -> _Wiring:
        layout, known = self._layouts.of(make), self._wirings.get(make)
        if known is None or known[0] is not layout:
            known = self._wirings[make] = layout, _wire_up(self._layouts.live(make, self._context))
        return known[1]


def _wire_up(layout: Layout) -> _Wiring:
    wiring: _Wiring = {}
    for action, binding in layout.items():
        inverted = binding.invert and ACTIONS[action].ends is not None
        for route in binding.routes:
            for source, sign in ((route.plus, 1.0), (route.minus, -1.0)):
                if source is None:
                    continue
                part = source.part
                if inverted and action == "throttle" and part.is_lever:
                    part = Part.FALLING if part is Part.RISING else Part.RISING
                elif inverted:
                    sign = -sign
                wire = _Wire(action, sign, part, route.chord, binding)
                wiring.setdefault(source.control, []).append(wire)
    return wiring


def _amount(wire: _Wire, device: Device, axis: str) -> float:
    amount = wire.part.amount(device.axes[axis])
    if not amount or axis not in _ACROSS:
        return wire.binding.shaped(amount)
    # A thumbstick's dead zone is round, so that a diagonal push keeps its direction.
    push = math.hypot(amount, device.axes.get(_ACROSS[axis], 0.0))
    return wire.binding.shaped(push) * amount / push
