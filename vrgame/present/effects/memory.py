"""Remembers each event for as long as its effect lasts."""

import numpy as np

from vrgame.content.fleet import Tables
from vrgame.content.hulls import is_fitted
from vrgame.frame.snapshot import NOBODY, TICK, Happening, row_of
from vrgame.maths.kernels import Row, Table, kernel, shared
from vrgame.maths.quaternion import quat, unrotate
from vrgame.maths.vector import Vec, along, store, sub, vec
from vrgame.present.effects.canvas import Stage, point_on
from vrgame.present.effects.wrecks import wreck_seconds

MAX_MEMORIES = 1024
BRIEF_SECONDS = 1.2
"""How long anything but a wreck is remembered."""
FLASH_GAP = 1 / 3
"""Hits on one ship that come quicker than this are muted, so that nothing large strobes."""

MEMORY = np.dtype(
    [
        *((name, "i8") for name in ("what", "seed", "ship", "part", "kind", "side", "number")),
        ("start", "f8"),
        ("end", "f8"),
        ("size", "f8"),
        ("muted", "?"),
        ("position", "f8", 3),  # local, at `start`
        ("offset", "f8", 3),  # the same point in its ship's space
        ("velocity", "f8", 3),
        ("normal", "f8", 3),
        ("orientation", "f8", 4),
        ("lost", "i8", 8),  # a bit for each mount that was gone before a death, 32 to a word
    ],
    align=True,
)


@kernel
def remember(
    memories: Table,
    count: int,
    events: Table,
    fleet: Tables,
    ships: Table,
    ships_before: Table,
    parts_before: Table,
    origin: Vec,
    now: float,
) -> int:
    """Forget what is over and add a tick's events, oldest first. Returns the new count."""
    kept = 0
    for i in range(count):
        if memories[i]["start"] < now < memories[i]["end"] + TICK:
            memories[kept] = memories[i]
            kept += 1
    for event in events:
        wrecked = event["what"] == Happening.DEATH or event["what"] == Happening.PART_LOST
        # A hail of shots and hits leaves room for the deaths that follow it.
        if kept < (MAX_MEMORIES if wrecked else MAX_MEMORIES * 3 // 4):
            memory = memories[kept]
            _copy(memory, event, origin, now)
            seconds = wreck_seconds(event["size"]) if wrecked else BRIEF_SECONDS
            memory["end"] = now + seconds
            memory["muted"] = _follows_a_flash(memories, kept)
            row = row_of(ships, event["ship"])
            if row != NOBODY:
                offset = sub(vec(event["position"]), vec(ships[row]["position"]))
                store(memory["offset"], unrotate(quat(ships[row]["orientation"]), offset))
            row = row_of(ships_before, event["ship"])
            if wrecked and row != NOBODY:
                _note_damage(memory, fleet, ships_before[row], parts_before)
            kept += 1
    return kept


@shared
def riding(stage: Stage, memory: Row) -> Vec:
    """Where an event's point on its ship has got to."""
    row = row_of(stage.ships, memory["ship"])
    if row == NOBODY:
        return along(vec(memory["position"]), vec(memory["velocity"]), stage.time - memory["start"])
    return point_on(stage.ships[row], vec(memory["offset"]), stage.origin)


@shared
def _copy(memory: Row, event: Row, origin: Vec, now: float) -> None:
    memory["what"], memory["seed"], memory["size"] = event["what"], event["seed"], event["size"]
    memory["ship"], memory["part"] = event["ship"], event["part"]
    memory["kind"], memory["side"], memory["number"] = event["kind"], event["side"], 0
    # The display runs up to a tick behind, and must show an effect as soon as it shows its cause.
    memory["start"] = now - TICK
    velocity = vec(event["velocity"])
    store(memory["position"], along(sub(vec(event["position"]), origin), velocity, -TICK))
    store(memory["velocity"], velocity)
    store(memory["normal"], vec(event["normal"]))
    store(memory["orientation"], quat(event["orientation"]))
    for word in range(len(memory["lost"])):
        memory["lost"][word] = 0


@shared
def _follows_a_flash(memories: Table, newest: int) -> bool:
    new = memories[newest]
    for i in range(newest - 1, -1, -1):
        old = memories[i]
        if new["start"] - old["start"] >= FLASH_GAP:
            break
        same = old["ship"] == new["ship"] and old["what"] == new["what"]
        if same and not old["muted"]:
            return True
    return False


@shared
def _note_damage(memory: Row, fleet: Tables, ship: Row, parts: Table) -> None:
    memory["number"] = ship["number"]
    for mount in range(fleet.kinds[ship["kind"]]["mounts"]):
        if not is_fitted(fleet, ship, parts, mount):
            memory["lost"][mount // 32] |= 1 << mount % 32
