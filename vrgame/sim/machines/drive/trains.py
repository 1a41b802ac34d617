"""Solves each train exactly: the rules that share axes, with bounds on their impulses.

Gauss-Seidel sweeps would need thousands of passes where a pinion drives tonnes. This is a primal
active-set method (Nocedal and Wright, Numerical Optimization, 16.5) on an envelope factorisation,
which is narrow because the rules are taken breadth first.
"""

from typing import NamedTuple

from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.sim.machines.drive.tables import FIRMNESS, MOST_LEVERS, NONE, RIGID, Way

FREE, HELD, SPARE = 0, 1, 2
"""A rule is obeyed; is at a bound of its impulse; or only repeats what others say."""
MOST_PIVOTS = 40
REPEATS = 1e-4
"""Gears that add less than this to what the rest say, squared, would jam on a rounding error."""
SINGULAR = 1e-12
TYRE_SUBSTEPS, TYRE_TURN = 6.0, 0.05
"""A slow wheel counts as (substeps / the first) squared times heavier, for the load that it bears.
By the second, in radians a step, Rapier lets it spin free for most of each step."""


class Bench(NamedTuple):
    """Room to solve in."""

    order: Table
    ports: Table
    matrix: Table
    column: Table


@direct_kernel
def solve(rules: Table, axes: Table, bench: Bench, seconds: float, substeps: int) -> None:
    """Leaves each rule's impulse; and each axis's goal and impulse, if it is `seen`."""
    for i in range(len(axes)):
        axes[i]["entry"], axes[i]["seen"] = NONE, False
    for i in range(len(rules) - 1, -1, -1):
        rule = rules[i]
        rule["place"], rule["state"] = NONE, FREE
        for k in range(rule["count"]):
            axis = axes[rule["axis"][k]]
            # Two of Rapier's motors on one shaft would fight.
            rule["seeds"] |= axis["entry"] != NONE and axis["way"] == Way.TURN
            rule["next"][k], axis["entry"] = axis["entry"], i * MOST_LEVERS + k
    for seed in range(len(rules)):
        if rules[seed]["seeds"] and rules[seed]["count"] and rules[seed]["place"] == NONE:
            size, ports = _gather(rules, axes, bench, seed)
            for i in range(ports):
                _coast(axes[bench.ports[i]], seconds, substeps)
            _settle(rules, axes, bench, size)
            _weigh(rules, axes, bench, size, ports)


@shared
def _gather(rules: Table, axes: Table, bench: Bench, seed: int) -> tuple[int, int]:
    bench.order[0], rules[seed]["place"], rules[seed]["first"] = seed, 0, 0
    done, size, ports = 0, 1, 0
    while done < size:
        rule = rules[bench.order[done]]
        for k in range(rule["count"]):
            axis = axes[rule["axis"][k]]
            if axis["seen"]:
                continue
            axis["seen"], axis["scale"], bench.ports[ports] = True, 0.0, rule["axis"][k]
            ports += 1
            entry = axis["entry"]
            while entry != NONE:
                other, slot = rules[entry // MOST_LEVERS], entry % MOST_LEVERS
                if other["place"] == NONE:
                    other["place"], other["first"] = size, done
                    if size < len(bench.order):
                        bench.order[size] = entry // MOST_LEVERS
                        size += 1
                if other["tie"] == NONE:
                    axis["scale"] = max(axis["scale"], other["lever"][slot] ** 2)
                entry = other["next"][slot]
        done += 1
    return size, ports


@shared
def _coast(axis: Row, seconds: float, substeps: int) -> None:
    """Where its outside load would take it."""
    axis["mass"], axis["steady"] = axis["inertia"], 1.0
    if axis["rolls"]:
        axis["steady"] = max(1.0 - abs(axis["rate"]) * seconds / TYRE_TURN, 0.0)
        axis["mass"] *= max(axis["steady"] * (substeps / TYRE_SUBSTEPS) ** 2, 1.0)
    # Within one step Rapier lets a body feel only so much of what it is joined to.
    axis["mass"] = min(axis["mass"], axis["bare"] * max(substeps / FIRMNESS, 1.0))
    axis["goal"] = axis["rate"] + (axis["gain"] - axis["push"] / axis["mass"]) * seconds
    axis["impulse"], axis["share"], axis["room"] = 0.0, 0.0, 0.0


@shared
def _settle(rules: Table, axes: Table, bench: Bench, size: int) -> None:
    for attempt in range(-1, MOST_PIVOTS + 1):
        _factor(rules, axes, bench, size, attempt < 0)
        if attempt < 0 or attempt == MOST_PIVOTS:
            continue
        for i in range(size):
            rule = rules[bench.order[i]]
            bench.column[i] = shortfall(rule, axes) if rule["state"] == FREE else 0.0
        _substitute(rules, bench, size)
        stride, blocked = _stride(rules, bench, size, 1.0)
        for i in range(size):
            rule, impulse = rules[bench.order[i]], stride * bench.column[i]
            rule["impulse"] += impulse
            for k in range(rule["count"]):
                axis = axes[rule["axis"][k]]
                axis["impulse"] += rule["lever"][k] * impulse
                axis["goal"] += rule["lever"][k] * impulse / axis["mass"]
        if blocked != NONE:
            rules[bench.order[blocked]]["state"] = HELD
        elif not _release(rules, axes, bench, size):
            return


@shared
def shortfall(rule: Row, axes: Table) -> float:
    speed: float = rule["speed"]
    for k in range(rule["count"]):
        speed -= rule["lever"][k] * axes[rule["axis"][k]]["goal"]
    return speed


@shared
def _stride(rules: Table, bench: Bench, size: int, most: float) -> tuple[float, int]:
    """How many times the column the impulses can change by, and which rule stops them."""
    blocked = NONE
    for i in range(size):
        rule, change = rules[bench.order[i]], bench.column[i]
        room = (rule["high"] if change > 0 else rule["low"]) - rule["impulse"]
        if abs(change) > SINGULAR and abs(room) < most * abs(change):
            most, blocked = abs(room / change), i
    return most, blocked


@shared
def _release(rules: Table, axes: Table, bench: Bench, size: int) -> bool:
    for i in range(size):
        rule = rules[bench.order[i]]
        inward = 1.0 if 2 * rule["impulse"] < rule["low"] + rule["high"] else -1.0
        if rule["state"] == HELD and inward * shortfall(rule, axes) > 1e-7:
            rule["state"] = FREE
            return True
    return False


@shared
def _factor(rules: Table, axes: Table, bench: Bench, size: int, by_shape: bool) -> None:
    """L D L', with 1 / D on the diagonal, and 0 there for a rule that takes no part.

    `by_shape` leaves masses and motors out, to find the gears that are spare.
    """
    matrix = bench.matrix
    for i in range(size):
        rule = rules[bench.order[i]]
        first = rule["first"]
        for j in range(first, i + 1):
            matrix[i, j] = 0.0
        if rule["state"] != FREE or (by_shape and rule["tie"] != NONE):
            continue
        for k in range(rule["count"]):
            axis = axes[rule["axis"][k]]
            give = rule["lever"][k] / (axis["scale"] if by_shape else axis["mass"])
            entry = axis["entry"]
            while entry != NONE:
                other, slot = rules[entry // MOST_LEVERS], entry % MOST_LEVERS
                if first <= other["place"] <= i:
                    matrix[i, other["place"]] += give * other["lever"][slot]
                entry = other["next"][slot]
        whole = pivot = matrix[i, i]
        for j in range(first, i):
            for k in range(max(first, rules[bench.order[j]]["first"]), j):
                matrix[i, j] -= matrix[i, k] * matrix[j, k]
        for j in range(first, i):
            pivot -= matrix[i, j] ** 2 * matrix[j, j]
            matrix[i, j] *= matrix[j, j]
        matrix[i, i] = 1.0 / max(pivot, SINGULAR * whole)
        if by_shape and pivot < REPEATS * whole:
            rule["state"], matrix[i, i] = SPARE, 0.0


@shared
def _substitute(rules: Table, bench: Bench, size: int) -> None:
    matrix, column = bench.matrix, bench.column
    for i in range(size):
        for j in range(rules[bench.order[i]]["first"], i):
            column[i] -= matrix[i, j] * column[j]
    for i in range(size):
        column[i] *= matrix[i, i]
    for i in range(size - 1, -1, -1):
        for j in range(rules[bench.order[i]]["first"], i):
            column[j] -= matrix[i, j] * column[i]


@shared
def _weigh(rules: Table, axes: Table, bench: Bench, size: int, ports: int) -> None:
    """Finds the `share` of a shove on each exposed axis that the train would take, and the `room`
    that it has for one before anything gives. The exposed axes divide that between them."""
    exposed = 0
    for p in range(ports):
        exposed += axes[bench.ports[p]]["exposed"]
    for p in range(ports):
        axis = axes[bench.ports[p]]
        if not axis["exposed"]:
            continue
        sign = -1.0 if axis["impulse"] < 0 else 1.0
        for i in range(size):
            bench.column[i] = sign * _lever(rules[bench.order[i]], bench.ports[p]) / axis["mass"]
        _substitute(rules, bench, size)
        for i in range(size):
            axis["share"] += sign * _lever(rules[bench.order[i]], bench.ports[p]) * bench.column[i]
        axis["room"] = _stride(rules, bench, size, RIGID)[0] / exposed


@shared
def _lever(rule: Row, axis: int) -> float:
    for k in range(rule["count"]):
        if rule["axis"][k] == axis:
            return float(rule["lever"][k])
    return 0.0
