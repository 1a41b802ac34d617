"""Levels as their files describe them. Reading one builds no model and compiles no kernel."""

from dataclasses import dataclass
from enum import Enum
from graphlib import CycleError, TopologicalSorter
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from vrgame.content import reading
from vrgame.content.fields import (
    Angles,
    FieldError,
    Format,
    Name,
    Section,
    Share,
    Shelf,
    ShipName,
    Side,
    Text,
)
from vrgame.content.library import find
from vrgame.content.parts import Role, load_ship, parts_of
from vrgame.content.place import Place
from vrgame.errors import unknown

PLAYER = "player"
"""Stands for the player's ship wherever a group may be named."""
MAX_SHIPS = 20_000
MAX_ATTACKS = 4
ROCKS = {"asteroid-large": 0.04, "asteroid-medium": 0.22, "asteroid-small": 0.74}
"""The share of a field that each size makes up."""

Metres = Annotated[float, Meta(ge=-1e6, le=1e6)]
Spot = tuple[Metres, Metres, Metres]
Reach = Annotated[float, Meta(ge=0, le=1e5)]
# msgspec 0.23 crashes on a union of a bounded number and a tuple of fixed length.
Spread = Reach | Annotated[tuple[Reach, ...], Meta(min_length=3, max_length=3)]
"""A radius, or one along each of a group's own axes."""
Count = Annotated[int, Meta(ge=1, le=10_000)]
Seconds = Annotated[float, Meta(ge=0, le=86_400)]


class Kind(Enum):
    MISSION = "mission"
    SKIRMISH = "skirmish"


class Difficulty(Enum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Formation(Enum):
    CLOUD = "cloud"
    WALL = "wall"
    """Evenly spaced across the group's width and height."""


class Trigger(Section, frozen=True):
    """A moment: `delay` after one thing happens, or after the start if none is named."""

    arrived: Name | None = None
    destroyed: Name | None = None
    left: Annotated[int, Meta(ge=0, le=MAX_SHIPS)] = 0
    """`destroyed` is met with this many ships still flying."""
    damaged: Name | None = None
    hull: Share = 0.5
    """`damaged` is met when the group is down to this share of its hull."""
    completed: Name | None = None
    """An objective."""
    delay: Seconds = 0.0
    latest: Seconds | None = None
    """The time from the start at which it comes whatever has happened."""

    def __post_init__(self) -> None:
        if len(self.causes) > 1:
            raise ValueError(f"give only one of {' and '.join(self.causes)}")

    @property
    def causes(self) -> dict[str, str]:
        """The name given, by its key."""
        return _given(self, ("arrived", "destroyed", "damaged", "completed"))


class Start(Section, frozen=True):
    ship: ShipName = "fighter"
    position: Spot = (0.0, 0.0, 0.0)
    rotation: Angles = (0.0, 0.0, 0.0)
    armour: Annotated[float, Meta(ge=0.01, le=1000)] = 6.0
    """Damage to the player's ship is divided by this."""
    ordnance: bool = True


class Group(Section, frozen=True):
    name: Name
    ship: ShipName
    title: Text = ""
    side: Side = Side.ENEMY
    count: Count = 1
    position: Spot = (0.0, 0.0, 0.0)
    spread: Spread = 100.0
    formation: Formation = Formation.CLOUD
    squadron: Annotated[int, Meta(ge=1, le=12)] = 1
    """How many ships start together and share a quarry."""
    rotation: Angles | None = None
    """Without it, the group faces its route or else, if it is an enemy, the player's start."""
    skill: Share = 0.2
    ordnance: bool = False
    """Its racks are loaded, and its pilots shift power."""
    when: Trigger | None = None
    hangar: Name | None = None
    """The group that launches it."""
    attack: Annotated[tuple[Name, ...], Meta(max_length=MAX_ATTACKS)] = ()
    escort: Name | None = None
    route: Annotated[tuple[Spot, ...], Meta(max_length=32)] = ()
    throttle: Share = 1.0
    """The share of cruising speed at which it flies its route."""
    depart: bool = False
    """Warp out at the end of the route."""

    def __post_init__(self) -> None:
        if self.depart and not self.route:
            raise ValueError("'depart' needs a 'route' to reach the end of")

    @property
    def label(self) -> str:
        return self.title or self.name.replace("-", " ").replace("_", " ").capitalize()


class Field(Section, frozen=True):
    """Asteroids."""

    count: Count
    position: Spot = (0.0, 0.0, 0.0)
    spread: Spread = 2000.0
    rotation: Angles = (0.0, 0.0, 0.0)

    @property
    def groups(self) -> tuple[Group, ...]:
        """One for each size of rock that it has."""
        ends = [round(self.count * share) for share in accumulate(ROCKS.values(), initial=0.0)]
        return tuple(
            Group(
                "asteroid",
                ship,
                side=Side.NEUTRAL,
                count=end - first,
                position=self.position,
                spread=self.spread,
                rotation=self.rotation,
            )
            for ship, (first, end) in zip(ROCKS, pairwise(ends), strict=True)
            if end > first
        )


class Task(Enum):
    DESTROY = "destroy"
    DISARM = "disarm"
    """Shoot off every turret."""
    DISABLE = "disable"
    """Shoot off every engine."""
    PROTECT = "protect"


_TASKS = tuple(task.value for task in Task)


class Objective(Section, frozen=True):
    destroy: Name | None = None
    disarm: Name | None = None
    disable: Name | None = None
    protect: Name | None = None
    name: Name | None = None
    text: Text = ""
    when: Trigger | None = None
    """Without it, the objective is given when its group arrives."""

    def __post_init__(self) -> None:
        if len(self._tasks()) != 1:
            raise ValueError("give exactly one of destroy, disarm, disable and protect")

    @property
    def task(self) -> Task:
        return Task(next(iter(self._tasks())))

    @property
    def group(self) -> str:
        return next(iter(self._tasks().values()))

    def _tasks(self) -> dict[str, str]:
        return _given(self, _TASKS)


class Radio(Section, frozen=True):
    text: Text
    speaker: Name | None = None
    """A group. It says nothing unless one of its ships is flying."""
    when: Trigger | None = None


class View(Section, frozen=True):
    name: Name
    position: Spot
    look_at: Spot = (0.0, 0.0, 0.0)
    group: Name | None = None
    """Both points are in the space of this group's first living ship."""

    def __post_init__(self) -> None:
        if self.position == self.look_at:
            raise ValueError("'position' and 'look_at' are the same point")


class Level(Section, frozen=True):
    format: Format
    title: Text
    kind: Kind = Kind.MISSION
    briefing: Annotated[str, Meta(max_length=400)] = ""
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

    def __post_init__(self) -> None:
        _check_names(self)
        _check_size(self)
        _check_groups(self)
        _check_objectives(self)
        _check_triggers(self)

    @property
    def ship_names(self) -> tuple[str, ...]:
        """The classes of ship that it uses, the player's first."""
        ships = (group.ship for group in (*self.group, *self.rocks))
        return tuple(dict.fromkeys((self.player.ship, *ships)))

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


def load_level(name_or_path: str) -> LoadedLevel:
    """A level by its name, or by a path: anything with a folder in it or ending in `.toml`."""
    name, path = name_or_path.strip().lower(), Path(name_or_path)
    if path.suffix.lower() != ".toml" and path.name == name_or_path:
        path = find(Shelf.LEVEL, name)
    text = reading.read_text(path)
    return LoadedLevel(path.stem.lower(), text, reading.parse(text, Level, str(path)))


def _given(section: Section, keys: tuple[str, ...]) -> dict[str, str]:
    return {key: getattr(section, key) for key in keys if getattr(section, key) is not None}


def _require(place: reading.Place, what: str, name: str | None, known: tuple[str, ...]) -> None:
    if name is not None and name not in known:
        raise FieldError(place, unknown(what, name, known))


def _check_names(level: Level) -> None:
    for key in ("group", "objective", "view"):
        taken = {PLAYER} if key == "group" else set()
        for index, section in enumerate(getattr(level, key)):
            if section.name in taken:
                raise FieldError((key, index, "name"), f"the name {section.name!r} is taken")
            taken |= {section.name} - {None}
    for index, line in enumerate(level.radio):
        _require(("radio", index, "speaker"), "group", line.speaker, level.group_names)
    for index, view in enumerate(level.view):
        _require(("view", index, "group"), "group", view.group, level.group_names)


def _check_size(level: Level) -> None:
    ships = 1
    for key in ("group", "field"):
        for index, section in enumerate(getattr(level, key)):
            ships += section.count
            if ships > MAX_SHIPS:
                raise FieldError((key, index, "count"), f"a level holds at most {MAX_SHIPS} ships")


def _check_groups(level: Level) -> None:
    if not any(part.seat for part in parts_of(level.player.ship)):
        raise FieldError(("player", "ship"), f"a {level.player.ship!r} has no seat to fly it from")
    sides = {PLAYER: Side.FRIENDLY} | {group.name: group.side for group in level.group}
    for index, group in enumerate(level.group):
        others = tuple(name for name in sides if name != group.name)
        _require(("group", index, "escort"), "group", group.escort, others)
        _require(("group", index, "hangar"), "group", group.hangar, others[1:])
        if group.hangar:
            _check_hangar(level, index, group.hangar)
        for name in group.attack:
            _require(("group", index, "attack"), "group", name, tuple(sides))
            if sides[name] is group.side:
                raise FieldError(("group", index, "attack"), f"{name!r} is on the same side")


def _check_hangar(level: Level, index: int, name: str) -> None:
    group, carrier = level.group[index], level.group[level.group_names.index(name)]
    place = ("group", index, "hangar")
    if not any(part.hangar for part in parts_of(carrier.ship)):
        raise FieldError(place, f"a {carrier.ship!r} has no hangar")
    if load_ship(group.ship).role > Role.BOMBER:
        raise FieldError(place, f"a {group.ship!r} is too large for a hangar")
    if carrier.side is not group.side:
        raise FieldError(place, f"{name!r} is on another side")


def _check_objectives(level: Level) -> None:
    groups = {group.name: group for group in level.group}
    for index, objective in enumerate(level.objective):
        place = ("objective", index, objective.task.value)
        _require(place, "group", objective.group, tuple(groups))
        group = groups[objective.group]
        if objective.task is not Task.PROTECT and group.side is Side.FRIENDLY:
            raise FieldError(place, f"{group.name!r} is friendly, so the player cannot harm it")
        if objective.task in (Task.DISARM, Task.DISABLE):
            what = "turret" if objective.task is Task.DISARM else "thruster"
            if not any(part.health and getattr(part, what) for part in parts_of(group.ship)):
                raise FieldError(place, f"a {group.ship!r} has no {what} that can be shot off")


def _check_triggers(level: Level) -> None:
    """Every trigger names something that exists, and none waits for itself."""
    objectives = tuple(objective.name for objective in level.objective if objective.name)
    waits: TopologicalSorter[tuple[str, int]] = TopologicalSorter()
    for index, objective in enumerate(level.objective):
        waits.add(("objective", index), ("group", level.group_names.index(objective.group)))
    for key in ("group", "objective", "radio"):
        for index, section in enumerate(getattr(level, key)):
            for cause, name in section.when.causes.items() if section.when else ():
                what = "objective" if cause == "completed" else "group"
                known = objectives if cause == "completed" else level.group_names
                _require((key, index, "when", cause), what, name, known)
                if section.when.latest is None:
                    names = [*(other.name for other in getattr(level, what)), PLAYER]
                    waits.add((key, index), (what, names.index(name)))
    try:
        waits.prepare()
    except CycleError as error:
        cause = "it waits for something that waits for it; break the loop or give 'latest'"
        raise FieldError((*min(error.args[1]), "when"), cause) from None
