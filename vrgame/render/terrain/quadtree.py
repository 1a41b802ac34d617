"""Which tiles the pool should hold, and how far from the seat each level of them may be shown.

A level is shown out to its range, and over the last band of that it takes its parent's shape, as
in Strugar, "Continuous Distance-Dependent Level of Detail for Rendering Heightmaps" (2010). Here a
range also stops short of the nearest tile that has not been built, and grows back gradually. So
the ground is one continuous function of place and time, however late its tiles are.

Distance is `hypot(chord, lift)`: round the globe from the point below the seat, and one height
for all. Unlike the true distance, that is known for a tile which has not been built.
"""

import math
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vrgame.content.terrain.lattice import FACES, side_of
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import quat, unrotate
from vrgame.maths.vector import add, clamp, length, store, sub, unit, vec

LEVELS = 24
ABSENT = -1
DIAGONAL = 1.66
"""The longest that a tile has, in sides."""
_BAND = 0.75
"""The share of the room between two ranges that is used for morphing. The rest is slack."""
_GROWTH = 2.5
"""Sides a second by which a range may grow."""
_AHEAD, _KEPT = 0.45, 0.65
"""Sides beyond its range at which a tile is ordered, and at which it is dropped."""
_DIVE = 0.65
"""Tiles are ordered as if the seat were only this share of its height up."""
_BLUR = 0.4
"""Seconds. Detail that would pass within this is not worth building."""
_SETTLING = 0.25
"""Seconds in which `lift` follows a change."""
_SINKING, _RISING = 1.1, 2.0
"""The most that its logarithm may change in a second."""
_LEAST_LIFT = 1.0


class State(IntEnum):
    FREE = 0
    ORDERED = 1
    READY = 2


NODE = np.dtype(
    [
        *((name, "i4") for name in ("state", "parent", "face", "level", "x", "y")),
        ("children", "i4", 4),
        ("away", "f8", 4),  # no point of that quarter is nearer to the seat
    ]
)
"""A slot of the pool. The first six are the faces."""

OUTLOOK = np.dtype(
    [
        ("radius", "f8"),
        ("deepest", "i8"),
        ("reach", "f8"),  # a level's full range, in its sides
        ("farthest", "f8"),  # the chord beyond which no ground can be seen from any height
        ("seat", "f8", 3),  # in the body's axes
        ("speed", "f8"),
        ("lift", "f8"),
        ("ranges", "f8", LEVELS),
        ("lacking", "f8", LEVELS),  # how far off the nearest tile is that is not ready
        ("floor", "f8"),  # from the body's centre to the lowest ground that may be in sight
    ]
)


class Tree(NamedTuple):
    nodes: Table
    quarters: Table
    outlooks: Table
    """One row."""
    wishes: NDArray[np.int64]
    """Scratch: four times a slot, plus a quarter that lacks a child."""
    urgency: NDArray[np.float64]


def plant(quarters: Table) -> Tree:
    slots = len(quarters)
    wishes = np.zeros(4 * slots, np.int64), np.zeros(4 * slots)
    return Tree(np.zeros(slots, NODE), quarters, np.zeros(1, OUTLOOK), *wishes)


@shared
def band_of(outlook: Row, level: int) -> float:
    return float(_BAND * 0.5 * (outlook["reach"] - DIAGONAL) * side_of(outlook["radius"], level))


@direct_kernel
def survey(tree: Tree, givens: Table, elapsed: float, cut: bool, orders: Table) -> int:
    """Follow the seat. Drop what it has left behind, write what is most wanted, and count that."""
    outlook, given = tree.outlooks[0], givens[0]
    from_body = sub(add(given["origin"], given["seat"]), given["planet"])
    seat = unrotate(quat(given["planet_turn"]), from_body)
    ease = 1.0 if cut else 1.0 - math.exp(-elapsed / _SETTLING)
    speed = 0.0 if cut else length(sub(seat, outlook["seat"])) / max(elapsed, 1e-3)
    outlook["speed"] += ease * (min(speed, outlook["radius"]) - outlook["speed"])
    store(outlook["seat"], seat)
    lift = max(_nearest_ground(tree), _BLUR * outlook["speed"], _LEAST_LIFT)
    if outlook["lift"] and not cut:
        change = ease * math.log(lift / outlook["lift"])
        lift = outlook["lift"] * math.exp(clamp(change, -_SINKING * elapsed, _RISING * elapsed))
    outlook["lift"] = lift
    wished = _review(tree, cut)
    _set_ranges(outlook, math.inf if cut else elapsed)
    return _order(tree, wished, orders)


@shared
def _nearest_ground(tree: Tree) -> float:
    """As far as the finest tiles there are can tell, and rather too near than too far."""
    seat, nearest = vec(tree.outlooks[0]["seat"]), math.inf
    for slot in range(len(tree.nodes)):
        node = tree.nodes[slot]
        if node["state"] != State.READY:
            continue
        for quarter in range(4):
            child, bounds = node["children"][quarter], tree.quarters[slot, quarter]
            if child == ABSENT or tree.nodes[child]["state"] != State.READY:
                clear = length(sub(seat, bounds["centre"])) - bounds["radius"]
                if clear < nearest:
                    nearest = min(nearest, max(clear, length(seat) - bounds["high"]))
    return nearest if nearest < math.inf else length(seat) - float(tree.outlooks[0]["radius"])


@shared
def _review(tree: Tree, cut: bool) -> int:
    nodes, outlook, wished = tree.nodes, tree.outlooks[0], 0
    up, radius, lift = unit(outlook["seat"]), outlook["radius"], outlook["lift"]
    outlook["floor"] = math.inf
    for level in range(LEVELS):
        outlook["lacking"][level] = math.inf
    for slot in range(len(nodes)):
        node = nodes[slot]
        if node["state"] != State.READY:
            continue
        level = node["level"] + 1
        side = side_of(radius, level)
        for quarter in range(4):
            bounds, child = tree.quarters[slot, quarter], node["children"][quarter]
            chord = radius * max(length(sub(up, bounds["up"])) - bounds["spread"], 0.0)
            away = math.sqrt(chord * chord + lift * lift)
            hidden = chord > outlook["farthest"]
            node["away"][quarter] = math.inf if hidden else away
            soon = math.sqrt(chord * chord + (_DIVE * lift) ** 2)
            beyond = max(soon - outlook["reach"] * side, chord - outlook["farthest"]) / side
            if child != ABSENT and nodes[child]["state"] == State.READY:
                if beyond <= _KEPT or not _is_leaf(nodes[child]):
                    continue
                nodes[child]["state"], node["children"][quarter] = State.FREE.value, ABSENT
            if not hidden:
                outlook["floor"] = min(outlook["floor"], bounds["low"])
                outlook["lacking"][level] = min(outlook["lacking"][level], away)
            wanted = not hidden and away < outlook["reach"] * side if cut else beyond < _AHEAD
            if wanted and child == ABSENT and level <= outlook["deepest"]:
                # The coarse come first, since each that is late holds back all finer levels.
                tree.wishes[wished] = 4 * slot + quarter
                tree.urgency[wished] = level + 0.1 * chord / side
                wished += 1
    return wished


@shared
def _is_leaf(node: Row) -> bool:
    children = node["children"]
    return bool(max(children[0], children[1], children[2], children[3]) == ABSENT)


@shared
def _set_ranges(outlook: Row, elapsed: float) -> None:
    ranges, room = outlook["ranges"], math.inf
    ranges[0] = math.inf
    for level in range(1, LEVELS):
        side = side_of(outlook["radius"], level)
        # A range that does not reach the ground shows nothing, so it need not creep up to it.
        grown = max(ranges[level], outlook["lift"]) + _GROWTH * side * elapsed
        most = min(outlook["reach"] * side, outlook["lacking"][level], room)
        ranges[level] = clamp(most, 0.0, grown) if level <= outlook["deepest"] else 0.0
        # Wherever the next level may be, this one must have its own shape.
        room = ranges[level] - band_of(outlook, level) - 0.5 * DIAGONAL * side


@shared
def _order(tree: Tree, wished: int, orders: Table) -> int:
    nodes, free = tree.nodes, 0
    for count in range(len(orders)):
        while free < len(nodes) and nodes[free]["state"] != State.FREE:
            free += 1
        node = nodes[min(free, len(nodes) - 1)]
        if free < FACES:
            node["parent"], node["face"], node["level"], node["x"], node["y"] = free, free, 0, 0, 0
        elif free == len(nodes) or count >= wished:
            return count
        else:
            slot, quarter = divmod(_take_wish(tree, wished), 4)
            parent = nodes[slot]
            parent["children"][quarter] = free
            node["parent"], node["face"], node["level"] = slot, parent["face"], parent["level"] + 1
            node["x"], node["y"] = 2 * parent["x"] + (quarter & 1), 2 * parent["y"] + (quarter >> 1)
        node["state"] = State.ORDERED.value
        store(node["children"], (ABSENT, ABSENT, ABSENT, ABSENT))
        order = orders[count]
        order["slot"], order["parent"], order["face"] = free, node["parent"], node["face"]
        order["level"], order["x"], order["y"] = node["level"], node["x"], node["y"]
    return len(orders)


@shared
def _take_wish(tree: Tree, wished: int) -> int:
    best = 0
    for index in range(1, wished):
        if tree.urgency[index] < tree.urgency[best]:
            best = index
    tree.urgency[best] = math.inf
    return int(tree.wishes[best])
