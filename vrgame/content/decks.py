"""The inside of a ship, as its file describes it. Everything is in the ship's space."""

from enum import IntEnum
from typing import Annotated

from msgspec import Meta

from vrgame.content import reading
from vrgame.content.fields import (
    Angles,
    Degrees,
    Format,
    ModelName,
    Name,
    Point,
    Positive,
    Section,
    Shelf,
    Text,
)
from vrgame.content.footing import Footing
from vrgame.content.library import files_on, find

Size = tuple[Positive, Positive, Positive]


class Solid(Section, frozen=True):
    """A box that cannot be walked through."""

    box: Size
    at: Point
    turn: Angles = (0.0, 0.0, 0.0)
    footing: Footing = Footing.METAL
    mirror: bool = False
    """There is another across the centre line."""


class Room(Section, frozen=True):
    name: Name
    title: Text
    box: Size
    at: Point


class Door(Section, frozen=True):
    """A leaf that slides by `slide` to open. `at` is its middle when it is shut."""

    name: Name
    model: ModelName
    box: Size
    at: Point
    slide: Point
    turn: Angles = (0.0, 0.0, 0.0)
    outer: bool = False
    """It leads outside, and opens only by its button. Any other opens for whoever comes near."""


class Ramp(Section, frozen=True):
    """Its model and box reach along +Z from the hinge. It swings down until it meets ground."""

    model: ModelName
    box: Size
    hinge: Point
    shut: Degrees
    lowest: Degrees
    """Both are angles of its tip above the deck."""


class Job(IntEnum):
    SIT = 0
    RAMP = 1
    AIRLOCK = 2
    OPTIONS = 3
    """Opens the menu of options."""


class Button(Section, frozen=True):
    does: Job
    at: Point
    turn: Angles = (0.0, 0.0, 0.0)
    """It faces along its +Z."""


class Deck(Section, frozen=True):
    format: Format
    stand: Point
    """Where the feet are of a pilot who has just left the seat."""
    table: Point
    """The middle of the chart table's top."""
    way_out: Annotated[tuple[Point, ...], Meta(max_length=32)]
    """A clear walk from `stand`, past the table, to the ramp's hinge."""
    ramp: Ramp
    room: Annotated[tuple[Room, ...], Meta(min_length=1, max_length=64)]
    solid: Annotated[tuple[Solid, ...], Meta(min_length=1, max_length=512)]
    door: Annotated[tuple[Door, ...], Meta(max_length=32)] = ()
    button: Annotated[tuple[Button, ...], Meta(max_length=32)] = ()


def deck_of(ship: str) -> Deck | None:
    """A ship that can be walked in has a deck of its own name."""
    return reading.read(find(Shelf.DECK, ship), Deck) if ship in files_on(Shelf.DECK) else None
