"""The kinds of site, and the logs and parts that they give, as their files describe them."""

from functools import cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta, field

from vrgame import folders
from vrgame.content import reading
from vrgame.content.bodies import load_body
from vrgame.content.decks import Solid
from vrgame.content.fields import (
    BodyName,
    Degrees,
    FieldError,
    Format,
    Latitude,
    ModelName,
    Name,
    Point,
    Section,
    Share,
    Shelf,
    Text,
)
from vrgame.content.library import files_on
from vrgame.errors import unknown

MOST_SITES = 8
"""On one world."""

Title = Annotated[str, Meta(min_length=1, max_length=32)]


class Find(Section, frozen=True):
    title: Title
    body: BodyName | None = None
    """Without it, this is dealt to any world that has too few sites of its own."""
    at: tuple[Latitude, Degrees] | None = None
    """Without it, the site is placed by seed."""
    log: Text = ""
    part: Name | None = None

    def __post_init__(self) -> None:
        if not (self.log or self.part):
            raise ValueError("give a 'log' or a 'part' to find there")
        if self.body and not load_body(self.body).solid:
            raise ValueError(f"{self.body!r} has no ground")
        if self.at and not self.body:
            raise ValueError("'at' needs a 'body' to be on")


class SiteKind(Section, frozen=True):
    format: Format
    title: Title
    model: ModelName
    site: Annotated[tuple[Find, ...], Meta(min_length=1, max_length=256)]
    radius: Annotated[float, Meta(gt=0, le=20)] = 3.0
    """Of the ground that it covers."""
    lamp: Point = (0.0, 2.0, 0.0)
    light: tuple[Share, Share, Share] = (1.0, 1.0, 1.0)
    solid: Annotated[tuple[Solid, ...], Meta(max_length=16)] = ()
    parts: Annotated[dict[str, Title], Meta(max_length=64)] = field(default_factory=dict)
    """The title of each that its sites give."""

    def __post_init__(self) -> None:
        for index, find in enumerate(self.site):
            if find.part and find.part not in self.parts:
                raise FieldError(("site", index, "part"), unknown("part", find.part, self.parts))
            if any((find.title, find.body) == (had.title, had.body) for had in self.site[:index]):
                cause = f"{find.title!r} is given twice, and a save knows a site by its title"
                raise FieldError(("site", index, "title"), cause)
            if find.body and sum(had.body == find.body for had in self.site[:index]) >= MOST_SITES:
                raise FieldError(("site", index, "body"), f"a world has at most {MOST_SITES} sites")

    @property
    def texts(self) -> list[str]:
        found = (text for find in self.site for text in (find.title, find.log))
        return [self.title, *self.parts.values(), *found]


def site_kinds() -> dict[str, SiteKind]:
    """By their files' names, and in that order."""
    return _site_kinds(folders.home())


def part_titles() -> dict[str, str]:
    """An inventory's rows are in this order."""
    return {name: title for kind in site_kinds().values() for name, title in kind.parts.items()}


@cache
def _site_kinds(home: Path) -> dict[str, SiteKind]:
    files = sorted(files_on(Shelf.SITE).items())
    return {name: reading.read(path, SiteKind) for name, path in files}
