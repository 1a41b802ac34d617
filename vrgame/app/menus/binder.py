"""The pages that list the devices, and each device's actions."""

from functools import partial

from vrgame.app.menus.action_page import ActionPage
from vrgame.content.language import tr
from vrgame.frame.device import Kind, Make
from vrgame.frame.input import FrameInput
from vrgame.modes.bindings import ACTIONS
from vrgame.modes.controls.names import device_name
from vrgame.modes.prompts import Prompts
from vrgame.ui.menu import Menu
from vrgame.ui.page import Choice, Page
from vrgame.ui.panel import text_width

NAME_WIDTH = 29.0
"""Degrees: as much of a device's name as fits on a button in two columns."""


class Binder:
    def __init__(self, menu: Menu, prompts: Prompts, kept: frozenset[str]) -> None:
        """`kept` are the keys that the frontend keeps to itself."""
        self._menu, self._prompts, self._kept = menu, prompts, kept

    def page(self) -> Page:
        presence = self._prompts.presence
        # In an order that does not change as they are touched.
        makes = sorted(presence.makes, key=lambda make: (list(Kind).index(make.kind), make.title))
        plugged = [make.title for make in presence.joysticks]

        def replugged(_: FrameInput) -> bool:
            return [make.title for make in presence.joysticks] != plugged

        widgets = (
            self._menu.link(_short(make), partial(self._actions, make), make.title)
            for make in makes
        )
        subtitle = tr("A stick, throttle, pedals or wheel is listed as soon as it is plugged in.")
        return Page(tr("Bindings"), tuple(widgets), subtitle, listen=replugged)

    def _actions(self, make: Make) -> Page:
        pages = (ActionPage(self._menu, self._prompts, make, name, self._kept) for name in ACTIONS)
        footer = [self._menu.link(tr("Reset"), partial(self._reset, make))]
        twins = [m for m in self._prompts.presence.joysticks if m.name == make.name]
        if make.is_joystick and make.title in (titles := [m.title for m in twins]) and twins[1:]:
            twin = twins[(titles.index(make.title) + 1) % len(twins)]
            note = tr("Exchanges all bindings with {device}.").format(device=twin.title)
            swap = partial(self._prompts.layouts.swap, make, twin)
            footer.append(Choice(tr("Swap twins"), swap, note=note))
        return Page(_short(make), tuple(page.row() for page in pages), footer=tuple(footer))

    def _reset(self, make: Make) -> Page:
        def reset() -> None:
            self._prompts.layouts.reset(make)
            self._menu.back()

        subtitle = tr("Every change that you made to this device is undone.")
        return Page(tr("Reset"), (Choice(tr("Reset all"), reset),), subtitle, alarming=True)


def _short(make: Make) -> str:
    """A maker's name comes first, and the model and the twin's number last."""
    words = device_name(make).split()
    while text_width(" ".join(words).upper()) > NAME_WIDTH and len(words) > 2:
        del words[0]
    return " ".join(words)
