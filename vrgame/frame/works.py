"""`Works`: the yard that the player is in, as a snapshot shows it.

A yard is a place to build, fixed to a hangar's floor or to the ground. Its origin is on that floor,
and +Y is up there. All here is in its space.
"""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from vrgame.content.workshop.deltas import grown
from vrgame.content.workshop.design import Design
from vrgame.frame.commands import Assists, Steer, Tuning
from vrgame.maths.kernels import Table, kernel
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import multiply, rotate
from vrgame.maths.vector import add, store

STILL = -1
"""The body of a frozen part, and the part that is no part."""

BODY = np.dtype(
    [
        ("position", "f8", 3),  # this and the next take its parts from the design to where they are
        ("orientation", "f8", 4),
        ("centre", "f8", 3),  # of mass, where it is now
        ("velocity", "f8", 3),  # of that
        ("spin", "f8", 3),  # about the yard's axes; it may turn many times between ticks
    ]
)

GAUGE = np.dtype(
    [
        ("part", "i4"),
        ("powered", "i4"),
        ("signal", "f4"),  # from -1 to 1
        ("rate", "f4"),  # rad/s or m/s of what it drives
        ("load", "f4"),  # the share of its strength in use, or of a battery's charge that is left
    ]
)
"""One for each part that has a job."""

MESH = np.dtype([("parts", "i4", 2), ("rate", "f4"), ("slipping", "i4")])
"""Two gears that engage, frozen or not. `rate` is in teeth a second."""

KNOCK = np.dtype([("part", "i4"), ("speed", "f4"), ("position", "f8", 3)])

WHEEL = np.dtype(
    [
        ("part", "i4"),
        ("footing", "i4"),  # a `Footing`
        ("point", "f8", 3),  # where it touches, or its lowest point
        ("normal", "f4", 3),
        ("load", "f4"),  # newtons; 0 in the air
        ("speed", "f4"),  # m/s of its hub over the ground, the way that the seat faces
        ("slip", "f4"),  # m/s at which its tread slides
        ("up", "f4", 3),  # in its part's space: it travels along this, and steers about it
        ("travel", "f4"),  # metres up from where its part is
        ("steer", "f4"),  # radians, anticlockwise
        ("turn", "f4"),  # radians about its part's Y, before it is steered
        ("rate", "f4"),  # of that
        ("effort", "f4"),  # the share of its motor's strength in use; below 0 it regenerates
        ("braking", "f4"),  # from 0 to 1
        ("charge", "f4"),  # of a jump, from 0 to 1
        ("parked", "i4"),
        ("wading", "f4"),  # metres of water over its lowest point
    ],
    align=True,
)
"""One for each unfrozen wheel. A plain one has no travel, steer or turn: its body turns."""


@dataclass(frozen=True, eq=False)
class Works:
    design: Design = field(default_factory=Design)
    """The same object until it is edited."""
    body_of: Table = field(default_factory=lambda: np.zeros(0, np.int32))
    """For each of the design's rows. The same object for as long as the same bodies have them."""
    bodies: Table = field(default_factory=lambda: np.zeros(0, BODY))
    gauges: Table = field(default_factory=lambda: np.zeros(0, GAUGE))
    meshes: Table = field(default_factory=lambda: np.zeros(0, MESH))
    knocks: Table = field(default_factory=lambda: np.zeros(0, KNOCK))
    """In this tick."""
    wheels: Table = field(default_factory=lambda: np.zeros(0, WHEEL))
    controls: Steer = field(default_factory=lambda: Steer(0, 0))
    """Where those of the seat that the player sits in stand."""
    assists: int = Assists.ALL.value
    tuning: Tuning = field(default_factory=Tuning)
    seat: int = STILL
    """The part that the player sits in."""
    aloft: bool = False
    """Its construction's flight computer is holding it up."""
    yard: int = 0
    """Another number is another yard, with other ids."""
    carrier: int = -1
    """The handle of the ship that it is in, or NOBODY on the near world's ground."""
    floor_from_yard: Pose = field(default_factory=Pose)
    """To the carrier's space, or to the world's own axes."""
    bay: int = -1
    """The room of the player's deck that is part of it, or NOBODY."""
    rides_in_bay: bool = False
    """The seat that the player sits in is in that room."""
    stowed: bool = False
    """It is the ship's hold. Its parts are clamped, so none has a body, and no tool works."""

    @cached_property
    def live(self) -> Design:
        """The design, with every part where it is now."""
        if not len(self.bodies):
            return self.design
        parts = grown(self.design.parts)
        _carry(parts, self.body_of, self.bodies)
        return Design(parts, self.design.attachments, self.design.links)

    def pose(self, part: int) -> Pose:
        """Where one is now."""
        if (body := self.body_of[part]) == STILL:
            return self.design.pose(part)
        position, orientation = (tuple(self.bodies[body][key].tolist()) for key in _POSE)
        return Pose(position, orientation) @ self.design.pose(part)


_POSE = "position", "orientation"


@kernel
def _carry(parts: Table, body_of: Table, bodies: Table) -> None:
    for row in range(len(parts)):
        if body_of[row] != STILL:
            part, body = parts[row], bodies[body_of[row]]
            turn = body["orientation"]
            store(part["position"], add(body["position"], rotate(turn, part["position"])))
            store(part["orientation"], multiply(turn, part["orientation"]))
