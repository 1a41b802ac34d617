"""What every instrument reads: one frame of flight, from the seat."""

from typing import NamedTuple

import numpy as np
from msgspec import Struct

from vrgame.content.fleet import Fleet
from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat
from vrgame.maths.vector import FORWARD, Vec, vec
from vrgame.ui.contacts import SHOWN, Contacts
from vrgame.ui.outlook import Outlook
from vrgame.ui.palette import Palette
from vrgame.ui.quads import Pad
from vrgame.ui.readings import Gauges, Quarry, find_threats, read_gauges, read_quarry

MOST_THREATS = 3


class Aim(Struct, frozen=True):
    """Where the pilot is pointing, which is shown without waiting for a tick."""

    direction: Vec = FORWARD
    """Of the crosshair from the head, in the seat's space."""
    steering: bool = False
    """The ship is turning towards it."""
    firing: bool = False
    building: bool = False
    """A tool is in hand, and marks on far places would lie across its panels."""


class Rating(NamedTuple):
    """What a class of ship can do, as fields of `KIND`."""

    cruise: float
    boost: float
    gun_range: float
    gimbal: float


class Miniature(NamedTuple):
    """A small hologram of the ship in a row."""

    row: int
    position: Vec
    orientation: Quat
    """Both in the seat's space."""
    radius: float
    colour: Vec


class Situation(Struct, frozen=True):
    moment: Moment
    fleet: Fleet
    palette: Palette
    outlook: Outlook
    aim: Aim
    gauges: Gauges
    rating: Rating
    quarry: Quarry | None
    contacts: Table
    """The ships worth marking, as `CONTACT` rows."""
    threats: list[Vec]
    """Where the missiles are that are homing on the pilot, in the seat's space."""
    pad: Pad


class Surveyor:
    """For the pilot of one class of ship."""

    def __init__(self, fleet: Fleet, kind: int, palette: Palette) -> None:
        self._fleet, self.palette = fleet, palette
        self._rating = Rating(*(float(fleet.tables.kinds[kind][name]) for name in Rating._fields))
        self._contacts, self._threats = Contacts(fleet.tables), np.zeros((MOST_THREATS, 3))
        # Room for the radar's stalks and blips, or for a bracket on every part of a target.
        self._pad = Pad(2 * SHOWN + 1 + len(fleet.tables.mounts))

    def survey(self, moment: Moment, head: Pose, aim: Aim) -> Situation:
        tables, seat, snapshot = self._fleet.tables, moment.level_from_seat, moment.snapshot
        gauges = Gauges(*read_gauges(tables.kinds, moment.ships, moment.viewer))
        eye, target = vec(head.position), gauges.target
        outlook = Outlook(seat.position, seat.orientation, eye, head.forward, moment.viewer, target)
        homing = find_threats(
            self._threats, snapshot.ordnance, snapshot.player.ship, outlook, moment.lag
        )
        return Situation(
            moment,
            self._fleet,
            self.palette,
            outlook,
            aim,
            gauges,
            self._rating,
            None if target == NOBODY else Quarry(*read_quarry(tables, moment.ships, outlook)),
            self._contacts.choose(moment.craft, outlook),
            [vec(place) for place in self._threats[:homing].tolist()] if homing else [],
            self._pad,
        )
