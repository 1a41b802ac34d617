"""Which gears engage, from where they are.

A gear's box is its pitch cylinder, and a rack's pitch line is its +Z face. A round gear has a tooth
centred on +X, a rack has one at its middle, and a worm is right-handed with its crest on +X there.
"""

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.stock import Cut
from vrgame.maths.kernels import Row, Table, kernel, shared
from vrgame.maths.quaternion import quat, rotate, unrotate
from vrgame.maths.vector import UP, ZERO, Vec, along, cross, dot, length, scale, sub, unit, vec

PLAY = 0.8
"""How far apart or into each other two pitch surfaces may be, in modules."""
SQUARE = 0.14
"""The sine of the angle by which axes may be out of true."""
OVERLAP = 0.005
"""Metres of tooth that must lie against each other."""
MESHES_EACH = 4
"""Meshes that there is room for, for each gear."""

GEAR = np.dtype(
    [
        ("part", "i4"),
        ("cut", "i4"),
        ("construction", "i4"),
        ("lump", "i4"),
        ("teeth", "f8"),
        ("module", "f8"),
        ("strength", "f8"),
        ("radius", "f8"),  # from its Y to its pitch surface
        ("half", "f8"),  # of its length on Y
        ("breadth", "f8"),  # half of a rack's, on X
        ("reach", "f8"),
        ("position", "f8", 3),
        ("orientation", "f8", 4),
    ]
)


class Bite(NamedTuple):
    """Each gear's pitch point. While they engage, both move alike along `push`."""

    engaged: bool
    first: Vec
    second: Vec
    push: Vec
    """A unit vector, but for the lean of a worm's thread."""


def gears_of(catalogue: Catalogue, parts: Table) -> Table:
    """A `GEAR` for each of these `PART` rows that has teeth, each as a lump by itself."""
    kinds, stock = _kinds(catalogue), parts["stock"]
    rows = np.flatnonzero((kinds["teeth"][stock] > 0) & (parts["state"] != 0))
    gears, size = kinds.take(stock[rows]), parts["size"][rows] / 2
    gears["part"] = gears["lump"] = rows
    gears["position"], gears["orientation"] = parts["position"][rows], parts["orientation"][rows]
    for cut, side in (Cut.WORM, 0), (Cut.RACK, 2):
        np.copyto(gears["radius"], size[:, side], where=gears["cut"] == cut)
    gears["breadth"], gears["half"] = size[:, 0], size[:, 1]
    gears["reach"] = np.hypot(gears["radius"], gears["half"]) + gears["module"]
    return gears


def mounted_gears(catalogue: Catalogue, design: Design) -> Table:
    gears = gears_of(catalogue, design.parts)
    gears["construction"] = design.construction_of[gears["part"]]
    gears["lump"] = design.lump_of[gears["part"]]
    return gears


def meshes_of(catalogue: Catalogue, design: Design) -> Table:
    """Pairs of parts that engage: of one construction, and not rigidly joined."""
    gears = mounted_gears(catalogue, design)
    pairs: Table = gears["part"][pairs_among(gears)]
    return pairs


def pairs_among(gears: Table) -> Table:
    """Of rows of `gears`, the lower first, in an order that moving them does not change."""
    order = np.argsort(gears["position"][:, 0] - gears["reach"], kind="stable")
    pairs = np.empty((MESHES_EACH * len(gears), 2), np.int32)
    pairs = pairs[: _sweep(gears, order, pairs)]
    pairs.view(np.int64).sort(axis=0)
    return pairs


@cache
def _kinds(catalogue: Catalogue) -> Table:
    kinds = np.zeros(len(catalogue.stock), GEAR)
    for kind, stock in zip(kinds, catalogue.stock, strict=True):
        if gear := stock.gear:
            kind["cut"], kind["teeth"], kind["module"] = gear.cut, gear.teeth, gear.module
            kind["strength"], kind["radius"] = gear.strength, gear.teeth * gear.module / 2
    return kinds


@kernel
def _sweep(gears: Table, order: Table, pairs: Table) -> int:
    count = 0
    for i in range(len(order)):
        a = gears[order[i]]
        for j in range(i + 1, len(order)):
            b = gears[order[j]]
            offset, reach = sub(vec(b["position"]), vec(a["position"])), a["reach"] + b["reach"]
            if offset[0] > reach or count == len(pairs):
                break
            is_free = a["construction"] == b["construction"] and a["lump"] != b["lump"]
            if is_free and dot(offset, offset) < reach * reach and bite(a, b).engaged:
                pairs[count, 0], pairs[count, 1] = min(order[i], order[j]), max(order[i], order[j])
                count += 1
    return count


@shared
def axis_of(gear: Row) -> Vec:
    return rotate(quat(gear["orientation"]), UP)


@shared
def across(offset: Vec, axis: Vec) -> Vec:
    return along(offset, axis, -dot(offset, axis))


@shared
def bite(first: Row, second: Row) -> Bite:
    """Where two gears would touch, and whether they do."""
    is_swapped = first["cut"] > second["cut"]
    a, b = (second, first) if is_swapped else (first, second)
    here, there, own, other = vec(a["position"]), vec(b["position"]), axis_of(a), axis_of(b)
    offset, cosine, play = sub(there, here), abs(dot(own, other)), PLAY * a["module"]
    fits = a["module"] == b["module"] and cosine < SQUARE and a["cut"] == Cut.SPUR
    lean = ZERO
    if b["cut"] == Cut.SPUR:
        out = unit(across(offset, own))
        near, far = along(here, out, a["radius"]), along(there, out, -b["radius"])
        fits = a["module"] == b["module"] and 1.0 - cosine * cosine < SQUARE * SQUARE
        width = a["half"] + b["half"] - OVERLAP
    elif b["cut"] == Cut.BEVEL:
        out, back = unit(across(offset, own)), unit(across(scale(offset, -1.0), other))
        near, far = along(here, out, a["radius"]), along(there, back, b["radius"])
        faces = dot(offset, other) < 0 and (a["cut"] == Cut.SPUR or dot(offset, own) > 0)
        fits, width = a["module"] == b["module"] and cosine < SQUARE and faces, play
    else:
        out = unit(across(offset, other))
        width = a["half"]
        if b["cut"] == Cut.RACK:
            out = rotate(quat(b["orientation"]), (0.0, 0.0, -1.0))
            width += b["breadth"] - OVERLAP
        else:
            lean = scale(cross(other, out), b["teeth"] * b["module"] / (2 * b["radius"]))
        run = -dot(offset, other)
        near = along(here, unit(across(out, own)), a["radius"])
        far = along(along(there, other, run), out, -b["radius"])
        fits = fits and abs(run) < b["half"] and abs(dot(out, own)) < SQUARE
    gap, push = sub(far, near), unit(cross(own, out))
    fits = fits and length(across(gap, own)) < play and abs(dot(gap, own)) < width
    push = along(push, lean, dot(push, other))
    return Bite(fits, far, near, push) if is_swapped else Bite(fits, near, far, push)


@shared
def clash(first: Row, second: Row, where: Bite) -> float:
    """How far the second's teeth are along the push from the first's gaps: within half a tooth."""
    teeth = _phase(first, where.first, where.push) - _phase(second, where.second, where.push)
    return teeth - math.floor(teeth) - 0.5


@shared
def _phase(gear: Row, point: Vec, push: Vec) -> float:
    """Teeth from the middle of one to the point, along the push."""
    turn = quat(gear["orientation"])
    at, way = unrotate(turn, sub(point, vec(gear["position"]))), unrotate(turn, push)
    around = gear["teeth"] * math.atan2(-at[2], at[0]) / math.tau
    if gear["cut"] < Cut.WORM:
        return float(around if cross(at, way)[1] > 0 else -around)
    teeth = at[1] / (math.pi * gear["module"]) - (around if gear["cut"] == Cut.WORM else 0.0)
    return float(teeth if way[1] > 0 else -teeth)
