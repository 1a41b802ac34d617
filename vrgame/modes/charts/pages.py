"""The map's pages: the planets, then a world with its moons and sites, and where to go."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from vrgame.content.ephemeris import STAR
from vrgame.content.language import tr
from vrgame.content.level import Level
from vrgame.content.level_sections import Task
from vrgame.content.sites import site_of, sites_on
from vrgame.frame.commands import Destination, Device, Errand
from vrgame.frame.discovery import Discovery
from vrgame.ui.charts.places import (
    ERRANDS,
    Place,
    carrier_title,
    destination_title,
    moons_of,
    parent_of,
)
from vrgame.ui.page import Choice, Page
from vrgame.ui.whereabouts import is_sunlit

ROWS = 7
"""Above the footer."""

Row = tuple[Choice, ...]


class Pages:
    def __init__(
        self, level: Level, go: Callable[[Destination | Device], None], close: Callable[[], object]
    ) -> None:
        self._level, self._system = level, level.place.worlds
        self._go, self._close, self._carrier = go, close, carrier_title(level)
        self.place: Place | None = None
        """What has been chosen. With nothing, the planets are listed."""
        self.places: dict[str, Place] = {}
        """What each button of the last page stands for."""
        self._leaf = 0

    @property
    def hub(self) -> int:
        return self.place.body if self.place else STAR

    def carrier_at(self, body: int) -> str:
        return self._carrier if body == self._level.place.row else ""

    def choose(self, place: Place | None) -> None:
        self.place, self._leaf = place, 0

    def page(self, found: Discovery, date: float) -> Page:
        self.places, place, system = {}, self.place, self._system
        if place is None:
            count = tr("{found} of {all} found").format(
                found=len(found.bodies), all=len(system.bodies)
            )
            rows = [*self._quest(found), *self._bodies((STAR, *moons_of(system, STAR)))]
            return self._page(tr(system.title), count, rows)
        if place.carrier:
            dock = self._errand(Destination(place.body, Errand.DOCK))
            return self._page(tr(self._carrier), "", [(dock,)])
        if place.site is not None:
            return self._site(place.site, found, date)
        return self._world(place.body, found)

    def _quest(self, found: Discovery) -> list[Row]:
        """The objective's destination comes first, so that one click sets out for it."""
        if not (found.quest and (destination := found.quest.destination)):
            return []
        name = destination_title(self._level, self._system, destination)
        label, deed = tr(ERRANDS[destination.errand]), partial(self._go, destination)
        if found.quest.task is Task.SCAN and found.subject == destination.body:
            label, deed = tr("Scan"), partial(self._go, Device.SCANNER)
        self.places[label] = Place(destination.body)
        return [(Choice(label, deed, name, lit=True),)]

    def _world(self, body: int, found: Discovery) -> Page:
        world, known = self._system.bodies[body], body in found.bodies
        possible = {Errand.ORBIT: True, Errand.LAND: world.solid, Errand.RINGS: world.rings}
        rows = [tuple(self._errand(Destination(body, e)) for e, can in possible.items() if can)]
        if self.carrier_at(body):
            rows.append((self._link(self._carrier, Place(body, carrier=True)),))
        rows += self._bodies(moons_of(self._system, body)) if body != STAR else []
        for site in sites_on(self._system, body) if known else ():
            state = tr("Visited") if site.key in found.sites else tr(site.kind.title)
            rows.append((self._link(site.find.title, Place(body, site.key), state),))
        state = tr("Scanned") if known else tr("Not scanned yet")
        return self._page(tr(world.title), state, rows)

    def _site(self, key: int, found: Discovery, date: float) -> Page:
        site = site_of(self._system, key)
        words = (
            tr("Daylight there now")
            if is_sunlit(self._system, site, date)
            else tr("Night there now")
        )
        words = f"{tr('Visited') if key in found.sites else tr(site.kind.title)} · {words}"
        land = self._errand(Destination(site.body, Errand.LAND, site.berth))
        return self._page(tr(site.find.title), words, [(land,)])

    def _errand(self, destination: Destination) -> Choice:
        return Choice(tr(ERRANDS[destination.errand]), partial(self._go, destination), lit=True)

    def _bodies(self, bodies: Iterable[int]) -> list[Row]:
        links = [self._link(self._system.bodies[body].title, Place(body)) for body in bodies]
        return [tuple(links[first : first + 2]) for first in range(0, len(links), 2)]

    def _link(self, title: str, place: Place, value: str = "") -> Choice:
        self.places[tr(title)] = place
        return Choice(tr(title), partial(self.choose, place), value)

    def _page(self, title: str, subtitle: str, rows: Sequence[Row]) -> Page:
        leaves = -(-len(rows) // ROWS)
        footer = [Choice(tr("Back"), self._back)] if self.place else []
        if leaves > 1:
            footer.append(Choice(tr("More"), partial(setattr, self, "_leaf", self._leaf + 1)))
        return Page(
            title,
            subtitle=subtitle,
            keys=tuple(rows[self._leaf % leaves * ROWS :][:ROWS]),
            even=True,
            footer=(*footer, Choice(tr("Close"), self._close)),
            leave=self._back if self.place else self._close,
        )

    def _back(self) -> None:
        assert self.place
        body = self.place.body
        if self.place != Place(body):
            self.choose(Place(body))
        else:
            parent = parent_of(self._system, body)
            self.choose(None if parent == STAR else Place(parent))
