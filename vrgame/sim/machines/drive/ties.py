"""Measures every axis before a step, and says what each motor, servo, piston and brake wants."""

import math

from vrgame.content.workshop.stock import Job
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import conjugate, multiply, quat, rotate
from vrgame.maths.vector import UP, Vec, add, clamp, cross, dot, length, store, sub, unit, vec
from vrgame.sim.machines.drive.tables import SAME_SPEED, Grip, Way

SMOOTHING = 0.5
"""How much of a step's surprise is expected again. More is unstable on some loads."""
FLAT_OUT = 0.98
MOST_LAG, KEPT_LAG = 0.2, 0.8
"""In radians or metres; and the share that a motor still owes after a step flat out, or at ease."""
HOMING = 20.0
"""The rate at which a servo or a piston closes the last of a gap, in 1/s."""
BRAKING = 0.6
"""The share of its strength that it counts on to stop in time."""
ARRIVED = 1e-4
WRAP = 1.25 * math.pi
"""A servo that is forced beyond this comes back the short way."""
TAKE_UP, TAKE_UP_SPEED = 6.0, 0.5
"""How a stretched cable draws back: in 1/s, and m/s at most."""
SHORTEST_CABLE, LONGEST_CABLE = 0.01, 500.0
MOST_SLACK = 0.3
"""Metres. A drum pays out no more, or winding in would seem to do nothing."""


@direct_kernel
def sense(
    axes: Table, ties: Table, signals: Table, powered: Table, bodies: Table, seconds: float
) -> None:
    for i in range(len(axes)):
        if axes[i]["way"] != Way.UNUSED:
            _learn(axes[i], _measure(axes[i], bodies, seconds), seconds)
    for i in range(len(ties)):
        tie, own = ties[i], len(axes) - len(ties) + i
        if tie["job"] == Job.HOOK:
            wound = -ties[i - 1]["reach"] * ties[i - 1]["sign"] * axes[own - 1]["moved"]
            _wind(tie, axes[own], wound, seconds)
        else:
            _want(tie, axes[own], signals[tie["part"]])
        if is_electric(tie["job"]) and not powered[tie["part"]]:
            tie["most"] = 0.0


@shared
def is_electric(job: int) -> bool:
    return Job.MOTOR.value <= job <= Job.PISTON.value


@shared
def carried(body: Row, point: Vec) -> Vec:
    return add(vec(body["position"]), rotate(quat(body["orientation"]), point))


@shared
def _measure(axis: Row, bodies: Table, seconds: float) -> float:
    """Notes where it is, and returns its rate."""
    a, b = bodies[axis["bodies"][0]], bodies[axis["bodies"][1]]
    turn = multiply(quat(a["orientation"]), quat(axis["orientation"][0]))
    point = carried(b, vec(axis["position"][1]))
    apart = sub(point, carried(a, vec(axis["position"][0])))
    direction = unit(apart) if axis["way"] == Way.SPAN else rotate(turn, UP)
    store(axis["point"], point)
    store(axis["direction"], direction)
    if axis["way"] != Way.TURN:
        travel = length(apart) if axis["way"] == Way.SPAN else dot(apart, direction)
        axis["moved"], axis["travel"] = travel - axis["travel"], travel
        return dot(sub(_velocity(b, point), _velocity(a, point)), direction)
    rate = dot(sub(vec(b["spin"]), vec(a["spin"])), direction)
    far = multiply(quat(b["orientation"]), quat(axis["orientation"][1]))
    twist, likely = multiply(conjugate(turn), far), (rate + axis["rate"]) * seconds / 2
    axis["moved"] = likely + _wrapped(2 * math.atan2(twist[1], twist[3]) - axis["travel"] - likely)
    travel = axis["travel"] + axis["moved"]
    axis["travel"] = _wrapped(travel) if abs(travel) > WRAP else travel
    return rate


@shared
def _velocity(body: Row, point: Vec) -> Vec:
    return add(vec(body["velocity"]), cross(vec(body["spin"]), sub(point, vec(body["centre"]))))


@shared
def _wrapped(angle: float) -> float:
    return angle - math.tau * math.floor(angle / math.tau + 0.5)


@shared
def _learn(axis: Row, rate: float, seconds: float) -> None:
    """What its motor gave and what came of it, from which the outside load on it follows."""
    change, lag, give = rate - axis["rate"], 0.0, 0.0
    if axis["grip"] == Grip.SOFT:
        force = axis["damping"] * (axis["speed"] - axis["rate"] - axis["midway"] * change)
        if axis["exposed"]:
            force = axis["force"] + axis["damping"] * (1.0 - axis["midway"]) * change
            give = axis["speed"] - rate - axis["force"] / axis["damping"]
        axis["gain"] += SMOOTHING * (change / seconds - axis["gain"])
        axis["push"] += SMOOTHING * (force - axis["push"])
    elif axis["grip"] == Grip.OFF:
        axis["gain"], axis["push"] = 0.0, 0.0
    elif abs(axis["force"]) > FLAT_OUT * axis["most"]:
        axis["gain"], axis["push"], lag = change / seconds, axis["force"], KEPT_LAG * axis["lag"]
    else:
        axis["gain"], axis["push"] = 0.0, axis["force"]
        is_at_ease = not axis["homing"] and abs(axis["speed"] - axis["aim"]) <= SAME_SPEED
        lag = axis["lag"] * (KEPT_LAG if is_at_ease else 1.0)
        lag = clamp(lag + axis["aim"] * seconds - axis["moved"], -MOST_LAG, MOST_LAG)
        # With force to spare it keeps its speed, whatever Rapier's last pass has left it with.
        rate = axis["aim"] if axis["grip"] == Grip.PINNED else rate
    axis["rate"], axis["lag"], axis["give"] = rate, lag, give


@shared
def _want(tie: Row, axis: Row, signal: float) -> None:
    job, speed, most = tie["job"], signal * tie["pace"], tie["strength"]
    travel = tie["sign"] * (axis["travel"] + axis["lag"])
    if job == Job.SERVO:
        speed = _approach(signal * tie["reach"] - travel, tie, axis)
    elif job == Job.PISTON:
        back, out = _approach(-travel, tie, axis), _approach(tie["reach"] - travel, tie, axis)
        speed = clamp(speed, min(back, 0.0), max(out, 0.0))
    elif job != Job.MOTOR:
        speed, most = 0.0, most * signal
    tie["speed"], tie["most"] = speed * tie["sign"], most


@shared
def _approach(gap: float, tie: Row, axis: Row) -> float:
    if abs(gap) < ARRIVED:
        return 0.0
    stoppable = math.sqrt(2 * BRAKING * abs(gap) * tie["strength"] / axis["inertia"])
    return math.copysign(min(tie["pace"], HOMING * abs(gap), stoppable), gap)


@shared
def _wind(hook: Row, span: Row, wound: float, seconds: float) -> None:
    if wound < 0 and span["paid"] - span["travel"] > MOST_SLACK:
        wound = 0.0
    paid = span["paid"] - wound if span["paid"] else span["travel"]
    span["paid"] = clamp(paid, SHORTEST_CABLE, LONGEST_CABLE)
    slack = span["paid"] - span["travel"] - span["lag"]
    slack -= clamp(slack, -ARRIVED, ARRIVED)
    hook["speed"] = slack / seconds if slack > 0 else max(slack * TAKE_UP, -TAKE_UP_SPEED)
    hook["most"] = hook["strength"]
