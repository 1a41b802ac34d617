"""Gives a part its key, button or axis: the page that waits for one, and what it clashes with."""

import math
from collections.abc import Iterator

from vrgame.content.language import tr
from vrgame.frame.device import Make
from vrgame.frame.input import Button, FrameInput
from vrgame.modes.bindings import ACTIONS, Context
from vrgame.modes.building.bench import Bench
from vrgame.modes.building.remote import name_of, spell
from vrgame.modes.controls.binding import Part, Source
from vrgame.modes.controls.capture import PATIENCE, Capture
from vrgame.modes.controls.devices import KEYBOARD, device_like, devices_in
from vrgame.modes.prompts import Prompts
from vrgame.ui.menu import Menu
from vrgame.ui.page import Choice, Page

_OPPOSITE = {Part.PLUS: Part.MINUS, Part.MINUS: Part.PLUS}
_POINTING = {Button.MOUSE_LEFT, Button.LEFT_TRIGGER, Button.RIGHT_TRIGGER}


def clash_of(text: str, prompts: Prompts) -> str:
    """A warning, if the game has a use for that control where a machine is built."""
    action = next((name for name, used in _uses(prompts, text) if used == text), None)
    if not action:
        return ""
    warning = tr("{control} is also the game's “{action}”.")
    return warning.format(control=name_of(text, prompts), action=tr(ACTIONS[action].label))


class Wiring:
    """`end` is `plus` or `minus`. If a part goes `both_ways`, a stick's axis is taken whole."""

    def __init__(self, bench: Bench, menu: Menu, part: int, end: str, both_ways: bool) -> None:
        self._bench, self._menu, self._part = bench, menu, part
        self._end, self._both_ways = end, both_ways
        self._captures: dict[Make, Capture] = {}
        self._until: float | None = None
        self._left = PATIENCE

    def page(self) -> Page:
        asking = tr("Press a key or a button, or move an axis. To cancel, wait {seconds} s.")
        return Page(
            tr("Choose a control"),
            (Choice(tr("No control"), lambda: self._bind({self._end: ""})),),
            asking.format(seconds=math.ceil(self._left)),
            narrow=True,
            listen=self._listen,
        )

    def _listen(self, frame: FrameInput) -> bool:
        """A click on one of its buttons is no answer."""
        self._until = self._until or frame.time + PATIENCE
        before, self._left = self._left, self._until - frame.time
        if self._left <= 0:
            self._menu.back()
            return True
        if Button.MOUSE_LEFT in frame.pressed or (frame.pressed & _POINTING and self._menu.hovered):
            return False
        main = self._bench.prompts.presence.main
        devices = {each.make: each for each in devices_in(frame, main)}
        if keys := device_like(KEYBOARD, frame, main):
            devices[KEYBOARD] = keys
        for make, device in devices.items() if frame.focused else ():
            if caught := self._captures.setdefault(make, Capture()).watch(device, frame.time):
                self._take(make, caught.source)
                return True
        return math.ceil(before) != math.ceil(self._left) or bool(frame.pressed)

    def _take(self, make: Make, source: Source) -> None:
        texts = {self._end: spell(make, source)}
        if self._both_ways and source.part in _OPPOSITE and "trigger" not in source.control:
            other = "minus" if self._end == "plus" else "plus"
            texts[other] = spell(make, source._replace(part=_OPPOSITE[source.part]))
        self._bind(texts)

    def _bind(self, texts: dict[str, str]) -> None:
        self._menu.back()
        self._menu.click()
        with self._bench.trying(said=clash_of(texts[self._end], self._bench.prompts)):
            self._bench.editor.bind([self._part], texts.get("plus"), texts.get("minus"))


def _uses(prompts: Prompts, text: str) -> Iterator[tuple[str, str]]:
    """Each action, with a control on the device of `text` that works it or starts its chord."""
    family = text.partition(":")[0] + ":"
    for make in (each for each in prompts.presence.makes if spell(each, Source("")) == family):
        for action, binding in prompts.layouts.of(make).items():
            for route in binding.routes if ACTIONS[action].context & Context.BUILD else ():
                for source in [Source(route.chord)] if route.chord else route.sources:
                    yield action, spell(make, source)
