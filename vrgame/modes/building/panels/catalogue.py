"""The catalogue: every part's picture, name and mass, by category."""

import re
from functools import cached_property, partial

from vrgame.content.language import marked as _
from vrgame.content.language import tr
from vrgame.content.workshop.stock import Category
from vrgame.frame.sound import Sound
from vrgame.maths.kernels import Table, joined
from vrgame.maths.pose import Pose
from vrgame.modes.building.bench import Bench
from vrgame.modes.building.panels.closing import and_close
from vrgame.ui.menu import Menu
from vrgame.ui.page import Choice, Grid, Page, Tile
from vrgame.ui.workshop.gallery import Sample
from vrgame.ui.workshop.measures import mass_text, size_text

TITLES = {
    Category.STRUCTURE: _("Frame", "parts"),
    Category.WHEELS: _("Wheels", "parts"),
    Category.CONNECTORS: _("Joints", "parts"),
    Category.GEARS: _("Gears", "parts"),
    Category.POWER: _("Power", "parts"),
    Category.CONTROLS: _("Controls", "parts"),
    Category.FLIGHT: _("Flight", "parts"),
}
STAPLES = [
    "beam",
    "plate",
    "block",
    "axle",
    "bearing",
    "hinge",
    "gear",
    "bevel",
    "trail",
    "road",
    "wheel",
    "motor",
    "battery",
    "seat",
    "thruster",
]
"""The families that come first on their pages."""


class CataloguePages:
    def __init__(self, bench: Bench, menu: Menu) -> None:
        self._bench, self._menu = bench, menu
        self._category = Category.STRUCTURE
        self._sought: int | None = None
        self.tracked = False
        """A headset gets a row less, since it would see a taller page's corners aslant."""

    def page(self, *footer: Choice) -> Page:
        """It opens at the category that it was left at, or at the part that a ghost awaits."""
        if (wanted := self._wanted()) not in (None, self._sought):
            self._category = self._bench.catalogue.stock[wanted or 0].category
        self._sought = wanted
        tabs = (
            Choice(tr(title), partial(self._turn_to, each), lit=each is self._category)
            for each, title in TITLES.items()
        )
        stock, masses = self._bench.catalogue.stock, self._bench.catalogue.masses(self._parts)
        rows = [row for row in self._order if stock[row].category is self._category]
        rows.sort(key=lambda row: row != wanted)
        tiles = tuple(self._tile(row, float(masses[row])) for row in rows)
        return Page("", tabs=tuple(tabs), grid=Grid(tiles, 4, 3 - self.tracked), footer=footer)

    @cached_property
    def _parts(self) -> Table:
        catalogue = self._bench.catalogue
        return joined([catalogue.new_part(name, Pose()) for name in catalogue.names])

    @cached_property
    def _order(self) -> list[int]:
        """Those of a family, such as `motor-small` and `motor`, are together, the least first."""
        names, bulk = self._bench.catalogue.names, self._parts["size"].prod(axis=1)
        families = [re.split("[-_]", name)[0] for name in names]
        ranks = [STAPLES.index(each) if each in STAPLES else len(STAPLES) for each in families]
        return sorted(range(len(names)), key=lambda row: (ranks[row], families[row], bulk[row]))

    def _tile(self, row: int, mass: float) -> Tile:
        stock = self._bench.catalogue.stock[row]
        take = and_close(self._menu, self._take, self._bench.catalogue.names[row])
        note = f"{tr(stock.about)} {size_text(stock.size)}"
        height = 14.0 if self.tracked else 12.0
        return Tile(
            tr(stock.title),
            take,
            mass_text(mass),
            note,
            lit=row == self._sought,
            picture=Sample.of(self._parts[row]),
            height=height,
        )

    def _wanted(self) -> int | None:
        berths = self._bench.berths
        return None if berths is None else int(berths["stock"][0])

    def _turn_to(self, category: Category) -> None:
        self._category = category

    def _take(self, name: str) -> None:
        with self._bench.trying(Sound.SELECT):
            self._bench.take(name)
