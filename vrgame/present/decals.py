"""The scars that ships carry. Each is kept in its ship's own space, for as long as that flies."""

from typing import NamedTuple

import numpy as np

from vrgame.content.fleet import Fleet, Tables
from vrgame.content.skins import Skins, nearest_on, skins_of
from vrgame.frame.moment import Moment
from vrgame.frame.scene import DECAL, MOST_DECALS, Scar, Style
from vrgame.frame.snapshot import NOBODY, TICK, Happening, Snapshot, row_of
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.noise import on_sphere, uniform
from vrgame.maths.quaternion import quat, rotate, unrotate
from vrgame.maths.vector import ZERO, Vec, add, along, cross, dot, length, store, sub, unit, vec

MOST_EACH = 40
"""On one ship. The smallest gives way."""
SMALLEST = 8e-4
"""Radians: a scar whose radius looks smaller is neither made nor shown."""
MOST_A_TICK = 2
"""New scars, besides those that the player gives or takes."""
PIT = 0.2
"""Metres: the radius that one point of damage leaves. It grows about as the root of the damage."""
STAR = 0.11
"""The radius of the cracks that a blow leaves in the canopy."""

MARK = np.dtype(
    [
        ("ship", "i8"),
        ("born", "f8"),
        ("looks", "f8"),  # its radius, in radians, when last seen
        ("decal", DECAL),  # in the ship's space
    ]
)


class Record(NamedTuple):
    fleet: Tables
    skins: Skins
    marks: Table
    """The first `count` are in use."""


class Blow(NamedTuple):
    """In the level's frame."""

    scar: int
    position: Vec
    normal: Vec
    radius: float


class Decals:
    def __init__(self, fleet: Fleet, own_kind: int) -> None:
        marks = np.zeros(MOST_DECALS, MARK)
        self._record = Record(fleet.tables, skins_of(fleet, own_kind), marks)
        self._count, self._seat = 0, ZERO
        self._marks, self._shown = marks, np.zeros(MOST_DECALS, DECAL)

    def notice(self, snapshot: Snapshot) -> None:
        tables = self._record, snapshot.events, snapshot.ships
        self._count = _notice(*tables, self._count, snapshot.player.ship, self._seat)

    def show(self, moment: Moment) -> Table:
        """The rows last until the next call."""
        self._seat = seat = moment.level_from_seat.position
        tables = self._shown, self._marks, moment.ships
        self._count, shown = _show(*tables, self._count, seat, moment.time)
        return self._shown[:shown]


@direct_kernel
def _show(
    out: Table, marks: Table, ships: Table, count: int, seat: Vec, now: float
) -> tuple[int, int]:
    """Drops the marks of ships that are gone. Gives how many are left, and how many are shown."""
    shown = 0
    for i in range(count - 1, -1, -1):
        mark, row = marks[i], row_of(ships, marks[i]["ship"])
        if row == NOBODY:
            count -= 1
            marks[i] = marks[count]
            continue
        own, turn = mark["decal"], quat(ships[row]["orientation"])
        at = add(sub(vec(ships[row]["position"]), seat), rotate(turn, vec(own["position"])))
        mark["looks"] = own["radius"] / (length(at) + 1e-9)
        if mark["looks"] > SMALLEST:
            out[shown] = own
            decal = out[shown]
            store(decal["position"], at)
            store(decal["normal"], rotate(turn, vec(own["normal"])))
            store(decal["along"], rotate(turn, vec(own["along"])))
            decal["age"] = max(now - mark["born"], 0.0)
            shown += 1
    return count, shown


@direct_kernel
def _notice(record: Record, events: Table, ships: Table, count: int, me: int, seat: Vec) -> int:
    spare, burst = MOST_A_TICK, NOBODY
    if row_of(ships, me) != NOBODY:
        seat = vec(ships[row_of(ships, me)]["position"])
    for event in events:
        what = event["what"]
        if what == Happening.BURST:
            burst = event["ship"]  # its harm is reported next, as hits
        elif what != Happening.HULL_HIT and what != Happening.SHIELD_HIT:
            burst = NOBODY
        collided = what == Happening.COLLISION
        if not (collided or what == Happening.HULL_HIT or what == Happening.PART_LOST):
            continue
        mine = me in (event["ship"], event["other"])
        for second in range(1 + collided):
            row = row_of(ships, event["other"] if second else event["ship"])
            if row == NOBODY or not (mine or spare > 0):
                continue
            ship = ships[row]
            blow = _blow(record.fleet, event, ship, burst != NOBODY, -1.0 if second else 1.0)
            looks = blow.radius / (length(sub(blow.position, seat)) + 1e-9)
            slot = _slot(record.marks, count, ship["handle"], looks) if looks > SMALLEST else -1
            if slot >= 0:
                spare -= not mine
                count = _mark(record, count, slot, ship, event, blow, looks, ship["handle"] == me)
    return count


@shared
def _blow(fleet: Tables, event: Row, ship: Row, burst: bool, side: float) -> Blow:
    kind, size = fleet.kinds[ship["kind"]], 1.0 * event["size"]
    at, normal = vec(event["position"]), along(ZERO, event["normal"], side)
    largest, heft = 0.3 * kind["radius"], 1.0 + kind["radius"] / 150.0
    if event["what"] == Happening.PART_LOST:
        mount = fleet.mounts[kind["first_mount"] + event["part"]]
        turn = quat(ship["orientation"])
        return Blow(Scar.WOUND.value, at, rotate(turn, vec(mount["outward"])), 1.7 * size)
    if event["what"] == Happening.COLLISION:
        return Blow(Scar.SCRAPE.value, at, normal, min(heft * (0.7 + 0.05 * size), largest))
    if burst and length(sub(at, vec(ship["position"]))) == 0.0:
        at = along(at, normal, 0.5 * kind["radius"])  # flak says only which side it burst on
    scar = Scar.SCORCH.value if burst else Scar.HOLE.value
    return Blow(scar, at, normal, min((1.6 if burst else 1.0) * heft * PIT * size**0.55, largest))


@shared
def _slot(marks: Table, count: int, ship: int, looks: float) -> int:
    """Where a new mark goes, or -1 if all that there are matter more."""
    own, own_least, least = 0, 0, 0
    for i in range(count):
        least = i if marks[i]["looks"] < marks[least]["looks"] else least
        if marks[i]["ship"] == ship:
            own += 1
            own_least = i if own == 1 or _is_slighter(marks[i], marks[own_least]) else own_least
    if own >= MOST_EACH:
        return own_least
    return count if count < len(marks) else least if marks[least]["looks"] < looks else -1


@shared
def _is_slighter(one: Row, other: Row) -> bool:
    return bool((one["decal"]["radius"], one["born"]) < (other["decal"]["radius"], other["born"]))


@shared
def _mark(
    record: Record, count: int, slot: int, ship: Row, event: Row, blow: Blow, looks: float, me: bool
) -> int:
    kind, turn = record.fleet.kinds[ship["kind"]], quat(ship["orientation"])
    struck = unrotate(turn, sub(blow.position, vec(ship["position"])))
    facing, radius = unrotate(turn, blow.normal), blow.radius
    at, normal, glazed = struck, facing, me and event["part"] == kind["seat"]
    if blow.scar != Scar.WOUND:
        # From just outside, since fittings stand proud of the shapes that bolts strike.
        outside = along(struck, facing, 0.01 * kind["radius"])
        tree = len(record.fleet.kinds) if glazed else ship["kind"]
        at, normal = nearest_on(record.skins, tree, outside, 0.5 * kind["radius"])
        if dot(normal, normal) == 0.0:
            return count
        radius = STAR if glazed else radius
    for i in range(count):
        # A blow on an old scar heats it again, which keeps scars from piling up on one pixel.
        old = record.marks[i]["decal"]
        alike = record.marks[i]["ship"] == ship["handle"] and old["scar"] == blow.scar
        near = alike and length(sub(vec(old["position"]), at)) < 0.3 * radius
        if near and old["radius"] > 0.7 * radius:
            record.marks[i]["born"] = event["tick"] * TICK
            return count
    mark, seed = record.marks[slot], event["seed"]
    mark["ship"], mark["born"], mark["looks"] = ship["handle"], event["tick"] * TICK, looks
    way = (1.0, 0.0, 0.1) if blow.scar == Scar.SCRAPE else on_sphere(seed, 0)
    decal = mark["decal"]
    store(decal["position"], at)
    store(decal["normal"], normal)
    store(decal["along"], unit(cross(normal, way)))
    decal["radius"], decal["scar"] = radius * (0.85 + 0.3 * uniform(seed, 3)), blow.scar
    decal["seed"], decal["heat"] = uniform(seed, 4), 0.6 if blow.scar == Scar.SCRAPE else 1.0
    decal["style"] = Style.CABIN.value if glazed else Style.SOLID.value
    decal["number"] = 0.0 if glazed else ship["number"]
    return max(count, slot + 1)
