"""Writes the level for a battle of any size: two fleets in line, with rocks below them."""

import json
import math
from dataclasses import dataclass
from enum import Enum
from typing import Any, NamedTuple

from msgspec import structs

from vrgame.content import reading
from vrgame.content.bodies import load_body
from vrgame.content.enclosures import Enclosure
from vrgame.content.language import marked as _
from vrgame.content.level import Difficulty, Level, LoadedLevel
from vrgame.content.level_sections import PLAYER
from vrgame.content.phrase import Phrase
from vrgame.content.place import Place
from vrgame.errors import BadInputError, unknown

FLYABLE = ("interceptor", "fighter", "bomber", "gunship")
OWN_SHIP = "own construction"
"""The name that a skirmish's level gives to the player's."""
MAX_SIDE = 2_500
MAX_ASTEROIDS = 10_000
MAX_RADIUS = 100_000.0

ABOVE_HORIZON = 2.0
"""Degrees at which the enemy lies, so that from any height the planet is behind the battle."""
FRONT = (85.0, 28.0)
"""Half the width and height of a fleet, in metres, over the square root of its ships."""
ROCK_ROOM = 330.0
"""The side of the cube that each asteroid has to itself, in metres."""
SQUADRON = 5
SKILL = 0.25
SKILLS = {"fighter": 0.19, "raider": 0.6}
"""A raider is the weaker ship, so it has the better pilot."""
GREEN = 0.05
"""The skill of friends in a small battle, which they would otherwise win without the player."""
WING = 30
"""The fighters that a carrier holds back in its hangars."""
PLAYERS_LINE = 2_480.0
CLEARANCE = 25.0
"""Metres by which friends fly over the player, who starts ahead of them in a small battle."""
WINGMEN = {"kestrel": (22, -6, -44), "osprey": (52, -2, -86), "wren": (-30, -9, -60)}
"""Each one's place: right of the player, above and behind."""
FULL_ATTRITION = 30
"""Ships a side beyond which they harm each other less, so that the player has time to matter."""
_TITLE = Phrase("{friends:,} against {enemies:,}")

Entry = dict[str, Any]
"""A table of the level's file."""


class Theatre(Enum):
    """Where a skirmish is fought. The value is its title."""

    MEDITERRANEAN = _("The Mediterranean")
    PACIFIC = _("The Pacific")
    SUNRISE = _("Sunrise over Italy")
    NIGHT = _("Europe by night")
    HIGH_EARTH = _("High above Africa")
    NEPTUNE = _("Neptune")


_PLACES: dict[Theatre, Entry] = {
    Theatre.MEDITERRANEAN: {"body": "earth"},
    Theatre.PACIFIC: {"latitude": 12, "longitude": 128, "heading": 200, "hour": 16.6},
    Theatre.SUNRISE: {
        "altitude": 220_000,
        "latitude": 41.5,
        "longitude": 5,
        "heading": 70,
        "hour": 4.28,
        "date": "2046-03-31",
    },
    Theatre.NIGHT: {
        "latitude": 51,
        "longitude": -1,
        "heading": 133,
        "hour": 22.6,
        "date": "2046-02-18",
    },
    Theatre.HIGH_EARTH: {"altitude": 1_600_000, "latitude": 24, "longitude": 12, "heading": 150},
    Theatre.NEPTUNE: {"body": "neptune", "altitude": 3_000_000, "latitude": -5, "longitude": 20},
}


@dataclass(frozen=True)
class Skirmish:
    ship: str = "fighter"
    friends: int = 12
    """The player and the wingmen among them."""
    enemies: int = 12
    asteroids: int = 60
    place: Theatre = Theatre.MEDITERRANEAN
    difficulty: Difficulty = Difficulty.NORMAL
    radius: float | None = None
    """Packs everyone into a ball, with no large ships. Without it, size leaves density alone."""
    construction: Enclosure | None = None
    """The player flies it, in place of `ship`."""

    def __post_init__(self) -> None:
        if self.ship not in FLYABLE:
            raise BadInputError(f"skirmish: {unknown('ship', self.ship, FLYABLE)}")
        for key, value, least, most in (
            ("friends", self.friends, 1, MAX_SIDE),
            ("enemies", self.enemies, 1, MAX_SIDE),
            ("asteroids", self.asteroids, 0, MAX_ASTEROIDS),
            ("radius", 1.0 if self.radius is None else self.radius, 1, MAX_RADIUS),
        ):
            if not least <= value <= most:
                raise BadInputError(f"skirmish: {key}: expected {least} to {most:g}, got {value}")

    @property
    def dip(self) -> float:
        """Degrees by which the whole battle is tilted down."""
        place = Place(**_PLACES[self.place])
        radius = load_body(place.body).radius
        horizon = math.degrees(math.acos(radius / (radius + place.altitude)))
        return round(horizon) - ABOVE_HORIZON


class Rank(NamedTuple):
    """One class's place in a fleet."""

    title: str
    ship: str
    line: float
    """Metres from the middle of the battle."""
    height: float = 1.0
    """Its share of the fleet's."""
    large: bool = False


_RANKS = {
    "corvettes": Rank(_("Corvette"), "corvette", 900.0, 0.55, large=True),
    "frigates": Rank(_("Frigate"), "frigate", 1_130.0, 0.55, large=True),
    "cruisers": Rank(_("Cruiser"), "cruiser", 1_600.0, 0.3, large=True),
    "carriers": Rank(_("Carrier"), "carrier", 2_950.0, 0.3, large=True),
    "interceptors": Rank(_("Interceptor"), "interceptor", 2_020.0),
    "fighters": Rank(_("Fighter"), "fighter", 2_140.0),
    "escorts": Rank(_("Escort"), "fighter", 2_260.0, 0.8),
    "bombers": Rank(_("Bomber"), "bomber", 2_380.0, 0.8),
    "reserves": Rank(_("Reserve"), "fighter", 2_950.0),
}
_ATTACKS = {
    "corvettes": _("Destroy the enemy corvettes"),
    "frigates": _("Shoot the turrets off the frigates"),
    "cruisers": _("Destroy the enemy cruisers"),
    "carriers": _("Destroy the enemy carriers"),
    "interceptors": _("Destroy the interceptors"),
    "fighters": _("Destroy the raiders"),
    "escorts": _("Destroy the raider escort"),
    "bombers": _("Destroy the enemy bombers"),
}
"""They name ships as the instruments do, and are short enough for two lines."""
_DEFENCES = {"carriers": _("Protect our carriers"), "cruisers": _("Protect our cruisers")}


def trial_level(construction: Enclosure) -> LoadedLevel:
    """The battle that a construction goes to straight from the workshop."""
    return skirmish_level(Skirmish(friends=4, enemies=4, construction=construction))


def skirmish_level(skirmish: Skirmish) -> LoadedLevel:
    entry = _level(skirmish)
    text = _spell(entry) + (skirmish.construction.text if skirmish.construction else "")
    # The file keeps only the English of the title, and not how it was put together.
    level = structs.replace(reading.parse(text, Level, "skirmish"), title=entry["title"])
    return LoadedLevel("skirmish", text, level)


def _level(skirmish: Skirmish) -> Entry:
    wingmen = list(WINGMEN)[: skirmish.friends - 1]
    ship = skirmish.construction.name if skirmish.construction else skirmish.ship
    has_room, bombing = skirmish.radius is None, ship == "bomber"
    ours = _muster(skirmish.friends, 1 + len(wingmen), has_room, 0)
    theirs = _muster(skirmish.enemies, 0, has_room, int(bombing))
    size = max(skirmish.friends, skirmish.enemies)
    start = (0.0, 0.0, skirmish.radius or (PLAYERS_LINE if size > FULL_ATTRITION else 2_000.0))
    armour = 8 if size > FULL_ATTRITION else 4
    return {
        "format": 1,
        "title": _TITLE.filled(friends=skirmish.friends, enemies=skirmish.enemies),
        "kind": "skirmish",
        "difficulty": skirmish.difficulty.value,
        "attrition": round(min(FULL_ATTRITION / size, 1.0) ** (1 / 3), 2),
        "place": _PLACES[skirmish.place] | {"radius": round(7_000 + 2 * start[2] + 4 * size**0.9)},
        "player": {"ship": ship, "armour": armour} | _posed(skirmish, start, 0),
        "group": [
            *(_wingman(skirmish, name, start) for name in wingmen),
            *(_group(skirmish, key, "friendly", ours, theirs) for key in ours),
            *(_group(skirmish, key, "enemy", theirs, ours) for key in theirs),
        ],
        "field": [_field(skirmish, size)] if skirmish.asteroids else [],
        "objective": _objectives(ours, theirs, bombing),
    }


def _muster(ships: int, placed: int, has_room: bool, corvettes: int) -> dict[str, int]:
    """How many of each rank a side has, besides the `placed`. It has at least `corvettes`."""
    counts = {"interceptors": ships // 5, "bombers": ships // 9, "escorts": ships // 9}
    if has_room:
        counts["corvettes"] = max((ships + 20) // 40, corvettes)
        counts["frigates"] = (ships + 40) // 80
        counts |= {"cruisers": (ships + 150) // 250, "carriers": (ships + 300) // 500}
        counts["reserves"] = WING * counts["carriers"]
    counts["fighters"] = ships - placed - sum(counts.values())
    return {key: counts[key] for key in _RANKS if counts.get(key, 0) > 0}


def _group(
    skirmish: Skirmish, key: str, side: str, own: dict[str, int], foes: dict[str, int]
) -> Entry:
    rank, friendly = _RANKS[key], side == "friendly"
    raider = rank.ship == "fighter" and not friendly
    green = friendly and skirmish.enemies <= skirmish.friends <= FULL_ATTRITION
    ship = "raider" if raider else rank.ship
    group = {
        "name": f"{side}-{key}",
        "title": _("Raider") if raider else rank.title,
        "ship": ship,
        "side": side,
        "count": own[key],
        "skill": GREEN if green else SKILLS.get(ship, SKILL),
        "ordnance": True,
    }
    yaw = 0 if friendly else 180
    if skirmish.radius is not None:
        return group | _posed(skirmish, (0.0, 0.0, 0.0), yaw) | {"spread": skirmish.radius}
    root = math.sqrt(skirmish.friends if friendly else skirmish.enemies)
    is_behind = friendly and max(skirmish.friends, skirmish.enemies) <= FULL_ATTRITION
    place = 0.0, CLEARANCE * is_behind, rank.line if friendly else -rank.line
    group |= _posed(skirmish, place, yaw)
    group |= {"spread": [round(FRONT[0] * root), round(FRONT[1] * root * rank.height), 20]}
    group |= {"formation": "wall", "squadron": 1 if rank.large else SQUADRON}
    return group | _orders(key, side, own, foes)


def _orders(key: str, side: str, own: dict[str, int], foes: dict[str, int]) -> Entry:
    line = [each for each in ("cruisers", "frigates") if each in own]
    if key == "reserves":
        return {"hangar": f"{side}-carriers"}
    if key == "escorts":
        return {"escort": f"{side}-bombers"}
    if key == "corvettes" and line:
        return {"escort": f"{side}-{line[0]}"}
    if _RANKS[key].large and key != "carriers":
        other = "enemy" if side == "friendly" else "friendly"
        marks = [each for each in foes if _RANKS[each].large]
        peers = [each for each in marks if key != "cruisers" or each in ("cruisers", "carriers")]
        return {"attack": [f"{other}-{each}" for each in peers or marks]}
    return {}


def _wingman(skirmish: Skirmish, name: str, start: tuple[float, float, float]) -> Entry:
    right, up, back = WINGMEN[name]
    orders = {"side": "friendly", "escort": PLAYER, "skill": 0.2, "ordnance": True}
    pose = _posed(skirmish, (right, up, start[2] + back), 0)
    return {"name": name, "ship": "fighter"} | orders | pose


def _field(skirmish: Skirmish, size: int) -> Entry:
    """A flat belt. Where there are large ships it lies under their lanes."""
    radius = ROCK_ROOM * math.cbrt(skirmish.asteroids * 3 / math.pi)
    depth = radius / 4 + FRONT[1] * math.sqrt(size) * 0.55 if size > FULL_ATTRITION else 0.0
    spread = [round(radius), round(radius / 4), round(radius)]
    return {"count": skirmish.asteroids, "spread": spread} | _posed(skirmish, (0.0, -depth, 0.0), 0)


def _objectives(ours: dict[str, int], theirs: dict[str, int], bombing: bool) -> list[Entry]:
    """A fleet is beaten when its great ships are; a smaller force is wiped out, or bombed."""
    great: list[str] = [key for key in ("cruisers", "carriers") if key in theirs]
    if bombing and not great and "corvettes" in theirs:
        great = ["corvettes"]
    attacks = [
        {"disarm" if key == "frigates" else "destroy": f"enemy-{key}", "text": _ATTACKS[key]}
        for key in great or theirs
    ]
    kept = [key for key in _DEFENCES if key in ours][:1]
    return attacks + [{"protect": f"friendly-{key}", "text": _DEFENCES[key]} for key in kept]


def _posed(skirmish: Skirmish, place: tuple[float, float, float], yaw: int) -> Entry:
    """A position and a rotation, from a place in the battle's own tilted space."""
    (x, y, z), dip = place, skirmish.dip
    sine, cosine = math.sin(math.radians(dip)), math.cos(math.radians(dip))
    position = [round(x), round(y * cosine + z * sine), round(z * cosine - y * sine)]
    return {"position": position, "rotation": [dip if yaw else -dip, yaw, 0]}


def _spell(level: Entry) -> str:
    """As TOML, which writes numbers, text and lists of them as JSON does."""
    lines = []
    for key, value in level.items():
        if isinstance(value, dict):
            lines += ["", f"[{key}]", *_pairs(value)]
        elif isinstance(value, list):
            lines += [line for entry in value for line in ("", f"[[{key}]]", *_pairs(entry))]
        else:
            lines += _pairs({key: value})
    return "\n".join(lines) + "\n"


def _pairs(entry: Entry) -> list[str]:
    return [f"{key} = {json.dumps(value)}" for key, value in entry.items()]
