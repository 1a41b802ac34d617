"""The tables that a drive's kernels share."""

from enum import IntEnum
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from vrgame.content.workshop.stock import Job
from vrgame.maths.kernels import Table

NONE = -1
RIGID = 1e15
"""A damping, or a force, that never gives."""
FIRMNESS = 2.5
"""A soft grip's damping, in its axis's mass for each step."""
SAME_SPEED, SAME_HOME, SAME_SHARE = 2e-4, 1e-5, 0.01
"""An order that differs less is not given, so that a machine at rest can sleep."""
MOST_LEVERS = 12
"""The axes that one rule can span."""
MOST_RULES = 512
"""In one train. Its further gears do not drive."""


class Way(IntEnum):
    UNUSED = 0
    TURN = 1
    SLIDE = 2
    SPAN = 3
    """The distance between two points."""


class Role(IntEnum):
    TREE = 1
    TIE = 2
    CABLE = 3


def keys_for(role: Role, rows: ArrayLike, variants: ArrayLike) -> Table:
    """Of axes, from the rows of their attachments or links."""
    keys: Table = (role << 32) + (np.asarray(rows, np.int64) << 8) + np.asarray(variants)
    return keys


def is_among(jobs: Table, chosen: tuple[Job, ...]) -> Table:
    return _mask(chosen).take(jobs)


@cache
def _mask(chosen: tuple[Job, ...]) -> Table:
    return np.isin(np.arange(len(Job)), chosen)


class Grip(IntEnum):
    """How the motor on an axis is being used."""

    OFF = 0
    SOFT = 1
    """With the force that the train expects, and a damper about the speed that it expects."""
    PINNED = 2
    """With its speed, as hard as the train could push."""
    ALONE = 3
    """It is in no train, and does as its tie wants."""


MEMORY = np.dtype(
    [
        ("key", "i8"),  # the same from one design to the next
        ("coupled", "i8"),  # it has a motor in Rapier
        ("grip", "i8"),
        ("speed", "f8"),  # this and the next four are what its motor was last told
        ("damping", "f8"),
        ("most", "f8"),
        ("homing", "f8"),
        ("home", "f8"),
        ("aim", "f8"),  # that speed, but for catching up
        ("force", "f8"),  # what that motor was last seen to give
        ("rate", "f8"),
        ("travel", "f8"),
        ("lag", "f8"),  # how far it is behind where its motor would have it
        ("paid", "f8"),  # a cable's length, or how far a differential has crept
        ("gain", "f8"),  # this and the next are its smoothed acceleration and motor force
        ("push", "f8"),
        ("give", "f8"),  # the speed that its motor loses, by seeing only two bodies
        ("midway", "f8"),  # how far its mean rate in a step is from the first rate to the last
    ]
)
"""What an axis keeps from step to step."""

AXIS = np.dtype(
    [
        *MEMORY.descr,
        ("way", "i4"),
        ("parent", "i4"),  # this and the next place a body in its tree
        ("depth", "i4"),
        ("outer", "i4"),  # the shaft that this one turns in line with, and on
        ("bodies", "i4", 2),
        ("position", "f8", (2, 3)),  # this and the next are of its anchors, in the design
        ("orientation", "f8", (2, 4)),
        ("inertia", "f8"),  # of all that it moves
        ("bare", "f8"),  # of its two bodies alone, which is what Rapier's motor sees
        ("exposed", "i4"),  # anything may come to lean on it
        ("rolls", "i4"),
        ("point", "f8", 3),  # this and the rest are for one step
        ("direction", "f8", 3),
        ("moved", "f8"),
        ("mass", "f8"),
        ("steady", "f8"),  # from 1, to 0 for a wheel whose rate says little of its load
        ("scale", "f8"),
        ("goal", "f8"),
        ("impulse", "f8"),
        ("share", "f8"),
        ("room", "f8"),
        ("entry", "i4"),  # the first of its levers, as rule x MOST_LEVERS + lever
        ("seen", "i4"),
    ],
    align=True,
)
"""One way in which a body moves on another. Body n turns on its parent by axis 2n, and slides by
2n + 1. An axis for each tie follows those."""

TIE = np.dtype(
    [
        ("part", "i4"),
        ("job", "i4"),
        ("gauge", "i4"),
        ("circuit", "i4"),
        ("second", "i4"),  # of a differential's two
        ("geared", "i4"),  # a train works it, in this step
        ("sign", "f8"),  # from its axis to its part's own +Y
        ("strength", "f8"),
        ("pace", "f8"),  # its top speed, or a spring's damping
        ("reach", "f8"),  # a servo's angle, a stroke, or a drum's radius
        ("stiffness", "f8"),
        ("speed", "f8"),  # this and the next are what it wants of this step
        ("most", "f8"),
    ],
    align=True,
)
"""A part's hold on one of its attachments. A cable is a drum's and then a hook's."""

RULE = np.dtype(
    [
        ("count", "i4"),
        ("tie", "i4"),  # or NONE for gears
        ("seeds", "i4"),  # it joins shafts in a way that Rapier cannot
        ("state", "i4"),
        ("place", "i4"),  # this and the next are in its train's matrix
        ("first", "i4"),
        ("axis", "i4", MOST_LEVERS),
        ("next", "i4", MOST_LEVERS),
        ("lever", "f8", MOST_LEVERS),
        ("speed", "f8"),
        ("low", "f8"),
        ("high", "f8"),
        ("impulse", "f8"),
    ],
    align=True,
)
"""Its axes' rates, each times its lever, add up to `speed`, if an impulse in bounds can do it."""

TOLD = ["speed", "damping", "most", "homing", "home"]
ORDER = np.dtype([("axis", "i8"), *((name, "f8") for name in TOLD)])
