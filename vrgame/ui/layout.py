"""Where a page's widgets lie on the sheet that shows it."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from vrgame.maths.vector import Vec, clamp
from vrgame.ui.emitters import CENTRE_EMITTER
from vrgame.ui.page import Choice, Grid, Page, Slider, Stepper, Tile, Widget
from vrgame.ui.panel import Panel, Spot, text_width

TOP = 7.0
"""The middle of the first row."""
PITCH = 3.1
HEIGHT = 2.7
GUTTER = 1.0
KEY_GAP = 0.4
ARROW = 2.6
"""The width of each end of a stepper or slider."""
TABLE_PITCH = 2.0
NARROWEST_PAIR = 36.0
"""The least width on which a table has two columns."""


class Sheet(Struct, frozen=True):
    """A place for pages."""

    panel: Panel
    emitter: Vec | None
    """Where its light seems to come from."""
    rows: int
    """Tabs and the footer included."""
    widths: tuple[float, ...]
    """Of a widget in one column, and in two if there may be two."""
    aside: bool = False
    """It is up in flight: its title is small, and no keys reach it, so it shows no focus."""
    modest: bool = False
    """Its title is small, though keys reach it."""


def main_sheet(size: float = 1.0) -> Sheet:
    """Ahead, in a finger's reach. At any `size`, the first row is just below the horizon."""
    size *= 1.12  # A flat sheet's corners are farther off, and seen aslant.
    panel = Panel.towards(0, -14, 0.62)
    lowered = Panel(panel.point((0, 12 - TOP)), panel.right, panel.up)
    return Sheet(lowered.enlarged(size, (0, TOP)), CENTRE_EMITTER, 8, (38.0, 31.0))


class Zone(Enum):
    LOWER = auto()
    MIDDLE = auto()
    RAISE = auto()


class Slot(NamedTuple):
    widget: Widget
    spot: Spot
    width: float
    line: int
    """Up and Down move between lines, and Left and Right along one."""

    @property
    def height(self) -> float:
        return self.widget.height if isinstance(self.widget, Tile) else HEIGHT

    @property
    def track(self) -> float:
        """The length of a slider's."""
        return self.width - 2 * ARROW - 1.0

    def holds(self, spot: Spot) -> bool:
        across, up = spot[0] - self.spot[0], spot[1] - self.spot[1]
        return abs(across) <= (self.width + KEY_GAP) / 2 and abs(up) <= (self.height + KEY_GAP) / 2

    def zone(self, spot: Spot) -> Zone:
        across = spot[0] - self.spot[0]
        if not isinstance(self.widget, Stepper | Slider) or abs(across) < self.width / 2 - ARROW:
            return Zone.MIDDLE
        return Zone.RAISE if across > 0 else Zone.LOWER

    def share(self, spot: Spot) -> float:
        """How far along its track a spot is."""
        return clamp(0.5 + (spot[0] - self.spot[0]) / self.track, 0.0, 1.0)


class Layout:
    """One leaf of a page. `footer` is all its buttons, and `pager` what turns the leaves."""

    def __init__(
        self, page: Page, sheet: Sheet, leaf: int, footer: Sequence[Choice], pager: Stepper
    ) -> None:
        self.page, self.sheet = page, sheet
        self.slots: list[Slot] = []
        self._y = TOP

        count, rows = len(page.widgets), sheet.rows - bool(page.tabs) - len(page.keys)
        # The notes of a page with a banner are long, and take a row.
        long = count + bool(footer) + page.banner > rows
        broad = long or page.table or page.tabs or page.keys or page.grid
        columns = len(sheet.widths) if broad and not page.narrow else 1
        self.column = sheet.widths[columns - 1]
        self.width = columns * (self.column + GUTTER) - GUTTER
        room = count if count <= columns * rows and not footer else columns * (rows - 1)
        if page.grid:
            count, room = len(page.grid.tiles), page.grid.across * page.grid.down
        self.leaves = -(-count // room) if count else 1
        self.leaf = leaf % self.leaves

        self._row(page.tabs, GUTTER)
        self.table_top, self.table_columns = self._y, 1 + (self.width >= NARROWEST_PAIR)
        self.table_rows = -(-len(page.table) // self.table_columns)
        self._y -= self.table_rows * TABLE_PITCH + 0.6 if page.table else 0.0
        self.first = len(self.slots)
        """Where the focus starts: after the tabs, or on the tile that is lit."""
        # Tabs and leaves keep their height, so that the footer does not move under the pointer.
        steady = page.tabs or self.leaves > 1
        shown = page.widgets if page.grid else page.widgets[self.leaf * room :][:room]
        if page.grid:
            self._grid(page.grid, page.grid.tiles[self.leaf * room :][:room], bool(steady))
            lit = (
                n for n, s in enumerate(self.slots) if isinstance(s.widget, Tile) and s.widget.lit
            )
            self.first = next(lit, self.first)
        full = steady and not page.grid
        self._list(shown, columns, rows - 1 if full else -(-len(shown) // columns))
        for keys in page.keys:
            self._row(keys, KEY_GAP)
        turning = Stepper(pager.label, pager.step, f"{self.leaf + 1} / {self.leaves}")
        self._row([turning, *footer] if self.leaves > 1 else footer, GUTTER)
        self.foot = self._y + PITCH - HEIGHT / 2
        """The lower edge of the last row."""

    def slot_at(self, spot: Spot | None) -> int | None:
        return next((n for n, slot in enumerate(self.slots) if spot and slot.holds(spot)), None)

    def below(self, index: int, lines: int) -> int:
        """The nearest slot so many lines down, going round at the ends."""
        start = self.slots[index]
        line = (start.line + lines) % (self.slots[-1].line + 1)
        there = [n for n, slot in enumerate(self.slots) if slot.line == line]
        if line == 0 and self.page.tabs:
            return next((n for n in there if self.page.tabs[n].lit), 0)
        return min(there, key=lambda n: abs(self.slots[n].spot[0] - start.spot[0]))

    def beside(self, index: int, way: int) -> int:
        """The next slot at the same height, going round at the ends."""
        y = self.slots[index].spot[1]
        level = [n for n, slot in enumerate(self.slots) if slot.spot[1] == y]
        return level[(level.index(index) + way) % len(level)]

    @property
    def _line(self) -> int:
        return self.slots[-1].line + 1 if self.slots else 0

    def _grid(self, grid: Grid, tiles: Sequence[Tile], steady: bool) -> None:
        """Along each row in turn."""
        if not tiles:
            return
        width = (self.width + KEY_GAP) / grid.across - KEY_GAP
        height, line = tiles[0].height, self._line
        for index, tile in enumerate(tiles):
            row, column = divmod(index, grid.across)
            x = (column - (grid.across - 1) / 2) * (width + KEY_GAP)
            y = self._y + (HEIGHT - height) / 2 - row * (height + KEY_GAP)
            self.slots.append(Slot(tile, (x, y), width, line + row))
        self._y -= (grid.down if steady else -(-len(tiles) // grid.across)) * (height + KEY_GAP)

    def _list(self, widgets: Sequence[Widget], columns: int, height: int) -> None:
        """Down each column in turn."""
        each = -(-len(widgets) // columns)
        for index, widget in enumerate(widgets):
            column, row = divmod(index, each)
            across = column - (min(columns, len(widgets)) - 1) / 2
            spot = across * (self.column + GUTTER), self._y - row * PITCH
            self.slots.append(Slot(widget, spot, self.column, self._line))
        self._y -= height * PITCH

    def _row(self, widgets: Sequence[Widget], gap: float) -> None:
        """Side by side. Each has the room that its words need, and an equal share of the rest."""
        if not widgets:
            return
        needs = [0.0 if self.page.even else _need(widget) for widget in widgets]
        spare = (self.width - sum(needs) - gap * (len(needs) - 1)) / len(needs)
        left, line = -self.width / 2, self._line
        for widget, need in zip(widgets, needs, strict=True):
            width = need + spare
            # Left and Right turn the leaves, so the pager must be left by Up or Down.
            self.slots.append(Slot(widget, (left + width / 2, self._y), width, line))
            left, line = left + width + gap, line + isinstance(widget, Stepper)
        self._y -= PITCH


def _need(widget: Widget) -> float:
    if isinstance(widget, Stepper):
        return text_width(widget.label + widget.value) + 2 * ARROW
    return text_width(widget.label.upper()) if len(widget.label) > 1 else 0.0
