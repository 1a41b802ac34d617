"""The benchmark's named scenes. Any level is a scene too."""

from dataclasses import dataclass, replace
from difflib import get_close_matches
from enum import Enum, auto
from pathlib import Path

from msgspec import structs

from vrgame.app.bench.journeys import descent, tour
from vrgame.content.level import LoadedLevel, load_level
from vrgame.content.skirmish import Skirmish, skirmish_level
from vrgame.errors import BadInputError, unknown

WHOLE_LEVEL = 1800.0
WHOLE_TOUR = 7200.0
TOUR_RATE = 6
"""Mesa's no-op driver leaks over 1 kB a frame, which at 60 a second would add 200 MB to it."""
LEAD_IN = 20.0
"""Seconds in which two fleets close to the thick of the fight."""
THICK = 15.0
"""Seconds of it that are timed."""
SPIN_UP, EDITS = 3.0, 108.0
"""Seconds for the large construction to get going, and for three rounds of edits to it."""
RING, RINGSIDE, UNDER_WAY = (-150.0, 0.0, -700.0), (-150.0, -640.0), 6.0
"""Where on the proving ground the rovers circle, and are watched from; and their lead-in."""
UNKILLABLE = 1000.0
"""A battle's player has this armour, since a frame with no one in the seat has no instruments."""
PEN = 300.0
"""The radius of the furball, in metres."""
HARMLESS = 0.01
"""The attrition of the furball and of the hour, so that their fleets last to the end."""

BATTLES = {
    "battle-500": Skirmish(friends=250, enemies=250, asteroids=1000),
    "battle-2000": Skirmish(friends=1000, enemies=1000, asteroids=1000),
    "battle-5000": Skirmish(friends=2500, enemies=2500, asteroids=1000),
    "furball": Skirmish(friends=1000, enemies=1000, asteroids=0, radius=PEN),
    "hands": Skirmish(friends=250, enemies=250, asteroids=1000),
    "wreck": Skirmish(friends=1000, enemies=1000, asteroids=1000),
}
NAMES = ("first-contact", "armada", *BATTLES, "descent", "construction", "editing", "rovers")
"""What `all` runs."""
BATTLES["hour"] = BATTLES["battle-2000"]


class Staging(Enum):
    """Names a function of `bench.staging`, which is too slow to import before input is checked."""

    NONE = auto()
    PEN = auto()
    DOOM = auto()
    HEAL = auto()


@dataclass(frozen=True)
class BenchScene:
    loaded: LoadedLevel
    lead_in: float = 0.0
    seconds: float = WHOLE_LEVEL
    """How long it is timed for, unless it is decided sooner."""
    staging: Staging = Staging.NONE
    chunk_size: float | None = None
    """In place of the setting's, for more rebases."""
    by_hand: bool = False
    """Flown by `bench.hands`, and not by the autopilot."""
    builds: bool = False
    """The player stands by the construction of `bench.labours`."""
    edits: bool = False
    drives: bool = False
    """The player watches the rovers of `bench.convoy`."""
    rate: int = 60
    """Frames to each of the world's seconds."""
    paced: bool = False
    """Frames come at the display's rate and are timed by the wall clock, so that the threads which
    stream the ground have the time that they have in play, and any wait for them counts."""


def find_scene(typed: str) -> BenchScene:
    name = typed.strip().lower()
    if name == "descent":
        return BenchScene(descent(), paced=True)
    if name in ("construction", "editing"):
        loaded, edits = replace(load_level("workshop"), name=name), name == "editing"
        return BenchScene(loaded, SPIN_UP, EDITS if edits else THICK, builds=True, edits=edits)
    if name == "rovers":
        loaded = load_level("proving-ground")
        player = structs.replace(loaded.level.player, stand=RINGSIDE)
        level = structs.replace(loaded.level, player=player, construction=())
        loaded = replace(loaded, name=name, level=level)
        return BenchScene(loaded, UNDER_WAY, THICK, drives=True, paced=True)
    if name == "tour":
        return BenchScene(tour(), seconds=WHOLE_TOUR, rate=TOUR_RATE)
    if (
        name not in (*NAMES, *BATTLES)
        and get_close_matches(name, BATTLES)
        and not Path(typed).exists()
    ):
        raise BadInputError(unknown("scene", name, NAMES))
    if name not in (*BATTLES, "armada"):
        loaded = load_level(typed)
        return BenchScene(loaded, paced=loaded.level.explores)
    loaded = skirmish_level(BATTLES[name]) if name in BATTLES else load_level(name)
    player = structs.replace(loaded.level.player, armour=UNKILLABLE)
    level = structs.replace(loaded.level, player=player)
    scene = BenchScene(replace(loaded, name=name, level=level), LEAD_IN, THICK)
    if name == "furball":
        loaded = replace(scene.loaded, level=structs.replace(level, attrition=HARMLESS))
        return BenchScene(loaded, 1.0, 4.0, Staging.PEN)  # The guns overheat soon after.
    if name == "hour":
        endless = structs.replace(level, attrition=HARMLESS, objective=())
        return BenchScene(replace(scene.loaded, level=endless), LEAD_IN, 3600.0, Staging.HEAL)
    if name == "wreck":
        return replace(scene, lead_in=12.0, staging=Staging.DOOM, chunk_size=100.0)
    return replace(scene, by_hand=name == "hands")
