"""Remembers each event for as long as its pieces or its ripple last, on a shelf for each span."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from vrgame.content.fleet import Tables
from vrgame.content.hulls import is_fitted
from vrgame.content.parts import Role
from vrgame.frame.snapshot import NOBODY, SLOTS, TICK, Happening, row_of
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import quat, unrotate
from vrgame.maths.vector import Vec, along, store, sub, vec
from vrgame.present.demise import leaves_hulk
from vrgame.present.effects.canvas import Stage, point_on

HULK_SECONDS, WRECK_SECONDS, BRIEF_SECONDS = 100.0, 9.3, 1.2
FLASH_GAP = 1 / 3
"""Hits on one ship that come quicker than this are muted, so that nothing large strobes."""
SHELF_ROWS = 4096
WATCHED_SHIPS = 8192
"""Ships whose rows are this far apart mute each other's flashes."""


class Shelf(IntEnum):
    """A flood of one kind costs the others nothing."""

    HULKS = 0
    WRECKS = 1
    BRIEF = 2


SPANS = (HULK_SECONDS, WRECK_SECONDS, BRIEF_SECONDS)

MEMORY = np.dtype(
    [
        ("start", "f8"),
        ("size", "f8"),
        ("position", "f8", 3),  # at `start`
        ("velocity", "f8", 3),
        *((name, "i8") for name in ("what", "seed", "ship", "part", "kind", "side", "number")),
        ("muted", "?"),
        ("offset", "f8", 3),  # the same point in its ship's space
        ("normal", "f8", 3),
        ("orientation", "f8", 4),
        ("lost", "i8", 8),  # a bit for each mount that was gone before a death, 32 to a word
    ],
    align=True,
)

RING = np.dtype([("first", "i8"), ("end", "i8")])
"""Counts of the rows forgotten and ever added, in a table that is written round and round."""


class Memories(NamedTuple):
    shelves: Table
    rings: Table
    flashed: Table
    """When each ship's shield and hull last flashed in full."""


class Tick(NamedTuple):
    now: float
    events: Table
    ships: Table
    ships_before: Table
    parts_before: Table
    ordnance: Table
    player: int


def blank_memories() -> Memories:
    # Filled, not merely zeroed, so that the system hands over its pages now and not in a battle.
    shelves = np.full(len(Shelf) * SHELF_ROWS * MEMORY.itemsize, 0, np.uint8).view(MEMORY)
    flashed = np.full((WATCHED_SHIPS, 2), -np.inf)
    return Memories(shelves.reshape(len(Shelf), -1), np.zeros(len(Shelf), RING), flashed)


@shared
def forget(memories: Memories, now: float) -> None:
    for shelf in range(len(SPANS)):
        ring, over = memories.rings[shelf], now - SPANS[shelf] - TICK
        while ring["first"] < ring["end"]:
            if memories.shelves[shelf, ring["first"] % SHELF_ROWS]["start"] > over:
                break
            ring["first"] += 1


@shared
def remember(memories: Memories, fleet: Tables, event: Row, tick: Tick) -> Row:
    """On a full shelf it takes the place of the oldest."""
    shelf = _shelf_for(event, fleet)
    ring = memories.rings[shelf]
    memory = memories.shelves[shelf, ring["end"] % SHELF_ROWS]
    ring["end"] += 1
    ring["first"] = max(ring["first"], ring["end"] - SHELF_ROWS)
    _copy(memory, event, tick)
    if shelf != Shelf.BRIEF.value:
        _note_damage(memory, fleet, tick)
    return memory


@shared
def is_hit(what: int) -> bool:
    return what == Happening.SHIELD_HIT or what == Happening.HULL_HIT or what == Happening.COLLISION


@shared
def is_rock(fleet: Tables, kind: int) -> bool:
    return bool(fleet.kinds[kind]["role"] == Role.ROCK.value)


@shared
def coasted(memory: Row, age: float) -> Vec:
    return along(vec(memory["position"]), vec(memory["velocity"]), age)


@shared
def riding(stage: Stage, memory: Row) -> Vec:
    """Where an event's point on its ship has got to."""
    row = row_of(stage.ships, memory["ship"])
    if row == NOBODY:
        return coasted(memory, stage.time - memory["start"])
    return point_on(stage.ships[row], vec(memory["offset"]))


@shared
def _shelf_for(event: Row, fleet: Tables) -> int:
    what = event["what"]
    if what == Happening.DEATH and leaves_hulk(fleet.kinds[event["kind"]]):
        return Shelf.HULKS.value
    is_wreck = what == Happening.DEATH or what == Happening.PART_LOST
    return Shelf.WRECKS.value if is_wreck else Shelf.BRIEF.value


@shared
def _copy(memory: Row, event: Row, tick: Tick) -> None:
    memory["what"], memory["seed"], memory["size"] = event["what"], event["seed"], event["size"]
    memory["ship"], memory["part"] = event["ship"], event["part"]
    memory["kind"], memory["side"], memory["number"] = event["kind"], event["side"], 0
    memory["start"] = tick.now - TICK  # as its emissions do
    position, velocity = vec(event["position"]), vec(event["velocity"])
    store(memory["position"], along(position, velocity, -TICK))
    store(memory["velocity"], velocity)
    store(memory["normal"], vec(event["normal"]))
    store(memory["orientation"], quat(event["orientation"]))
    row = row_of(tick.ships, event["ship"])
    if row != NOBODY:
        offset = sub(position, vec(tick.ships[row]["position"]))
        store(memory["offset"], unrotate(quat(tick.ships[row]["orientation"]), offset))


@shared
def follows_a_flash(memories: Memories, hit: Row, now: float) -> bool:
    ship, layer = hit["ship"] % SLOTS % WATCHED_SHIPS, int(hit["what"] == Happening.SHIELD_HIT)
    if now - memories.flashed[ship, layer] < FLASH_GAP:
        return True
    memories.flashed[ship, layer] = now
    return False


@shared
def _note_damage(memory: Row, fleet: Tables, tick: Tick) -> None:
    for word in range(len(memory["lost"])):
        memory["lost"][word] = 0
    row = row_of(tick.ships_before, memory["ship"])
    if row != NOBODY:
        ship = tick.ships_before[row]
        memory["number"] = ship["number"]
        for mount in range(fleet.kinds[ship["kind"]]["mounts"]):
            if not is_fitted(fleet, ship, tick.parts_before, mount):
                memory["lost"][mount // 32] |= 1 << mount % 32
