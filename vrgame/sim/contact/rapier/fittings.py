"""The colliders, masses and joints of machines, made apart from any world."""

import math
from typing import Any

import numpy as np
import rapier3d

from vrgame.content.workshop.materials import Material
from vrgame.content.workshop.stock import Form, Joint
from vrgame.maths.kernels import Table
from vrgame.maths.quaternion import multiply
from vrgame.sim.contact.rapier.shapes import Shape

Collider = Any
Heft = Any
Pivot = Any

SKIN = 0.004
"""Metres by which a piece's shape is inset, and which Rapier gives back with rounded edges."""
CLEARANCE = 0.0015
"""Of that, what is not given back, so that flush parts do not rub."""
SHOULDER = 0.02
"""The most by which a cylinder's edges are rounded. Rapier finds a sharp one's contacts roughly."""

_MASK, _GROUP = rapier3d.JointAxesMask, rapier3d.Group
_LOCKED = {
    Joint.ROTARY: _MASK.LOCKED_REVOLUTE_AXES,
    Joint.LINEAR: _MASK.LOCKED_PRISMATIC_AXES,
    Joint.BOTH: _MASK.LOCKED_REVOLUTE_AXES - _MASK.LIN_X,
    Joint.BALL: _MASK.LOCKED_SPHERICAL_AXES,
}
_X_TO_Y = 0.0, 0.0, math.sqrt(0.5), math.sqrt(0.5)
_EVENTS = rapier3d.ActiveEvents.COLLISION_EVENTS | rapier3d.ActiveEvents.CONTACT_FORCE_EVENTS
_WEDGE = np.array([(x, y, z) for x in (-1, 1) for y, z in ((-1, -1), (-1, 1), (1, 1))], float)
_RIM = np.array([(math.cos(a), 0.0, math.sin(a)) for a in np.arange(16) * math.tau / 16])
_HULLS = {
    Form.WEDGE: _WEDGE,
    Form.CYLINDER: np.vstack([np.add(_RIM, (0, y, 0)) for y in (-1, 1)]),
    Form.BALL: np.vstack(
        [_RIM * math.sqrt(1 - y * y) + (0, y, 0) for y in (-0.8, -0.4, 0.0, 0.4, 0.8)]
        + [(0, -1, 0), (0, 1, 0)]
    ),
}
"""For the forms that Rapier lacks: it has no wedge, and nothing oval."""


def collider(
    pieces: Table, material: Material, bits: tuple[int, int], part: int, jolt: float
) -> Collider:
    """Of `PIECE` rows in a body's frame. It reports when it is touched, or pressed by `jolt`."""
    shapes = list(map(piece_shape, pieces["form"].tolist(), pieces["half"].tolist()))
    poses = (map(tuple, pieces[key].tolist()) for key in ("position", "orientation"))
    placed: list[Any] = list(zip(map(rapier3d.Isometry3, *poses), shapes, strict=True))
    # Even one piece is a compound. A collider with a pose of its own makes Rapier work out its
    # body's principal axes again, which it often gets wrong.
    return (
        rapier3d.Collider.new(rapier3d.SharedShape.compound(placed))
        .density(0.0)
        .contact_skin(SKIN - CLEARANCE)
        .friction(material.friction)
        .friction_combine_rule(rapier3d.CoefficientCombineRule.GEOMETRIC_MEAN)
        .restitution(material.bounce)
        .restitution_combine_rule(rapier3d.CoefficientCombineRule.MAX)
        .collision_groups(rapier3d.InteractionGroups(_GROUP(bits[0]), _GROUP(bits[1])))
        .active_events(_EVENTS)
        .contact_force_event_threshold(jolt)
        .user_data(part + 1)
        .build()
    )


def shape_of(collider: Collider) -> Shape:
    """In its body's frame."""
    return collider.shape


def heft(mass: float, centre: Table, inertia: Table) -> Heft:
    moments, axes = np.linalg.eigh(inertia)
    _, up, back = axes.T.tolist()
    frame = rapier3d.Rotation3.face_toward(back, up)
    return rapier3d.MassProperties(centre.tolist(), mass, moments.tolist(), frame)


def pivot(kind: int, frames: list[list[float]]) -> Pivot:
    """Each frame is a position and an orientation in one of the two bodies'."""
    joint = rapier3d.GenericJoint(_LOCKED[Joint(kind)])
    joint.local_frame1, joint.local_frame2 = map(frame, frames)
    return joint


def frame(anchor: list[float]) -> Any:
    """Rapier's joints move on X, where an anchor's do on Y."""
    return rapier3d.Isometry3(anchor[:3], multiply(anchor[3:], _X_TO_Y))


def piece_shape(form: int, half: list[float]) -> Shape:
    x, y, z = half
    if not form:
        return rapier3d.SharedShape.cuboid(x, y, z)
    if form == Form.CYLINDER and math.isclose(x, z):
        edge = min(SHOULDER, x / 4, y / 4)
        return rapier3d.SharedShape.round_cylinder(y - edge, x - edge, edge)
    if form == Form.BALL and math.isclose(x, z) and math.isclose(x, y):
        return rapier3d.SharedShape.ball(x)
    return rapier3d.SharedShape.convex_hull((_HULLS[Form(form)] * half).astype(np.float32))
