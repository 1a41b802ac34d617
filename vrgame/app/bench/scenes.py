"""The benchmark's named scenes. Any level is a scene too."""

from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path

from msgspec import structs

from vrgame.content.level import LoadedLevel, load_level
from vrgame.content.skirmish import Skirmish, skirmish_level
from vrgame.errors import BadInputError, unknown

WHOLE_LEVEL = 1800.0
LEAD_IN = 20.0
"""Seconds in which two fleets close to the thick of the fight."""
THICK = 15.0
"""Seconds of it that are timed."""
UNKILLABLE = 1000.0
"""A battle's player has this armour, since a frame with no one in the seat has no instruments."""

BATTLES = {
    "battle-500": Skirmish(friends=250, enemies=250, asteroids=1000),
    "battle-2000": Skirmish(friends=1000, enemies=1000, asteroids=1000),
    "battle-5000": Skirmish(friends=2500, enemies=2500, asteroids=1000),
    "furball": Skirmish(friends=1000, enemies=1000, asteroids=0, radius=300),
}
NAMES = ("first-contact", "armada", *BATTLES)


@dataclass(frozen=True)
class BenchScene:
    loaded: LoadedLevel
    lead_in: float = 0.0
    seconds: float = WHOLE_LEVEL
    """How long it is timed for, unless it is decided sooner."""


def find_scene(typed: str) -> BenchScene:
    name = typed.strip().lower()
    if name not in NAMES and get_close_matches(name, BATTLES) and not Path(typed).exists():
        raise BadInputError(unknown("scene", name, NAMES))
    if name not in (*BATTLES, "armada"):
        return BenchScene(load_level(typed))
    loaded = skirmish_level(BATTLES[name]) if name in BATTLES else load_level(name)
    player = structs.replace(loaded.level.player, armour=UNKILLABLE)
    loaded = replace(loaded, name=name, level=structs.replace(loaded.level, player=player))
    # A furball is at its thickest at once, and soon spreads.
    return BenchScene(loaded, 0.5, 3.0) if name == "furball" else BenchScene(loaded, LEAD_IN, THICK)
