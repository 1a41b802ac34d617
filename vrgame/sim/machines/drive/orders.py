"""Turns what the trains have solved, and what lone ties want, into orders for Rapier's motors."""

import math

from vrgame.content.workshop.stock import Job
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.vector import clamp
from vrgame.sim.machines.drive.tables import NONE, RIGID, Grip, Way

FIRMNESS, LEAST_FIRMNESS = 2.5, 1e-3
"""A soft grip's damping, in its axis's mass for each step."""
PINNED = 1.0 - 1e-6
CABLE_SNATCH = 30.0
"""The m/s2 by which a cable's pull may more than double in a step. Its motor can push as hard."""
SAME_SPEED, SAME_FORCE = 2e-4, 0.01
"""An order that differs less is not given, so that a machine at rest can sleep."""
CRAWL = 0.5
"""Rapier could take a motor that runs slower than this for one at rest."""
FEEL_EVERY = 8
"""Steps between readings of a motor that only a gauge and a battery depend on."""


@direct_kernel
def write_orders(
    orders: Table, axes: Table, ties: Table, rules: Table, seconds: float, substeps: int
) -> int:
    """Only those that have changed."""
    first, count = len(axes) - len(ties), 0
    for i in range(len(ties)):
        ties[i]["geared"] = False
    for i in range(len(rules)):
        rule = rules[i]
        if rule["tie"] != NONE and rule["place"] != NONE:
            ties[rule["tie"]]["geared"] = True
            if not axes[first + rule["tie"]]["seen"]:
                axes[first + rule["tie"]]["force"] = rule["impulse"] / seconds
    for i in range(len(axes)):
        axis = axes[i]
        speed, damping, most, axis["grip"] = 0.0, 0.0, 0.0, Grip.OFF
        if axis["seen"]:
            speed, damping, most = _grip(axis, seconds, substeps)
        elif i >= first:
            tie = ties[i - first]
            if tie["job"] == Job.SPRING:
                continue
            if tie["most"] > 0 and not tie["geared"] and _works_alone(tie["job"]):
                speed, damping, most = tie["speed"], RIGID, tie["most"]
        if _is_news(axis, speed, damping, most):
            order = orders[count]
            order["axis"], count = i, count + 1
            order["speed"], order["damping"], order["most"] = speed, damping, most
            axis["speed"], axis["damping"], axis["most"] = speed, damping, most
    return count


@direct_kernel
def list_feelers(feelers: Table, axes: Table, turn: int) -> int:
    """The axes whose motors' force is wanted after this step."""
    count = 0
    for i in range(len(axes)):
        is_due = (
            axes[i]["grip"] == Grip.OFF and axes[i]["most"] > 0 and (i + turn) % FEEL_EVERY == 0
        )
        if is_due or axes[i]["grip"] == Grip.PINNED:
            feelers[count] = i
            count += 1
    return count


@shared
def _works_alone(job: int) -> bool:
    return job < Job.DIFFERENTIAL.value


@shared
def _grip(axis: Row, seconds: float, substeps: int) -> tuple[float, float, float]:
    goal, mass, share = axis["goal"], axis["mass"], axis["share"]
    if share > PINNED:
        axis["grip"], force = Grip.PINNED, abs(axis["impulse"]) / seconds
        room = axis["room"] / seconds
        if axis["way"] == Way.SPAN:
            room = min(room, force + mass * CABLE_SNATCH)
        return (goal if abs(goal) > 1e-6 else 0.0), RIGID, force + room
    # No firmer than the rest of the train is heavy, or it would give force that nothing supplies.
    behind = share / (1.0 - share) if axis["exposed"] else 1.0
    firmness = clamp(FIRMNESS * behind, LEAST_FIRMNESS, FIRMNESS)
    left = math.exp(-substeps * math.log1p(firmness / substeps))
    axis["grip"], axis["midway"] = Grip.SOFT, 1.0 / (1.0 - left) - 1.0 / firmness
    damping, load = firmness * mass / seconds, mass * axis["gain"] - axis["push"]
    return goal + (goal - axis["rate"]) * left / (1.0 - left) - load / damping, damping, RIGID


@shared
def _is_news(axis: Row, speed: float, damping: float, most: float) -> bool:
    if damping == RIGID and speed != axis["speed"] and speed == 0:
        return True
    return bool(
        abs(speed - axis["speed"]) > SAME_SPEED
        or abs(damping - axis["damping"]) > SAME_FORCE * damping
        or abs(most - axis["most"]) > SAME_FORCE * most
        or (damping == RIGID and abs(speed) > SAME_SPEED and abs(axis["rate"]) < CRAWL)
    )
