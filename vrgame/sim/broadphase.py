"""Finds the ships near a path, through a tree of boxes that is built afresh every tick.

The tree is complete and implicit: node n has the children 2n and 2n + 1, and the root is 1.
"""

import math

from vrgame.frame.snapshot import TICK
from vrgame.maths.kernels import Row, Table, kernel, shared
from vrgame.maths.vector import Vec
from vrgame.sim.state import State, is_flying

LEAF_SHIPS = 4


def nodes_for(ships: int) -> int:
    return 2 << math.ceil(math.log2(max(ships / LEAF_SHIPS, 1)))


@kernel
def build_tree(state: State) -> None:
    """Box every ship's path through the coming tick."""
    ships, nodes, living = state.ships, state.nodes, state.living
    count = 0
    for row in range(len(ships)):
        if is_flying(ships[row]):
            living[count] = row
            count += 1
    state.clock[0]["living"] = count
    nodes[1]["first"], nodes[1]["count"] = 0, count
    for index in range(1, len(nodes)):
        node = nodes[index]
        axis = _enclose(node, ships, state.fleet.kinds, living)
        if 2 * index < len(nodes):
            first, count = node["first"], node["count"]
            half = count // 2
            _split(ships, living, first, first + count - 1, first + half, axis)
            left, right = nodes[2 * index], nodes[2 * index + 1]
            left["first"], left["count"] = first, half
            right["first"], right["count"] = first + half, count - half


@shared
def ships_near(state: State, start: Vec, end: Vec, reach: float, limit: int) -> int:
    """Put up to `limit` rows in `state.found`, and count them. None within reach is missed."""
    nodes, living, found = state.nodes, state.living, state.found
    count, index = 0, 1
    while index > 0 and count < limit:
        node = nodes[index]
        if _overlaps(node, start, end, reach):
            if 2 * index < len(nodes):
                index *= 2
                continue
            for i in range(node["first"], node["first"] + min(node["count"], limit - count)):
                found[count] = living[i]
                count += 1
        while index & 1:
            index >>= 1
        index += index > 0
    return count


@shared
def _overlaps(node: Row, start: Vec, end: Vec, reach: float) -> bool:
    for axis in range(3):
        low, high = min(start[axis], end[axis]), max(start[axis], end[axis])
        if low - reach > node["high"][axis] or high + reach < node["low"][axis]:
            return False
    return True


@shared
def _enclose(node: Row, ships: Table, kinds: Table, living: Table) -> int:
    """Fit a node's box to its ships, and return its longest axis."""
    longest, size = 0, 0.0
    for axis in range(3):
        low, high = math.inf, -math.inf
        for i in range(node["first"], node["first"] + node["count"]):
            ship = ships[living[i]]
            reach = kinds[ship["kind"]]["radius"] + abs(ship["velocity"][axis]) * TICK
            low = min(low, ship["position"][axis] - reach)
            high = max(high, ship["position"][axis] + reach)
        node["low"][axis], node["high"][axis] = low, high
        if high - low > size:
            longest, size = axis, high - low
    return longest


@shared
def _split(ships: Table, living: Table, low: int, high: int, middle: int, axis: int) -> None:
    """Reorder `living[low..high]` about its median along an axis: Hoare's FIND (1961)."""
    while low < high:
        pivot = ships[living[middle]]["position"][axis]
        i, j = low, high
        while i <= j:
            while ships[living[i]]["position"][axis] < pivot:
                i += 1
            while ships[living[j]]["position"][axis] > pivot:
                j -= 1
            if i <= j:
                living[i], living[j] = living[j], living[i]
                i, j = i + 1, j - 1
        if j < middle:
            low = i
        if middle < i:
            high = j
