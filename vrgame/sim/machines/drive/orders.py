"""Turns what the trains have solved, and what lone ties want, into orders for Rapier's motors."""

import math

from vrgame.content.workshop.stock import Job
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.vector import clamp
from vrgame.sim.machines.drive.tables import (
    FIRMNESS,
    NONE,
    RIGID,
    SAME_HOME,
    SAME_SHARE,
    SAME_SPEED,
    Grip,
    Way,
)

LEAST_FIRMNESS = 1e-3
PINNED = 1.0 - 1e-6
CABLE_SNATCH = 30.0
"""The m/s2 by which a cable's pull may more than double in a step. Its motor can push as hard."""
SLIGHT_LAG, GREAT_LAG, CATCH_UP = 0.02, 2.0, 0.5
"""In steps behind: less than the first is let be, and the third is the share made up in each."""
FEEL_EVERY = 16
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
            axes[first + rule["tie"]]["force"] = rule["impulse"] / seconds
    for i in range(len(axes)):
        axis, order = axes[i], orders[count]
        order["speed"], order["damping"], order["most"], axis["grip"] = 0.0, 0.0, 0.0, Grip.OFF
        if axis["seen"]:
            _grip(order, axis, seconds, substeps)
        elif i >= first and _works_alone(ties[i - first]):
            tie, axis["grip"] = ties[i - first], Grip.ALONE
            order["speed"], order["damping"], order["most"] = tie["speed"], RIGID, tie["most"]
        _catch_up(order, axis, seconds, substeps)
        if _is_news(order, axis):
            order["axis"], count = i, count + 1
            axis["speed"], axis["damping"] = order["speed"], order["damping"]
            axis["most"], axis["homing"], axis["home"] = (
                order["most"],
                order["homing"],
                order["home"],
            )
    return count


@direct_kernel
def list_feelers(feelers: Table, axes: Table, turn: int) -> int:
    """The axes whose motors' force is wanted after this step."""
    count = 0
    for i in range(len(axes)):
        axis = axes[i]
        is_wanted = axis["grip"] != Grip.OFF and axis["exposed"] != 0
        if axis["grip"] == Grip.ALONE:
            is_busy = abs(axis["rate"] - axis["speed"]) > SAME_SPEED + SAME_SHARE * abs(
                axis["speed"]
            )
            is_wanted = is_busy or (i + turn) % FEEL_EVERY == 0
        if is_wanted:
            feelers[count] = i
            count += 1
    return count


@shared
def _works_alone(tie: Row) -> bool:
    return bool(tie["most"] > 0 and not tie["geared"] and tie["job"] < Job.DIFFERENTIAL.value)


@shared
def _grip(order: Row, axis: Row, seconds: float, substeps: int) -> None:
    goal, mass, share = axis["goal"], axis["mass"], axis["share"]
    if share > PINNED:
        axis["grip"], force = Grip.PINNED, abs(axis["impulse"]) / seconds
        room = axis["room"] / seconds
        if axis["way"] == Way.SPAN:
            room = min(room, force + mass * CABLE_SNATCH)
        order["speed"] = goal if abs(goal) > SAME_HOME else 0.0
        order["damping"], order["most"] = RIGID, force + room
        return
    # No firmer than the rest of the train is heavy, or it would give force that nothing supplies.
    firmness = FIRMNESS
    if axis["exposed"]:
        firmness = max(FIRMNESS * min(share / (1.0 - share), axis["steady"]), LEAST_FIRMNESS)
    left = math.exp(-substeps * math.log1p(firmness / substeps))
    axis["grip"], axis["midway"] = Grip.SOFT, 1.0 / (1.0 - left) - 1.0 / firmness
    damping, load = firmness * mass / seconds, mass * axis["gain"] - axis["push"]
    order["speed"] = goal + (goal - axis["rate"]) * left / (1.0 - left) - load / damping
    order["speed"] += axis["give"]
    order["damping"], order["most"] = damping, RIGID


@shared
def _catch_up(order: Row, axis: Row, seconds: float, substeps: int) -> None:
    """Rapier carries no joint's force from one substep to the next, so a motor gives way to a load.
    One that lags is sped up. One that is slow or still is told where to be, which is far stiffer,
    but is one place for a whole step and would jerk a fast one."""
    speed, lag = order["speed"], axis["lag"]
    axis["aim"], order["homing"], order["home"] = speed, 0.0, 0.0
    if order["damping"] != RIGID:
        return
    stride = abs(speed) * seconds
    owed = CATCH_UP * (lag - clamp(lag, -SLIGHT_LAG * stride, SLIGHT_LAG * stride))
    order["speed"] += clamp(owed, -stride, stride) / seconds
    if abs(lag) >= GREAT_LAG * stride:
        steps = abs(lag) / stride - GREAT_LAG if stride else substeps
        order["homing"] = min(steps, substeps) / seconds
        order["home"] = axis["travel"] + lag + speed * seconds / 2


@shared
def _is_news(order: Row, axis: Row) -> bool:
    return bool(
        abs(order["speed"] - axis["speed"]) > (SAME_SPEED if order["speed"] else 0.0)
        or abs(order["home"] - axis["home"]) > SAME_HOME
        or abs(order["homing"] - axis["homing"]) > SAME_SHARE * order["homing"]
        or abs(order["damping"] - axis["damping"]) > SAME_SHARE * order["damping"]
        or abs(order["most"] - axis["most"]) > SAME_SHARE * order["most"]
    )
