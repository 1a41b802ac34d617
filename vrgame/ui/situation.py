"""What every instrument reads: one frame of flight, from the seat."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from vrgame.content.fleet import Fleet, Tables
from vrgame.content.hulls import centre_of
from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import NOBODY, row_of
from vrgame.maths.kernels import Row, Table, kernel
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, Quat, unrotate
from vrgame.maths.rays import lead
from vrgame.maths.vector import FORWARD, ZERO, Vec, along, dot, length, scale, sub, unit, vec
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
    side: int
    radius: float
    place: Vec
    """In the seat's space."""
    lead: Vec
    """Where to aim to hit it, at the target's own distance."""
    range: float
    closing: float


class Miniature(NamedTuple):
    """A small hologram of the ship in a row."""

    row: int
    position: Vec
    orientation: Quat
    """Both in the seat's space."""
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
    target = row_of(moment.ships, int(ship["target"]))
    outlook = Outlook(
        seat.position, seat.orientation, vec(head.position), head.forward, moment.viewer, target
    )
    quarry = (
        None if target == NOBODY else Quarry(*_measure_quarry(fleet.tables, moment.ships, outlook))
    )
    contacts, ordnance = (
        choose_contacts(fleet.tables, moment.ships, outlook),
        moment.snapshot.ordnance,
    )
    homing = np.flatnonzero(ordnance["target"] == ship["handle"])[:MOST_THREATS].tolist()
    threats = [to_seat(outlook, _shown_at(ordnance[row], moment.lag)) for row in homing]
    return Situation(moment, fleet, palette, outlook, aim, ship, kind, quarry, contacts, threats)


def warm_up(moment: Moment, fleet: Fleet) -> None:
    """Call the kernel that only a frame with a target does."""
    _measure_quarry(fleet.tables, moment.ships, Outlook(ZERO, IDENTITY, ZERO, FORWARD, 0, 0))


def _shown_at(missile: Row, lag: float) -> Vec:
    return along(vec(missile["position"]), vec(missile["velocity"]), -lag)


@kernel
def _measure_quarry(
    fleet: Tables, ships: Table, outlook: Outlook
) -> tuple[int, int, int, float, Vec, Vec, float, float]:
    """The fields of `Quarry`."""
    ship, target = ships[outlook.viewer], ships[outlook.target]
    kind, mount = fleet.kinds[target["kind"]], int(ship["target_part"])
    radius = kind["radius"] if mount < 0 else fleet.mounts[kind["first_mount"] + mount]["radius"]
    place = to_seat(outlook, centre_of(fleet, target, mount))
    velocity = unrotate(outlook.orientation, sub(vec(target["velocity"]), vec(ship["velocity"])))
    distance, speed = length(place), fleet.kinds[ship["kind"]]["bolt_speed"]
    ahead = scale(unit(lead(place, velocity, speed)), distance)
    closing = -dot(unit(place), velocity)
    return outlook.target, mount, target["side"], radius, place, ahead, distance, closing
