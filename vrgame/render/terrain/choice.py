"""Chooses the pieces of ground and the rocks that either eye sees. A piece is a tile's quarter."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vrgame.content.terrain.lattice import FACES
from vrgame.content.terrain.rocks import GRADES, grade_at, largest_of
from vrgame.content.terrain.tiles import Notes
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import Quat, quat, rotate, unrotate
from vrgame.maths.vector import Vec, clamp, dot, length, smoothstep, store, sub, unit, vec
from vrgame.render.draws import store_with
from vrgame.render.terrain.bindings import Shelf
from vrgame.render.terrain.quadtree import ABSENT, LEVELS, State, Tree, band_of

PIECE = np.dtype(
    [
        *((name, "i4") for name in ("slot", "parent", "face", "level")),
        ("square", "u4", 2),
        ("quarter", "i4"),
        ("farthest", "f4"),  # from the seat
        ("range", "f4"),  # at which it has its parent's shape
        ("band", "f4"),  # over which it takes that on
    ]
)

STONE = np.dtype(
    [
        ("place", "f4", 4),  # its centre in the world, and its radius
        ("seed", "u4"),
        ("bed", "i4"),  # the sample of the pool that it lies by
        ("face", "i4"),
        ("grown", "f4"),  # from 0 to 1
    ]
)
"""A rock to be drawn."""

MOST_PIECES, MOST_STONES = 4096, 4096
"""The second is for each `Shelf`."""
NEAR_STONE = 45.0
"""Radii from the seat within which a rock has its finer mesh."""
CASTING_STONE = 220.0
"""The same, within which it casts a shadow."""


class Picks(NamedTuple):
    pieces: Table
    stones: Table
    """These two are mapped."""
    counts: NDArray[np.int64]
    """Of each list of stones."""
    stack: NDArray[np.int64]
    planes: NDArray[np.float64]
    """Scratch: each eye's four, facing inwards, in the body's axes and from the seat."""
    stone_range: float
    """Radii from the seat at which a rock is first seen."""
    sea: float = 0.0
    murk: float = 0.0
    """Ground within `sea` of the centre and beyond `murk` from the seat is left out."""


def scratch() -> tuple[NDArray[np.int64], NDArray[np.int64], NDArray[np.float64]]:
    """The arrays of `Picks` that are not mapped."""
    return (
        np.zeros(len(Shelf), np.int64),
        np.zeros(4 * (FACES + LEVELS), np.int64),
        np.zeros((8, 4)),
    )


@direct_kernel
def choose(tree: Tree, notes: Notes, frames: Table, givens: Table, picks: Picks) -> int:
    """Count the pieces written. They are in order from near to far, roughly."""
    nodes, outlook, stack, count = tree.nodes, tree.outlooks[0], picks.stack, 0
    turn, seat = quat(givens[0]["planet_turn"]), vec(outlook["seat"])
    _fence(frames[0], turn, picks.planes)
    up, floor = unit(seat), min(outlook["floor"], length(seat))
    horizon = math.acos(floor / length(seat))
    for waiting in range(4 * FACES):
        stack[waiting] = waiting
    waiting = 4 * FACES
    while waiting and count < len(picks.pieces):
        waiting -= 1
        slot, quarter = divmod(stack[waiting], 4)
        node, bounds = nodes[slot], tree.quarters[slot, quarter]
        centre, away = sub(bounds["centre"], seat), node["away"][quarter]
        if away == math.inf or not _in_view(picks.planes, centre, bounds["radius"]):
            continue
        arc = length(sub(up, bounds["up"])) - bounds["spread"]
        if arc > horizon and arc > horizon + math.acos(min(floor / bounds["high"], 1.0)):
            continue
        child = node["children"][quarter]
        if away < outlook["ranges"][node["level"] + 1] and child != ABSENT:
            _push_quarters(nodes[child], child, stack[waiting:])
            waiting += 4
        elif bounds["high"] >= picks.sea or length(centre) - bounds["radius"] <= picks.murk:
            piece = picks.pieces[count]
            _write_piece(outlook, node, piece)
            piece["slot"], piece["quarter"] = slot, quarter
            piece["farthest"] = length(centre) + bounds["radius"]
            count += 1
    _choose_stones(tree, notes, turn, picks)
    return count


@shared
def _fence(frame: Row, turn: Quat, planes: NDArray[np.float64]) -> None:
    for index in range(len(planes)):
        clip, axis, sign = frame["clip_from_world"][index >> 2], index >> 1 & 1, 1 - 2 * (index & 1)
        x, y, z = (
            float(clip[0, 3] + sign * clip[0, axis]),
            float(clip[1, 3] + sign * clip[1, axis]),
            float(clip[2, 3] + sign * clip[2, axis]),
        )
        store(planes[index], unrotate(turn, unit((x, y, z))))
        planes[index, 3] = (clip[3, 3] + sign * clip[3, axis]) / length((x, y, z))


@shared
def _in_view(planes: NDArray[np.float64], centre: Vec, radius: float) -> bool:
    for first in (0, 4):
        inside = True
        for index in range(first, first + 4):
            inside &= dot(planes[index], centre) + planes[index, 3] > -radius
        if inside:
            return True
    return False


@shared
def _push_quarters(node: Row, slot: int, stack: NDArray[np.int64]) -> None:
    nearest = 0
    for quarter in range(1, 4):
        if node["away"][quarter] < node["away"][nearest]:
            nearest = quarter
    for index in range(4):
        stack[index] = 4 * slot + (nearest ^ (3 - index))


@shared
def _write_piece(outlook: Row, node: Row, piece: Row) -> None:
    piece["parent"], piece["face"], piece["level"] = node["parent"], node["face"], node["level"]
    piece["square"][0], piece["square"][1] = node["x"], node["y"]
    piece["range"] = min(outlook["ranges"][node["level"]], 1e30)
    piece["band"] = band_of(outlook, node["level"])


@shared
def _choose_stones(tree: Tree, notes: Notes, turn: Quat, picks: Picks) -> None:
    outlook, samples = tree.outlooks[0], notes.skylines.shape[1] ** 2
    seat, first = vec(outlook["seat"]), grade_at(outlook["radius"], 0)
    store(picks.counts, (0, 0, 0))
    for slot in range(len(tree.nodes)):
        node = tree.nodes[slot]
        if not 0 <= first - node["level"] < GRADES or node["state"] != State.READY:
            continue
        away, shown = node["away"], outlook["ranges"][node["level"]]
        largest = largest_of(first - node["level"])
        if min(away[0], away[1], away[2], away[3]) > min(shown, largest * picks.stone_range):
            continue
        for index in range(notes.rock_counts[slot]):
            rock = notes.rocks[slot, index]
            centre, radius = sub(rock["position"], seat), rock["radius"]
            distance = length(centre)
            # Its tile may come or go at any distance beyond its level's range.
            grown = min(
                1.0 - smoothstep(0.6, 1.0, distance / (radius * picks.stone_range)),
                clamp(4.0 - 4.0 * max(distance, outlook["lift"]) / (shown + 1e-6), 0.0, 1.0),
            )
            if grown <= 0.0:
                continue
            seen = Shelf.NEAR.value if distance < NEAR_STONE * radius else Shelf.FAR.value
            wanted = _in_view(picks.planes, centre, 1.5 * radius), distance < CASTING_STONE * radius
            for casting in range(2):
                shelf = Shelf.CASTING.value if casting else seen
                if wanted[casting] and picks.counts[shelf] < MOST_STONES:
                    stone = picks.stones[shelf * MOST_STONES + picks.counts[shelf]]
                    picks.counts[shelf] += 1
                    store_with(stone["place"], rotate(turn, centre), radius)
                    stone["seed"], stone["face"], stone["grown"] = rock["seed"], node["face"], grown
                    stone["bed"] = slot * samples + notes.beds[slot, index]
