"""The tables that the world's kernels work on."""

from typing import NamedTuple

import numpy as np

from vrgame.content.fleet import Tables
from vrgame.content.parts import Role
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.kernels import Row, Table, shared

PLAYER_ROW = 0
LONG_AGO = -(1 << 40)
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
    [("move", "f8", 3), ("turn", "f8", 3), ("aim", "f8", 3), ("boost", "i8"), ("fire", "i8")]
)
"""A `Fly` command, whoever gave it."""

SYSTEMS = np.dtype(
    [
        ("push", "f8", 3),  # top acceleration along each of the ship's axes
        ("pull", "f8", 3),  # and against it
        ("twist", "f8", 3),  # top angular acceleration about each
        ("stabilisers", "i8"),
        ("holding", "i8"),
        ("throttle", "f8"),
        ("matching", "i8"),
        ("drifting", "i8"),
        ("winded", "i8"),  # the boost ran out, and has not yet recovered
        ("boundary", "i8"),
        ("straying", "f8"),  # seconds spent leaving the play area
        ("auto_aim", "f8"),
        ("fixed_guns", "i8"),
        ("skill", "f8"),  # of its gunners
        ("next_shot", "i8"),
        ("first_gun", "i8"),  # its pilot's rows in `State.guns` run from here
        ("guns_end", "i8"),
        ("picked", "i8"),  # how the target was last picked, and when
        ("picked_at", "i8"),
        ("armour", "f8"),  # damage is divided by it
        ("bus", "i8"),
        ("engines", "f8"),  # this and the next two multiply what each does, by the bus
        ("weapons", "f8"),
        ("shields", "f8"),
        ("generators", "f8"),  # the share of them that stands
        ("mending", "f8"),  # multiplies its shield's recharge, to keep pace with the attrition
        ("duty", "i8"),  # of its wingmen
        ("stowed", "i8"),  # it waits in a hangar
        ("picked_best", "i8"),  # the row that was first in line at the last pick
        ("hit_at", "i8"),
        ("attacker", "i8"),
        ("hunters", "i8"),  # pilots who are after it
        ("kills", "i8"),
        ("departed", "i8"),
        ("tangled", "i8"),  # it arrived inside another ship, and is not yet clear
        ("resident", "i8"),  # a contact world moves it in this tick
        ("knock", "f8", 3),  # the change of velocity that contact has made in this tick
        ("knocked_by", "i8"),  # a row
    ]
)
"""What a ship has that a snapshot does not show."""

GUN = np.dtype(
    [
        ("row", "i8"),
        ("mount", "i8"),  # among that ship's own
        ("ready", "i8"),  # the tick at which it is reloaded
        ("target", "i8"),  # only a turret uses this and the rest
        ("next_choice", "i8"),
        ("bears", "i8"),  # it is following its target, which is in range
        ("yaw_step", "f8"),  # how far it turns in each tick until it next takes aim
        ("pitch_step", "f8"),
    ]
)

ENTRY = np.dtype(
    [("low", "i4", 3), ("high", "i4", 3), ("row", "i8"), ("cell", "i4"), ("next", "i4")]
)
"""A ship's box in whole metres, and the next entry in the same cell of the broad phase."""


class Grid(NamedTuple):
    cells: Table
    """The first entry of each."""
    rock_cells: Table
    """The same, with nothing entered but the rocks."""
    entries: Table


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
    living: Table
    """The rows of the ships that were flying when the broad phase was built, rocks apart."""
    rocks: Table
    found: Table
    """The rows that the latest query of the broad phase found."""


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
