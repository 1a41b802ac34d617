"""The tables of what ships carry besides their guns, and of what they have let go."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from vrgame.content.fleet import Assembly, Fleet
from vrgame.frame.snapshot import NOBODY, ORDNANCE, TICK_RATE, Munition
from vrgame.maths.kernels import Row, Table
from vrgame.sim.state import LONG_AGO, State

CELLS = 1 << 14
CORNERS = 8
"""A torpedo is entered in this many of those cells."""
FLAK_VICTIMS = 8
"""The most ships that one shell harms."""

ARMAMENT = np.dtype(
    [
        ("what", "i8"),  # the `Munition` that it launches
        ("tube", "i8"),  # this and the next are among the ship's own mounts
        ("chute", "i8"),
        ("warheads", "i8"),
        ("decoys", "i8"),
        ("damage", "f8"),
        ("speed", "f8"),
        ("agility", "f8"),
        ("range", "f8"),
        ("blast", "f8"),
        ("health", "f8"),
        ("lock", "f8"),  # seconds
        ("reload", "i8"),  # this and the next are in ticks
        ("decoy_reload", "i8"),
        ("chance", "f8"),
    ]
)
"""One for each class of ship."""

RACK = np.dtype(
    [
        ("lock", "f8"),
        ("locked_on", "i4"),
        ("warheads", "i4"),
        ("decoys", "i4"),
        ("launch", "i4"),  # this and the next are what the pilot has asked for
        ("release", "i4"),
        ("ready", "i4"),
        ("decoy_ready", "i4"),
        ("warned_at", "i4"),  # the last tick at which a missile was nearly upon it
    ]
)
"""One for each ship but the rocks."""

ROUND = np.dtype(
    [
        *ORDNANCE.descr,
        ("life", "f8"),  # the age at which it ends; 0 in an empty slot
        ("kind", "i8"),  # of the ship that let it go
        ("part", "i8"),  # of its target
        ("lure", "i8"),  # the slot of the decoy that it follows, or NOBODY
        ("health", "f8"),
    ]
)
"""A missile, torpedo or decoy. It keeps its slot for as long as it flies."""

BATTERY = np.dtype(
    [
        ("turret", "i8"),  # its row in `State.turrets`
        ("damage", "f8"),
        ("blast", "f8"),
        ("reload", "i8"),
        ("due", "i8"),  # the tick at which its shell bursts, or else at which it may fire
        ("fired", "i8"),  # a shell is on its way
        ("point", "f8", 3),
    ]
)
"""One flak gun."""

TALLY = np.dtype([("rounds", "i8"), ("shown", "i8"), ("torpedoes", "i8")])
"""How many rows of each table are in use."""


class Arsenal(NamedTuple):
    tally: Table
    """One row."""
    armaments: Table
    racks: Table
    rounds: Table
    shown: Table
    """The rounds in flight, as a snapshot has them."""
    torpedoes: Table
    """Their slots in `rounds`."""
    batteries: Table
    cells: Table
    """Scratch: a hashed grid of where the torpedoes are. Each holds its first link, or NOBODY."""
    links: Table
    """The next link in the same cell. Each row of `torpedoes` has `CORNERS` of them in turn."""


def new_arsenal(fleet: Fleet, state: State, loaded: Table) -> Arsenal:
    """With a rack for each row of `loaded`, which says whether it is full."""
    armaments, kinds = _armaments(fleet), state.ships["kind"][: len(loaded)]
    racks = np.zeros(len(kinds), RACK)
    racks["warheads"] = armaments["warheads"][kinds] * loaded
    racks["decoys"] = armaments["decoys"][kinds] * loaded
    racks["locked_on"], racks["warned_at"] = NOBODY, LONG_AGO
    slots = int(racks["warheads"].sum() + racks["decoys"].sum())
    return Arsenal(
        np.zeros(1, TALLY),
        armaments,
        racks,
        np.zeros(slots, ROUND),
        np.zeros(slots, ORDNANCE),
        np.zeros(slots, np.int64),
        np.array(list(_batteries(fleet, state)), BATTERY),
        np.full(CELLS, NOBODY, np.int32),
        np.zeros(CORNERS * slots, np.int32),
    )


def tables_in_use(arsenal: Arsenal) -> tuple[Table, ...]:
    tally = arsenal.tally[0]
    return (
        *(arsenal.racks, arsenal.batteries, arsenal.rounds[: tally["rounds"]]),
        *(arsenal.shown[: tally["shown"]], arsenal.torpedoes[: tally["torpedoes"]]),
    )


def most_events(fleet: Fleet, kinds: Table) -> int:
    """In one tick: a ship lets go of one of each, and every warhead and shell bursts and hits."""
    shells = [sum(f.part.flak is not None for f in each.parts) for each in fleet.assemblies]
    each = 2 + 2 * _armaments(fleet)["warheads"] + (1 + FLAK_VICTIMS) * np.array(shells)
    return int(each[kinds].sum())


def _armaments(fleet: Fleet) -> Table:
    armaments = np.zeros(len(fleet.assemblies), ARMAMENT)
    for armament, assembly in zip(armaments, fleet.assemblies, strict=True):
        _arm(armament, assembly)
    return armaments


def _arm(armament: Row, assembly: Assembly) -> None:
    """A ship's launchers pool their rounds, and all work as its last one does."""
    for index, fitted in enumerate(assembly.parts):
        part = fitted.part
        if launcher := part.missiles or part.torpedoes:
            armament["what"] = Munition.MISSILE if part.missiles else Munition.TORPEDO
            armament["tube"], armament["reload"] = index, launcher.reload * TICK_RATE
            armament["warheads"] += launcher.rounds
            for key in ("damage", "speed", "agility", "range", "blast", "health", "lock"):
                armament[key] = getattr(launcher, key)
        if part.decoys:
            armament["chute"], armament["chance"] = index, part.decoys.chance
            armament["decoy_reload"] = part.decoys.reload * TICK_RATE
            armament["decoys"] += part.decoys.rounds


def _batteries(fleet: Fleet, state: State) -> Iterator[tuple[object, ...]]:
    for turret, gun in enumerate(state.turrets):
        assembly = fleet.assemblies[state.ships[gun["row"]]["kind"]]
        if flak := assembly.parts[gun["mount"]].part.flak:
            reload = round(flak.reload * TICK_RATE)
            yield turret, flak.damage, flak.blast, reload, 0, False, (0.0, 0.0, 0.0)
