"""What a ray or a hand is on. All is in the yard's space, and `among` is a mask of rows."""

import math
from typing import NamedTuple

import numpy as np

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.stock import Form
from vrgame.maths.kernels import Row, Table, kernel, shared
from vrgame.maths.quaternion import quat, rotate, unrotate
from vrgame.maths.rays import MISS
from vrgame.maths.vector import Vec, along, dot, length, sub, unit, vec
from vrgame.workshop.attaching import anchors
from vrgame.workshop.draft import Rows, ends_among
from vrgame.workshop.forms import forms_of

FLOOR = -1
"""The `part` of a hit on no part."""
MARKER, MARKER_ANGLE = 0.04, math.radians(0.8)
"""An attachment is pointed at from within the larger of these."""
_HAIR = 1e-5


class Hit(NamedTuple):
    part: int
    point: Vec
    normal: Vec
    distance: float


def pick(
    catalogue: Catalogue,
    design: Design,
    start: Vec,
    direction: Vec,
    reach: float,
    among: Table | None = None,
) -> Hit | None:
    """The first part that the ray enters. One that it starts in is looked out of."""
    forms, start, direction = forms_of(catalogue), vec(start), unit(vec(direction))
    part, distance = _cast(design.parts, forms, _mask(design, among), start, direction, reach + 0.0)
    if part < 0:
        return None
    point = along(start, direction, distance)
    return Hit(part, point, _normal(design.parts[part], forms, point), distance)


def touch(
    catalogue: Catalogue, design: Design, point: Vec, radius: float, among: Table | None = None
) -> Hit | None:
    """The nearest part, and the nearest point on it. Inside it, the distance is below 0."""
    forms, point = forms_of(catalogue), vec(point)
    part, distance = _nearest(design.parts, forms, _mask(design, among), point, radius + 0.0)
    if part < 0:
        return None
    normal = _normal(design.parts[part], forms, point)
    return Hit(part, along(point, normal, -distance), normal, distance)


def pick_attachment(
    design: Design, start: Vec, direction: Vec, reach: float, parts: Rows
) -> int | None:
    """Of the attachments of these parts, the one nearest to the ray, even inside a part."""
    rows = np.flatnonzero(ends_among(design, parts))
    offsets = anchors(design, design.attachments, rows)[0] - start
    ahead = np.clip(offsets @ unit(direction), 0.0, reach)
    aside = np.linalg.norm(offsets - np.outer(ahead, unit(direction)), axis=1)
    share = aside / np.maximum(MARKER, ahead * MARKER_ANGLE)
    return int(rows[share.argmin()]) if len(rows) and share.min() <= 1 else None


def _mask(design: Design, among: Table | None) -> Table:
    mask: Table = design.parts["state"] != 0
    if among is not None:
        mask[len(among) :] = False
        mask[: len(among)] &= among[: len(mask)]
    return mask


def _normal(part: Row, forms: Table, point: Vec) -> Vec:
    turn, form, size = quat(part["orientation"]), forms[part["stock"]], vec(part["size"])
    own = unrotate(turn, sub(point, vec(part["position"])))
    solids = [_plain(solid, size) for solid in form["solid"][: form["solids"]]]
    kind, at, half = min(solids, key=lambda each: _gap(each[0], sub(own, each[1]), each[2]))
    own = sub(own, at)
    slope = [
        _gap(kind, along(own, axis, _HAIR), half) - _gap(kind, along(own, axis, -_HAIR), half)
        for axis in ((1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0))
    ]
    return rotate(turn, unit(slope))


@shared
def times(a: Table, b: Vec) -> Vec:
    return float(a[0]) * b[0], float(a[1]) * b[1], float(a[2]) * b[2]


@shared
def _plain(solid: Row, size: Vec) -> tuple[int, Vec, Vec]:
    return int(solid["form"]), times(solid["at"], size), times(solid["half"], size)


@shared
def _gap(form: int, at: Vec, half: Vec) -> float:
    """From a solid's surface. It is never too great, and exact but for squashed round ones."""
    x, y, z = abs(at[0]) - half[0], abs(at[1]) - half[1], abs(at[2]) - half[2]
    if form == Form.BALL:
        out = length((at[0] / half[0], at[1] / half[1], at[2] / half[2])) - 1.0
        return out * min(half)
    if form == Form.CYLINDER:
        x = (math.hypot(at[0] / half[0], at[2] / half[2]) - 1.0) * min(half[0], half[2])
        z = -MISS
    gap = length((max(x, 0.0), max(y, 0.0), max(z, 0.0))) + min(max((x, y, z)), 0.0)
    if form == Form.WEDGE:
        gap = max(gap, (at[1] * half[2] - at[2] * half[1]) / math.hypot(half[1], half[2]))
    return gap


@shared
def _enter(form: int, start: Vec, path: Vec) -> float:
    """Into a solid that fills the cube from -1 to 1, from outside."""
    enter, leave = -MISS, MISS
    for axis in range(3):
        near, far = (-1.0 - start[axis]) / path[axis], (1.0 - start[axis]) / path[axis]
        enter, leave = max(enter, min(near, far)), min(leave, max(near, far))
    if form == Form.WEDGE:
        rate = path[1] - path[2]
        slope = (start[2] - start[1]) / rate
        enter, leave = (max(enter, slope), leave) if rate < 0 else (enter, min(leave, slope))
    elif form != Form.BOX:
        if form == Form.CYLINDER:
            start, path = (start[0], 0.0, start[2]), (path[0] + 1e-12, 0.0, path[2])
        middle = -dot(start, path) / dot(path, path)
        nearest = along(start, path, middle)
        if dot(nearest, nearest) > 1.0:
            return MISS
        half = math.sqrt((1.0 - dot(nearest, nearest)) / dot(path, path))
        enter, leave = max(enter, middle - half), min(leave, middle + half)
    return enter if 0.0 <= enter <= leave else MISS


@kernel
def _cast(
    parts: Table, forms: Table, among: Table, start: Vec, direction: Vec, reach: float
) -> tuple[int, float]:
    best = -1
    for row in range(len(parts)):
        part = parts[row]
        offset, size = sub(start, vec(part["position"])), vec(part["size"])
        aside = along(offset, direction, -dot(offset, direction))
        if among[row] and 4 * dot(aside, aside) <= dot(size, size):
            turn, form = quat(part["orientation"]), forms[part["stock"]]
            offset, path = unrotate(turn, offset), unrotate(turn, direction)
            for index in range(form["solids"]):
                kind, at, half = _plain(form["solid"][index], size)
                at = sub(offset, at)
                distance = _enter(
                    kind,
                    (at[0] / half[0], at[1] / half[1], at[2] / half[2]),
                    (path[0] / half[0], path[1] / half[1], path[2] / half[2]),
                )
                if distance < reach:
                    best, reach = row, distance
    return best, reach


@kernel
def _nearest(
    parts: Table, forms: Table, among: Table, point: Vec, radius: float
) -> tuple[int, float]:
    best = -1
    for row in range(len(parts)):
        part = parts[row]
        offset, size = sub(point, vec(part["position"])), vec(part["size"])
        if among[row] and length(offset) - length(size) / 2 < radius:
            offset, form = unrotate(quat(part["orientation"]), offset), forms[part["stock"]]
            for index in range(form["solids"]):
                kind, at, half = _plain(form["solid"][index], size)
                gap = _gap(kind, sub(offset, at), half)
                if gap < radius:
                    best, radius = row, gap
    return best, radius
