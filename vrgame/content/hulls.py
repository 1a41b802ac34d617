"""Casts rays against a ship's real shape."""

from vrgame.content.fleet import Tables
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import quat, rotate, unrotate
from vrgame.maths.rays import MISS, enter_convex, enter_sphere
from vrgame.maths.vector import FORWARD, RIGHT, UP, ZERO, Vec, add, along, sub, vec


@shared
def is_fitted(fleet: Tables, ship: Row, parts: Table, mount: int) -> bool:
    """Whether one of a ship's mounts has not been shot off."""
    built = fleet.mounts[fleet.kinds[ship["kind"]]["first_mount"] + mount]
    return bool(built["health"] == 0.0 or parts[ship["first_part"] + mount]["health"] > 0.0)


@shared
def centre_of(fleet: Tables, ship: Row, mount: int) -> Vec:
    """Where to aim at one of a ship's mounts, or at the whole ship if `mount` is negative."""
    if mount < 0:
        return vec(ship["position"])
    built = fleet.mounts[fleet.kinds[ship["kind"]]["first_mount"] + mount]
    return add(vec(ship["position"]), rotate(quat(ship["orientation"]), vec(built["centre"])))


@shared
def outward_of(fleet: Tables, ship: Row, mount: int) -> Vec:
    """The direction in which one of a ship's mounts faces open space."""
    built = fleet.mounts[fleet.kinds[ship["kind"]]["first_mount"] + mount]
    return rotate(quat(ship["orientation"]), vec(built["outward"]))


@shared
def extent_of(kind: Row, ship: Row) -> tuple[Vec, Vec]:
    """The middle and the half sides of a box along the level's axes that holds a ship."""
    turn, half = quat(ship["orientation"]), ZERO
    for axis, direction in enumerate((RIGHT, UP, FORWARD)):
        x, y, z = rotate(turn, direction)
        half = along(half, (abs(x), abs(y), abs(z)), kind["half"][axis])
    return add(vec(ship["position"]), rotate(turn, vec(kind["middle"]))), half


@shared
def strike(fleet: Tables, ship: Row, parts: Table, start: Vec, path: Vec) -> tuple[float, int, Vec]:
    """The least t at which `start + t * path` is in the ship (or `MISS`), the mount, the normal."""
    return sweep(fleet, ship, parts, start, path, 0.0, -1)


@shared
def sweep(
    fleet: Tables,
    ship: Row,
    parts: Table,
    start: Vec,
    path: Vec,
    margin: float,
    ignored: int,
    before: float = MISS,
) -> tuple[float, int, Vec]:
    """As `strike`, with the ship grown by `margin` all round and without the mount `ignored`.

    Only a t less than `before` counts, and a short path is much the quicker for saying so.
    """
    kind = fleet.kinds[ship["kind"]]
    offset = sub(start, vec(ship["position"]))
    if enter_sphere(offset, path, ZERO, kind["radius"] + margin) >= before:
        return MISS, -1, ZERO
    turn = quat(ship["orientation"])
    start, path = unrotate(turn, offset), unrotate(turn, path)
    if before < MISS and _is_beside(kind, start, along(start, path, before), margin):
        return MISS, -1, ZERO
    nearest, mount, normal = before, -1, ZERO
    for i in range(kind["first_piece"], kind["first_piece"] + kind["pieces"]):
        piece = fleet.pieces[i]
        near = enter_sphere(start, path, vec(piece["centre"]), piece["radius"] + margin)
        solid = piece["mount"] != ignored
        if near < nearest and solid and is_fitted(fleet, ship, parts, piece["mount"]):
            first, count = piece["first_plane"], piece["planes"]
            t, n = enter_convex(start, path, fleet.planes, first, count, margin)
            # Grown planes meet far beyond a sharp corner; the grown sphere trims that.
            if max(t, near) < nearest:
                nearest, mount, normal = max(t, near), piece["mount"], n
    return nearest if mount >= 0 else MISS, mount, rotate(turn, normal)


@shared
def _is_beside(kind: Row, start: Vec, end: Vec, margin: float) -> bool:
    """Whether a path, in a ship's own space, stays to one side of its box."""
    beside = False
    for axis in range(3):
        gap = abs((start[axis] + end[axis]) / 2 - kind["middle"][axis])
        beside |= gap > kind["half"][axis] + margin + abs(end[axis] - start[axis]) / 2
    return beside
