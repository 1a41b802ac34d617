"""The figures that instruments show, read from the tables as plain numbers."""

from msgspec import Struct

from vrgame.content.fleet import Tables
from vrgame.content.hulls import centre_of
from vrgame.frame.snapshot import row_of
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import Quat, conjugate, facing, multiply, quat, unrotate
from vrgame.maths.rays import lead
from vrgame.maths.vector import Vec, along, dot, length, scale, store, sub, unit, vec
from vrgame.ui.figures import coarse_closing, coarse_range
from vrgame.ui.outlook import Outlook, to_seat

Condition = tuple[int, int]
"""Per cent of shield and of hull. A ship that still flies never reads 0 hull."""


class Gauges(Struct, frozen=True, gc=False):
    """The pilot's own ship."""

    target: int
    """A row, or NOBODY."""
    condition: Condition
    exposed: bool
    """It has a shield, and that is down."""
    speed: float
    boost: float
    heat: float
    overheated: bool
    guns: Vec
    """Where they point."""


class Quarry(Struct, frozen=True, gc=False):
    """The pilot's target."""

    row: int
    kind: int
    group: int
    mount: int
    side: int
    condition: Condition
    radius: float
    place: Vec
    """In the seat's space."""
    lead: Vec
    """Where to aim to hit it, at the target's own distance."""
    aspect: Quat
    """Its orientation, to one who faces it from the seat."""
    range: float
    coarse_range: int
    coarse_closing: int


@direct_kernel
def read_gauges(
    kinds: Table, ships: Table, viewer: int
) -> tuple[int, Condition, bool, float, float, float, bool, Vec]:
    """The fields of `Gauges`."""
    ship = ships[viewer]
    kind = kinds[ship["kind"]]
    return (
        row_of(ships, ship["target"]),
        _condition(ship, kind),
        ship["shield"] < 0.02 * kind["shield"],
        length(vec(ship["velocity"])),
        ship["boost"],
        ship["heat"],
        ship["overheated"] != 0,
        vec(ship["aim"]),
    )


@direct_kernel
def read_quarry(
    fleet: Tables, ships: Table, outlook: Outlook
) -> tuple[int, int, int, int, int, Condition, float, Vec, Vec, Quat, float, int, int]:
    """The fields of `Quarry`."""
    ship, target = ships[outlook.viewer], ships[outlook.target]
    kind, mount = fleet.kinds[target["kind"]], int(ship["target_part"])
    radius = kind["radius"] if mount < 0 else fleet.mounts[kind["first_mount"] + mount]["radius"]
    place = to_seat(outlook, centre_of(fleet, target, mount))
    velocity = unrotate(outlook.orientation, sub(vec(target["velocity"]), vec(ship["velocity"])))
    distance, speed = length(place), fleet.kinds[ship["kind"]]["bolt_speed"]
    facing_it = multiply(outlook.orientation, facing(place))
    return (
        outlook.target,
        target["kind"],
        target["group"],
        mount,
        target["side"],
        _condition(target, kind),
        radius,
        place,
        scale(unit(lead(place, velocity, speed)), distance),
        multiply(conjugate(facing_it), quat(target["orientation"])),
        distance,
        coarse_range(distance),
        coarse_closing(-dot(unit(place), velocity)),
    )


@direct_kernel
def find_threats(places: Table, ordnance: Table, me: int, outlook: Outlook, lag: float) -> int:
    """Fill `places` with those of missiles that home on `me`, in the seat's space."""
    count = 0
    for flying in ordnance:
        if flying["target"] == me and count < len(places):
            shown = along(vec(flying["position"]), vec(flying["velocity"]), -lag)
            store(places[count], to_seat(outlook, shown))
            count += 1
    return count


@shared
def _condition(ship: Row, kind: Row) -> Condition:
    shield = round(100 * ship["shield"] / kind["shield"]) if kind["shield"] else 0
    return shield, max(1, round(100 * ship["hull"] / kind["hull"]))
