"""The page of one action on one device: its controls, its conflicts and the shape of its axis."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from vrgame.app.menus.listening import Listening
from vrgame.content.language import tr, tr_figures
from vrgame.frame.device import Kind, Make
from vrgame.frame.input import Button, FrameInput
from vrgame.maths.vector import clamp
from vrgame.modes.bindings import ACTIONS
from vrgame.modes.controls.binding import Binding, Route
from vrgame.modes.controls.devices import device_like
from vrgame.modes.controls.file import MOST_ROUTES
from vrgame.modes.controls.names import device_name
from vrgame.modes.controls.reader import Reader
from vrgame.modes.prompts import Prompts
from vrgame.ui.menu import Menu
from vrgame.ui.page import Choice, Page, Slider, Widget

DEAD_ZONES = (0.0, 0.02, 0.05, 0.08, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5)
CURVES = (0.5, 0.75, 1.0, 1.25, 1.5, 1.75, 2.0, 2.5, 3.0)
READING_STEPS = 50
"""From rest to an end. The page is drawn again only when the reading moves a step."""

_ARROWS = frozenset({Button.PAD_UP, Button.PAD_DOWN, Button.PAD_LEFT, Button.PAD_RIGHT})


class ActionPage:
    def __init__(
        self, menu: Menu, prompts: Prompts, make: Make, action: str, kept: frozenset[str]
    ) -> None:
        self._menu, self._prompts, self._layouts = menu, prompts, prompts.layouts
        self._make, self._action = make, action
        self._kept = kept if make.kind is Kind.KEYBOARD else frozenset()
        self._label = tr(ACTIONS[action].label)
        self._reader = Reader(prompts.layouts, ACTIONS[action].context)
        self._reading = 0

    def row(self) -> Choice:
        """In the list of actions."""
        names, conflict = self._names(), self._conflict(self._binding.routes)
        value = (names[0] if names else "-") + (", ..." if names[1:] else "")
        opens = partial(self._menu.open, self.page)
        value = f"! {value}" if conflict else value
        return Choice(self._label, opens, value, conflict, alarming=bool(conflict))

    def page(self) -> Page:
        binding, analogue = self._binding, ACTIONS[self._action].ends is not None
        widgets: list[Widget] = [self._listen(tr("Bind"), tr("Move or press the control."), ())]
        if 0 < len(binding.routes) < MOST_ROUTES:
            note = tr("Keeps the controls that it has.")
            widgets.append(self._listen(tr("Add another"), note, binding.routes))
        if analogue and self._make.kind is not Kind.KEYBOARD:
            note = tr("A button, a pedal or half an axis for each way.")
            widgets.append(self._listen(tr("Bind each way"), note, (), apart=True))
        usual = self._layouts.defaults(self._make)[self._action]
        widgets += [
            Choice(tr("Clear"), partial(self._change, routes=())),
            Choice(tr("Default"), partial(self._layouts.change, self._make, {self._action: usual})),
        ]
        if binding.has_axis:
            widgets += self._shape(binding)
        if analogue and binding.routes:
            invert = partial(self._change, invert=not binding.invert)
            widgets.append(Choice(tr("Invert"), invert, tr("On") if binding.invert else tr("Off")))
        said = f"{device_name(self._make)}: {', '.join(self._names()) or tr('Nothing is bound')}"
        conflict = self._conflict(binding.routes)
        return Page(
            self._label,
            tuple(widgets),
            f"{said}. {conflict}" if conflict else said,
            gauge=self._reading / READING_STEPS if binding.has_axis else None,
            alarming=bool(conflict),
            listen=self._read if binding.has_axis else None,
        )

    @property
    def _binding(self) -> Binding:
        return self._layouts.of(self._make)[self._action]

    def _names(self) -> list[str]:
        names = (self._prompts.names.route(self._make, each) for each in self._binding.routes)
        return list(filter(None, names))

    def _change(self, **fields: object) -> None:
        self._layouts.change(self._make, {self._action: structs.replace(self._binding, **fields)})

    def _shape(self, binding: Binding) -> list[Widget]:
        def slider(
            label: str, key: str, notches: tuple[float, ...], shown: str, note: str
        ) -> Slider:
            at = min(range(len(notches)), key=lambda n: abs(notches[n] - getattr(binding, key)))

            def slide(notch: int) -> None:
                self._change(**{key: notches[notch]})

            return Slider(label, slide, tr_figures(shown), at, len(notches) - 1, note)

        zone, curve = tr("How far it moves before it counts."), tr("Higher is finer near rest.")
        return [
            slider(tr("Dead zone"), "dead_zone", DEAD_ZONES, f"{binding.dead_zone:.0%}", zone),
            slider(tr("Curve"), "curve", CURVES, f"{binding.curve:g}", curve),
        ]

    def _read(self, frame: FrameInput) -> bool:
        device = device_like(self._make, frame, self._prompts.presence.main)
        amount = self._reader.amount(device, self._action) if device else 0.0
        before, self._reading = self._reading, round(clamp(amount, -1, 1) * READING_STEPS)
        if frame.pressed:
            # The stick that is being tried must not work the menu as well.
            by_stick = device and frame.pressed <= _ARROWS and not device.pressed
            return bool(by_stick and self._reading)
        return self._reading != before

    def _listen(
        self, label: str, note: str, kept: tuple[Route, ...], apart: bool = False
    ) -> Choice:
        def start() -> None:
            caught = partial(self._caught, kept)
            presence = self._prompts.presence
            self._menu.open(
                Listening(self._menu, presence, self._make, self._action, apart, caught).page
            )

        return Choice(label, start, note=note)

    def _caught(self, kept: tuple[Route, ...], route: Route) -> None:
        routes, invert = tuple(dict.fromkeys((*kept, route))), self._binding.invert and bool(kept)
        binding = structs.replace(self._binding, routes=routes, invert=invert)
        keep = partial(self._layouts.change, self._make, {self._action: binding})
        if not (conflict := self._conflict((route,))):
            keep()
            return

        def resolve(how: Callable[[], None]) -> None:
            how()
            self._menu.back()

        def choice(label: str, how: Callable[[], None], note: str) -> Choice:
            return Choice(label, partial(resolve, how), note=note)

        widgets = [choice(tr("Keep both"), keep, tr("The control does both things."))]
        if self._layouts.rivals(self._make, self._action, route):
            take = partial(self._layouts.give, self._make, self._action, binding, route)
            widgets.insert(0, choice(tr("Move it here"), take, tr("The other action loses it.")))
        title = self._prompts.names.route(self._make, route)
        self._menu.open(partial(Page, title, tuple(widgets), conflict, alarming=True))

    def _conflict(self, routes: tuple[Route, ...]) -> str:
        """In words, or empty."""
        rivals = (self._layouts.rivals(self._make, self._action, route) for route in routes)
        if labels := dict.fromkeys(tr(ACTIONS[name].label) for each in rivals for name in each):
            return tr("Also bound to: {actions}.").format(actions=", ".join(labels))
        used = {each.control for route in routes for each in route.sources}
        if (used | {route.chord for route in routes}) & self._kept:
            return tr("The simulator keeps this key for itself.")
        return ""
