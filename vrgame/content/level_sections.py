"""The sections of a level's file, each with the limits that it can check alone."""

from enum import Enum
from itertools import accumulate, pairwise
from typing import Annotated

from msgspec import Meta

from vrgame.content.fields import (
    Angles,
    Degrees,
    EffectName,
    Name,
    Section,
    Share,
    Shelf,
    Side,
    Text,
)

PLAYER = "player"
"""Stands for the player's ship wherever a group may be named."""
MAX_SHIPS = 20_000
MAX_ATTACKS = 4
ROCKS = {"asteroid-large": 0.04, "asteroid-medium": 0.22, "asteroid-small": 0.74}
"""The share of a field that each size makes up."""

Metres = Annotated[float, Meta(ge=-1e6, le=1e6)]
Yardage = Annotated[float, Meta(ge=-2000, le=2000)]
BlueprintName = Annotated[Name, Meta(extra={"shelf": Shelf.BLUEPRINT})]
Spot = tuple[Metres, Metres, Metres]
Standing = tuple[Yardage, Yardage]
"""[x, z] on the floor."""
Reach = Annotated[float, Meta(ge=0, le=1e5)]
# msgspec 0.23 crashes on a union of a bounded number and a tuple of fixed length.
Spread = Reach | Annotated[tuple[Reach, ...], Meta(min_length=3, max_length=3)]
"""A radius, or one along each of a group's own axes."""
Count = Annotated[int, Meta(ge=1, le=10_000)]
Seconds = Annotated[float, Meta(ge=0, le=86_400)]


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
    ship: Name = "fighter"
    """A ship's or a blueprint's, as is a group's."""
    position: Spot = (0.0, 0.0, 0.0)
    rotation: Angles = (0.0, 0.0, 0.0)
    armour: Annotated[float, Meta(ge=0.01, le=1000)] = 6.0
    """Damage to the player's ship is divided by this."""
    ordnance: bool = True
    landed: bool = False
    """On an expedition, it starts on its gear, on the ground below `position`."""
    hangar: Name | None = None
    """Or in this group's hangar, with `position` and `rotation` in the carrier's space."""
    stand: Standing | None = None
    """The pilot starts outside the ship, at this spot of the yard."""


class Construction(Section, frozen=True):
    """It stands in the yard that the level starts in."""

    blueprint: BlueprintName
    position: Standing = (0.0, 0.0)
    heading: Degrees = 0.0
    """To the left."""
    frozen: bool = True
    seated: bool = False
    """The player starts in its first seat."""
    bay: bool = False
    """It is in the ship's cargo bay instead, and `position` is from the middle of that floor."""


class Group(Section, frozen=True):
    name: Name
    ship: Name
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
    SCAN = "scan"
    REACH = "reach"
    RINGS = "rings"
    LAND = "land"
    WALK = "walk"
    VISIT = "visit"
    BOARD = "board"
    """Be in the pilot's seat."""
    DOCK = "dock"
    RACE = "race"
    """Finish the level's laps."""


COMBAT = (Task.DESTROY, Task.DISARM, Task.DISABLE, Task.PROTECT)
"""The other tasks are an expedition's."""
_TASKS = tuple(task.value for task in Task)


class Objective(Section, frozen=True):
    destroy: Name | None = None
    disarm: Name | None = None
    disable: Name | None = None
    protect: Name | None = None
    scan: Name | None = None
    reach: Name | None = None
    rings: Name | None = None
    land: Name | None = None
    walk: Name | None = None
    visit: Name | None = None
    board: bool | None = None
    dock: Name | None = None
    race: bool | None = None
    name: Name | None = None
    text: Text = ""
    when: Trigger | None = None
    """Without it, the objective is given when its group arrives."""

    def __post_init__(self) -> None:
        if len(self._tasks()) != 1:
            raise ValueError(f"give exactly one of {', '.join(_TASKS[:-1])} and {_TASKS[-1]}")
        if self.board is False or self.race is False:
            raise ValueError(f"{self.task.value!r} can only be true")

    @property
    def task(self) -> Task:
        return Task(next(iter(self._tasks())))

    @property
    def subject(self) -> str:
        """The name of a group or a body."""
        return PLAYER if self.board or self.race else next(iter(self._tasks().values()))

    @property
    def group(self) -> str:
        """The one that must have arrived before it is given."""
        return self.subject if self.dock or self.task in COMBAT else PLAYER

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


class Showing(Section, frozen=True):
    """An effect that plays again and again. It harms nothing."""

    effect: EffectName
    position: Spot
    label: Annotated[str, Meta(max_length=40)] = ""
    size: Annotated[float, Meta(ge=0.01, le=10_000)] | None = None
    """Metres. Without it, the effect's own."""
    every: Annotated[float, Meta(ge=0.4, le=600)] = 3.0
    rotation: Angles = (0.0, 0.0, 0.0)
    speed: Annotated[float, Meta(ge=-10_000, le=10_000)] = 0.0
    """Along the way that it faces, from `position` again each time."""


def _given(section: Section, keys: tuple[str, ...]) -> dict[str, str]:
    return {key: getattr(section, key) for key in keys if getattr(section, key) is not None}
