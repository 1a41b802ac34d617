"""Which way is up and ahead for a rover, however its wheels were turned when they were fixed on."""

import numpy as np

from vrgame.content.workshop.bulk import axes_of
from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.stock import Job
from vrgame.maths.kernels import Table
from vrgame.maths.vector import UP


def helms_of(
    catalogue: Catalogue, design: Design, constructions: Table, wheels: Table
) -> tuple[Table, Table, Table]:
    """For each construction, with one of its wheels: its first seat, and the way that this faces,
    and its up. Without a seat they are that wheel, the way that it rolls, and the yard's up."""
    parts = design.parts
    seats = np.flatnonzero((catalogue.jobs[parts["stock"]] == Job.SEAT) & (parts["state"] != 0))
    first = np.full(len(parts), len(parts))
    np.minimum.at(first, design.construction_of[seats], seats)
    is_seated = first[constructions] < len(parts)
    helms = np.where(is_seated, first[constructions], wheels)
    axes = axes_of(parts["orientation"][helms])
    ups = np.where(is_seated[:, None], axes[:, 1], UP)
    rolling = np.cross(axes[:, 1], struts_of(axes, ups))
    rolling *= np.where(rolling[:, 2:] > 0, -1.0, 1.0)
    return helms, np.where(is_seated[:, None], -axes[:, 2], rolling), ups


def struts_of(axes: Table, ups: Table) -> Table:
    """The line along which each wheel travels: the nearest to its rover's up across its axle."""
    axles = axes[:, 1]
    struts = ups - axles * (ups * axles).sum(axis=1, keepdims=True)
    sizes = np.linalg.norm(struts, axis=1, keepdims=True)
    return np.where(sizes > 1e-3, struts / sizes.clip(1e-3), axes[:, 0])


def lifts_of(catalogue: Catalogue, design: Design, rows: Table) -> Table:
    """For each of those parts, from where it is to where Rapier has it.

    A road wheel is solid at the top of its travel, where it is the bump stop, and meets walls.
    """
    lifts, stock = np.zeros((len(rows), 3)), design.parts["stock"][rows]
    if len(own := np.flatnonzero(catalogue.jobs[stock] == Job.ROAD_WHEEL)):
        wheels = rows[own]
        _, _, ups = helms_of(catalogue, design, design.construction_of[wheels], wheels)
        travels = np.array([each.wheel.travel if each.wheel else 0.0 for each in catalogue.stock])
        struts = struts_of(axes_of(design.parts["orientation"][wheels]), ups)
        lifts[own] = struts * travels[stock[own], None]
    return lifts
