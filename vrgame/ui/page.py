"""A page of a menu: what it says and offers, and where each thing lies."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from vrgame.ui.panel import Panel, Spot

PANEL = Panel.towards(0, -9, 0.76)
TOP = 7.0
"""The first button's middle, which puts its upper edge just below the horizon."""
PITCH = 2.85
ROWS = 7
"""Buttons in a column."""
HEIGHT = 2.45
WIDTHS = {1: 34.0, 2: 26.0}
"""Of a button, by the number of columns."""
GUTTER = 1.0


@dataclass(frozen=True)
class Choice:
    label: str
    choose: Callable[[], None]
    value: str = ""
    """What a setting is at now."""
    note: str = ""
    """Shown while it is pointed at."""
    lower: Callable[[], None] | None = None
    """Given this, the left half and the left key call it, and the right ones `choose`."""


def leaf(choices: list[Choice], first: int, room: int, turn: Callable[[int], None]) -> list[Choice]:
    """As many from `first` as there is room for, and a way to `turn` to the rest."""
    if len(choices) <= room:
        return choices
    last = first + room - 1
    return [*choices[first:last], Choice("More", partial(turn, last if last < len(choices) else 0))]


@dataclass(frozen=True)
class Page:
    title: str
    choices: tuple[Choice, ...]
    subtitle: str = ""
    table: tuple[tuple[str, str], ...] = ()
    """Names and values, shown in two columns above the buttons."""
    alarming: bool = False
    banner: bool = False
    """The title hangs large above the panel, clear of the view."""
    guard: float = 0.0
    """Seconds for which it ignores input, if it may open while the trigger is being pulled."""
    back: Callable[[], None] | None = None
    """What Escape or the menu button does."""

    @property
    def table_rows(self) -> int:
        return (len(self.table) + 1) // 2

    @property
    def columns(self) -> int:
        return 2 if len(self.choices) > ROWS or (self.table and len(self.choices) > 1) else 1

    @property
    def button_width(self) -> float:
        return WIDTHS[self.columns]

    def spot(self, index: int) -> Spot:
        """The middle of a button. Buttons run down each column in turn."""
        column, row = divmod(index, -(-len(self.choices) // self.columns))
        top = TOP - (self.table_rows * 2.0 + 0.6 if self.table else 0)
        return (column - (self.columns - 1) / 2) * (self.button_width + GUTTER), top - row * PITCH

    def choice_at(self, spot: Spot) -> int | None:
        for index in range(len(self.choices)):
            x, y = self.spot(index)
            if abs(spot[0] - x) <= self.button_width / 2 and abs(spot[1] - y) <= PITCH / 2:
                return index
        return None
