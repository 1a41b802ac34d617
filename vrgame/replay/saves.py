"""A save: a world at one tick, in a form that outlasts changes to the game.

Tables and their fields go by name. What a save lacks keeps the value that the level starts with,
and what the game no longer has is passed over. Nothing that follows from ships' files is stored.
"""

from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from vrgame.content import reading
from vrgame.content.enclosures import LONGEST_TEXT
from vrgame.content.level import Level, LoadedLevel
from vrgame.content.system import load_system
from vrgame.errors import BadInputError
from vrgame.maths.kernels import Table
from vrgame.replay.columns import Columns, columns_of, fields_of
from vrgame.replay.kits import KeptKit, pack_kit
from vrgame.replay.names import Names, names_in, renumbered
from vrgame.replay.parcel import Parcel
from vrgame.replay.yards import SavedYards, pack_yards, unpack_yards
from vrgame.sim.expedition import Clearances
from vrgame.sim.mission.script import Progress
from vrgame.sim.refitting import Outfit, carry_parts, outfit_of, refit
from vrgame.sim.world import COUNTERS, World

SAVE = Parcel("save", b"PERIGEE SAVE\n", 1)

DERIVED = {
    "clock": ("radius", "attrition", "living", "rocks", "entries", "rock_entries"),
    "ships": ("kind", "group", "first_part"),
    "systems": ("push", "pull", "twist", "first_gun", "guns_end"),
    "guns": ("row", "mount"),
    "turrets": ("row", "mount"),
    "batteries": ("turret", "damage", "blast", "reload"),
    "bays": ("carrier", "mount", "hangar", "interval"),
}
"""The fields that the level and its ships' files decide."""
FITTED = "parts", "guns", "turrets", "batteries"
"""The tables whose rows are ships' parts."""
FLEETING = "bolts", "events"
"""Their room depends on ships' guns. What no longer fits is dropped."""


Angle = Annotated[float, Meta(ge=-4, le=4)]
Facing = tuple[Angle, Angle]
"""A walker's pitch and heading, which the world does not know."""


class Label(Struct, frozen=True):
    """What a list of saves shows."""

    title: str
    place: str
    ticks: int
    written: Annotated[int, Meta(ge=0, lt=1 << 35)]
    """Seconds from the start of 1970."""


class Labelled(Struct, frozen=True):
    label: Label


class Save(Labelled, frozen=True):
    name: str
    level: Annotated[str, Meta(max_length=LONGEST_TEXT)]
    seed: Annotated[int, Meta(ge=0, lt=1 << 31)]
    names: Names
    clearances: Clearances | None
    outfit: Outfit
    progress: Progress
    tables: dict[str, Columns]
    facing: Facing | None = None
    yards: SavedYards | None = None
    kit: bytes = b""
    """For `unpack_kit`. The world does not know of it either."""


def pack(
    world: World,
    loaded: LoadedLevel,
    written: int,
    facing: Facing | None = None,
    kit: KeptKit | None = None,
) -> bytes:
    """For `SAVE.write`, which another thread may then do."""
    level, seed = loaded.level, int(world.state.clock[0]["seed"])
    system = load_system(level.place.system)
    near = world.expedition.navigator.sky.near if world.expedition else level.place.row
    label = Label(level.title, system.bodies[near].title, world.tick, written)
    tables = {
        name: columns_of(table, DERIVED.get(name, ()))
        for name, table in world.tables().items()
        if not name.startswith("grid ")
    }
    around = names_in(system), world.expedition.clearances if world.expedition else None
    outfit, progress = outfit_of(world.fleet, world.state), world.script.progress
    yards = pack_yards(world.expedition.yards) if world.expedition else None
    start = loaded.name, loaded.text, seed
    save = Save(
        label,
        *start,
        *around,
        outfit,
        progress,
        tables,
        facing,
        yards,
        pack_kit(kit) if kit else b"",
    )
    return msgspec.msgpack.encode(save, enc_hook=str.__str__)


def saved_level(path: Path, save: Save) -> LoadedLevel:
    level = reading.parse(save.level, Level, f"{path}: its level")
    system = level.place.system
    if gone := sorted(save.names.bodies.keys() - load_system(system).names):
        raise BadInputError(f"{path}: was saved with {gone[0]!r}, which is no longer in {system!r}")
    return LoadedLevel(save.name, save.level, level)


def unpack(path: Path, save: Save, world: World) -> None:
    """Into a new world of its level."""
    refitted = save.outfit != outfit_of(world.fleet, world.state)
    rest = [name for name in save.tables if name not in (*COUNTERS, *FITTED * refitted)]
    try:
        saved = renumbered(save.tables, save.names, names_in(load_system(world.level.place.system)))
        for names in (COUNTERS, rest):
            tables = world.tables()
            for name in filter(tables.__contains__, names):
                _fill(tables[name], saved[name], name)
        for name in FLEETING:
            world.state.clock[name] = len(tables[name])
        if refitted:
            health = save.tables["parts"]["health"].values()
            carry_parts(world.fleet, world.state, save.outfit, health)
        if world.expedition and save.yards:
            unpack_yards(save.yards, world.expedition.yards)
    except (ValueError, KeyError, IndexError) as error:
        raise BadInputError(f"{path}: does not fit its level, or the mods: {error}") from None
    refit(world.state)
    world.resume(save.progress)
    world.script.reword()
    if world.expedition and save.clearances:
        world.expedition.reground(save.clearances)


def _fill(table: Table, columns: Columns, name: str) -> None:
    for field, into in fields_of(table):
        if field in columns and field not in DERIVED.get(name, ()):
            values = columns[field].values()
            if len(values) > len(into) and name not in FLEETING:
                raise ValueError(f"{name!r} has {len(values)} rows, and room for {len(into)}")
            shared = tuple(slice(min(pair)) for pair in zip(values.shape, into.shape, strict=True))
            into[shared] = values[shared]
