"""The menu's part in saves: Continue, Save, the list of them, and what to do about a bad one."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from vrgame.app.menus.faults import without_home
from vrgame.app.menus.host import Host
from vrgame.app.saves import Entry
from vrgame.content.language import tr
from vrgame.errors import BadInputError
from vrgame.frame.snapshot import TICK_RATE
from vrgame.replay.saves import SAVE, Label, Labelled
from vrgame.ui.menu import Menu
from vrgame.ui.page import Choice, Page
from vrgame.ui.quantities import clock_text

MOST_LISTED = 300


class SavePages:
    def __init__(self, menu: Menu, host: Host) -> None:
        self._menu, self._host = menu, host

    def offers(self, latest: str) -> list[Choice]:
        """The newest save under the label `latest`, and the list, if there are any."""
        entries = self._host.saves.entries()
        if not entries:
            return []
        newest = self._choice(entries[0])
        return [Choice(latest, newest.choose, note=newest.note), Choice(tr("Load"), self._list)]

    def listing(self) -> list[Choice]:
        return [Choice(tr("Load"), self._list)] if self._host.saves.entries() else []

    def saving(self) -> list[Choice]:
        def save() -> None:
            self._host.saves.save()
            if self._host.saves.finish():
                fly_on = Choice(tr("Resume"), partial(self._menu.show, None))
                self._menu.open(lambda: Page(tr("Saved"), (fly_on,)))
            else:
                self._menu.open(self.unwritten)

        return [Choice(tr("Save", "game"), save)] if self._host.saves.possible else []

    def leaving(self, label: str, leave: Callable[[], None]) -> Choice:
        """A way out of a flight, which asks first if the flight cannot be saved."""

        def save_first() -> None:
            if self._host.saves.leave():
                leave()
            else:
                self._menu.open(partial(self.unwritten, Choice(tr("Leave anyway"), leave)))

        return Choice(label, save_first)

    def unwritten(self, *choices: Choice) -> Page:
        why = tr("Your earlier saves are as they were.") + " " + _brief(self._host.saves.fault)
        return Page(tr("Not saved"), choices, why, alarming=True)

    def unreadable(self, path: Path, fault: str) -> Page:
        """It offers the last good save before it, of the same expedition if there is one."""
        entries = self._host.saves.entries()
        older = [each for each in entries if each.path.name < path.name]
        older.sort(key=lambda each: each.path.parent != path.parent)
        good = next((self._choice(each) for each in older if _label(each)), None)
        offer = (Choice(tr("Load the save before"), good.choose, note=good.note),) if good else ()
        why = tr("The file has been kept.") + " " + _brief(fault)
        return Page(tr("This save cannot be opened"), offer, why, alarming=True)

    def _list(self) -> None:
        choices = tuple(map(self._choice, self._host.saves.entries()[:MOST_LISTED]))
        self._menu.open(lambda: Page(tr("Saved games"), choices))

    def _choice(self, entry: Entry) -> Choice:
        load, label = partial(self._host.load, entry.path), _label(entry)
        if not label:
            return Choice(tr("Damaged"), load, note=tr("This save cannot be opened"), alarming=True)
        kind = tr("autosave") if entry.automatic else tr("saved by you")
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(label.written))
        note = f"{tr(label.title)}, {tr(label.place)}: {kind}, {when}"
        return Choice(tr(label.place), load, clock_text(label.ticks // TICK_RATE), note)


def _label(entry: Entry) -> Label | None:
    try:
        return SAVE.read(entry.path, Labelled).label
    except BadInputError:
        return None


def _brief(fault: str) -> str:
    return without_home(fault)[:160]
