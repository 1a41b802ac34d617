"""A map as its file describes it. Places are `[x, z]`, and heights count from its origin."""

from enum import IntEnum
from typing import Annotated

from msgspec import Meta, field

from vrgame.content.fields import (
    Degrees,
    FieldError,
    Format,
    ModelName,
    Name,
    Section,
    Share,
)
from vrgame.content.footing import Footing
from vrgame.content.landscaping.layout import MOST_COVERS, MOST_CRISP, MOST_FORMS
from vrgame.content.surfaces import Albedo
from vrgame.errors import unknown

MOST_THINGS, MOST_TREES = 3000, 4000
STEEPEST_BANK, TALLEST, FARTHEST = 45.0, 400.0, 3000
ANY_HEIGHT = -TALLEST, TALLEST

Metres = Annotated[float, Meta(ge=-FARTHEST, le=FARTHEST)]
Length = Annotated[float, Meta(ge=0, le=6000)]
Height = Annotated[float, Meta(ge=-TALLEST, le=TALLEST)]
Station = Annotated[float, Meta(ge=-20_000, le=20_000)]
Scale = Annotated[float, Meta(ge=0.05, le=50)]
Spot = tuple[Metres, Metres]
Repeat = tuple[Annotated[int, Meta(ge=1, le=200)], Metres, Metres]
Waypoint = Annotated[tuple[Metres, ...], Meta(min_length=2, max_length=4)]
Light = Annotated[float, Meta(ge=0, le=40)]


class Waves(IntEnum):
    ROUGH = 0
    DUNES = 1
    MOGULS = 2
    RIDGES = 3


class TreeKind(IntEnum):
    BROADLEAF = 0
    PINE = 1
    PALM = 2
    BUSH = 3
    BIRCH = 4


class Cover(Section, frozen=True):
    pale: Albedo
    dark: Albedo | None = None
    cliffs: Albedo | None = None
    """Where it is steep, it is rock of this colour."""
    grain: Annotated[float, Meta(ge=1, le=1000)] = 12.0
    """The width of its mottling."""
    footing: Footing = Footing.ROCK
    stones: Share = 0.0
    """How many of the world's own rocks are left lying on it."""
    crisp: bool = False
    """Its outline is drawn sharp from any distance, over the crisp covers listed before it."""
    line: Albedo | None = None
    """The colour of a line just inside that outline."""
    stripes: Albedo | None = None
    """It alternates with this colour along a path."""
    slabs: Annotated[float, Meta(ge=1, le=100)] | None = None
    """It is laid in squares so wide."""

    def __post_init__(self) -> None:
        if (self.line or self.stripes or self.slabs) and not self.crisp:
            raise ValueError("'line', 'stripes' and 'slabs' need 'crisp'")


class Sea(Section, frozen=True):
    """The world's own surface is water here, and all that is lower than it is flooded."""

    shallow: Albedo
    wade: Annotated[float, Meta(ge=0, le=30)] = 1.0
    """Nothing sinks deeper."""


class Path(Section, frozen=True):
    points: Annotated[tuple[Waypoint, ...], Meta(min_length=2, max_length=128)]
    """`[x, z, height, bank]`. A bank is degrees, and raises the left side."""
    width: Annotated[float, Meta(ge=0.1, le=200)]
    closed: bool = False

    def __post_init__(self) -> None:
        if self.closed and len(self.points) < 3:
            raise ValueError("a closed path needs three points")
        for index, (x, z, y, bank) in enumerate((*point, 0.0, 0.0)[:4] for point in self.points):
            before = self.points[index - 1]
            if (index or self.closed) and abs(complex(x - before[0], z - before[1])) < 2.0:
                raise ValueError(f"point {index + 1} is within 2 m of the one before it")
            if abs(y) > TALLEST or abs(bank) > STEEPEST_BANK:
                limits = f"{TALLEST:.0f} m and {STEEPEST_BANK:.0f} degrees"
                raise ValueError(f"point {index + 1} is higher or more banked than {limits}")


class Sited(Section, frozen=True, kw_only=True):
    """It is at a spot, or along a path."""

    at: Spot | None = None
    repeat: Repeat = (1, 0.0, 0.0)
    heading: Degrees = 0.0
    """To the left."""
    along: Name | None = None
    stretch: tuple[Station, Station] | None = None
    """Metres along the path, from and to."""
    offset: Annotated[float, Meta(ge=-200, le=200)] = 0.0
    """To the right of it."""

    def __post_init__(self) -> None:
        if (self.at is None) == (self.along is None):
            raise ValueError("give exactly one of 'at' and 'along'")
        if self.at and (self.stretch or self.offset):
            raise ValueError("'stretch' and 'offset' need 'along'")
        if self.along and self.repeat[0] > 1:
            raise ValueError("'repeat' needs 'at'")
        if self.stretch and self.stretch[1] < self.stretch[0]:
            raise ValueError("'stretch' ends before it starts")
        if self.at and max(map(abs, self.spots[-1])) > FARTHEST:
            raise ValueError(f"it repeats to over {FARTHEST} m from the origin")

    @property
    def spots(self) -> list[Spot]:
        (count, east, south), at = self.repeat, self.at
        return [(at[0] + n * east, at[1] + n * south) for n in range(count)] if at else []


class Form(Sited, frozen=True, kw_only=True):
    """Ground that is laid over all before it."""

    size: tuple[Length, Length] = (0.0, 0.0)
    round: Share = 1.0
    """Of its corners."""
    width: Annotated[float, Meta(ge=0, le=400)] | None = None
    """Along a path. Without it, the path's own."""
    edge: Annotated[float, Meta(ge=0.3, le=2000)] = 4.0
    """How far beyond its outline it blends into what was there."""
    ragged: Annotated[float, Meta(ge=0, le=300)] = 0.0
    level: Height | None = None
    """It flattens the ground to this height; along a path, to so far above the path."""
    slope: Annotated[float, Meta(ge=-60, le=60)] = 0.0
    """Degrees by which that level rises towards its heading."""
    rise: Height = 0.0
    waves: tuple[Waves, Height, Annotated[float, Meta(ge=1.5, le=1000)]] | None = None
    """Their kind, their height and their length."""
    cover: Name | None = None
    bleed: Annotated[float, Meta(ge=-200, le=2000)] = 0.0
    """How far beyond its outline the cover reaches."""
    fringe: Annotated[float, Meta(ge=0.1, le=2000)] = 0.8
    """The width over which the cover fades."""
    between: tuple[Height, Height] = ANY_HEIGHT
    """The cover lies only at these heights."""


class Lamp(Section, frozen=True):
    at: tuple[Metres, Metres, Metres]
    colour: tuple[Light, Light, Light]
    reach: Annotated[float, Meta(ge=0, le=200)] = 40.0
    """With none, it is only seen."""
    halo: Annotated[float, Meta(ge=0, le=20)] = 0.8


class Thing(Sited, frozen=True, kw_only=True):
    model: ModelName
    every: Annotated[float, Meta(ge=0.5, le=20_000)] = 20_000.0
    scale: Scale = 1.0
    lift: Height = 0.0
    level: Height | None = None
    """Without it, it stands on the ground."""
    leans: bool = False
    footing: Footing = Footing.METAL
    paint: Albedo = (1.0, 1.0, 1.0)


class Scatter(Section, frozen=True):
    """Trees or things at random within an ellipse, wherever the ground suits them."""

    at: Spot
    size: tuple[Length, Length]
    count: Annotated[int, Meta(ge=1, le=2000)]
    trees: Annotated[tuple[TreeKind, ...], Meta(max_length=16)] = ()
    models: Annotated[tuple[ModelName, ...], Meta(max_length=16)] = ()
    on: Annotated[tuple[Footing, ...], Meta(min_length=1, max_length=9)] = (Footing.GRASS,)
    scale: tuple[Scale, Scale] = (0.75, 1.25)
    spacing: Annotated[float, Meta(ge=0, le=100)] = 4.0
    """From each other, from paths and from other footings."""
    paint: Albedo = (1.0, 1.0, 1.0)

    def __post_init__(self) -> None:
        if bool(self.trees) == bool(self.models):
            raise ValueError("give exactly one of 'trees' and 'models'")


class MapFile(Section, frozen=True):
    format: Format
    ground: Annotated[tuple[Form, ...], Meta(min_length=1, max_length=MOST_FORMS)]
    rise: Height = 0.0
    """Of its origin, above the world's own ground or sea."""
    sea: Sea | None = None
    covers: Annotated[dict[str, Cover], Meta(max_length=MOST_COVERS)] = field(default_factory=dict)
    paths: Annotated[dict[str, Path], Meta(max_length=32)] = field(default_factory=dict)
    lamps: Annotated[dict[str, Lamp], Meta(max_length=32)] = field(default_factory=dict)
    """By the model that carries each."""
    things: Annotated[tuple[Thing, ...], Meta(max_length=512)] = ()
    scatter: Annotated[tuple[Scatter, ...], Meta(max_length=64)] = ()

    def __post_init__(self) -> None:
        for key, names in ("covers", self.covers), ("paths", self.paths), ("lamps", self.lamps):
            if odd := [name for name in names if name != name.strip().lower()]:
                raise FieldError((key, odd[0]), "write its name in small letters")
        for key, rows in ("ground", self.ground), ("things", self.things):
            for index, row in enumerate(rows):
                if row.along and row.along not in self.paths:
                    raise FieldError((key, index, "along"), unknown("path", row.along, self.paths))
        for index, form in enumerate(self.ground):
            if form.cover and form.cover not in self.covers:
                cause = unknown("cover", form.cover, self.covers)
                raise FieldError(("ground", index, "cover"), cause)
            if form.cover and self.covers[form.cover].crisp and form.between != ANY_HEIGHT:
                raise FieldError(("ground", index, "between"), "a crisp cover lies at any height")
        if len(self.crisp) > MOST_CRISP:
            raise FieldError(("covers",), f"at most {MOST_CRISP} of them may be crisp")
        if unused := [name for name in self.lamps if name not in self.models]:
            raise FieldError(("lamps", unused[0]), unknown("model", unused[0], self.models))
        if sum(form.repeat[0] for form in self.ground) > MOST_FORMS:
            raise FieldError(("ground",), f"with its repeats it has over {MOST_FORMS} forms")
        if sum(each.count for each in self.scatter if each.trees) > MOST_TREES:
            raise FieldError(("scatter",), f"it has over {MOST_TREES} trees")

    @property
    def crisp(self) -> list[Cover]:
        return [cover for cover in self.covers.values() if cover.crisp]

    @property
    def models(self) -> tuple[str, ...]:
        scattered = (name for each in self.scatter for name in each.models)
        return tuple(dict.fromkeys((*(thing.model for thing in self.things), *scattered)))
