"""Makes bodies' colliders and joints, a little at a time, before any of them is in a world."""

from collections.abc import Generator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.pieces import pieces_of
from vrgame.content.workshop.stock import Job
from vrgame.maths.kernels import Table
from vrgame.maths.quaternion import multiply, rotate
from vrgame.maths.vector import UP
from vrgame.sim.contact.rapier import fittings
from vrgame.sim.contact.rapier.fittings import SKIN, Collider, Heft, Pivot
from vrgame.sim.machines.bracing import braced
from vrgame.sim.machines.excusals import GEAR, Bits, collision_bits
from vrgame.sim.machines.overlaps import TOLERANCE, overlapping
from vrgame.sim.machines.seams import seamless
from vrgame.sim.machines.wheels.struts import lifts_of

CHUNK = 128
"""The most pieces in one collider."""
EXCUSALS = 8
"""The most overlaps that are looked for, for each piece."""
JOLT = 25.0
"""A contact is listened to if its force would speed its construction up by so many m/s²."""
BUMP_STOP = 0.06
"""The friction of a road wheel as a solid. It rolls, so little but its side should drag."""

_PIECE, _HULL, _COLLIDER, _BODY, _JOINT, _SURVEY, _ADMISSION = 2.5, 5.0, 10.0, 20.0, 6.0, 0.5, 4.0
"""Work, in what would be microseconds on a slow machine."""


class Casting(NamedTuple):
    """All that Rapier needs of one body. It is never changed, and worlds take copies."""

    heft: Heft
    colliders: tuple[Collider, ...]
    spheres: Table
    """Round each collider: its centre in the body's frame, and then its radius."""
    pivots: tuple[tuple[int, Pivot], ...]
    """Each with the first part of the body at its other end."""
    is_link: bool
    """It lies between other bodies."""


Casts = Generator[float, None, dict[int, Casting]]
"""Yields the work of each step that it has taken, and returns castings by their first parts."""


def cast(
    catalogue: Catalogue, design: Design, body_of: Table, masses: Table, bodies: Table
) -> Casts:
    """Of those bodies, which are all that some constructions have."""
    is_wanted = np.zeros(len(masses) + 1, bool)
    is_wanted[bodies] = True
    rows = np.flatnonzero(is_wanted[body_of])
    yield _SURVEY * len(rows)
    joints = _joints(design, body_of, is_wanted)
    bits = _bits(catalogue, design, rows, body_of, joints)
    yield _SURVEY * len(rows)
    pieces, edges = yield from _sorted(catalogue, design, rows, body_of, masses, bits)
    owners = body_of[pieces["part"][edges[:-1]]]
    weights = np.bincount(masses["construction"], masses["mass"])[masses["construction"]]
    colliders = yield from _colliders(catalogue, design, pieces, edges, bits, weights[owners])
    pivots, inertias = yield from _pivots(design, joints, body_of, masses)
    castings, spheres = {}, _spheres(pieces, edges)
    firsts = np.searchsorted(owners, [*bodies, len(masses)]).tolist()
    for body, (start, end) in zip(bodies.tolist(), pairwise(firsts), strict=True):
        row = masses[body]
        part, centre = int(row["part"]), row["centre"] - row["anchor"]
        heft = fittings.heft(row["mass"], centre, inertias.get(body, row["inertia"]))
        own, joined = tuple(colliders[start:end]), tuple(pivots.get(part, ()))
        castings[part] = Casting(heft, own, spheres[start:end], joined, body in inertias)
        yield _BODY
    yield _ADMISSION * len(colliders)
    return castings


def _sorted(
    catalogue: Catalogue, design: Design, rows: Table, body_of: Table, masses: Table, bits: Bits
) -> Generator[float, None, tuple[Table, Table]]:
    """Pieces in their bodies' frames, and where each collider's start and the last one's end."""
    pieces = pieces_of(catalogue, design.parts, rows, SKIN)
    anchors = masses["anchor"][body_of[pieces["part"]]]
    anchors -= lifts_of(catalogue, design, pieces["part"])
    is_sprung = catalogue.jobs[design.parts["stock"]] == Job.ROAD_WHEEL
    for key in "position", "low", "high":
        pieces[key] -= anchors
    materials = np.where(is_sprung, len(catalogue.materials), design.parts["material"])
    groups = _groups(body_of, materials, bits)
    yield _SURVEY * len(rows)
    pieces = seamless(pieces, groups[pieces["part"]], 2 * SKIN)
    yield 2 * _SURVEY * len(rows)
    order, edges = _chunks(pieces, groups[pieces["part"]])
    yield _SURVEY * len(rows)
    return pieces.take(order), edges


def _colliders(
    catalogue: Catalogue, design: Design, pieces: Table, edges: Table, bits: Bits, weights: Table
) -> Generator[float, None, list[Collider]]:
    """`weights` are the masses of their constructions."""
    colliders = []
    for (start, end), weight in zip(pairwise(edges.tolist()), weights.tolist(), strict=True):
        chunk, part = pieces[start:end], int(pieces["part"][start])
        material = catalogue.materials[design.parts["material"][part]]
        if catalogue.stock[design.parts["stock"][part]].wheel:
            material = replace(material, friction=BUMP_STOP, bounce=0.0)
        own = int(bits[0][part]), int(bits[1][part])
        colliders.append(fittings.collider(chunk, material, own, part, JOLT * weight))
        yield _COLLIDER + _PIECE * len(chunk) + _HULL * np.count_nonzero(chunk["form"])
    return colliders


def _pivots(
    design: Design, joints: Table, body_of: Table, masses: Table
) -> Generator[float, None, tuple[dict[int, list[tuple[int, Pivot]]], dict[int, Table]]]:
    """By the first part of their first body; and the inertias of the bodies between them."""
    pivots: dict[int, list[tuple[int, Pivot]]] = {}
    ends = body_of[joints["parts"]]
    frames = _frames(design, joints, masses["anchor"][ends])
    for i, (one, other) in enumerate(masses["part"][ends].tolist()):
        pivot = fittings.pivot(joints["joint"][i], frames[i].tolist())
        pivots.setdefault(one, []).append((other, pivot))
        yield _JOINT
    axes, inertias = np.transpose(rotate(frames[:, 0, 3:].T, UP)), {}
    for body, inertia in braced(masses, ends, joints["joint"], axes):
        inertias[body] = inertia
        yield _BODY
    return pivots, inertias


def _spheres(pieces: Table, edges: Table) -> Table:
    low = np.minimum.reduceat(pieces["low"], edges[:-1])
    high = np.maximum.reduceat(pieces["high"], edges[:-1])
    return np.column_stack([(low + high) / 2, np.linalg.norm(high - low, axis=1) / 2 + SKIN])


def _joints(design: Design, body_of: Table, is_wanted: Table) -> Table:
    """The attachments between two of the wanted bodies."""
    each = design.attachments
    one, other = body_of[each["parts"]].T
    return each.take(np.flatnonzero((each["state"] != 0) & (one != other) & is_wanted[one]))


def _bits(catalogue: Catalogue, design: Design, rows: Table, body_of: Table, joints: Table) -> Bits:
    """Parts that are joined, or that were let go inside each other, pass through each other."""
    parts, constructions = design.parts, design.construction_of
    pairs = np.ascontiguousarray(joints["parts"])
    if len(joints):
        pieces = pieces_of(catalogue, parts, rows, TOLERANCE)
        own = pieces["part"]
        found = overlapping(pieces, constructions[own], body_of[own], EXCUSALS * len(pieces))
        pairs = np.concatenate([pairs, found])
    is_gear = _gears(catalogue)[parts["stock"]]
    return collision_bits(parts["position"], constructions, is_gear, pairs)


def _groups(body_of: Table, materials: Table, bits: Bits) -> Table:
    """For each part, a key that rises with its body. Parts with the same may share a collider."""
    own, _, is_excused = bits
    kinds = np.where(is_excused, -1 - np.arange(len(own)), 2 * materials + (own & GEAR != 0))
    return np.asarray((body_of.astype(np.int64) << 32) + kinds)


def _chunks(pieces: Table, groups: Table) -> tuple[Table, Table]:
    """An order for the pieces, by body, and where in it each collider starts and the last ends."""
    order = np.lexsort((_zigzag(pieces["position"]), groups))
    is_first = np.ones(len(order), bool)
    is_first[1:] = np.diff(groups[order]) != 0
    places = np.arange(len(order))
    into = places - np.maximum.accumulate(places * is_first)
    return order, np.append(np.flatnonzero(into % CHUNK == 0), len(order))


def _zigzag(points: Table) -> Table:
    """Morton codes, in whose order near points mostly stay together."""
    cells = (points * 4.0).astype(np.int64) + 512 & 1023
    for shift, mask in (16, 0x030000FF), (8, 0x0300F00F), (4, 0x030C30C3), (2, 0x09249249):
        cells = (cells | cells << shift) & mask
    return np.asarray(cells[:, 0] | cells[:, 1] << 1 | cells[:, 2] << 2)


def _frames(design: Design, joints: Table, anchors: Table) -> Table:
    """For both ends of each joint: its position and its orientation in that body's frame."""
    ends = joints["parts"].ravel()
    turns = design.parts["orientation"][ends].T
    arms = np.transpose(rotate(turns, joints["position"].reshape(-1, 3).T))
    places = arms + design.parts["position"][ends] - anchors.reshape(-1, 3)
    axes = np.transpose(multiply(turns, joints["orientation"].reshape(-1, 4).T))
    return np.hstack([places, axes]).reshape(-1, 2, 7)


@cache
def _gears(catalogue: Catalogue) -> Table:
    return np.array([stock.gear is not None for stock in catalogue.stock])
