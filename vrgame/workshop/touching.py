"""Where parts meet: face against face, and axles in sockets."""

import math
from enum import IntEnum

import numpy as np

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import Design
from vrgame.maths.kernels import Row, Table, kernel, shared
from vrgame.maths.quaternion import quat, rotate
from vrgame.maths.vector import UP, Vec, add, along, cross, dot, length, store, sub, unit, vec
from vrgame.workshop.forms import NO_SOCKET, Grip, forms_of
from vrgame.workshop.picking import times

FLUSH = 0.002
"""Metres by which things may miss each other, and still meet."""
PARALLEL = math.cos(math.radians(1.0))
_LEAST_OVERLAP = 0.004
MOST_PAIRS = 256
"""Of parts whose faces are compared in one go. That many attachments hold anything."""


class Way(IntEnum):
    AXLE = 0
    """The first part's socket has the second in it."""
    SEAT = 1
    """The second part lies on the face that the first's socket is in."""
    FACE = 2


MEETING = np.dtype(
    [
        ("parts", "i4", 2),
        ("way", "i4"),
        ("grip", "i4"),
        ("socket", "i8"),
        ("area", "f8"),
        ("position", "f8", 3),
        ("normal", "f8", 3),  # of the first part's face
    ]
)


def meetings(catalogue: Catalogue, design: Design, parts: Table, others: Table) -> Table:
    """Between one of `parts` and one of `others`."""
    if not len(parts) or not len(others):
        return np.zeros(0, MEETING)
    low, high = np.empty((2, 3, len(design.parts)))
    _bound(design.parts, low, high)
    others = _within(others, parts, low, high)
    parts = _within(parts, others, low, high) if len(others) else others
    if not len(parts):
        return np.zeros(0, MEETING)
    axis = int(np.ptp(low[:, others], axis=1).argmax())
    others = others[np.argsort(low[axis, others], kind="stable")]
    first = np.searchsorted(np.maximum.accumulate(high[axis, others]), low[axis, parts])
    last = np.searchsorted(low[axis, others], high[axis, parts], "right")
    sweep = np.stack([parts, first, last], axis=1).astype(np.int32)
    found = np.empty(MOST_PAIRS + len(parts) + len(others), MEETING)
    forms, others = forms_of(catalogue), others.astype(np.int32)
    return found[: _meet(design.parts, forms, sweep, others, low, high, found)]


def _within(rows: Table, others: Table, low: Table, high: Table) -> Table:
    """Those that reach into the box round the others."""
    least, most = low.take(others, axis=1).min(axis=1), high.take(others, axis=1).max(axis=1)
    reaches = (high >= least[:, None]) & (low <= most[:, None])
    return np.compress((reaches[0] & reaches[1] & reaches[2])[rows], rows)


@kernel
def _bound(parts: Table, low: Table, high: Table) -> None:
    for row in range(len(parts)):
        part = parts[row]
        turn, size = quat(part["orientation"]), vec(part["size"])
        x, y = rotate(turn, (size[0], 0.0, 0.0)), rotate(turn, (0.0, size[1], 0.0))
        z = rotate(turn, (0.0, 0.0, size[2]))
        for axis in range(3):
            reach = (abs(x[axis]) + abs(y[axis]) + abs(z[axis]) + FLUSH) / 2
            low[axis, row] = part["position"][axis] - reach
            high[axis, row] = part["position"][axis] + reach


@kernel
def _meet(
    parts: Table, forms: Table, sweep: Table, others: Table, low: Table, high: Table, found: Table
) -> int:
    count = tried = 0
    for i in range(len(sweep)):
        own = sweep[i, 0]
        for j in range(sweep[i, 1], sweep[i, 2]):
            other, shared_axes = others[j], 0
            for axis in range(3):
                both = min(high[axis, own], high[axis, other])
                both -= max(low[axis, own], low[axis, other])
                shared_axes += -3 if both < 0 else both > _LEAST_OVERLAP
            if shared_axes < 2 or count == len(found):
                continue
            # Each pair meets once at most: by an axle, or else by faces.
            tried += 1
            for attempt in range(3 if tried <= MOST_PAIRS else 2):
                a, b = (other, own) if attempt == 1 else (own, other)
                meeting, kinds = found[count], (forms[parts[a]["stock"]], forms[parts[b]["stock"]])
                meeting["parts"][0], meeting["parts"][1] = a, b
                if attempt < 2:
                    has_met = _threaded(parts[a], kinds[0], parts[b], kinds[1], meeting)
                else:
                    has_met = _abutting(parts[a], kinds[0], parts[b], kinds[1], meeting)
                if has_met:
                    count += 1
                    break
    return count


@shared
def _threaded(part: Row, form: Row, rod: Row, rod_form: Row, meeting: Row) -> bool:
    turn, axis = quat(part["orientation"]), rotate(quat(rod["orientation"]), UP)
    for index in range(form["sockets"] if rod_form["is_rod"] else 0):
        socket = form["socket"][index]
        at = add(vec(part["position"]), rotate(turn, times(socket["at"], vec(part["size"]))))
        offset = sub(at, vec(rod["position"]))
        run, bore = dot(offset, axis), rotate(turn, rotate(quat(socket["turn"]), UP))
        is_in_line = length(along(offset, axis, -run)) < FLUSH and abs(dot(axis, bore)) > PARALLEL
        if is_in_line and abs(run) < rod["size"][1] / 2 + FLUSH:
            meeting["way"], meeting["grip"], meeting["socket"] = Way.AXLE, Grip.FIRM, index
            meeting["area"] = 0.0
            store(meeting["position"], at)
            store(meeting["normal"], bore)
            return True
    return False


@shared
def face_of(part: Row, face: Row) -> tuple[Vec, Vec, Vec]:
    """Its middle and its two half sides, in the yard."""
    turn, size = quat(part["orientation"]), vec(part["size"])
    u, v = rotate(turn, times(face["sides"][0], size)), rotate(turn, times(face["sides"][1], size))
    return add(vec(part["position"]), rotate(turn, times(face["at"], size))), u, v


@shared
def _overlap(side: Vec, offset: Vec, u: Vec, v: Vec) -> tuple[float, float]:
    """Along a half side of one face, the middle and the length of what another covers."""
    half, axis = length(side), unit(side)
    at, reach = dot(offset, axis), abs(dot(u, axis)) + abs(dot(v, axis))
    low, high = max(-half, at - reach), min(half, at + reach)
    return (low + high) / 2 / half, high - low


@shared
def _abutting(a: Row, a_form: Row, b: Row, b_form: Row, meeting: Row) -> bool:
    for i in range(a_form["faces"]):
        own = a_form["face"][i]
        centre, u, v = face_of(a, own)
        normal = unit(cross(u, v))
        is_behind = b_form["solids"] == 1 and dot(sub(vec(b["position"]), centre), normal) < -FLUSH
        if own["grip"] == Grip.NEVER or is_behind:
            continue
        for j in range(b_form["faces"]):
            other = b_form["face"][j]
            there, s, t = face_of(b, other)
            offset = sub(there, centre)
            if abs(dot(offset, normal)) > FLUSH or other["grip"] == Grip.NEVER:
                continue
            (x, wide), (y, tall) = _overlap(u, offset, s, t), _overlap(v, offset, s, t)
            back = sub(centre, there)
            least = min(wide, tall, _overlap(s, back, u, v)[1], _overlap(t, back, u, v)[1])
            if least < _LEAST_OVERLAP or dot(unit(cross(s, t)), normal) > -PARALLEL:
                continue
            meeting["way"], meeting["socket"], meeting["area"] = Way.FACE, NO_SOCKET, wide * tall
            meeting["grip"] = max(own["grip"], other["grip"])
            store(meeting["position"], along(along(centre, u, x), v, y))
            store(meeting["normal"], normal)
            if _is_seat(a_form, own, offset, s, t):
                meeting["way"], meeting["socket"] = Way.SEAT, own["socket"]
            elif _is_seat(b_form, other, back, u, v):
                meeting["way"], meeting["socket"] = Way.SEAT, other["socket"]
                ends = meeting["parts"]
                ends[0], ends[1] = ends[1], ends[0]
            return True
    return False


@shared
def _is_seat(form: Row, face: Row, offset: Vec, u: Vec, v: Vec) -> bool:
    """A machine drives only what covers its shaft; on the rest of that face it can be mounted."""
    covers = abs(dot(offset, u)) < dot(u, u) and abs(dot(offset, v)) < dot(v, v)
    return bool(face["socket"] != NO_SOCKET and (covers or not form["is_machine"]))
