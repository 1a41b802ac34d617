"""The tables that a voyage's kernels work on.

Unless a field says otherwise, a vector has the stars' axes and a place counts from the centre of
the near body, so that nothing is coarser at Neptune than at Earth.
"""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from vrgame.maths.kernels import Table

NOWHERE = -1
"""The index of no body."""

FRAME = np.dtype(
    [
        ("near", "i8"),
        ("regime", "i8"),
        ("date", "f8"),
        ("ship", "f8", 3),  # where the player's ship is in the level
        ("place", "f8", 3),  # and where that is
        ("stars_from_level", "f8", 4),
        ("level_from_body", "f8", 4),  # near the ground, the last two follow from this and the next
        ("centre", "f8", 3),  # of the near body, in the level
        ("sweep", "f8", 3),  # the angular velocity that carries the frame round the body
        ("axis", "f8", 3),  # of its orbit
        ("velocity", "f8", 3),  # besides the sweep
        ("spin", "f8", 3),  # about the ship, besides the sweep
        ("rate", "i8"),  # of time, as it was asked for
        ("haste", "f8"),  # the rate's logarithm, eased
        ("drive", "f8"),  # how far it has spun up
        ("throttle", "f8"),
        ("leaving", "i8"),  # the drive is climbing out, and starts no entry
        ("heat", "f8"),
        ("ground", "f8"),  # its height under the ship
        ("room", "f8"),  # to the nearest thing of any kind
        ("leeway", "f8"),  # to the nearest body but the near one
    ]
)
"""The level's frame. One row."""

HOME = np.dtype(
    [
        ("body", "i8"),
        ("radius", "f8"),  # from that body's centre
        ("sweep", "f8", 3),  # zeros on the ground, where the next two have the body's axes
        ("upright", "f8", 4),  # its +Y points away from the body
        ("turn", "f8", 4),  # the same, unless it has held still with a frame in sped-up time
        ("position", "f8", 3),  # this and the next: its pose in the level, as the ships now have it
        ("orientation", "f8", 4),
        ("distance", "f8"),  # from the player's ship, while its body is the near one
        ("neighbour", "f8", 3),  # the ship nearest to the player's, in home's own space
        ("bulk", "f8"),  # the radii of the two together
    ]
)
"""The frame in which the level began, and in which its other ships stay. One row."""

COURSE = np.dtype(
    [
        ("body", "i8"),  # or NOWHERE
        ("errand", "i8"),
        ("stage", "i8"),
        ("since", "i8"),  # the tick at which the autopilot was engaged
        ("settling", "i8"),  # ticks spent in that stage
        ("reached", "i8"),  # it has arrived, and the ship has not warped since
        ("spotted", "i8"),  # a spot was given
        ("spot", "f8", 2),
        ("tries", "i8"),  # of places to land on
        ("flaw", "f8"),  # of the best so far
        ("site", "f8", 3),  # that place, in the body's axes; or the hangar, in home's space
        ("charted", "i8"),  # the next five are settled
        ("gate", "f8", 3),  # where the cruise ends. These four turn with a site, or with home
        ("goal", "f8", 3),  # where the approach ends
        ("facing", "f8", 3),  # this and the next: the ship's nose and roof there
        ("upward", "f8", 3),
        ("tolerance", "f8"),  # how near to the goal is near enough
    ]
)
"""What has been plotted, and how far the autopilot has got with it. One row."""

BOUNDS = np.dtype(
    [
        ("domain", "f8"),  # within this of its centre it is the near body
        ("floor", "f8"),  # above its radius, if it has no ground; nothing sinks lower
        ("ceiling", "f8"),  # the altitude at which an entry starts
        ("berth", "f8"),  # the distance from its centre at which the autopilot goes round it
        ("view", "f8"),  # and that at which it parks
    ]
)
"""A row for each body."""

SIGHT = np.dtype([("seen", "i8"), ("offset", "f8", 3)])
"""A row for each body: where it is from the near one, if it is close enough to matter."""


class Voyage(NamedTuple):
    bodies: Table
    bounds: Table
    frame: Table
    home: Table
    course: Table
    sights: Table
    """Scratch."""


class News(IntEnum):
    """What a step of the frame has to tell."""

    NONE = 0
    ARRIVED = 1
    NEAR_SHIP = 2
    NEAR_STAR = 3
