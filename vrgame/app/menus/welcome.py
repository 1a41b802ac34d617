"""The pages of a first run: language and text, the seat, comfort, and the controls."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from vrgame.app.menus import options
from vrgame.app.menus.host import Host
from vrgame.app.menus.language import language_choice
from vrgame.content.language import marked, tr
from vrgame.modes.controls.devices import CONTROLLERS
from vrgame.modes.controls.names import device_name
from vrgame.ui.menu import Menu
from vrgame.ui.page import Choice, Page

BY_GAZE = marked(
    "The ship turns to where you look, and fires when you look at the ring ahead of an enemy. "
    "Rest your gaze on a tag to wake its panel."
)
BY_HAND = marked("Fly with these, or reach for the cockpit's stick and throttle and grip them.")


class Welcome:
    def __init__(self, menu: Menu, host: Host, leave: Callable[[], object]) -> None:
        """`leave` closes the first page."""
        self._menu, self._host, self._leave = menu, host, leave

    def page(self, number: int = 0) -> Page:
        """Each is opened from the one before, so Back leads there."""
        seat = [self._seat] if self._host.tracked else []
        steps = [self._reading, *seat, self._comfort, self._controls]
        finish = partial(self._finish, number)
        if number >= len(steps) - 1:
            return structs.replace(self._controls(), widgets=(Choice(tr("Done"), finish),))
        page = steps[number]()
        onward = self._menu.link(tr("Next"), partial(self.page, number + 1))
        skip = Choice(tr("Skip"), finish, note=tr("All of this is in the options too."))
        return structs.replace(page, widgets=(*page.widgets, onward), footer=(skip,), leave=finish)

    def _finish(self, number: int) -> None:
        for _ in range(number):
            self._menu.back()
        self._leave()

    def _reading(self) -> Page:
        host = self._host
        chosen = options.TEXT_SIZE.widget(host), options.COLOURS.widget(host)
        how = tr("Point at a button and press, or use the arrows and Enter.")
        if host.tracked:
            how = tr("Point at a button and press, or rest your gaze on it.")
        return Page(tr("Welcome"), (language_choice(host), *chosen), how)

    def _seat(self) -> Page:
        host = self._host
        widgets = recentre(host), options.SEAT_HEIGHT.widget(host), options.HAND.widget(host)
        return Page(tr("Your seat"), widgets, tr("Sit back, face ahead and recentre."))

    def _comfort(self) -> Page:
        listed = [*[options.SHADE] * self._host.tracked, options.FLICKER, options.CAPTIONS]
        return Page(tr("Comfort"), tuple(option.widget(self._host) for option in listed))

    def _controls(self) -> Page:
        """They follow the device that is taken up."""
        prompts = self._host.prompts
        presence, shown = prompts.presence, prompts.presence.in_use
        said, table = device_name(shown), prompts.main_controls()
        if presence.steers_by_gaze:
            said, table = tr(BY_GAZE), () if presence.empty_handed else table
        elif shown == CONTROLLERS:
            said = tr(BY_HAND)
        return Page(
            tr("Controls"), (), said, table=table, listen=lambda _: presence.in_use != shown
        )


def recentre(host: Host) -> Choice:
    return Choice(tr("Recentre"), host.recentre, note=tr("Sit as you will fly."))
