"""`Discovery`: what the player has found, and what they are asked to do next."""

from enum import IntEnum

from msgspec import Struct

from vrgame.content.level_sections import Task
from vrgame.frame.commands import Destination


class Tidings(IntEnum):
    """What the scanner has to say. The subject of the last two is a site, and otherwise a body."""

    FOUND = 0
    KNOWN = 1
    TOO_FAR = 2
    IN_WARP = 3
    STOPPED = 4
    LANDED_BY = 5
    REACHED = 6


class News(Struct, frozen=True, gc=False):
    tick: int
    what: Tidings
    subject: int


class Quest(Struct, frozen=True, gc=False):
    """The first of an expedition's own objectives that has been given and is not yet done."""

    objective: int
    task: Task
    destination: Destination | None
    """Where it is done. Boarding has none, and a visit has the berth of a site."""
    site: int | None = None


class Discovery(Struct, frozen=True, gc=False):
    bodies: tuple[int, ...] = ()
    """In the order in which they were found. Their sites are known."""
    scan: float | None = None
    """From 0 to 1, while one is under way."""
    subject: int | None = None
    """The body that is being scanned or, with no scan, a new one that is in range."""
    sites: tuple[int, ...] = ()
    """The keys of those that have been reached, in that order."""
    parts: tuple[int, ...] = ()
    """How many there are aboard of each of `content.finds.part_titles`."""
    news: News | None = None
    """The latest."""
    quest: Quest | None = None
