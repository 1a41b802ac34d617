"""Reads a design's running parts into axes and ties."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.stock import MOST_SLIDERS, Cut, Job, Joint
from vrgame.maths.kernels import Table, joined
from vrgame.maths.quaternion import IDENTITY
from vrgame.sim.machines.drive.tables import AXIS, TIE, Role, Way, is_among, keys_for
from vrgame.sim.machines.drive.trees import bare_inertias, is_live, joints_of, tree_axes, ups
from vrgame.sim.machines.rig import Rig

ALIGNED = 0.98
"""The cosine within which an attachment is on a part's Y."""
CABLE_STRENGTH = 500_000.0
LOCK_TORQUE = 30_000.0

_TURNING = Job.MOTOR, Job.SERVO, Job.BRAKE, Job.CLUTCH, Job.DIFFERENTIAL
_DRIVING = Job.MOTOR, Job.SERVO
"""What one of these turns is not gripped by a brake or a clutch at the other end."""
_SLIDING = Job.PISTON, Job.SPRING
_RPM, _DEGREES = math.tau / 60, math.pi / 180
_SLIDERS = {
    Job.MOTOR: (("strength", "torque", 1.0), ("pace", "speed", _RPM)),
    Job.SERVO: (("strength", "torque", 1.0), ("pace", "speed", _RPM), ("reach", "angle", _DEGREES)),
    Job.PISTON: (("strength", "force", 1.0), ("pace", "speed", 1.0), ("reach", "stroke", 1.0)),
    Job.SPRING: (("stiffness", "stiffness", 1.0), ("pace", "damping", 1), ("reach", "stroke", 1.0)),
    Job.BRAKE: (("strength", "torque", 1.0),),
    Job.CLUTCH: (("strength", "torque", 1.0),),
}
"""A tie's field, the slider that sets it, and what makes that SI."""
_FIELDS = "strength", "pace", "reach", "stiffness"


class Layout(NamedTuple):
    axes: Table
    ties: Table


def lay_out(rig: Rig, gears: Table) -> Layout:
    """`gears` are those that run."""
    jobs, joints = rig.catalogue.jobs[rig.design.parts["stock"]], joints_of(rig)
    held, cables = _holds(rig, jobs, joints), _cables(rig, jobs, joints)
    if not (len(held.ties) or len(cables.ties) or len(gears)):
        return held
    tree = tree_axes(rig, joints, gears["part"][gears["cut"] != Cut.RACK])
    first, second = held.axes["bodies"].T
    outer = np.where(tree["parent"][2 * first] == second, first, second)
    inertia = tree["inertia"][2 * outer + (held.axes["way"] == Way.SLIDE)]
    held.axes["inertia"] = np.where(inertia > 0, inertia, 1.0)
    axes = joined([tree, held.axes, cables.axes])
    axes["bare"] = bare_inertias(rig.masses, axes)
    return Layout(axes, joined([held.ties, cables.ties]))


def adjust(ties: Table, rig: Rig) -> None:
    """To their parts' sliders."""
    parts, rows = rig.design.parts, ties["part"]
    weights, fixed = _conversions(rig.catalogue)
    stock = parts["stock"][rows]
    values = np.einsum("nfs,ns->fn", weights[stock], parts["settings"][rows]) + fixed[stock].T
    for field, column in zip(_FIELDS, values, strict=True):
        ties[field] = np.maximum(column, 0.0)
    # A part that holds several things divides its strength between them.
    holds = np.where(is_among(ties["job"], (*_SLIDERS,)), np.bincount(rows)[rows], 1)
    ties["strength"] /= holds
    np.copyto(ties["reach"], parts["size"][rows, 0] / 2, where=ties["job"] == Job.DRUM)


@cache
def _conversions(catalogue: Catalogue) -> tuple[Table, Table]:
    weights = np.zeros((len(catalogue.stock), len(_FIELDS), MOST_SLIDERS))
    fixed = np.zeros(weights.shape[:2])
    for kind, stock in enumerate(catalogue.stock):
        for field, slider, factor in _SLIDERS.get(stock.job, ()):
            weights[kind, _FIELDS.index(field), stock.slot(slider)] = factor
        fixed[kind, 0] = {Job.DIFFERENTIAL: LOCK_TORQUE, Job.HOOK: CABLE_STRENGTH}.get(stock.job, 0)
    return weights, fixed


def _holds(rig: Rig, jobs: Table, joints: Table) -> Layout:
    """One tie for each part and each other body that it has an attachment of its kind to."""
    parts, kind = joints["parts"], joints["joint"][:, None]
    turns, slides = is_among(jobs[parts], _TURNING), is_among(jobs[parts], _SLIDING)
    turns &= is_among(jobs[parts], _DRIVING) | ~is_among(jobs[parts[:, ::-1]], _DRIVING)
    joint, end = np.nonzero((turns & (kind != Joint.LINEAR)) | (slides & (kind != Joint.ROTARY)))
    cosines = _cosines(rig, parts[joint, end], joints["orientation"][joint, end])
    chosen = np.flatnonzero(abs(cosines) > ALIGNED)
    pairs = parts[joint, end].astype(int) * len(rig.masses) + joints["bodies"][joint, 1 - end]
    chosen = chosen[np.unique(pairs[chosen], return_index=True)[1]]
    own = parts[joint, end][chosen]
    place = np.arange(len(own)) - np.searchsorted(own, own)
    is_kept = (jobs[own] != Job.DIFFERENTIAL) | ((np.bincount(own)[own] > 1) & (place < 2))
    chosen = chosen[is_kept]
    held = _ties(joints, joint[chosen], end[chosen], cosines[chosen], own[is_kept], jobs)
    held.ties["second"] = place[is_kept]
    held.axes["way"] = np.where(is_among(held.ties["job"], _SLIDING), Way.SLIDE, Way.TURN)
    return held


def _cosines(rig: Rig, parts: Table, anchors: Table) -> Table:
    cosines: Table = (ups(rig.design.parts["orientation"][parts]) * ups(anchors)).sum(axis=1)
    return cosines


def _ties(
    joints: Table, joint: Table, end: Table, cosines: Table, parts: Table, jobs: Table
) -> Layout:
    axes, ties = np.zeros(len(joint), AXIS), np.zeros(len(joint), TIE)
    axes["key"] = keys_for(Role.TIE, joints["attachment"][joint], 2 * jobs[parts] + end)
    axes["bodies"], axes["position"] = joints["bodies"][joint], joints["position"][joint]
    axes["orientation"] = joints["orientation"][joint]
    ties["part"], ties["job"], ties["sign"] = parts, jobs[parts], np.sign(cosines) * (1 - 2 * end)
    return Layout(axes, ties)


def _cables(rig: Rig, jobs: Table, joints: Table) -> Layout:
    """Those whose two ends run in one of Rapier's worlds."""
    links, cables = rig.design.links, [Layout(np.zeros(0, AXIS), np.zeros(0, TIE))]
    is_cable = (jobs[links["source"]] == Job.DRUM) & (jobs[links["target"]] == Job.HOOK)
    for link in np.flatnonzero(is_cable & (links["state"] != 0)).tolist():
        bodies = rig.body_of[[links["source"][link], links["target"][link]]]
        if bodies[0] != bodies[1] and is_live(rig, bodies).all():
            here, there = (rig.arenas.homes[part] for part in rig.masses["part"][bodies].tolist())
            if here is there:
                cables.append(_cable(rig, jobs, joints, link))
    return Layout(*(joined(list(tables)) for tables in zip(*cables, strict=True)))


def _cable(rig: Rig, jobs: Table, joints: Table, link: int) -> Layout:
    """A drum that has no bearing only holds it."""
    ends = [rig.design.links[end][link] for end in ("source", "target")]
    axes, ties, (drum, hook) = np.zeros(2, AXIS), np.zeros(2, TIE), rig.body_of[ends]
    turns = joints["joint"][:, None] != Joint.LINEAR
    joint, end = np.nonzero((joints["bodies"] == drum) & turns)
    drums = np.full(len(joint), ends[0])
    cosines = _cosines(rig, drums, joints["orientation"][joint, end])
    if len(bearing := np.flatnonzero(abs(cosines) > ALIGNED)[:1]):
        joint, end = joint[bearing], end[bearing]
        axes[:1], ties[:1] = _ties(joints, joint, end, cosines[bearing], drums[:1], jobs)
        axes["way"][0], frame = Way.TURN, joints["bodies"][joint[0], 1 - end[0]]
        # The pull goes straight to the frame, which Rapier holds better than a light drum.
        drum = drum if frame == hook else frame
    axes["key"] = keys_for(Role.CABLE, link, (0, 1))
    ties["part"], ties["job"], ties["sign"][1] = ends, (Job.DRUM, Job.HOOK), 1.0
    span, masses = axes[1], rig.masses
    span["way"], span["bodies"], span["exposed"] = Way.SPAN, (drum, hook), True
    span["position"], span["orientation"] = rig.design.parts["position"][ends], IDENTITY
    is_apart = masses["construction"][drum] != masses["construction"][hook]
    span["inertia"] = rig.weight(hook) if is_apart else masses["mass"][hook]
    return Layout(axes, ties)
