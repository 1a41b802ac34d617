"""The inside of a ship, as its file describes it. Everything is in the ship's space."""

from enum import IntEnum
from typing import Annotated

from msgspec import Meta

from vrgame.content import reading
from vrgame.content.fields import (
    Angles,
    Degrees,
    FieldError,
    Format,
    ModelName,
    Name,
    Point,
    Positive,
    Section,
    Share,
    Shelf,
    Text,
)
from vrgame.content.footing import Footing
from vrgame.content.library import files_on, find

THRESHOLD = 0.4
"""Metres in and up from the ramp's hinge to a point that is surely in its room."""

Size = tuple[Positive, Positive, Positive]
Brightness = Annotated[float, Meta(ge=0, le=150)]
Reach = Annotated[float, Meta(ge=0.05, le=50)]


class Solid(Section, frozen=True):
    """A box that cannot be walked through."""

    box: Size
    at: Point
    turn: Angles = (0.0, 0.0, 0.0)
    footing: Footing = Footing.METAL
    mirror: bool = False
    """There is another across the centre line."""


class Lamp(Section, frozen=True):
    """`colour` is its light out to `radius`, where the sun is 150."""

    at: Point
    colour: tuple[Brightness, Brightness, Brightness]
    radius: Reach = 1.2
    reach: Reach = 7.0
    cone: Annotated[float, Meta(ge=5, le=180)] = 180.0
    """Degrees from straight down that it shines within."""


class Room(Section, frozen=True):
    name: Name
    title: Text
    model: ModelName
    """Its origin is at `at`, the middle of the box."""
    box: Size
    at: Point
    daylight: Share = 0.1
    """How much of the light outside gets in, apart from direct sun."""
    lamp: Annotated[tuple[Lamp, ...], Meta(max_length=16)] = ()
    """They light this room alone."""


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

    def __post_init__(self) -> None:
        if not -90 <= self.lowest < self.shut <= 90:
            raise ValueError("'lowest' must be under 'shut', and both within 90 of level")


class Stair(Section, frozen=True):
    """It comes out with the gear. Stowed, it is turned by `fold` and moved by `slide`."""

    model: ModelName
    at: Point
    slide: Point
    fold: Angles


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
    model: ModelName = "deck-button"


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
    stair: Stair | None = None
    lamp: Annotated[tuple[Lamp, ...], Meta(max_length=16)] = ()
    """Outside. They are lit while the gear is down."""

    def __post_init__(self) -> None:
        for key, named in (("room", self.room), ("door", self.door)):
            names = [each.name for each in named]
            for index, name in enumerate(names):
                if name in names[:index]:
                    raise FieldError((key, index, "name"), f"{name!r} is given twice")
        for key, point in (("stand", self.stand), ("table", self.table)):
            if not any(_holds(room, point) for room in self.room):
                raise FieldError((key,), "it is in no room")
        for index, room in enumerate(self.room):
            for nth, lamp in enumerate(room.lamp):
                if not _holds(room, lamp.at):
                    raise FieldError(("room", index, "lamp", nth), "it is outside its room")

    @property
    def bay(self) -> int | None:
        """The room that the ramp leads into, where cargo goes."""
        x, y, z = self.ramp.hinge
        within = x, y + THRESHOLD, z - THRESHOLD
        return next((i for i, room in enumerate(self.room) if _holds(room, within)), None)

    @property
    def models(self) -> tuple[str, ...]:
        things = *self.room, *self.door, *self.button, self.ramp, self.stair
        return tuple(thing.model for thing in things if thing)


def _holds(room: Room, point: Point) -> bool:
    sides = zip(point, room.at, room.box, strict=True)
    return all(abs(at - middle) <= side / 2 + 0.01 for at, middle, side in sides)


def deck_of(ship: str) -> Deck | None:
    """A ship that can be walked in has a deck of its own name."""
    return reading.read(find(Shelf.DECK, ship), Deck) if ship in files_on(Shelf.DECK) else None
