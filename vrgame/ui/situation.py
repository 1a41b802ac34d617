"""What every instrument reads: one frame of flight, from the seat."""

from dataclasses import dataclass
from typing import NamedTuple

from msgspec import Struct

from vrgame.content.fleet import Fleet
from vrgame.content.hulls import centre_of
from vrgame.frame.moment import Moment
from vrgame.frame.snapshot import NOBODY, row_of
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, unrotate
from vrgame.maths.rays import lead
from vrgame.maths.vector import FORWARD, Vec, dot, length, scale, sub, unit, vec
from vrgame.ui.palette import Palette


class Aim(Struct, frozen=True):
    """Where the pilot is pointing, which is shown without waiting for a tick."""

    direction: Vec = FORWARD
    """Of the crosshair from the head, in the seat's space."""
    steering: bool = False
    """The ship is turning towards it."""
    firing: bool = False


class Outlook(NamedTuple):
    """The seat and the head, for kernels."""

    position: Vec
    orientation: Quat
    head: Vec
    gaze: Vec
    viewer: int
    target: int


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


@shared
def to_seat(outlook: Outlook, position: Vec) -> Vec:
    return unrotate(outlook.orientation, sub(position, outlook.position))


def survey(moment: Moment, fleet: Fleet, palette: Palette, head: Pose, aim: Aim) -> Situation:
    ship, seat = moment.ships[moment.viewer], moment.level_from_seat
    kind = fleet.tables.kinds[ship["kind"]]
    target = row_of(moment.ships, ship["target"])
    outlook = Outlook(
        seat.position, seat.orientation, vec(head.position), head.forward, moment.viewer, target
    )
    quarry = None if target == NOBODY else _quarry(moment.ships, fleet, outlook, kind)
    return Situation(moment, fleet, palette, outlook, aim, ship, kind, quarry)


def _quarry(ships: Table, fleet: Fleet, outlook: Outlook, kind: Row) -> Quarry:
    ship, target = ships[outlook.viewer], ships[outlook.target]
    mount = int(ship["target_part"])
    place = to_seat(outlook, centre_of(fleet.tables, target, mount))
    velocity = unrotate(outlook.orientation, sub(vec(target["velocity"]), vec(ship["velocity"])))
    distance = length(place)
    ahead = scale(unit(lead(place, velocity, float(kind["bolt_speed"]))), distance)
    return Quarry(outlook.target, mount, place, ahead, distance, -dot(unit(place), velocity))
