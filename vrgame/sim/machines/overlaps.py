"""Which convex pieces lie inside each other."""

import numpy as np

from vrgame.content.workshop.pieces import furthest, inside
from vrgame.maths.addresses import outlined
from vrgame.maths.kernels import Row, Table, kernel, shared
from vrgame.maths.vector import Vec, add, cross, dot, scale, sub

TOLERANCE = 0.005
"""Metres by which pieces are inset before they are tested, so that those which touch are clear."""

_ROUNDS = 32
_ASKEW = 1.3e-7, 0.7e-7, -1.1e-7
"""Parts on a grid line up exactly, and the first ray must pass through none of their corners."""


def overlapping(pieces: Table, teams: Table, sides: Table, most: int) -> Table:
    """Pairs of parts, of one team but not of one side, which are both given for each piece."""
    low, high, pairs = pieces["low"], pieces["high"], np.empty((most, 2), np.int32)
    crowding = [np.mean(high[:, i] - low[:, i]) / (np.ptp(low[:, i]) + 1e-9) for i in range(3)]
    axis = int(np.argmin(crowding))
    order = np.argsort(low[:, axis], kind="stable")
    boxes = np.roll(np.stack([low, high], axis=1)[order], -axis, axis=2)
    teams, sides = (each[order].astype(np.int64) for each in (teams, sides))
    return pairs[: _sweep(pieces, order, boxes, teams, sides, pairs)]


@kernel
def _sweep(
    pieces: Table, order: Table, boxes: Table, teams: Table, sides: Table, pairs: Table
) -> int:
    """All but `pieces` are in the order of the boxes' first coordinate."""
    count = 0
    for i in range(len(order)):
        for j in range(i + 1, len(order)):
            if boxes[j, 0, 0] > boxes[i, 1, 0]:
                break
            if sides[i] == sides[j] or teams[i] != teams[j]:
                continue
            is_apart = (boxes[j, 0, 1] > boxes[i, 1, 1]) | (boxes[i, 0, 1] > boxes[j, 1, 1])
            is_apart |= (boxes[j, 0, 2] > boxes[i, 1, 2]) | (boxes[i, 0, 2] > boxes[j, 1, 2])
            if not is_apart and _overlap(pieces[order[i]], pieces[order[j]]):
                pairs[count, 0] = pieces[order[i]]["part"]
                pairs[count, 1] = pieces[order[j]]["part"]
                count += 1
                if count == len(pairs):
                    return count
    return count


@shared
def _overlap(one: Row, other: Row) -> bool:
    """Minkowski portal refinement: a triangle of their difference's hull closes in on the ray from
    a point within it through the origin, until it is plain on which side the origin lies."""
    middle = add(sub(inside(one), inside(other)), _ASKEW)
    a = _corner(one, other, scale(middle, -1.0))
    b = _corner(one, other, cross(a, middle))
    if dot(cross(sub(a, middle), sub(b, middle)), middle) > 0.0:
        a, b = b, a
    c = a
    for _ in range(_ROUNDS):
        way = cross(sub(a, middle), sub(b, middle))
        c = _corner(one, other, way)
        if dot(c, way) < 0.0:
            return False
        if dot(cross(a, c), middle) < 0.0:
            b = c
        elif dot(cross(c, b), middle) < 0.0:
            a = c
        else:
            break
    for _ in range(_ROUNDS):
        way = cross(sub(b, a), sub(c, a))
        if dot(way, a) >= 0.0:
            return True
        new = _corner(one, other, way)
        if dot(new, way) < 0.0:
            return False
        divide = cross(new, middle)
        if dot(a, divide) > 0.0:
            a, c = (new, c) if dot(b, divide) > 0.0 else (a, new)
        else:
            a, b = (a, new) if dot(c, divide) > 0.0 else (new, b)
    return False


@outlined
def _corner(one: Row, other: Row, way: Vec) -> Vec:
    return sub(furthest(one, way), furthest(other, scale(way, -1.0)))
