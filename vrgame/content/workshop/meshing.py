"""Where to put a gear so that it engages another. Both are `PART` rows."""

import math

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.gearing import across, axis_of, bite, clash, gears_of
from vrgame.content.workshop.stock import Cut
from vrgame.maths.kernels import Row, Table, joined
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import Quat, about, multiply, quat, rotate
from vrgame.maths.vector import (
    UP,
    Vec,
    along,
    angle_between,
    clamp,
    cross,
    dot,
    length,
    perpendicular,
    scale,
    sub,
    unit,
    vec,
)

_FACE: Vec = (0.0, 0.0, 1.0)


def meshing_pose(catalogue: Catalogue, part: Row, other: Row) -> Pose | None:
    """Near where `part` is, with its teeth in the gaps of `other`. None if they never engage."""
    if (pair := _pair(catalogue, part, other)) is None:
        return None
    own, fixed = pair
    if Cut.SPUR not in (cuts := (own["cut"], fixed["cut"])) and cuts != (Cut.BEVEL, Cut.BEVEL):
        return None
    own["position"], own["orientation"] = _beside(own, fixed)
    return _interleaved(own, fixed)


def interleaved(catalogue: Catalogue, part: Row, other: Row) -> Pose | None:
    """`part`, turned or slid on its own axis by half a tooth at most. None unless they engage."""
    pair = _pair(catalogue, part, other)
    return None if pair is None else _interleaved(*pair)


def _pair(catalogue: Catalogue, part: Row, other: Row) -> Table | None:
    gears = gears_of(catalogue, joined([part.reshape(1), other.reshape(1)]))
    return gears if len(gears) == 2 else None


def _beside(own: Row, fixed: Row) -> tuple[Vec, Quat]:
    centre, axis, turn = vec(fixed["position"]), axis_of(fixed), quat(own["orientation"])
    offset = sub(own["position"], centre)
    out, apart = _direction(offset, axis), float(own["radius"] + fixed["radius"])
    if fixed["cut"] == Cut.RACK:
        out = rotate(quat(fixed["orientation"]), _FACE)
    if Cut.BEVEL in (own["cut"], fixed["cut"]):
        side = 1.0 if fixed["cut"] == Cut.BEVEL else math.copysign(1.0, dot(offset, axis))
        place = along(along(centre, out, fixed["radius"]), axis, side * own["radius"])
        return place, _aimed(turn, UP, scale(out, -1.0), either=own["cut"] == Cut.SPUR)
    place = along(centre, out, apart)
    if own["cut"] == fixed["cut"]:
        return place, _aimed(turn, UP, axis, either=True)
    turn = _aimed(turn, UP, cross(axis, out), either=True)
    if own["cut"] == Cut.SPUR:
        most = fixed["half"] - fixed["module"]
        return along(place, axis, clamp(dot(offset, axis), -most, most)), turn
    if own["cut"] == Cut.RACK:
        face, run = rotate(turn, _FACE), rotate(turn, UP)
        roll = math.atan2(-dot(cross(face, out), run), -dot(face, out))
        turn = multiply(about(run, roll), turn)
    return place, turn


def _direction(offset: Vec, axis: Vec) -> Vec:
    out = across(offset, axis)
    return unit(out) if length(out) > 1e-9 else perpendicular(axis)


def _aimed(turn: Quat, own: Vec, to: Vec, *, either: bool) -> Quat:
    now = rotate(turn, own)
    to = scale(to, -1.0) if either and dot(now, to) < 0 else to
    return multiply(about(_direction(cross(now, to), now), angle_between(now, to)), turn)


def _interleaved(own: Row, fixed: Row) -> Pose | None:
    if not (where := bite(fixed, own)).engaged:
        return None
    place, turn, axis = vec(own["position"]), quat(own["orientation"]), axis_of(own)
    back = -clash(fixed, own, where) * math.pi * float(own["module"])
    if own["cut"] == Cut.RACK:
        return Pose(along(place, axis, back * dot(axis, where.push)), turn)
    lever = dot(cross(axis, sub(where.second, place)), where.push)
    return Pose(place, multiply(about(axis, back / lever), turn))
