"""Where what is held goes: on to the face that is pointed at, on that part's own grid, unless it
fits an axle, a socket or a gear there. Each pose takes the held piece's space to the yard."""

import numpy as np

from vrgame.content.workshop.design import Design
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import IDENTITY, Quat, about, conjugate, multiply, rotate, unrotate
from vrgame.maths.vector import UP, Vec, add, along, clamp, cross, dot, length, sub, unit, vec
from vrgame.workshop.fitting import Fitting
from vrgame.workshop.forms import NO_SOCKET, forms_of
from vrgame.workshop.grid import FINE, STEP, grid_of, stepped
from vrgame.workshop.held import Held
from vrgame.workshop.picking import FLOOR, Hit, touch
from vrgame.workshop.touching import FLUSH, face_of
from vrgame.workshop.turns import QUARTER, arc, squared
from vrgame.workshop.wheeling import beside, paired

PULL = 0.06
"""From how far a part in a tracked hand jumps into place."""
_MIDDLE = 0.4
"""Pointing within this share of a small face's middle centres a larger part on it."""
_FEELERS = 9


def snap(
    held: Held, design: Design, hit: Hit, fine: bool = False, among: Table | None = None
) -> Pose:
    """`fine` halves the grid and lets a part overhang. Only parts `among` that mask count."""
    if hit.part == FLOOR:
        return _on_floor(held, hit, fine)
    if held.is_wheel and not fine:
        handle = _on_side(held, design, beside(design, hit))
    else:
        handle = Fitting(held, design, hit, fine, among).pose() or _on_face(held, design, hit, fine)
    return handle @ held.piece.pose(held.handle).inverse()


def snap_near(
    held: Held, design: Design, yard_from_piece: Pose, among: Table | None = None
) -> Pose | None:
    """The place nearest to where a hand holds it, if it is close to a part."""
    hand, half = yard_from_piece @ held.piece.pose(held.handle), held.part["size"] / 2
    long = np.eye(3)[half.argmax()] * half
    points = [*np.diag(half), *np.diag(-half), *np.outer(np.linspace(-1, 1, _FEELERS), long)]
    hits = [touch(held.catalogue, design, hand.apply(vec(p)), PULL, among) for p in points]
    nearest = {h.part: h for h in sorted(filter(None, hits), key=lambda hit: -hit.distance)}
    near = sorted(nearest.values(), key=lambda hit: hit.distance)
    if not near:
        return None
    fitted = (Fitting(held, design, hit, False, among, hand).pose() for hit in near)
    if held.is_wheel:
        handle = _on_side(held, design, beside(design, near[0]), hand)
    else:
        handle = next(filter(None, fitted), None) or _on_face(held, design, near[0], False, hand)
    return handle @ held.piece.pose(held.handle).inverse()


def _on_side(held: Held, design: Design, hit: Hit, hand: Pose | None = None) -> Pose:
    """A road wheel has its tyre outwards, however it is held."""
    turn = arc(UP, hit.normal)
    hand = hand and Pose(hand.position, turn)
    name = held.catalogue.names[held.part["stock"]]
    fresh = Held(held.catalogue, Design(held.catalogue.new_part(name, Pose())))
    return paired(held.catalogue, design, hit.part, _on_face(fresh, design, hit, False, hand))


def _on_floor(held: Held, hit: Hit, fine: bool) -> Pose:
    """Level, with its lowest corner as high as the point."""
    handle = held.piece.pose(held.handle)
    own = squared(handle.orientation, IDENTITY) if len(held.piece.rows) > 1 else handle.orientation
    turn = multiply(about(UP, held.quarters * QUARTER), multiply(held.attitude, conjugate(own)))
    x, y, z = (held.corners @ np.array(rotate(turn, np.eye(3))).T).T
    step, middle = FINE if fine else STEP, rotate(turn, handle.position)
    rise = np.abs(x - middle[0]).max() * abs(hit.normal[0])
    rise += np.abs(z - middle[2]).max() * abs(hit.normal[2])
    height = hit.point[1] - y.min() + rise / max(hit.normal[1], 0.5)
    place = stepped(hit.point[0], step), float(height), stepped(hit.point[2], step)
    return Pose(sub(place, (middle[0], 0.0, middle[2])), turn)


def _on_face(held: Held, design: Design, hit: Hit, fine: bool, hand: Pose | None = None) -> Pose:
    part = design.parts[hit.part]
    form = forms_of(held.catalogue)[part["stock"]]
    grid = grid_of(held.catalogue, design, hit.part)

    def misfit(index: int) -> float:
        centre, u, v = face_of(part, form["face"][index])
        normal = unit(cross(u, v))
        return abs(dot(sub(hit.point, centre), normal)) - dot(normal, hit.normal)

    face = form["face"][min(range(form["faces"]), key=misfit)]
    centre, u, v = face_of(part, face)
    normal = unit(cross(u, v))
    if form["is_round"] and abs(dot(normal, rotate(grid, UP))) > 0.5:
        u, v = rotate(grid, (length(u), 0.0, 0.0)), rotate(grid, (0.0, 0.0, length(v)))
    else:
        grid = design.pose(hit.part).orientation
    turn = _attitude(held, squared(IDENTITY, grid), normal, hand)

    def reach(axis: Vec) -> float:
        return float(np.abs(unrotate(turn, axis)) @ held.part["size"]) / 2

    place = along(centre, normal, reach(normal))
    offset = sub(hand.position if hand else hit.point, centre)
    is_round = bool(held.form["is_round"])
    is_shaft = face["socket"] != NO_SOCKET and not fine
    is_shaft = is_shaft and (form["is_machine"] or length(u) < STEP + FLUSH)
    for side in u, v:
        axis, half = unit(side), length(side)
        at, own = dot(offset, axis), reach(axis)
        if is_shaft:
            # A wheel goes on by its middle, and an arm by its middle or by an end.
            is_middle = is_round or abs(at) < _MIDDLE * (own if hand else half)
            at = 0.0 if is_middle else float(np.copysign(max(own - STEP, 0.0), at))
        else:
            at = _along(at, half, own, is_round, fine or hand is not None, FINE if fine else STEP)
        place = along(place, axis, at)
    if is_shaft and held.form["sockets"] > 1:
        # A crank goes on a shaft by its socket.
        eye = rotate(turn, held.form["socket"][0]["at"] * held.part["size"])
        place = add(along(centre, normal, reach(normal) + dot(eye, normal)), np.negative(eye))
    return Pose(vec(place), turn)


def _attitude(held: Held, upright: Quat, normal: Vec, hand: Pose | None) -> Quat:
    own = unrotate(upright, normal)
    nearest = max(range(3), key=lambda axis: abs(own[axis]) + (1e-6 if axis == 1 else 0.0))
    square = vec(np.eye(3)[nearest] * np.sign(own[nearest]))
    sloped = multiply(upright, arc(square, own))
    if hand:
        return squared(hand.orientation, sloped)
    turn = held.attitude if held.stays_upright else multiply(arc(UP, square), held.attitude)
    return multiply(sloped, multiply(about(square, held.quarters * QUARTER), turn))


def _along(at: float, half: float, own: float, is_round: bool, is_free: bool, step: float) -> float:
    """How far from a face's middle a part's middle goes. `half` and `own` are half lengths."""
    spare = abs(half - own)
    if not is_free and own > half - FLUSH:
        return 0.0 if is_round or abs(at) < _MIDDLE * half else float(np.sign(at)) * spare
    # The grid starts at the nearer edge: for a round part's middle, and for any other's own edge.
    edge = float(np.copysign(half if is_round else half - own, at))
    place = min(edge + stepped(at - edge, step), 0.0, key=lambda each: abs(each - at))
    if is_round and not is_free:
        spare = max(half - step, 0.0) if own < step else spare
    most = half + own - step / 2 if is_free else spare
    return clamp(place, -most, most)
