"""Writes meshes, differentials, cables and motors as rules over the axes between their bodies.

A rule's levers are the speeds that a unit rate of each axis gives at its teeth. By virtual work
they are also the forces on those axes, so frames and carriers take their true reactions.
"""

import math

from vrgame.content.workshop.gearing import bite, clash
from vrgame.content.workshop.stock import Job
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import multiply, quat
from vrgame.maths.vector import ZERO, Vec, clamp, cross, dot, scale, store, sub, vec
from vrgame.sim.machines.drive.tables import MOST_LEVERS, NONE, RIGID, Way
from vrgame.sim.machines.drive.ties import carried
from vrgame.sim.machines.drive.trains import HELD, shortfall

LEAST_LEVER = 2e-3
SEATING, SEATING_SPEED, BACKLASH = 3.0, 0.03, 0.001
"""Teeth creep back into their gaps at this rate in 1/s, and m/s at most, to within these metres."""
MOST_CREEP = 0.02
"""Radians that a differential remembers."""


@direct_kernel
def carry_gears(gears: Table, made: Table, bodies: Table) -> None:
    """From the design to where they are. Each one's `lump` is its body."""
    for i in range(len(gears)):
        body, turn = bodies[made[i]["lump"]], quat(made[i]["orientation"])
        store(gears[i]["position"], carried(body, vec(made[i]["position"])))
        store(gears[i]["orientation"], multiply(quat(body["orientation"]), turn))


@direct_kernel
def write_rules(
    rules: Table, axes: Table, ties: Table, gears: Table, pairs: Table, seconds: float
) -> int:
    """One for each pair of gears, then one for each tie. One with no levers does nothing."""
    for i in range(len(pairs)):
        a, b, rule = gears[pairs[i, 0]], gears[pairs[i, 1]], rules[i]
        where = bite(a, b)
        error = clash(a, b, where) * math.pi * a["module"]
        error -= clamp(error, -BACKLASH, BACKLASH)
        speed = clamp(-SEATING * error, -SEATING_SPEED, SEATING_SPEED)
        _begin(rule, NONE, True, speed, min(a["strength"], b["strength"]) * seconds)
        _span(rule, axes, a["lump"], b["lump"], where.first, where.second, where.push, ZERO)
        _prune(rule)
    for i in range(len(ties)):
        tie, rule, own = ties[i], rules[len(pairs) + i], len(axes) - len(ties) + i
        is_cable = tie["job"] == Job.HOOK
        _begin(rule, i, is_cable, tie["speed"], tie["most"] * seconds)
        if is_cable:
            rule["high"] = 0.0
            _add(rule, own, 1.0)
            _follow(rule, axes, own - 1, -ties[i - 1]["sign"] * ties[i - 1]["reach"])
        elif tie["job"] == Job.DIFFERENTIAL and not tie["second"]:
            _begin(rule, NONE, True, _unwinding(axes[own], axes[own + 1], tie, ties[i + 1]), RIGID)
            _follow(rule, axes, own, tie["sign"])
            _follow(rule, axes, own + 1, ties[i + 1]["sign"])
        elif tie["most"] > 0:
            _follow(rule, axes, own, 1.0)
        _prune(rule)
    return len(pairs) + len(ties)


@direct_kernel
def read_meshes(meshes: Table, rules: Table, axes: Table, gears: Table, pairs: Table) -> None:
    for i in range(len(pairs)):
        mesh, rule, speed = meshes[i], rules[i], 0.0
        for k in range(rule["count"]):
            speed = max(speed, abs(rule["lever"][k] * axes[rule["axis"][k]]["rate"]))
        a, b = gears[pairs[i, 0]], gears[pairs[i, 1]]
        mesh["parts"][0], mesh["parts"][1] = a["part"], b["part"]
        mesh["rate"] = speed / (math.pi * a["module"])
        mesh["slipping"] = rule["state"] == HELD and abs(shortfall(rule, axes)) > SEATING_SPEED


@shared
def _begin(rule: Row, tie: int, seeds: bool, speed: float, most: float) -> None:
    rule["count"], rule["tie"], rule["seeds"], rule["speed"] = 0, tie, seeds, speed
    rule["low"], rule["high"], rule["impulse"] = -most, most, 0.0


@shared
def _unwinding(left: Row, right: Row, own: Row, other: Row) -> float:
    """The speed that takes back what a differential's outputs have crept on its case."""
    crept = left["paid"] + own["sign"] * left["moved"] + other["sign"] * right["moved"]
    left["paid"] = crept = clamp(crept, -MOST_CREEP, MOST_CREEP)
    return -SEATING * (crept - clamp(crept, -BACKLASH, BACKLASH))


@shared
def _follow(rule: Row, axes: Table, own: int, lever: float) -> None:
    """Add a tie's axis, as the axes of the tree see it."""
    axis = axes[own]
    if axis["way"] != Way.UNUSED:
        point, line = vec(axis["point"]), scale(vec(axis["direction"]), lever)
        force, twist = (ZERO, line) if axis["way"] == Way.TURN else (line, ZERO)
        _span(rule, axes, axis["bodies"][0], axis["bodies"][1], point, point, force, twist)


@shared
def _span(
    rule: Row, axes: Table, a: int, b: int, at_a: Vec, at_b: Vec, force: Vec, twist: Vec
) -> None:
    """Add the motion of one body on another, along a force and about a twist."""
    while a != b:
        is_first = axes[2 * a]["depth"] > axes[2 * b]["depth"]
        body, point, sign = (a, at_a, -1.0) if is_first else (b, at_b, 1.0)
        turn, slide = axes[2 * body], axes[2 * body + 1]
        if turn["parent"] == NONE:
            rule["count"] = MOST_LEVERS + 1
            return
        if turn["way"] == Way.TURN:
            moment, line = cross(sub(point, vec(turn["point"])), force), vec(turn["direction"])
            lever = sign * (dot(line, twist) + dot(line, moment))
            _add(rule, 2 * body, lever)
            _add(rule, turn["outer"], -lever)
        if slide["way"] == Way.SLIDE:
            _add(rule, 2 * body + 1, sign * dot(vec(slide["direction"]), force))
        a, b = (turn["parent"], b) if is_first else (a, turn["parent"])


@shared
def _add(rule: Row, axis: int, lever: float) -> None:
    count = rule["count"]
    if axis == NONE or count > MOST_LEVERS:
        return
    for k in range(count):
        if rule["axis"][k] == axis:
            rule["lever"][k] += lever
            return
    if count < MOST_LEVERS:
        rule["axis"][count], rule["lever"][count] = axis, lever
    rule["count"] += 1


@shared
def _prune(rule: Row) -> None:
    kept = 0
    for k in range(rule["count"] if rule["count"] <= MOST_LEVERS else 0):
        if abs(rule["lever"][k]) > LEAST_LEVER:
            rule["axis"][kept], rule["lever"][kept] = rule["axis"][k], rule["lever"][k]
            kept += 1
    rule["count"] = kept
