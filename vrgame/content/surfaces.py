"""A solid world's ground, as its file describes it."""

from enum import IntEnum
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta

from vrgame.content import reading
from vrgame.content.fields import (
    Degrees,
    FieldError,
    Format,
    Latitude,
    Name,
    Section,
    Share,
    Shelf,
    Text,
)
from vrgame.content.footing import Footing
from vrgame.content.library import find
from vrgame.errors import unknown

MOST_GROUNDS = 12
MOST_FEATURES = 255
MOST_POINTS = 8

Albedo = tuple[Share, Share, Share]
Height = Annotated[float, Meta(ge=-30_000, le=30_000)]
Rise = Annotated[float, Meta(ge=0, le=10_000)]
Width = Annotated[float, Meta(ge=100, le=1e8)]


class Shape(IntEnum):
    PATCH = 0
    DOME = 1
    CRATER = 2
    VOLCANO = 3
    CANYON = 4
    RIDGE = 5
    RING = 6


class Ground(Section, frozen=True):
    """One kind of country."""

    name: Name
    pale: Albedo
    dark: Albedo
    """It is mottled between these two."""
    cliffs: Albedo | None = None
    footing: Footing = Footing.ROCK
    hills: Annotated[float, Meta(ge=0, le=0.5)] = 0.08
    """Their usual slope."""
    mountains: Rise = 0.0
    mesas: Rise = 0.0
    craters: tuple[Share, Share] = (0.0, 0.0)
    """How thickly it is struck by those over 3 km wide, and by those under 200 m."""
    dunes: Share = 0.0
    cracks: Share = 0.0
    glow: Share = 0.0


class Feature(Section, frozen=True):
    shape: Shape
    width: Width
    name: Text = ""
    at: Annotated[tuple[tuple[Latitude, Degrees], ...], Meta(max_length=MOST_POINTS)] = ()
    """Its centre, or the points of its course. Without any, it is placed by the body's seed."""
    height: Height | None = None
    """A crater's and a canyon's is a depth. A crater has a natural one."""
    level: Height | None = None
    """The height to which it flattens what was there."""
    ground: Name | None = None
    strength: Share = 1.0
    """How far its ground replaces the one that was there."""
    edge: Annotated[float, Meta(ge=0.01, le=1)] = 0.15
    """Half the width of a patch's edge or of a ring, as a share of the radius."""
    ragged: Annotated[float, Meta(ge=0, le=0.6)] | None = None
    rays: Annotated[float, Meta(ge=0, le=50)] = 0.0
    """How far a crater's reach, in its radii."""
    grain: Width | None = None
    share: Share = 0.5
    """With a `grain`, it is broken into pieces about that wide, which cover this share of it."""
    count: Annotated[int, Meta(ge=1, le=MOST_FEATURES)] = 1
    """So many are placed by the seed, from a third of its size up to the whole."""
    length: Annotated[float, Meta(ge=0, le=180)] = 0.0
    """Of the course of one that the seed places, in degrees."""

    def __post_init__(self) -> None:
        if self.at and (self.count > 1 or self.length):
            raise ValueError("'count' and 'length' are for a feature with no 'at'")


class Sea(Section, frozen=True):
    """It fills whatever is below the body's radius."""

    deep: Albedo
    shallow: Albedo
    shore: Albedo
    molten: bool = False


class Surface(Section, frozen=True):
    format: Format
    ground: Annotated[tuple[Ground, ...], Meta(min_length=1, max_length=MOST_GROUNDS)]
    """The first lies wherever no feature brings another."""
    features: tuple[Feature, ...] = ()
    """Each is laid over those before it."""
    level: Height = 0.0
    swell: Rise = 1000.0
    """How far whole regions rise and fall about that level."""
    largest_crater: Width = 150_000.0
    ejecta: Albedo = (0.5, 0.5, 0.5)
    stain: Albedo = (0.5, 0.5, 0.5)
    """The colour along cracks."""
    variety: Share = 0.0
    """How far a body's seed may shift all its colours."""
    snow_line: Height | None = None
    """At the equator. It falls to nothing at the poles."""
    sea: Sea | None = None
    earth: bool = False
    """Coasts, heights and colours are Earth's own."""

    def __post_init__(self) -> None:
        names = [each.name for each in self.ground]
        for index, name in enumerate(names):
            if name in names[:index]:
                raise FieldError(("ground", index, "name"), f"'{name}' is given twice")
        for index, feature in enumerate(self.features):
            if feature.ground and feature.ground not in names:
                cause = unknown("ground", feature.ground, names)
                raise FieldError(("features", index, "ground"), cause)
        if (total := sum(each.count for each in self.features)) > MOST_FEATURES:
            raise FieldError(("features",), f"{total} in all, and the limit is {MOST_FEATURES}")
        if self.earth and not self.sea:
            raise FieldError(("earth",), "Earth's coasts need a [sea]")


class Makings(NamedTuple):
    """All that decides a world's ground."""

    radius: float
    gravity: float
    seed: int
    surface: Surface
    picture: Path | None


def load_surface(name: str) -> Surface:
    return reading.read(find(Shelf.SURFACE, name), Surface)
