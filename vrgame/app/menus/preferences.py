"""The Options page and its tabs."""

from collections.abc import Iterable
from functools import partial

from msgspec import structs

from vrgame.app.menus import options
from vrgame.app.menus.binder import Binder
from vrgame.app.menus.host import Host
from vrgame.app.menus.language import language_choice
from vrgame.app.menus.option import OneOf, Option
from vrgame.app.menus.simulator import simulator_page
from vrgame.app.menus.tuner import Tuner
from vrgame.app.menus.welcome import Welcome
from vrgame.content.language import tr
from vrgame.content.settings import LONGEST_CALL_SIGN, Value
from vrgame.frame.input import Grasp
from vrgame.frontend.simulator.keys import KEPT_KEYS
from vrgame.ui.menu import Menu
from vrgame.ui.page import Choice, Entry, Page, Widget

DEVICE_LETTERS = 14
"""As much of a device's name as fits on its button."""


class Preferences:
    def __init__(self, menu: Menu, host: Host) -> None:
        self._menu, self._host = menu, host
        self._tuner = Tuner(menu, host)
        self._tab = self._controls

    def page(self) -> Page:
        tabs = {
            tr("Controls"): self._controls,
            tr("Graphics"): self._graphics,
            tr("Sound"): self._sound,
            tr("Comfort"): self._comfort,
            tr("Language"): self._language,
        }
        choices = (
            Choice(label, partial(setattr, self, "_tab", tab), lit=tab == self._tab)
            for label, tab in tabs.items()
        )
        return Page(tr("Options"), tuple(self._tab()), tabs=tuple(choices))

    def _widgets(self, listed: Iterable[Option]) -> list[Widget]:
        return [option.widget(self._host) for option in listed]

    def _controls(self) -> list[Widget]:
        kept = KEPT_KEYS if self._host.simulating() else frozenset()
        binder = Binder(self._menu, self._host.prompts, kept)
        note = tr("What each key, button and axis does.")
        guarded = {options.DWELL.setting: self._dwell(), options.BARE_HANDS.setting: self._hands()}
        return [
            self._menu.link(tr("Bindings"), binder.page, note),
            self._menu.link(tr("Driving"), self._driving, tr("A rover's camera and its assists.")),
            *(
                guarded.get(option.setting) or option.widget(self._host)
                for option in options.CONTROLS
            ),
        ]

    def _driving(self) -> Page:
        return Page(tr("Driving"), tuple(self._widgets(options.DRIVING)))

    def _dwell(self) -> Choice:
        """One who switched it off by gaze might have nothing left to choose with."""
        switch = options.DWELL.widget(self._host)

        def choose() -> None:
            if not self._menu.chosen_by_gaze:
                switch.choose()

        return structs.replace(switch, choose=choose)

    def _hands(self) -> Choice:
        """One who switched them off with a bare hand must be left the gaze."""
        switch, controls = options.BARE_HANDS.widget(self._host), self._host.settings.controls

        def choose() -> None:
            switch.choose()
            if controls.hand_tracking and self._host.prompts.presence.grasp is Grasp.BARE:
                self._host.change(options.DWELL.setting, True)

        return structs.replace(switch, choose=choose)

    def _graphics(self) -> list[Widget]:
        simulator = self._menu.link(tr("Simulator"), partial(simulator_page, self._host))
        return [
            *([simulator] if self._host.simulating() else []),
            *self._widgets(options.GRAPHICS),
            self._menu.link(tr("Picture"), self._picture, tr("How strong each effect is.")),
            self._menu.link(
                tr("Tune the look"), self._tuner.page, tr("Light, colour and sky, as you watch.")
            ),
        ]

    def _picture(self) -> Page:
        return Page(tr("Picture"), tuple(self._widgets(options.EFFECTS)))

    def _sound(self) -> list[Widget]:
        device = _device(self._host.sound_devices(), self._host.settings.sound.device)
        return self._widgets([*options.SOUND, device])

    def _comfort(self) -> list[Widget]:
        welcome = Welcome(self._menu, self._host, self._menu.back)
        again = self._menu.link(tr("Welcome"), welcome.page, tr("The pages of a first run."))
        on_foot = self._menu.link(tr("On foot"), self._on_foot, tr("How you walk and turn."))
        return [*self._widgets(options.COMFORT), on_foot, again]

    def _on_foot(self) -> Page:
        return Page(tr("On foot"), tuple(self._widgets(options.ON_FOOT)))

    def _language(self) -> list[Widget]:
        return [language_choice(self._host), call_sign(self._host)]


def call_sign(host: Host) -> Entry:
    return Entry(
        tr("Call sign"),
        partial(host.change, "interface.call_sign"),
        host.settings.interface.call_sign,
        LONGEST_CALL_SIGN,
        tr("The name on your debrief."),
    )


def _device(devices: tuple[str, ...], chosen: str) -> OneOf:
    """The `chosen` one is a step even while it is unplugged."""
    names: dict[Value, str] = {"": tr("Default")}
    for name in filter(None, (*devices, chosen)):
        names[name] = name if len(name) <= DEVICE_LETTERS else f"{name[: DEVICE_LETTERS - 2]}..."
    if chosen in devices:
        note = chosen
    elif chosen:
        note = tr("{device} is not connected, so the default plays.").format(device=chosen)
    elif devices:
        note = tr("The system's choice: {device}.").format(device=devices[0])
    else:
        note = tr("No device is connected.")
    return OneOf(tr("Device"), "sound.device", names, note)
