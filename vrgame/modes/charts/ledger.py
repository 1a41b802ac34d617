"""The chart table's three books: the worlds that have been found, the logs and the parts."""

from collections.abc import Callable
from enum import Enum
from functools import partial
from typing import NamedTuple

from vrgame.content.finds import site_kinds
from vrgame.content.language import marked as _
from vrgame.content.language import tr
from vrgame.content.sites import Site, site_of
from vrgame.content.system import System
from vrgame.frame.discovery import Discovery
from vrgame.ui.charts.cards import Card, log_cards, part_cards, world_cards
from vrgame.ui.page import Choice, Page, Stepper


class Book(Enum):
    WORLDS = _("Worlds")
    LOGS = _("Logs")
    PARTS = _("Parts")


EMPTY = {
    Book.WORLDS: _("Fly close to a world and scan it, and it will appear here."),
    Book.LOGS: _("Scan a world to find its sites. Land by one, and walk up to it."),
    Book.PARTS: _("Wrecks and ore each hold something worth taking."),
}


class Spread(NamedTuple):
    """What is open."""

    cards: tuple[Card, ...]
    body: int | None = None
    site: Site | None = None


class Ledger:
    def __init__(self, system: System, open_map: Callable[[], object]) -> None:
        self._system, self._open_map = system, open_map
        self._found, self._book, self._leaf = Discovery(), Book.WORLDS, 0

    def follow(self, found: Discovery) -> bool:
        """It opens at whatever is new. Returns whether anything is."""
        before, self._found = self._found, found
        if found.bodies != before.bodies:
            self._open(Book.WORLDS)
        elif found.sites != before.sites:
            latest = site_of(self._system, found.sites[-1])
            self._open(Book.LOGS if latest.find.log else Book.PARTS)
        return (found.bodies, found.sites) != (before.bodies, before.sites)

    def page(self) -> Page:
        books = (Choice(tr(b.value), partial(self._open, b), lit=b is self._book) for b in Book)
        count = self._count()
        leaves = Stepper(tr("Page"), self._turn, f"{min(self._leaf + 1, count)} / {count}")
        return Page("", (leaves,), keys=((*books, Choice(tr("Map"), self._open_map)),))

    def spread(self) -> Spread:
        found, leaf = self._found, self._leaf
        latest = found.bodies[-1] if found.bodies else None
        if not self._count():
            return Spread((Card(tr(self._book.value), text=tr(EMPTY[self._book])),), latest)
        if self._book is Book.WORLDS:
            return Spread(world_cards(self._system, found.bodies[leaf], found), found.bodies[leaf])
        if self._book is Book.LOGS:
            site = self._logs()[leaf]
            return Spread(log_cards(self._system, site), site.body, site)
        return Spread(tuple(part_cards(found)[2 * leaf :][:2]), latest)

    def _count(self) -> int:
        if self._book is Book.PARTS:
            return (len(part_cards(self._found)) + 1) // 2
        return len(self._found.bodies if self._book is Book.WORLDS else self._logs())

    def _logs(self) -> list[Site]:
        """In the order in which they were written, whatever the order of finding them."""
        sites = (site_of(self._system, key) for key in self._found.sites)
        finds = (find for kind in site_kinds().values() for find in kind.site)
        written = {id(find): n for n, find in enumerate(finds)}
        return sorted((s for s in sites if s.find.log), key=lambda s: written.get(id(s.find), 0))

    def _open(self, book: Book) -> None:
        """At the latest."""
        self._book, self._leaf = book, 0
        if book is Book.WORLDS:
            self._leaf = max(len(self._found.bodies) - 1, 0)
        elif book is Book.LOGS and (logs := self._logs()):
            found = [self._found.sites.index(site.key) for site in logs]
            self._leaf = found.index(max(found))

    def _turn(self, way: int) -> None:
        self._leaf = (self._leaf + way) % max(self._count(), 1)
