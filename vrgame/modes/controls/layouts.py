"""The bindings in force: the game's own layouts, with the player's changes laid over them."""

import sys
from collections.abc import Callable, Mapping
from functools import cache

from msgspec import structs

from vrgame import folders
from vrgame.content import reading
from vrgame.content.editing import amend
from vrgame.content.salvage import salvage
from vrgame.errors import BadInputError
from vrgame.frame.device import Kind, Make
from vrgame.modes.bindings import ACTIONS, BORROWED, STAND_INS, Context
from vrgame.modes.controls import file
from vrgame.modes.controls.binding import Binding, Part, Route, Source
from vrgame.modes.controls.devices import KEYS
from vrgame.modes.controls.file import BindingsFile, Layout, Place, Shaped, Table, place_of

_THREE_AXES = {"roll": Shaped(()), "throttle": Shaped("axis_3.falling")}
_TWO_AXES = {
    "thrust": Shaped("hat_1_down / hat_1_up"),
    "strafe": Shaped("hat_1_left / hat_1_right"),
    "look_across": Shaped(()),
    "look_up": Shaped(()),
}
_PRINTED = {"undo": "Z", "redo": "Y"}
"""Habit knows these by their letters, and not by their places."""


class Layouts:
    def __init__(self, own: BindingsFile | None = None) -> None:
        self._own = (own or BindingsFile()).tables()
        self._made: dict[Make, Layout] = {}
        self._defaults: dict[Make, Layout] = {}
        self._live: dict[tuple[Make, Context], tuple[Layout, Layout]] = {}
        self.faults: list[str] = []
        self._printed: Table = {}

    @classmethod
    def load(cls) -> "Layouts":
        """The player's. What is wrong with the file is told on standard error, and in `faults`."""
        own, faults = salvage(file.bindings_path(), BindingsFile)
        for fault in faults:
            print(fault, file=sys.stderr)
        layouts = cls(own)
        layouts.faults = faults
        return layouts

    def read_keycaps(self, key_name: Callable[[str], str | None]) -> None:
        places = {key_name(key): key for key in sorted(KEYS)}
        self._printed = {
            action: Shaped(f"control + {places[letter]}")
            for action, letter in _PRINTED.items()
            if letter in places
        }
        self._made, self._defaults = {}, {}

    def of(self, make: Make) -> Layout:
        """Every action's binding. It is the same object until something changes."""
        if (layout := self._made.get(make)) is None:
            own = self._own.get(place_of(make), {})
            layout = self._made[make] = _laid(self.defaults(make), own, make.kind)
        return layout

    def live(self, make: Make, context: Context) -> Layout:
        """The bindings that work in one context."""
        layout, known = self.of(make), self._live.get((make, context))
        if known and known[0] is layout:
            return known[1]
        live = {name: layout[name] for name, each in ACTIONS.items() if each.context & context}
        taken = [route for binding in live.values() for route in binding.routes]
        for name in BORROWED.get(context, ()):
            left = [r for r in layout[name].routes if all(r.without(t) == r for t in taken)]
            # A walker's hands close on things, which must not make a chord.
            left = [r for r in left if not (r.chord and context is Context.FOOT)]
            has_thumbsticks = not (make.is_joystick or make.kind is Kind.KEYBOARD)
            live[name] = _with(layout[name], [] if has_thumbsticks and name in STAND_INS else left)
        self._live[make, context] = layout, live
        return live

    def defaults(self, make: Make) -> Layout:
        if make not in self._defaults:
            self._defaults[make] = self._guess(make)
        return self._defaults[make]

    def rivals(self, make: Make, action: str, route: Route) -> list[str]:
        """The other actions that `route` would work too, unless the game's own layout means it."""
        usual = self.defaults(make)
        return [
            other
            for other, theirs in self._clashes(make, action, route)
            if route not in usual[action].routes or theirs not in usual[other].routes
        ]

    def give(self, make: Make, action: str, binding: Binding, route: Route) -> None:
        """Bind an action, and take the controls of its `route` from every other."""
        changes = {action: binding}
        for other in self.rivals(make, action, route):
            theirs = self.of(make)[other]
            left = (each.without(route) for each in theirs.routes)
            changes[other] = _with(theirs, [each for each in left if each.plus or each.minus])
        self.change(make, changes)

    def reset(self, make: Make) -> None:
        self.change(make, self.defaults(make))

    def swap(self, one: Make, other: Make) -> None:
        """For twins that were found in the other order."""
        ones, others = self.of(one), self.of(other)
        self.change(one, others)
        self.change(other, ones)

    def change(self, make: Make, bindings: Mapping[str, Binding]) -> None:
        """At once, and in the file, which holds only what is not the default."""
        place, usual = place_of(make), self.defaults(make)
        own, edits = self._own.setdefault(place, {}), dict[tuple[str, ...], object]()
        for action, binding in bindings.items():
            if binding == self.of(make)[action]:
                continue
            if binding != usual[action]:
                entry = own[action] = file.entry_of(binding)
                edits[*place, action] = file.written(entry, usual[action])
            elif own.pop(action, None) is not None:
                edits[*place, action] = None
        self._made = {}
        if not edits:
            return
        try:
            amend(file.bindings_path(), edits)
        except (OSError, BadInputError) as error:
            print(f"The binding holds for now, but was not saved: {error}", file=sys.stderr)

    def _guess(self, make: Make) -> Layout:
        """A second stick of a kind starts with nothing, or the two would do the same."""
        kind, layout = make.kind, dict.fromkeys(ACTIONS, file.unbound(make.kind))
        if kind is Kind.OTHER or (make.is_joystick and make.twin > 1):
            return layout
        layout = _laid(layout, _shipped()[(kind.value,)], kind)
        if not make.is_joystick:
            return _laid(layout, self._printed if kind is Kind.KEYBOARD else {}, kind)
        if kind is Kind.STICK and make.axes < 4:
            layout = _laid(layout, _THREE_AXES if make.axes == 3 else _TWO_AXES, kind)
        layout = _laid(layout, self._own[(kind.value,)], kind)
        return {
            action: _with(binding, [route for route in binding.routes if _fits(route, make)])
            for action, binding in layout.items()
        }

    def _clashes(self, make: Make, action: str, route: Route) -> list[tuple[str, Route]]:
        return [
            (other, theirs)
            for other, binding in self.of(make).items()
            for theirs in binding.routes
            if other != action and theirs.without(route) != theirs
            if ACTIONS[other].context & ACTIONS[action].context
        ]


@cache
def _shipped() -> dict[Place, Table]:
    return reading.read(folders.SHIPPED / "assets" / file.NAME, BindingsFile).tables()


def _laid(layout: Layout, table: Table, kind: Kind) -> Layout:
    return layout | {
        action: file.laid_over(layout[action], entry, kind, action)
        for action, entry in table.items()
    }


def _with(binding: Binding, routes: list[Route]) -> Binding:
    return structs.replace(binding, routes=tuple(routes))


def _fits(route: Route, make: Make) -> bool:
    """A guess at a joystick's layout must not name what it lacks, or steer by a pedal."""

    def fits(source: Source) -> bool:
        family, number, *_ = source.control.split("_")
        counts = {"axis": make.axes, "button": make.buttons, "hat": make.hats}
        half = source.part in (Part.PLUS, Part.MINUS)
        return int(number) <= counts[family] and not (half and source.control in make.off_centre)

    return all(map(fits, route.sources))
