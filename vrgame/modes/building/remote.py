"""The keys, buttons and axes that are bound to parts, read as `Work`.

A part names a control as `DEVICE:CONTROL`, such as `keyboard:up` or `joystick:axis_3.rising`.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from vrgame.content.workshop.deltas import grown
from vrgame.content.workshop.design import Design
from vrgame.frame.commands import Command, Work
from vrgame.frame.device import Device, Kind, Make
from vrgame.maths.kernels import Table
from vrgame.modes.controls.binding import Part, Route, Source
from vrgame.modes.controls.file import unbound
from vrgame.modes.controls.notation import parse_route, spell_route
from vrgame.modes.prompts import Prompts
from vrgame.modes.seated import SENDER

PRESSED = 0.5
"""How far an axis must go to work a part that latches."""
STEPS = 128
"""Of a signal from rest to an end, so that an axis which trembles sends few commands."""
_KINDS = {
    "keyboard": Kind.KEYBOARD,
    "controllers": Kind.CONTROLLERS,
    "gamepad": Kind.GAMEPAD,
    "joystick": Kind.OTHER,
}
_FAMILIES = {kind: name for name, kind in _KINDS.items()} | {Kind.ONE_CONTROLLER: "controllers"}


def spell(make: Make, source: Source) -> str:
    return f"{_family(make)}:{spell_route(Route(source))}"


def name_of(text: str, prompts: Prompts) -> str:
    """As the player's own device has it. Empty if `text` names no control."""
    if not (control := _parsed(text)):
        return ""
    family, source = control
    makes = (make for make in prompts.presence.makes if _family(make) == family)
    return prompts.names.route(next(makes, Make(_KINDS[family])), Route(source)) or source.control


class Remote:
    def __init__(self) -> None:
        self.keys: frozenset[str] = frozenset()
        """Those that are bound to parts which run."""
        self._parts: Table | None = None
        self._controls: list[tuple[str, Source] | None] = []
        self._rows: Table = np.zeros(0, np.intp)
        self._ends: Table = self._rows
        self._latches = self._down = np.zeros(0, bool)
        self._latched = np.zeros(0)
        self._amounts: list[float] | None = None
        self._asked: dict[int, float] = {}
        self._sent: dict[int, float] = {}

    def read(self, devices: Sequence[Device], design: Design) -> None:
        if design.parts is not self._parts:
            self._wire(design.parts)
        amounts = [_amount(*each, devices) if each else 0.0 for each in self._controls]
        if amounts == self._amounts:
            return
        ends, rows = np.array(amounts)[self._ends], self._rows
        down, was_wired = ends > PRESSED, self._amounts is not None
        if was_wired:
            for way, struck in zip((1.0, -1.0), down & ~self._down, strict=True):
                self._latched[rows[struck]] = way * (self._latched[rows[struck]] != way)
        self._amounts, self._down = amounts, down
        signals = np.where(self._latches, self._latched[rows], ends[0] - ends[1])
        self._asked = dict(zip(*(a[signals != 0].tolist() for a in (rows, signals)), strict=True))

    def commands(self, tick: int) -> list[Command]:
        if (asked := self._asked) == self._sent:
            return []
        self._sent = asked
        return [Work(SENDER, tick, tuple(asked), tuple(asked.values()))]

    def _wire(self, parts: Table) -> None:
        bound = (parts["plus"] != b"") | (parts["minus"] != b"")
        rows = np.flatnonzero(bound)
        both = np.concatenate((parts["plus"][rows], parts["minus"][rows]))
        texts, ends = np.unique(both, return_inverse=True)
        self._parts, self._rows, self._ends = parts, rows, ends.reshape(2, len(rows))
        self._controls = [_parsed(text.decode(errors="replace")) for text in texts.tolist()]
        self._latches, self._amounts = parts["latches"][rows] != 0, None
        self._latched = grown(self._latched, len(parts))[: len(parts)] * bound * parts["latches"]
        running = np.unique(self._ends[:, parts["frozen"][rows] == 0]).tolist()
        controls = filter(None, (self._controls[each] for each in running))
        self.keys = frozenset(each.control for family, each in controls if family == "keyboard")


def _family(make: Make) -> str:
    return _FAMILIES.get(make.kind, "joystick")


@lru_cache(256)
def _parsed(text: str) -> tuple[str, Source] | None:
    """A blueprint may say anything, and what names no control does nothing."""
    family, _, control = text.partition(":")
    try:
        route = parse_route(control, _KINDS[family], "tool")
    except (KeyError, ValueError):
        return None
    return (family, route.plus) if route.plus and not route.chord else None


def _amount(family: str, source: Source, devices: Sequence[Device]) -> float:
    control, most = source.control, 0.0
    for device in devices:
        if _family(device.make) != family:
            continue
        if source.part is Part.BUTTON:
            most = max(most, float(control in device.held or control in device.pressed))
        elif control in device.axes:
            shape = unbound(device.make.kind)
            most = max(most, shape.shaped(source.part.amount(device.axes[control])))
    return round(most * STEPS) / STEPS
