"""What every instrument reads: one frame of flight, from the seat."""

from dataclasses import dataclass

import numpy as np
from msgspec import Struct

from vrgame.content.fleet import Fleet
from vrgame.content.hulls import centre_of
from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import NOBODY, row_of
from vrgame.maths.kernels import Row, Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import unrotate
from vrgame.maths.rays import lead
from vrgame.maths.vector import FORWARD, Vec, along, dot, length, scale, sub, unit, vec
from vrgame.ui.contacts import choose_contacts
from vrgame.ui.outlook import Outlook, to_seat
from vrgame.ui.palette import Palette

MOST_THREATS = 3


class Aim(Struct, frozen=True):
    """Where the pilot is pointing, which is shown without waiting for a tick."""

    direction: Vec = FORWARD
    """Of the crosshair from the head, in the seat's space."""
    steering: bool = False
    """The ship is turning towards it."""
    firing: bool = False


class Quarry(Struct, frozen=True):
    """The pilot's target."""

    row: int
    mount: int
    place: Vec
    """In the seat's space."""
    lead: Vec
    """Where to aim to hit it, at the target's own distance."""
    range: float
    closing: float


class Miniature(Struct, frozen=True):
    """A small hologram of the ship in a row."""

    row: int
    seat_from_model: Pose
    radius: float
    colour: Vec


@dataclass(frozen=True, slots=True)
class Situation:
    moment: Moment
    fleet: Fleet
    palette: Palette
    outlook: Outlook
    aim: Aim
    ship: Row
    kind: Row
    quarry: Quarry | None
    contacts: Table
    """The ships worth marking, as `CONTACT` rows."""
    threats: list[Vec]
    """Where the missiles are that are homing on the pilot, in the seat's space."""


def survey(moment: Moment, fleet: Fleet, palette: Palette, head: Pose, aim: Aim) -> Situation:
    ship, seat = moment.ships[moment.viewer], moment.level_from_seat
    kind = fleet.tables.kinds[ship["kind"]]
    target = row_of(moment.ships, ship["target"])
    outlook = Outlook(
        seat.position, seat.orientation, vec(head.position), head.forward, moment.viewer, target
    )
    quarry = None if target == NOBODY else _quarry(moment.ships, fleet, outlook, kind)
    contacts, ordnance = (
        choose_contacts(fleet.tables, moment.ships, outlook),
        moment.snapshot.ordnance,
    )
    homing = np.flatnonzero(ordnance["target"] == ship["handle"])[:MOST_THREATS].tolist()
    threats = [to_seat(outlook, _shown_at(ordnance[row], moment.lag)) for row in homing]
    return Situation(moment, fleet, palette, outlook, aim, ship, kind, quarry, contacts, threats)


def _shown_at(missile: Row, lag: float) -> Vec:
    return along(vec(missile["position"]), vec(missile["velocity"]), -lag)


def _quarry(ships: Table, fleet: Fleet, outlook: Outlook, kind: Row) -> Quarry:
    ship, target = ships[outlook.viewer], ships[outlook.target]
    mount = int(ship["target_part"])
    place = to_seat(outlook, centre_of(fleet.tables, target, mount))
    velocity = unrotate(outlook.orientation, sub(vec(target["velocity"]), vec(ship["velocity"])))
    distance = length(place)
    ahead = scale(unit(lead(place, velocity, float(kind["bolt_speed"]))), distance)
    return Quarry(outlook.target, mount, place, ahead, distance, -dot(unit(place), velocity))
