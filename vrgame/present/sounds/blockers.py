"""The hulls and rocks that loom largest round the ear: what they hide, and when they enclose it."""

import math

from vrgame.content.fleet import Tables
from vrgame.content.hulls import sweep
from vrgame.content.parts import Role
from vrgame.frame.snapshot import NOBODY
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import quat, rotate
from vrgame.maths.rays import MISS
from vrgame.maths.vector import Vec, dot, length, scale, sub, vec

BLOCKERS = 8
SMALLEST = 14.0
"""The radius, in metres, of the least thing that hides a sound."""
FAINTEST = 0.04
"""Nor does one whose radius is a smaller share of its distance."""
ROUND = 16
"""Ticks in which every ship and rock is considered once."""
THICKNESS = 15.0
"""Metres of hull or rock that leave 1/e of a sound unblocked."""
WHOLE = 0.1
"""A sound within this share of a ship's radius from its centre comes from all of that ship."""
WALLS = 60.0
"""Metres within which a hangar has its floor, its roof and both its sides."""


@shared
def review_blockers(blockers: Table, kinds: Table, ships: Table, listener: Row, tick: int) -> None:
    """`blockers` are rows, or NOBODY. A share of the ships is tried against them in each tick."""
    for row in range(tick % ROUND, len(ships), ROUND):
        looming = _looming(kinds, ships, listener, row)
        if looming > FAINTEST:
            weakest, least = 0, math.inf
            for index in range(len(blockers)):
                held = blockers[index]
                rival = -1.0 if held == row else _looming(kinds, ships, listener, held)
                if rival < least:
                    weakest, least = index, rival
            if looming > least:
                blockers[weakest] = row


@shared
def blocked(
    blockers: Table, fleet: Tables, ships: Table, parts: Table, ear: Vec, source: Vec
) -> float:
    """From 0 to 1, by the metres between going in and coming out, so that a graze blocks little."""
    line, share = sub(source, ear), 0.0
    for row in blockers:
        if row == NOBODY or ships[row]["handle"] == NOBODY:
            continue
        ship = ships[row]
        offset = sub(source, vec(ship["position"]))
        if dot(offset, offset) > (WHOLE * fleet.kinds[ship["kind"]]["radius"]) ** 2:
            inside = 1.0
            for start, path in ((ear, line), (source, scale(line, -1.0))):
                if inside > 0.0:
                    inside -= sweep(fleet, ship, parts, start, path, 0.0, NOBODY, 1.0)[0]
            share += max(inside, 0.0)
    return 1.0 - math.exp(-share * length(line) / THICKNESS)


@shared
def enclosing(blockers: Table, fleet: Tables, ships: Table, parts: Table, ear: Vec) -> int:
    """The handle of the ship whose hull lies on four sides of the ear, or NOBODY."""
    for row in blockers:
        ship = ships[max(row, 0)]
        if row != NOBODY and fleet.kinds[ship["kind"]]["role"] != Role.ROCK.value:
            walled = ship["handle"] != NOBODY
            for way in ((0.0, 1.0, 0.0), (0.0, -1.0, 0.0), (1.0, 0.0, 0.0), (-1.0, 0.0, 0.0)):
                if walled:
                    path = rotate(quat(ship["orientation"]), way)
                    walled = sweep(fleet, ship, parts, ear, path, 0.0, NOBODY, WALLS)[0] != MISS
            if walled:
                return int(ship["handle"])
    return NOBODY


@shared
def _looming(kinds: Table, ships: Table, listener: Row, row: int) -> float:
    """Its radius as a share of its distance, or 0 if it can hide nothing."""
    ship = ships[max(row, 0)]
    radius = kinds[ship["kind"]]["radius"]
    if row == NOBODY or radius < SMALLEST or ship["handle"] in (NOBODY, listener["ship"]):
        return 0.0
    return float(radius / (1.0 + length(sub(vec(ship["position"]), vec(listener["ear"])))))
