"""Hangs each construction's bodies from its frame, so that its motion is a rate for each axis."""

import numpy as np

from vrgame.content.workshop.stock import Job, Joint
from vrgame.maths.kernels import Table
from vrgame.maths.quaternion import multiply, rotate
from vrgame.maths.vector import UP
from vrgame.sim.machines.drive.tables import AXIS, NONE, Role, Way, keys_for
from vrgame.sim.machines.rig import Rig

JOINT = np.dtype(
    [
        ("attachment", "i4"),
        ("joint", "i4"),
        ("parts", "i4", 2),
        ("bodies", "i4", 2),
        ("position", "f8", (2, 3)),  # this and the next are of its anchors, in the design
        ("orientation", "f8", (2, 4)),
    ]
)
IN_LINE, OFF_CENTRE = 0.999, 0.005
"""The cosine and the metres within which two axes are one."""

_INNER = Job.AXLE, Job.CLUTCH, Job.DRUM
"""With round gears, the parts of a shaft that nothing can lean on."""
_RANKS = {Job.BATTERY: 3, Job.MOTOR: 2, Job.SERVO: 2, Job.PISTON: 2}
"""Of the parts that mark a frame."""


def joints_of(rig: Rig) -> Table:
    """The attachments that turn or slide between two live bodies."""
    each, parts = rig.design.attachments, rig.design.parts
    rows = np.flatnonzero((each["joint"] != Joint.FIXED) & (each["joint"] != Joint.BALL))
    bodies = rig.body_of[each["parts"][rows]]
    rows = rows[(bodies[:, 0] != bodies[:, 1]) & is_live(rig, bodies[:, 0])]
    joints, ends = np.zeros(len(rows), JOINT), each["parts"][rows]
    joints["attachment"], joints["joint"] = rows, each["joint"][rows]
    joints["parts"], joints["bodies"] = ends, rig.body_of[ends]
    turns = parts["orientation"][ends].T
    arms = np.transpose(rotate(turns, each["position"][rows].T))
    joints["position"] = parts["position"][ends] + arms
    joints["orientation"] = np.transpose(multiply(turns, each["orientation"][rows].T))
    return joints


def is_live(rig: Rig, bodies: Table) -> Table:
    live: Table = np.append(rig.masses["live"], 0)[bodies] != 0
    return live


def ups(orientations: Table) -> Table:
    return np.transpose(rotate(orientations.T, UP))


def tree_axes(rig: Rig, joints: Table, round_gears: Table) -> Table:
    """Two for each body. `round_gears` are parts."""
    axes, jobs = np.zeros(2 * len(rig.masses), AXIS), rig.catalogue.jobs[rig.design.parts["stock"]]
    axes["parent"] = axes["outer"] = NONE
    if not len(joints):
        return axes
    kinds = np.ones(len(Job), int)
    kinds[list(_INNER)], kinds[list(_RANKS)] = 0, list(_RANKS.values())
    rank = kinds[jobs]
    rank[round_gears] = 0
    ranks = np.zeros(len(rig.masses) + 1, int)
    for each in range(1, kinds.max() + 1):
        ranks[rig.body_of[rank == each]] = each
    roots = np.lexsort((-rig.masses["mass"], -ranks[:-1]))
    body, parent, depth, by, end = np.array(_search(roots, joints)).T
    axes["parent"][2 * body], axes["depth"][2 * body] = parent, depth
    ends = np.stack([1 - end, end], axis=1)
    for way, lacks in (Way.TURN, Joint.LINEAR), (Way.SLIDE, Joint.ROTARY):
        own = 2 * body + (way == Way.SLIDE)
        axes["way"][own] = np.where(joints["joint"][by] == lacks, Way.UNUSED, way)
        axes["key"][own] = keys_for(Role.TREE, joints["attachment"][by], 2 * way + end)
        axes["bodies"][own] = joints["bodies"][by[:, None], ends]
        axes["position"][own] = joints["position"][by[:, None], ends]
        axes["orientation"][own] = joints["orientation"][by[:, None], ends]
    turns = axes[::2]
    _weigh(rig.masses, axes, body, parent, ranks[:-1] > 0)
    _line_up(rig.masses, turns, body, parent)
    wheels = rig.body_of[jobs == Job.WHEEL]
    turns["rolls"][wheels[wheels >= 0]] = True
    return axes


def _search(roots: Table, joints: Table) -> list[tuple[int, int, int, int, int]]:
    """Breadth first: each body, its parent, its depth, and its joint and end of that."""
    near: dict[int, list[tuple[int, int, int]]] = {}
    for joint, (a, b) in enumerate(joints["bodies"].tolist()):
        near.setdefault(a, []).append((b, joint, 1))
        near.setdefault(b, []).append((a, joint, 0))
    found, depths = [], {}
    for root in roots.tolist():
        if root in near and root not in depths:
            queue, depths[root] = [root], 0
            for parent in queue:
                for body, joint, end in near[parent]:
                    if body not in depths:
                        depths[body] = depths[parent] + 1
                        queue.append(body)
                        found.append((body, parent, depths[body], joint, end))
    return found


def _weigh(masses: Table, axes: Table, body: Table, parent: Table, is_exposed: Table) -> None:
    """Give each axis the inertia of all that hangs from it, as if that were rigid."""
    mass, centre = masses["mass"][:, None], masses["centre"] - masses["centre"][0]
    squares = (mass * centre)[:, :, None] * centre[:, None, :]
    about_origin = masses["inertia"] - squares
    about_origin += np.einsum("nii->n", squares)[:, None, None] * np.eye(3)
    sums = np.hstack([mass, is_exposed[:, None], mass * centre, about_origin.reshape(-1, 9)])
    depths = axes["depth"][2 * body]
    for depth in range(depths.max(), 1, -1):
        np.add.at(sums, parent[depths == depth], sums[body[depths == depth]])
    turns, slides = axes[::2], axes[1::2]
    line = ups(turns["orientation"][:, 0])
    sweep = np.cross(turns["position"][:, 1] - masses["centre"][0], line)
    turns["inertia"] = (
        _about(line, sums[:, 5:].reshape(-1, 3, 3))
        + 2 * (sweep * np.cross(line, sums[:, 2:5])).sum(axis=1)
        + sums[:, 0] * (sweep * sweep).sum(axis=1)
    )
    turns["exposed"], slides["exposed"], slides["inertia"] = sums[:, 1] > 0, True, sums[:, 0]


def _line_up(masses: Table, turns: Table, body: Table, parent: Table) -> None:
    """A shaft that turns on another in line with it is measured from that one's bearing, so that
    a torque on either leaves the other alone."""
    line, points = ups(turns["orientation"][:, 0]), turns["position"][:, 1]
    under = np.where(turns["way"][parent] == Way.TURN, parent, turns["parent"][parent])
    aside = np.cross(points[body] - points[under], line[body])
    is_in_line = (
        (under != NONE)
        & (turns["way"][body] == Way.TURN)
        & (turns["way"][under] == Way.TURN)
        & (abs((line[body] * line[under]).sum(axis=1)) > IN_LINE)
        & (abs(aside).max(axis=1) < OFF_CENTRE)
    )
    body, under, inertia = body[is_in_line], under[is_in_line], turns["inertia"]
    np.subtract.at(inertia, under, inertia[body])
    np.maximum(inertia, _about(line, masses["inertia"]), out=inertia)
    turns["outer"][body] = 2 * under
    for one, other in zip(body.tolist(), under.tolist(), strict=True):
        own, outer = turns[one], turns[other]
        own["bodies"][0], own["position"][0] = outer["bodies"][0], outer["position"][0]
        own["orientation"][0] = outer["orientation"][0]
    flipped = body[(ups(turns["orientation"][body, 0]) * line[body]).sum(axis=1) < 0]
    turns["orientation"][flipped, 1] = np.transpose(
        multiply(turns["orientation"][flipped, 1].T, (1.0, 0.0, 0.0, 0.0))
    )


def bare_inertias(masses: Table, axes: Table) -> Table:
    bodies, line = axes["bodies"], ups(axes["orientation"])
    moments = np.einsum("nbi,nbij,nbj->nb", line, masses["inertia"][bodies], line)
    own = np.where(axes["way"][:, None] == Way.TURN, moments, masses["mass"][bodies])
    inertias: Table = own.prod(axis=1) / np.maximum(own.sum(axis=1), 1e-30)
    return inertias


def _about(line: Table, inertia: Table) -> Table:
    moments: Table = np.einsum("ni,nij,nj->n", line, inertia, line)
    return moments
