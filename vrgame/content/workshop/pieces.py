"""The convex pieces that parts are solid by, and what they weigh together."""

import math
from functools import cache

import numpy as np

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.stock import Form
from vrgame.maths.kernels import Row, Table, kernel, shared
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, multiply, quat, rotate, unrotate
from vrgame.maths.vector import Vec, add, dot, store, sub, vec

PIECE = np.dtype(
    [
        ("part", "i4"),
        ("form", "i4"),
        ("share", "f8"),  # of its part's mass
        ("position", "f8", 3),  # of the middle of its box
        ("orientation", "f8", 4),
        ("half", "f8", 3),
        ("low", "f8", 3),  # this and the next bound it tightly
        ("high", "f8", 3),
    ]
)

MASS = np.dtype(
    [
        ("part", "i4"),  # its first, which names it for as long as it lasts
        ("construction", "i4"),
        ("live", "i8"),  # it is in Rapier: a large construction takes a few ticks to get there
        ("mass", "f8"),
        ("centre", "f8", 3),  # this and the next two are in the design's space
        ("inertia", "f8", (3, 3)),
        ("anchor", "f8", 3),  # the origin of its frame in Rapier, whose axes are the design's
        ("radius", "f8"),  # about its centre
    ]
)
"""Of a rigid body."""

THINNEST = 0.1
"""The share of a piece's size that is left, however far it is inset."""

_BOX, _CYLINDER, _WEDGE, _BALL = map(int, (Form.BOX, Form.CYLINDER, Form.WEDGE, Form.BALL))
_FULLNESS = {Form.BOX: 1.0, Form.CYLINDER: math.pi / 4, Form.WEDGE: 0.5, Form.BALL: math.pi / 6}
_SOLID = np.dtype([("form", "i8"), ("share", "f8"), ("size", "f8", 3), ("at", "f8", 3)])
_HERE = Pose()


def pieces_of(
    catalogue: Catalogue, parts: Table, rows: Table, inset: float = 0.0, to_from_own: Pose = _HERE
) -> Table:
    """Of those rows, in their order, with every face moved in by `inset`."""
    firsts, solids = _solids(catalogue)
    stock = parts["stock"][rows]
    pieces = np.empty((firsts[stock + 1] - firsts[stock]).sum(), PIECE)
    place = vec(to_from_own.position), quat(to_from_own.orientation)
    _cut(parts, rows.astype(np.int64), firsts, solids, float(inset), *place, pieces)
    return pieces


@shared
def inside(piece: Row) -> Vec:
    """Its centre of mass."""
    half, third = piece["half"], (piece["form"] == _WEDGE) / 3.0
    own = 0.0, -third * half[1], third * half[2]
    return add(piece["position"], rotate(piece["orientation"], own))


@shared
def furthest(piece: Row, way: Vec) -> Vec:
    """Its point that lies furthest in a direction."""
    turn, form = quat(piece["orientation"]), piece["form"]
    (a, b, c), (x, y, z) = vec(piece["half"]), unrotate(turn, way)
    i, j, k = math.copysign(1.0, x), math.copysign(1.0, y), math.copysign(1.0, z)
    if form == _WEDGE:
        if j > 0.0 and k < 0.0:
            j = k = math.copysign(1.0, b * y + c * z)
    elif form != _BOX:
        is_ball = form == _BALL
        size = math.sqrt((a * x) ** 2 + is_ball * (b * y) ** 2 + (c * z) ** 2) + 1e-30
        i, j, k = a * x / size, b * y / size if is_ball else j, c * z / size
    return add(vec(piece["position"]), rotate(turn, (a * i, b * j, c * k)))


@kernel
def weigh(pieces: Table, masses: Table, body_of: Table, bodies: Table) -> None:
    """Fill in the zeroed `mass`, `centre`, `inertia` about that and `radius` of bodies, each of
    which has an `anchor` near it. `masses` is of each piece's whole part."""
    for row in range(len(pieces)):
        piece = pieces[row]
        body, mass = bodies[body_of[piece["part"]]], masses[row] * piece["share"]
        arm, turn, half = sub(inside(piece), body["anchor"]), piece["orientation"], piece["half"]
        x = rotate(turn, (half[0], 0.0, 0.0))
        y = rotate(turn, (0.0, half[1], 0.0))
        z = rotate(turn, (0.0, 0.0, half[2]))
        xx, yy, zz, yz = _spreads(piece["form"])
        body["mass"] += mass
        for i in range(3):
            body["centre"][i] += mass * arm[i]
            for j in range(3):
                own = xx * x[i] * x[j] + yy * y[i] * y[j] + zz * z[i] * z[j]
                own += yz * (y[i] * z[j] + z[i] * y[j])
                body["inertia"][i, j] += mass * (own + arm[i] * arm[j])
    for row in range(len(bodies)):
        body = bodies[row]
        mass, moment, spread = body["mass"], vec(body["centre"]), body["inertia"]
        trace = spread[0, 0] + spread[1, 1] + spread[2, 2] - dot(moment, moment) / mass
        for i in range(3):
            body["centre"][i] = body["anchor"][i] + moment[i] / mass
            for j in range(3):
                spread[i, j] = trace * (i == j) - spread[i, j] + moment[i] * moment[j] / mass
    for row in range(len(pieces)):
        piece = pieces[row]
        body = bodies[body_of[piece["part"]]]
        arm, half = sub(piece["position"], body["centre"]), piece["half"]
        body["radius"] = max(body["radius"], math.sqrt(dot(arm, arm)) + math.sqrt(dot(half, half)))


@shared
def _spreads(form: int) -> tuple[float, float, float, float]:
    """The means of xx, yy, zz and yz about the centre of mass, where each runs from -1 to 1."""
    if form == _CYLINDER:
        return 1 / 4, 1 / 3, 1 / 4, 0.0
    if form == _WEDGE:
        return 1 / 3, 2 / 9, 2 / 9, 1 / 9
    return (1 / 5, 1 / 5, 1 / 5, 0.0) if form == _BALL else (1 / 3, 1 / 3, 1 / 3, 0.0)


@kernel
def _cut(
    parts: Table,
    rows: Table,
    firsts: Table,
    solids: Table,
    inset: float,
    shift: Vec,
    turn: Quat,
    pieces: Table,
) -> None:
    count = 0
    for i in range(len(rows)):
        part = parts[rows[i]]
        x, y, z = vec(part["size"])
        own, middle = multiply(turn, part["orientation"]), rotate(turn, part["position"])
        for j in range(firsts[part["stock"]], firsts[part["stock"] + 1]):
            solid, piece = solids[j], pieces[count]
            size, at = solid["size"], solid["at"]
            a, b, c = x * size[0] / 2, y * size[1] / 2, z * size[2] / 2
            half, up, back = (_less(a, inset), _less(b, inset), _less(c, inset)), 0.0, 0.0
            if solid["form"] == _WEDGE:
                # Its slope moves in too only if it shrinks towards the circle that fits inside it.
                radius = b + c - math.sqrt(b * b + c * c)
                kept = _less(radius, inset) / radius
                half = half[0], b * kept, c * kept
                up, back = (radius - b) * (1.0 - kept), (c - radius) * (1.0 - kept)
            offset = rotate(own, (x * at[0], y * at[1] + up, z * at[2] + back))
            piece["part"], piece["form"], piece["share"] = rows[i], solid["form"], solid["share"]
            store(piece["position"], add(add(shift, middle), offset))
            store(piece["orientation"], own)
            store(piece["half"], half)
            for side in range(6):
                axis, sign = side // 2, side % 2 * 2.0 - 1.0
                way = sign * (axis == 0), sign * (axis == 1), sign * (axis == 2)
                (piece["high"] if side % 2 else piece["low"])[axis] = furthest(piece, way)[axis]
            count += 1


@shared
def _less(half: float, inset: float) -> float:
    return max(half - inset, THINNEST * half)


@cache
def _solids(catalogue: Catalogue) -> tuple[Table, Table]:
    """Where each stock's rows start, and those rows."""
    rows = []
    for stock in catalogue.stock:
        volumes = [math.prod(solid.size) * _FULLNESS[solid.form] for solid in stock.solid]
        for solid, volume in zip(stock.solid, volumes, strict=True):
            rows.append((solid.form, volume / sum(volumes), solid.size, solid.at))
    return np.cumsum([0, *(len(s.solid) for s in catalogue.stock)]), np.array(rows, _SOLID)
