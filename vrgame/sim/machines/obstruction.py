"""Whether frozen parts have room to be unfrozen."""

import math

import numpy as np

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.pieces import pieces_of
from vrgame.frame.works import STILL
from vrgame.maths.kernels import Table
from vrgame.maths.pose import Pose
from vrgame.maths.quaternion import from_spin, multiply, quat, rotate
from vrgame.maths.vector import UP, Vec, along, lerp, sub, unit, vec
from vrgame.sim.contact.rapier.fittings import piece_shape
from vrgame.sim.contact.rapier.scenery import Scenery
from vrgame.sim.contact.rapier.shapes import box
from vrgame.sim.machines.arena import TALLEST
from vrgame.sim.machines.overlaps import TOLERANCE, overlapping
from vrgame.sim.machines.plot import Plot
from vrgame.sim.voyage.bearings import turn_between

CELL = 64.0
"""The ground is asked for round the parts in each box of this side."""
SAG = 1.0
"""More metres than the ground's sheet ever lies from its true height, between its corners."""


def is_obstructed(catalogue: Catalogue, plot: Plot, design: Design, parts: Table) -> bool:
    rows = np.asarray(parts, np.int64)
    if not len(rows):
        return False
    return _is_in_another(catalogue, design, rows) or _is_in_ground(catalogue, plot, design, rows)


def _is_in_another(catalogue: Catalogue, design: Design, rows: Table) -> bool:
    sides = np.full(len(design.parts), STILL)
    sides[rows] = design.construction_of[rows]
    if np.ptp(sides[design.rows]) == 0:
        return False
    pieces = pieces_of(catalogue, design.parts, design.rows, TOLERANCE)
    return bool(len(overlapping(pieces, np.zeros(len(pieces)), sides[pieces["part"]], 1)))


def _is_in_ground(catalogue: Catalogue, plot: Plot, design: Design, rows: Table) -> bool:
    points = design.parts["position"][rows]
    low, spans = points.min(axis=0), np.ptp(points, axis=0)
    if spans.max() > CELL:
        is_low = points[:, spans.argmax()] < (low + spans / 2)[spans.argmax()]
        return any(_is_in_ground(catalogue, plot, design, rows[side]) for side in (is_low, ~is_low))
    # Boxes that lie along the slope fit closely to whatever rests on it.
    middle = vec(low + spans / 2)
    yard_from_slope = Pose(middle, from_spin(turn_between(UP, _normal(plot, middle)), 1.0))
    pieces = pieces_of(catalogue, design.parts, rows, 2 * TOLERANCE, yard_from_slope.inverse())
    reach = math.hypot(*np.maximum(-pieces["low"].min(axis=0), pieces["high"].max(axis=0)))
    if plot.gap(middle) > reach + TALLEST:
        return False
    scenery = Scenery(middle, list(plot.fixtures(middle, reach).values()))
    return _meets(pieces, yard_from_slope, scenery, plot)


def _meets(pieces: Table, yard_from_own: Pose, scenery: Scenery, plot: Plot) -> bool:
    """Halves them for as long as the box round them meets anything."""
    if len(pieces) == 1:
        piece = pieces[0]
        middle, shape = vec(piece["position"]), piece_shape(piece["form"], piece["half"].tolist())
        turn = multiply(yard_from_own.orientation, quat(piece["orientation"]))
    else:
        low, high = vec(pieces["low"].min(axis=0)), vec(pieces["high"].max(axis=0))
        middle, shape, turn = lerp(low, high, 0.5), box(sub(high, low)), yard_from_own.orientation
    point = yard_from_own.apply(middle)
    if not scenery.overlaps(shape, Pose(point, turn)):
        # The ground is only a sheet, which meets nothing that is wholly under it.
        if (gap := plot.gap(point)) >= 0.0:
            return False
        return gap < -SAG or bool(
            scenery.ray(point, rotate(yard_from_own.orientation, (0.0, 2 * SAG, 0.0)))
        )
    if len(pieces) == 1:
        return True
    places = pieces["position"]
    order = np.argsort(places[:, np.ptp(places, axis=0).argmax()])
    halves = order[: len(order) // 2], order[len(order) // 2 :]
    return any(_meets(pieces.take(half), yard_from_own, scenery, plot) for half in halves)


def _normal(plot: Plot, point: Vec) -> Vec:
    axes = (1.0, 0.0, 0.0), UP, (0.0, 0.0, 1.0)
    return unit(
        [plot.gap(along(point, way, 1.0)) - plot.gap(along(point, way, -1.0)) for way in axes]
    )
