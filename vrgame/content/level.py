"""Levels as their files describe them. Reading one builds no model and compiles no kernel."""

import re
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from vrgame.content import reading
from vrgame.content.enclosures import LONGEST_TEXT, Enclosure, assembly_in, enclose, enclose_file
from vrgame.content.fields import (
    FieldError,
    Format,
    Name,
    Section,
    Shelf,
    Text,
)
from vrgame.content.fleet import Assembly, Fleet, compile_fleet
from vrgame.content.level_checks import check
from vrgame.content.level_sections import (
    PLAYER,
    Construction,
    Field,
    Group,
    Objective,
    Radio,
    Showing,
    Start,
    View,
)
from vrgame.content.library import files_on, find
from vrgame.content.mods import LONGEST, read_script
from vrgame.content.parts import Part, parts_of
from vrgame.content.place import Place
from vrgame.content.racing.rules import Rules
from vrgame.errors import BadInputError

SCRIPT = "/script"
"""The name of its enclosure, which no blueprint can have."""
_SCRIPT_FILE = re.compile(r"[^/\\:\x00]+\.lua", re.IGNORECASE)


class Kind(Enum):
    MISSION = "mission"
    SKIRMISH = "skirmish"
    EXPEDITION = "expedition"
    """The player may warp, land, leave the seat and save."""
    WORKSHOP = "workshop"
    """An expedition that starts with the build tools in hand."""


class Difficulty(Enum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Level(Section, frozen=True):
    format: Format
    title: Text
    kind: Kind = Kind.MISSION
    briefing: Annotated[str, Meta(max_length=400)] = ""
    script: Annotated[str, Meta(max_length=64)] = ""
    """A Lua file beside the level's."""
    next: Annotated[tuple[Name, ...], Meta(max_length=4)] = ()
    """The levels that are offered once it is won."""
    difficulty: Difficulty = Difficulty.NORMAL
    attrition: Annotated[float, Meta(ge=0.01, le=1)] = 1.0
    """Damage that the player neither deals nor takes is multiplied by this."""
    place: Place = msgspec.field(default_factory=Place)
    player: Start = Start()
    group: Annotated[tuple[Group, ...], Meta(max_length=256)] = ()
    field: Annotated[tuple[Field, ...], Meta(max_length=16)] = ()
    objective: Annotated[tuple[Objective, ...], Meta(max_length=64)] = ()
    radio: Annotated[tuple[Radio, ...], Meta(max_length=256)] = ()
    view: Annotated[tuple[View, ...], Meta(max_length=64)] = ()
    showing: Annotated[tuple[Showing, ...], Meta(max_length=64)] = ()
    construction: Annotated[tuple[Construction, ...], Meta(max_length=32)] = ()
    race: Rules | None = None
    enclosure: Annotated[tuple[Enclosure, ...], Meta(max_length=258)] = ()
    """Loading writes these."""

    def __post_init__(self) -> None:
        if self.script and not _SCRIPT_FILE.fullmatch(self.script):
            raise FieldError(("script",), "expected the name of a .lua file beside the level")
        check(self)

    @property
    def source(self) -> str:
        """Of its script, as `load_level` enclosed it. Raises `BadInputError`."""
        copy = next((each for each in self.enclosure if each.name == SCRIPT), None)
        return copy.opened(LONGEST, self.script).decode(errors="surrogateescape") if copy else ""

    @property
    def explores(self) -> bool:
        return self.kind in (Kind.EXPEDITION, Kind.WORKSHOP)

    @property
    def ship_names(self) -> tuple[str, ...]:
        """The classes of ship that it uses, the player's first."""
        ships = (group.ship for group in (*self.group, *self.rocks))
        return tuple(dict.fromkeys((self.player.ship, *ships)))

    @property
    def built(self) -> tuple[Assembly, ...]:
        """Those of its ships that are blueprints."""
        return tuple(filter(None, map(self.built_as, self.ship_names)))

    @property
    def fleet(self) -> Fleet:
        return compile_fleet(self.ship_names, *self.built)

    def built_as(self, ship: str) -> Assembly | None:
        """None for a ship that has a file of its own. Raises `BadInputError`."""
        if ship in files_on(Shelf.SHIP):
            return None
        enclosed = (each for each in self.enclosure if each.name == ship)
        return assembly_in(next(enclosed, None) or enclose_file(ship))

    def parts_of(self, ship: str) -> list[Part]:
        built = self.built_as(ship)
        return [fitted.part for fitted in built.parts] if built else parts_of(ship)

    @property
    def rocks(self) -> tuple[Group, ...]:
        """The groups that its fields are made of. They follow the player's, and go unnamed."""
        return tuple(group for field in self.field for group in field.groups)

    @property
    def group_names(self) -> tuple[str, ...]:
        """In the order of a ship's `group`: the file's, and then the player."""
        return (*(group.name for group in self.group), PLAYER)


@dataclass(frozen=True)
class LoadedLevel:
    name: str
    text: str
    level: Level
    path: Path | None = None


def load_level(name_or_path: str) -> LoadedLevel:
    """A level by its name, or by a path: anything with a folder in it or ending in `.toml`."""
    name, path = name_or_path.strip().lower(), Path(name_or_path)
    if path.suffix.lower() != ".toml" and path.name == name_or_path:
        path = find(Shelf.LEVEL, name)
    text = reading.read_text(path)
    level = reading.parse(text, Level, str(path))
    enclosed = {each.name for each in level.enclosure}
    loose = [enclose_file(each.name) for each in level.built if each.name not in enclosed]
    if level.script and SCRIPT not in enclosed:
        source = read_script(path.parent / level.script)
        loose.append(enclose(SCRIPT, source.encode(errors="surrogateescape")))
    if loose:
        text += "".join(each.text for each in loose)
        if len(text) > LONGEST_TEXT:
            raise BadInputError(f"{path}: its blueprints come to over {LONGEST_TEXT >> 20} MiB")
        level = reading.parse(text, Level, str(path))
    return LoadedLevel(path.stem.lower(), text, level, path)
