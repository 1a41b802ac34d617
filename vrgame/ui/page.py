"""A page of a menu and its widgets: what each says and does, but not where it lies or how it looks.

All text is as the player reads it, so already translated.
"""

from collections.abc import Callable, Hashable

from msgspec import Struct
from msgspec.structs import astuple

from vrgame.frame.input import FrameInput
from vrgame.ui.quads import Ink


class Choice(Struct, frozen=True):
    """A button."""

    label: str
    choose: Callable[[], object]
    value: str = ""
    """What a setting is at now."""
    note: str = ""
    """Shown while it has the focus."""
    lit: bool = False
    """It is the one in force among its fellows, as the open tab is."""
    alarming: bool = False
    """Something is wrong with its value."""


class Tile(Choice, frozen=True):
    """A button in a `Grid`, with a picture over its label and its value."""

    picture: Hashable = None
    """What it shows. Whoever has the pictures draws it, and only for the leaf that is open."""
    swatch: Ink | None = None
    """A colour that fills it, in place of all else."""
    height: float = 12.0
    """The same throughout a grid."""


class Grid(Struct, frozen=True):
    tiles: tuple[Tile, ...]
    across: int
    down: int
    """What does not fit in so many rows is on further leaves."""


class Stepper(Struct, frozen=True):
    """A value with an arrow at each end."""

    label: str
    step: Callable[[int], object]
    """Given -1 or 1."""
    value: str
    note: str = ""


class Slider(Struct, frozen=True):
    """A stepper with a track, along which it can be dragged."""

    label: str
    slide: Callable[[int], object]
    """Given a notch from 0 to `last`."""
    value: str
    notch: int
    last: int
    note: str = ""


class Entry(Struct, frozen=True):
    """A line of text. Choosing it opens the keyboard."""

    label: str
    enter: Callable[[str], object]
    value: str
    longest: int
    note: str = ""


Widget = Choice | Stepper | Slider | Entry


class Page(Struct, frozen=True):
    title: str
    widgets: tuple[Widget, ...] = ()
    """A list of any length: what does not fit is on further leaves."""
    subtitle: str = ""
    field: str | None = None
    """Text that is being typed, shown in place of the subtitle."""
    gauge: float | None = None
    """A live reading from -1 to 1, shown under the subtitle."""
    table: tuple[tuple[str, str], ...] = ()
    """Names and values, shown in two columns above the widgets."""
    tabs: tuple[Choice, ...] = ()
    grid: Grid | None = None
    """Above the widgets, which are then all on every leaf."""
    keys: tuple[tuple[Choice, ...], ...] = ()
    """Rows of small buttons, below the widgets."""
    even: bool = False
    """The buttons of a row are all as wide, whatever their words."""
    footer: tuple[Choice, ...] = ()
    """Buttons that are on every leaf. A page that was opened from another gets Back too."""
    alarming: bool = False
    banner: bool = False
    """The title hangs large above the panel, clear of the view."""
    narrow: bool = False
    """One column however long the list, which leaves the windscreen clear."""
    guard: float = 0.0
    """Seconds for which it ignores input, if it may open while the trigger is being pulled."""
    leave: Callable[[], object] | None = None
    """What Escape or the menu button does, if there is no page to go back to."""
    listen: Callable[[FrameInput], bool] | None = None
    """Sees each frame first. If it says that it took the input, the page is only built again."""


def looks(page: Page) -> object:
    """Equal for two pages that are drawn alike."""
    tiles = page.grid.tiles if page.grid else ()
    widgets = (*page.widgets, *page.tabs, *tiles, *sum(page.keys, page.footer))
    shown = [[each for each in astuple(widget) if not callable(each)] for widget in widgets]
    return page.title, page.subtitle, page.table, page.gauge, page.alarming, shown


Build = Callable[[], Page]
"""A menu keeps these and not pages, and builds the page again after anything is done on it."""
