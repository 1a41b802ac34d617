"""`Venue`: all of the game that scripts can see, and `Desk`: what one of them has asked for."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from vrgame.content.footing import Footing
from vrgame.content.level import LoadedLevel
from vrgame.content.phrase import Phrase
from vrgame.frame.commands import Command, Note
from vrgame.frame.guidance import Guidance, Praise
from vrgame.frame.snapshot import NOBODY, Goal, Snapshot
from vrgame.frame.works import STILL, Works
from vrgame.maths.pose import Pose
from vrgame.maths.vector import Vec
from vrgame.scripting.allowance import Allowance
from vrgame.scripting.faults import FloodError
from vrgame.workshop.editor import Editor
from vrgame.workshop.refusal import Refused

if TYPE_CHECKING:
    from vrgame.content.landscaping.curves import Curve

EFFORT = 500_000, 4_000
"""About the microseconds that its requests take: reckoned, so as to be alike everywhere."""
EDIT, EDIT_EACH_PART, COMMAND = 400, 0.5, 200


class Handful(NamedTuple):
    has_tools: bool = True
    part: str = ""
    """The kind that is being carried."""
    panel: str = ""


@dataclass(frozen=True)
class Person:
    """Whoever plays."""

    actions: Collection[str] = ()
    control: Callable[[str], str] = str
    """What does an action, on the device in use."""
    handful: Callable[[], Handful] = Handful


class Underfoot(NamedTuple):
    height: float
    footing: Footing
    water: float
    """How deep it is over the ground."""


@dataclass
class Venue:
    loaded: LoadedLevel
    seed: int
    sender: int
    latest: Snapshot
    objectives: Callable[[], Mapping[str, Goal]]
    """Those that scripts have given, by name."""
    editor: Editor | None = None
    """An expedition has one."""
    pointed: Callable[[], int] = lambda: STILL
    player: Person = field(default_factory=Person)
    notes: Callable[[], Mapping[str, Note]] = dict
    """What scripts have had the world remember, by name."""
    ground: Callable[[Vec], Underfoot] = lambda _: Underfoot(0.0, Footing.METAL, 0.0)
    """Under a point of the yard."""
    paths: Callable[[], Mapping[str, "Curve"]] = dict
    """Of the level's map."""
    is_on_map: Callable[[], bool] = bool
    """The yard is that map's."""

    @property
    def works(self) -> Works | None:
        return self.latest.journey.works if self.latest.journey else None

    @property
    def can_build(self) -> bool:
        walker = self.latest.journey.walker if self.latest.journey else None
        works = self.works if self.editor else None
        return bool(works and walker and walker.room in (NOBODY, works.bay) and not works.stowed)

    @property
    def yard_from_walker(self) -> Pose | None:
        """None unless the player is on foot in a yard."""
        works, journey = self.works, self.latest.journey
        if not (works and journey and journey.walker and journey.walker.aboard == works.carrier):
            return None
        floor, is_ashore = works.floor_from_yard, works.carrier == NOBODY
        return (self.latest.sky.level_from_body @ floor if is_ashore else floor).inverse()


@dataclass
class Desk:
    name: str
    venue: Venue
    commands: list[Command] = field(default_factory=list)
    said: list[str] = field(default_factory=list)
    guidance: Guidance | None = None
    praise: Praise | None = None
    effort: Allowance = field(default_factory=lambda: Allowance(*EFFORT))

    @property
    def now(self) -> tuple[int, int]:
        """The first two fields of any command."""
        return self.venue.sender, self.venue.latest.tick

    @property
    def editor(self) -> Editor:
        """To read from."""
        if not (self.venue.editor and self.venue.can_build):
            raise Refused(Phrase("Nothing can be built here"))
        return self.venue.editor

    def editing(self) -> Editor:
        self.charge(EDIT + EDIT_EACH_PART * len(self.editor.design.parts))
        return self.editor

    def send(self, command: Command) -> None:
        self.charge(COMMAND)
        self.commands.append(command)

    def charge(self, effort: float) -> None:
        self.effort.left -= effort
        if self.effort.left < 0:
            raise FloodError
