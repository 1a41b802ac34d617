"""Reads rovers off a design: which way each faces, which wheels steer, and what each carries."""

from functools import cache
from typing import NamedTuple

import numpy as np

from vrgame.content.workshop.bulk import axes_of
from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.design import Design
from vrgame.content.workshop.stock import SLIDERS, Job
from vrgame.frame.works import STILL
from vrgame.maths.kernels import Table
from vrgame.sim.machines.surfaces import RUBBER
from vrgame.sim.machines.wheels.struts import helms_of, struts_of
from vrgame.sim.machines.wheels.tables import CHASSIS, FAR, ROVER, TYRE

ABREAST = 0.15
"""Metres along a rover within which a wheel is on the line that it turns on, and does not steer."""
LEAST_SHARE = 0.2
"""Of an even share of the weight, that a wheel carries however far off the centre of mass is."""
PRESSURE = 5000.0
"""A tyre's rated load, for each square metre of its diameter times its width."""
HEFT = 1.5
"""A body that carries others is taken to be up to so many times as heavy. Twice would shake it,
wherever they are free to move."""
STREAMLINING = 0.35
"""The area of a rover's drag, as a share of its width times its height."""


class Layout(NamedTuple):
    tyres: Table
    chassis: Table
    rovers: Table


NO_WHEELS = Layout(np.zeros(0, TYRE), np.zeros(0, CHASSIS), np.zeros(0, ROVER))


def lay_out(catalogue: Catalogue, design: Design, body_of: Table, masses: Table) -> Layout:
    """Of the parts that have bodies. Tyres are in the order of their rovers, then their bodies."""
    parts, of = design.parts, design.construction_of
    jobs = np.where(body_of != STILL, catalogue.jobs[parts["stock"]], Job.NONE)
    rows = np.flatnonzero((jobs == Job.ROAD_WHEEL) | (jobs == Job.WHEEL))
    if not len(rows):
        return NO_WHEELS
    rows = rows[np.lexsort((body_of[rows], of[rows]))]
    tyres = _tyres(catalogue, parts, rows)
    tyres["body"] = body_of[rows]
    names, firsts, own = np.unique(of[rows], return_index=True, return_inverse=True)
    rovers = np.zeros(len(names), ROVER)
    rovers["part"], rovers["first"], rovers["end"] = names, firsts, [*firsts[1:], len(rows)]
    rovers["sprung"], rovers["traction"] = np.bincount(own, tyres["sprung"]), 1.0
    rovers["flies"] = np.isin(names, of[jobs == Job.THRUSTER])
    seats, rovers["forward"], rovers["up"] = helms_of(catalogue, design, names, rows[firsts])
    rovers["body"] = body_of[seats]
    starts = np.flatnonzero(np.diff(tyres["body"], prepend=STILL))
    chassis = np.zeros(len(starts), CHASSIS)
    chassis["first"], chassis["end"] = starts, [*starts[1:], len(rows)]
    chassis["body"], chassis["rover"] = tyres["body"][starts], own[starts]
    _mount(tyres, axes_of(parts["orientation"][rows]), rovers[own])
    centres = _weigh(rovers, masses)
    _spread(tyres, rovers, own, centres)
    _burden(chassis, tyres, rovers[chassis["rover"]], centres[chassis["rover"]], masses)
    _measure_drag(rovers, design, centres)
    return Layout(tyres, chassis, rovers)


def _tyres(catalogue: Catalogue, parts: Table, rows: Table) -> Table:
    tyres, wheels = np.zeros(len(rows), TYRE), parts.take(rows)
    sizes, slots, frictions = _specifications(catalogue)
    (width, stroke), across = sizes[wheels["stock"]].T, wheels["size"][:, 1]
    tyres["part"], tyres["sprung"], tyres["stroke"] = rows, stroke > 0, stroke
    tyres["under"], tyres["gap"], tyres["normal"] = STILL, FAR, (0.0, 1.0, 0.0)
    tyres["radius"], tyres["width"] = wheels["size"][:, 0] / 2, np.where(stroke, width, across)
    tyres["rated"] = PRESSURE * 2 * tyres["radius"] * tyres["width"]
    tyres["rest"], tyres["aside"] = wheels["position"], (across - tyres["width"]) / 2
    settings = np.take_along_axis(wheels["settings"], slots[wheels["stock"]], axis=1)
    power, strength, lock, friction = settings.T * tyres["sprung"]
    tyres["power"], tyres["lock"] = 1000 * power, np.radians(lock.clip(0.0, 80.0))
    tyres["strength"] = (strength / 100).clip(0.05, 20.0)
    material = np.sqrt(frictions[wheels["material"]] / RUBBER)
    tyres["friction"] = np.where(stroke, (friction / 100).clip(0.0, 10.0), material)
    return tyres


def _mount(tyres: Table, axes: Table, rovers: Table) -> None:
    """Each tyre's `aside` has been how far out along its part's Y it is."""
    axles = axes[:, 1]
    tyres["rest"] += axles * tyres["aside"][:, None]
    tyres["strut"] = struts = struts_of(axes, rovers["up"])
    tyres["up"] = np.einsum("nij,nj->ni", axes, struts)
    tyres["hand"] = np.where(_dots(np.cross(axles, struts), rovers["forward"]) > 0, 1.0, -1.0)
    tyres["axle"] = -axles * tyres["hand"][:, None]


def _weigh(rovers: Table, masses: Table) -> Table:
    """Returns their centres of mass."""
    names, each, mass = rovers["part"], masses["construction"], masses["mass"]
    rovers["mass"] = np.bincount(each, mass)[names]
    rovers["jointed"] = np.bincount(each)[names] > 1
    moments = [np.bincount(each, mass * column)[names] for column in masses["centre"].T]
    centres: Table = np.transpose(moments) / rovers["mass"][:, None]
    return centres


def _spread(tyres: Table, rovers: Table, own: Table, centres: Table) -> None:
    """Share out the weight, and find the line that each rover turns on."""
    firsts, arms = rovers["first"], tyres["rest"] - centres[own]
    # Plain wheels count only where there are no others.
    counts = (tyres["sprung"] >= rovers["sprung"][own].clip(0, 1)).astype(float)

    def mean(values: Table, weights: Table = counts) -> Table:
        means: Table = np.bincount(own, values * weights) / np.bincount(own, weights).clip(1e-9)
        return means

    def most(values: Table) -> Table:
        return np.maximum.reduceat(np.where(counts, values, -np.inf), firsts)

    along = _dots(arms, rovers["forward"][own])
    across = _dots(arms, np.cross(rovers["forward"], rovers["up"])[own])
    rovers["height"] = mean(tyres["radius"] - _dots(arms, rovers["up"][own])).clip(0.05)
    rovers["track"] = np.minimum(most(across), most(-across)).clip(0.05)
    shares = np.ones(len(own))
    for places in along, across:
        offsets = places - mean(places)[own]
        shares -= offsets * (mean(places) / (mean(offsets**2) + 1e-3))[own]
    shares = shares.clip(LEAST_SHARE) * counts
    tyres["share"] = shares * (rovers["mass"] / np.bincount(own, shares))[own]

    is_fixed = counts * (tyres["lock"] == 0)
    is_behind = counts * (along < ((most(along) - most(-along)) / 2 - ABREAST)[own])
    line = np.where(np.bincount(own, is_behind), mean(along, is_behind), mean(along))
    line = np.where(np.bincount(own, is_fixed), mean(along, is_fixed), line)
    tyres["ahead"], tyres["aside"] = along - line[own], across - mean(across)[own]
    rovers["lead"] = -line
    steers, slope = (tyres["lock"] > 0) & (abs(tyres["ahead"]) > ABREAST), np.tan(tyres["lock"])
    tyres["lock"] *= steers
    radii = abs(tyres["ahead"]) / np.where(steers, slope, 1.0) + abs(tyres["aside"])
    widest = np.maximum.reduceat(radii * steers, firsts)
    rovers["curvature"] = 1 / np.where(widest, widest, np.inf)


def _burden(chassis: Table, tyres: Table, rovers: Table, centres: Table, masses: Table) -> None:
    """Of each chassis, with its rover and the centre of that."""
    own, firsts, ups = masses.take(chassis["body"]), chassis["first"], rovers["up"]
    chassis["burden"] = burden = np.add.reduceat(tyres["share"], firsts).clip(1e-6)
    over = np.add.reduceat(tyres["rest"] * tyres["share"][:, None], firsts) / burden[:, None]
    over += ups * _dots(centres - over, ups)[:, None]
    chassis["offset"] = (over - own["centre"]) * rovers["jointed"][:, None]
    heft = (burden / own["mass"]).clip(1.0, HEFT)
    chassis["mass"] = heft * own["mass"]
    chassis["inverse"] = np.linalg.inv(own["inertia"] * heft[:, None, None])


def _measure_drag(rovers: Table, design: Design, centres: Table) -> None:
    places = np.full(len(design.parts), -1)
    places[rovers["part"]] = np.arange(len(rovers))
    rows = np.flatnonzero(places[design.construction_of] >= 0)
    own = places[design.construction_of[rows]]
    above, tops = (
        _dots(design.parts["position"][rows] - centres[own], rovers["up"][own]),
        0 * centres,
    )
    np.maximum.at(tops[:, 0], own, above)
    rovers["area"] = STREAMLINING * 2 * rovers["track"] * (rovers["height"] + tops[:, 0])


def _dots(a: Table, b: Table) -> Table:
    return np.asarray(np.einsum("ni,ni->n", a, b))


@cache
def _specifications(catalogue: Catalogue) -> tuple[Table, Table, Table]:
    """Each stock's width and stroke, and the slots of its sliders; each material's friction."""
    names = SLIDERS[Job.ROAD_WHEEL]
    sizes = [(s.wheel.width, s.wheel.travel) if s.wheel else (0.0, 0.0) for s in catalogue.stock]
    slots = [[s.slot(name) if s.wheel else 0 for name in names] for s in catalogue.stock]
    return np.array(sizes), np.array(slots), np.array([m.friction for m in catalogue.materials])
