"""Measures every axis before a step, and says what each motor, servo, piston and brake wants."""

import math

from vrgame.content.workshop.stock import Job
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import conjugate, multiply, quat, rotate
from vrgame.maths.vector import UP, Vec, add, clamp, cross, dot, length, store, sub, unit, vec
from vrgame.sim.machines.drive.tables import Grip, Way

SMOOTHING = 0.5
"""How much of a step's surprise is expected again. More is unstable on some loads."""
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


@direct_kernel
def sense(
    axes: Table, ties: Table, signals: Table, powered: Table, bodies: Table, seconds: float
) -> None:
    first = len(axes) - len(ties)
    for i in range(len(axes)):
        axis = axes[i]
        if axis["way"] == Way.UNUSED:
            continue
        a, b = bodies[axis["bodies"][0]], bodies[axis["bodies"][1]]
        turn = multiply(quat(a["orientation"]), quat(axis["orientation"]))
        point = carried(b, vec(axis["position"][1]))
        apart = sub(point, carried(a, vec(axis["position"][0])))
        direction = unit(apart) if axis["way"] == Way.SPAN else rotate(turn, UP)
        motion = sub(vec(b["spin"]), vec(a["spin"]))
        if axis["way"] != Way.TURN:
            motion = sub(_velocity(b, point), _velocity(a, point))
        store(axis["point"], point)
        store(axis["direction"], direction)
        _learn(axis, dot(motion, direction), seconds)
        if i < first:
            continue
        tie = ties[i - first]
        if tie["job"] == Job.HOOK:
            _pay_out(axis, tie, length(apart), ties[i - first - 1], axes[i - 1], seconds)
            continue
        if tie["job"] == Job.SERVO:
            far = multiply(quat(b["orientation"]), quat(tie["orientation"]))
            twist = multiply(conjugate(turn), far)
            angle = 2 * tie["sign"] * math.atan2(twist[1], twist[3])
            angle = axis["travel"] + _wrapped(angle - axis["travel"])
            axis["travel"] = _wrapped(angle) if abs(angle) > WRAP else angle
        elif axis["way"] == Way.SLIDE:
            axis["travel"] = tie["sign"] * dot(apart, direction)
        _want(tie, axis, signals[tie["part"]])
        if is_electric(tie["job"]) and not powered[tie["part"]]:
            tie["most"] = 0.0


@shared
def is_electric(job: int) -> bool:
    return Job.MOTOR.value <= job <= Job.PISTON.value


@shared
def carried(body: Row, point: Vec) -> Vec:
    return add(vec(body["position"]), rotate(quat(body["orientation"]), point))


@shared
def _velocity(body: Row, point: Vec) -> Vec:
    return add(vec(body["velocity"]), cross(vec(body["spin"]), sub(point, vec(body["centre"]))))


@shared
def _wrapped(angle: float) -> float:
    return angle - math.tau * math.floor(angle / math.tau + 0.5)


@shared
def _learn(axis: Row, rate: float, seconds: float) -> None:
    """What its motor gave and what came of it, from which the outside load on it follows."""
    change = rate - axis["rate"]
    if axis["grip"] == Grip.SOFT:
        force = axis["damping"] * (axis["speed"] - axis["rate"] - axis["midway"] * change)
        axis["gain"] += SMOOTHING * (change / seconds - axis["gain"])
        axis["push"] += SMOOTHING * (force - axis["push"])
    else:
        # A pinned axis that had force to spare reached its speed before the step ended.
        is_flat_out = axis["grip"] == Grip.PINNED and abs(axis["force"]) > 0.99 * axis["most"]
        axis["gain"] = change / seconds if is_flat_out else 0.0
        axis["push"] = axis["force"] if axis["grip"] == Grip.PINNED else 0.0
    axis["rate"] = rate


@shared
def _want(tie: Row, axis: Row, signal: float) -> None:
    job, speed, most = tie["job"], signal * tie["pace"], tie["strength"]
    if job == Job.SERVO:
        speed = _approach(signal * tie["reach"] - axis["travel"], tie, axis)
    elif job == Job.PISTON:
        back = min(_approach(-axis["travel"], tie, axis), 0.0)
        speed = clamp(speed, back, max(_approach(tie["reach"] - axis["travel"], tie, axis), 0.0))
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
def _pay_out(span: Row, hook: Row, apart: float, drum: Row, axle: Row, seconds: float) -> None:
    paid = span["travel"] + drum["reach"] * drum["sign"] * axle["rate"] * seconds
    span["travel"] = clamp(paid if span["travel"] else apart, SHORTEST_CABLE, LONGEST_CABLE)
    slack = span["travel"] - apart
    hook["speed"] = slack / seconds if slack > 0 else max(slack * TAKE_UP, -TAKE_UP_SPEED)
    hook["most"] = hook["strength"]
