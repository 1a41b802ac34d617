"""The tables that the world's kernels work on."""

from typing import NamedTuple

import numpy as np

from vrgame.content.fleet import Tables
from vrgame.content.parts import Role
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.kernels import Row, Table, shared

PLAYER_ROW = 0
LONG_AGO = -(1 << 30)
"""A tick before anything happened."""

CLOCK = np.dtype(
    [
        ("tick", "i8"),
        ("seed", "i8"),
        ("radius", "f8"),  # of the play area; infinite if there is none
        ("attrition", "f8"),  # multiplies damage that the player neither deals nor takes
        ("bolts", "i8"),  # this and the next four count the rows in use
        ("events", "i8"),
        ("living", "i8"),
        ("rocks", "i8"),
        ("entries", "i8"),
        ("rock_entries", "i8"),  # how many of the grid's entries last from tick to tick
        ("losses", "i8"),  # ships and parts gone so far
    ]
)

CONTROLS = np.dtype(
    [("move", "f4", 3), ("turn", "f4", 3), ("aim", "f4", 3), ("boost", "i2"), ("fire", "i2")]
)
"""A `Fly` command, whoever gave it."""

SYSTEMS = np.dtype(
    [
        ("push", "f4", 3),  # top acceleration along each of the ship's axes
        ("pull", "f4", 3),  # and against it
        ("twist", "f4", 3),  # top angular acceleration about each
        ("engines", "f4"),  # this and the next two multiply what each does, by the bus
        ("weapons", "f4"),
        ("shields", "f4"),
        ("stabilisers", "i1"),
        ("holding", "i1"),
        ("matching", "i1"),
        ("drifting", "i1"),
        ("winded", "i1"),  # the boost ran out, and has not yet recovered
        ("boundary", "i1"),
        ("bus", "i1"),
        ("fixed_guns", "i1"),
        ("duty", "i1"),  # of its wingmen
        ("picked", "i1"),  # how the target was last picked
        ("stowed", "i1"),  # it waits in a hangar
        ("departed", "i1"),
        ("tangled", "i2"),  # it arrived inside another ship, and is not yet clear
        ("resident", "i2"),  # a contact world moves it in this tick
        ("knock", "f4", 3),  # the change of velocity that contact has made in this tick
        ("knocked_by", "i4"),  # a row
        ("generators", "f4"),  # the share of them that stands
        ("mending", "f4"),  # multiplies its shield's recharge, to keep pace with the attrition
        ("hit_at", "i4"),
        ("attacker", "i4"),
        ("hunters", "i4"),  # pilots who are after it
        ("kills", "i4"),
        ("armour", "f4"),  # damage is divided by it
        ("skill", "f4"),  # of its gunners
        ("auto_aim", "f4"),
        ("next_shot", "i4"),
        ("first_gun", "i4"),  # its pilot's rows in `State.guns` run from here
        ("guns_end", "i4"),
        ("picked_at", "i4"),
        ("picked_best", "i4"),  # the row that was first in line at the last pick
        ("throttle", "f8"),
        ("straying", "f8"),  # seconds spent leaving the play area
    ]
)
"""What a ship has that a snapshot does not show. Fields that are read together lie together."""

GUN = np.dtype(
    [
        ("row", "i4"),
        ("mount", "i4"),  # among that ship's own
        ("ready", "i4"),  # the tick at which it is reloaded
        ("target", "i4"),  # only a turret uses this and the rest
        ("next_choice", "i4"),
        ("bears", "i4"),  # it is following its target, which is in range
        ("yaw_step", "f8"),  # how far it turns in each tick until it next takes aim
        ("pitch_step", "f8"),
    ]
)

ENTRY = np.dtype(
    [("low", "i4", 3), ("high", "i4", 3), ("row", "i4"), ("cell", "i4"), ("next", "i4")]
)
"""A ship's box in whole metres, and the next entry in the same cell of the broad phase."""


class Grid(NamedTuple):
    cells: Table
    """The first entry of each."""
    rock_cells: Table
    """The same, with nothing entered but the rocks."""
    entries: Table
    queue: Table
    """Scratch: the entries that a search has yet to try."""


class Screen(NamedTuple):
    """Scratch for `screening.py`."""

    probes: Table
    suspects: Table


class State(NamedTuple):
    fleet: Tables
    clock: Table
    """One row."""
    ships: Table
    controls: Table
    systems: Table
    parts: Table
    guns: Table
    """Those that pilots fire."""
    turrets: Table
    bolts: Table
    events: Table
    grid: Grid
    screen: Screen
    living: Table
    """The rows of the ships that were flying when the broad phase was built, rocks apart."""
    rocks: Table
    found: Table
    """The rows that the latest query of the broad phase found. It writes to one more."""


@shared
def is_flying(ship: Row) -> bool:
    return bool(ship["handle"] != NOBODY)


@shared
def is_craft(kind: Row) -> bool:
    """Whether a class of ship is small enough to dogfight."""
    return bool(kind["role"] <= Role.BOMBER.value)


@shared
def is_rock(kind: Row) -> bool:
    return bool(kind["role"] == Role.ROCK.value)


@shared
def are_foes(side: int, other: int) -> bool:
    """Neutrals, whose number lies between the other two, are nobody's foe."""
    return abs(side - other) == 2
