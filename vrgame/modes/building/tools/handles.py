"""Arrows, quarter rings and knobs, by which a selection is moved, turned and resized."""

import math
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from vrgame.content.workshop.stock import Stock
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import rotate
from vrgame.maths.vector import Vec, along, cross, dot, scale, sub, unit
from vrgame.ui.building.pen import Pen
from vrgame.ui.panel import DEGREE
from vrgame.ui.quads import Quads

AXES = (1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0)
ARROW, RING, STALK = (3.0, 9.0), 6.0, 2.5
"""Degrees from the pivot to the ends of an arrow and to a ring, and from a face to its knob."""
NEAR = math.radians(1.3)
"""How close a ray must pass."""
END_ON = 0.985
"""An arrow that lies more nearly along the line of sight could not be dragged."""
_SPAN = [math.radians(degrees) for degrees in range(20, 71, 10)]


class Motion(Enum):
    SLIDE = auto()
    TURN = auto()
    STRETCH = auto()


class Handle(NamedTuple):
    motion: Motion
    axis: int
    """Of the part, from X to Z."""
    side: float
    origin: Vec
    direction: Vec
    """That axis, times `side`."""
    points: tuple[Vec, ...]
    """Where it can be taken hold of."""


def moving_handles(pivot: Pose, eye: Vec) -> list[Handle]:
    """They are on the viewer's side."""
    origin, degree = pivot.position, math.dist(pivot.position, eye) * DEGREE
    towards = unit(sub(eye, origin))
    axes = [rotate(pivot.orientation, axis) for axis in AXES]
    sides = [1.0 if dot(axis, towards) > -0.05 else -1.0 for axis in axes]
    ways = [scale(axis, side) for axis, side in zip(axes, sides, strict=True)]
    handles = []
    for axis, way in enumerate(ways):
        if dot(way, towards) < END_ON:
            shaft = [along(origin, way, far * degree) for far in np.linspace(*ARROW, 5).tolist()]
            handles.append(Handle(Motion.SLIDE, axis, sides[axis], origin, way, tuple(shaft)))
        one, other = (scale(ways[each], RING * degree) for each in (axis - 1, axis - 2))
        rim = [along(along(origin, one, math.cos(a)), other, math.sin(a)) for a in _SPAN]
        handles.append(Handle(Motion.TURN, axis, sides[axis], origin, way, tuple(rim)))
    return handles


def sizing_handles(stock: Stock, pose: Pose, size: Vec, eye: Vec) -> list[Handle]:
    (least, most), handles = stock.size_range, []
    for axis in (each for each in range(3) if least[each] < most[each]):
        for side in (1.0, -1.0):
            way = rotate(pose.orientation, scale(AXES[axis], side))
            face = along(pose.position, way, size[axis] / 2)
            knob = along(face, way, STALK * math.dist(face, eye) * DEGREE)
            handles.append(Handle(Motion.STRETCH, axis, side, face, way, (knob,)))
    return handles


def handle_under(handles: list[Handle], ray: Pose) -> tuple[Handle, Vec] | None:
    """With the nearest of its points."""
    owned = [(handle, point) for handle in handles for point in handle.points]
    if not owned:
        return None
    offsets = np.array([point for _, point in owned]) - ray.position
    nearness = offsets @ ray.forward / np.maximum(np.linalg.norm(offsets, axis=1), 1e-6)
    return owned[int(nearness.argmax())] if nearness.max() > math.cos(NEAR) else None


def tangent(handle: Handle, point: Vec) -> Vec:
    return unit(cross(handle.direction, sub(point, handle.origin)))


def draw_handle(handle: Handle, lit: bool, pen: Pen) -> Quads:
    palette, points = pen.palette, handle.points
    ink = (
        palette.bright if lit else (palette.sides[2], palette.sides[0], palette.shield)[handle.axis]
    )
    width = 0.42 if lit else 0.26
    if handle.motion is Motion.SLIDE:
        head = pen.head(points[-1], handle.direction, ink, 2.2 if lit else 1.7)
        return pen.line(points[0], points[-1], ink, width) + head
    if handle.motion is Motion.TURN:
        return b"".join(pen.line(*ends, ink, width) for ends in pairwise(points))
    side = 1.7 if lit else 1.25
    return pen.line(handle.origin, points[0], ink) + pen.panel(points[0]).box(
        (0, 0), (side, side), ink
    )
