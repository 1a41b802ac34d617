"""Solves the forces of a body's tyres together, against its mass, for one step.

Their sum is then given to Rapier as a steady force. Since they are solved for the end of the step,
a spring of any stiffness is stable, and a tyre that can hold does not slide at all.
"""

import math

from vrgame.frame.works import STILL
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import quat, rotate, unrotate
from vrgame.maths.vector import (
    ZERO,
    Vec,
    add,
    along,
    clamp,
    cross,
    dot,
    length,
    scale,
    store,
    sub,
    unit,
    vec,
)
from vrgame.sim.machines.surfaces import ROLLING, grip_of
from vrgame.sim.machines.wheels import tuning
from vrgame.sim.machines.wheels.feeling import frame_of
from vrgame.sim.machines.wheels.handling import lowering
from vrgame.sim.machines.wheels.springs import droop_of, resting_load, suspend
from vrgame.sim.machines.wheels.steadying import times
from vrgame.sim.machines.wheels.tables import (
    ACROSS,
    ALONG,
    LOW_CENTRE,
    NORMAL,
    STATIC_FRICTION,
    TRACTION,
)

PASSES = 6
STRAYED = 0.01
"""Metres that a body has been moved between steps, after which what its tyres felt is stale."""


@direct_kernel
def meet(
    chassis: Table,
    rovers: Table,
    tyres: Table,
    bodies: Table,
    masses: Table,
    body_of: Table,
    assists: int,
    seconds: float,
) -> None:
    """Writes the rows of each tyre that touches."""
    for c in range(len(chassis)):
        own, rover = chassis[c], rovers[chassis[c]["rover"]]
        body, mass = bodies[own["body"]], masses[own["body"]]
        turn, centre = quat(body["orientation"]), vec(body["centre"])
        lift = lowering(rover["height"]) * (assists & LOW_CENTRE != 0)
        for i in range(own["first"], own["end"]):
            tyre = tyres[i]
            point, normal = vec(tyre["point"]), vec(tyre["normal"])
            below = body_of[tyre["under"]] if 0 <= tyre["under"] < len(body_of) else STILL
            base, shift, tilt, tyre["below"], tyre["yielding"] = (
                ZERO,
                ZERO,
                (0.0, 0.0, 0.0, 1.0),
                below,
                0.0,
            )
            if below != STILL:
                other = bodies[below]
                shift, tilt = vec(other["position"]), quat(other["orientation"])
                # What is much lighter is taken to lie still, since it could not bear being solved.
                tyre["yielding"] = min(masses[below]["mass"] / rover["mass"], 1.0)
                base = cross(vec(other["spin"]), sub(point, vec(other["centre"])))
                base = scale(add(vec(other["velocity"]), base), tyre["yielding"])
            ahead = unit(cross(normal, frame_of(tyre, body)[0]))
            raised = along(point, normal, lift * tyre["sprung"])
            drift = add(vec(body["position"]), rotate(turn, vec(tyre["held"])))
            drift = sub(drift, add(shift, rotate(tilt, vec(tyre["mark"]))))
            if not (tyre["stuck"] and length(drift) < tuning.TORN and assists & STATIC_FRICTION):
                store(tyre["held"], unrotate(turn, sub(raised, vec(body["position"]))))
                store(tyre["mark"], unrotate(tilt, sub(raised, shift)))
                drift = ZERO
            for k in range(3):
                row = tyre["rows"][k]
                line = normal if k == NORMAL else ahead if k == ALONG else cross(ahead, normal)
                lever = cross(sub(point if k == NORMAL else raised, centre), line)
                turning = times(own["inverse"], turn, lever)
                store(row["line"], line)
                store(row["lever"], lever)
                store(row["turning"], turning)
                row["mass"] = 1.0 / (1.0 / own["mass"] + dot(lever, turning))
                row["bias"] = dot(line, drift) * (k != NORMAL) * tuning.HOLDING / seconds
                row["bias"] -= dot(line, base)
                row["speed"] = dot(line, sub(vec(body["velocity"]), base))
                row["speed"] += dot(lever, vec(body["spin"])) * tyre["sprung"]
            closing, tyre["speed"] = -tyre["rows"][NORMAL]["speed"], tyre["rows"][ALONG]["speed"]
            hub = add(vec(body["position"]), rotate(turn, vec(tyre["rest"])))
            reach = droop_of(tyre, rover) + max(closing, 0.0) * seconds / 2
            is_fresh = length(sub(hub, vec(tyre["hub"]))) < STRAYED and mass["live"] != 0
            tyre["touches"] = tyre["sprung"] != 0 and is_fresh and tyre["gap"] < reach
            if tyre["touches"]:
                suspend(tyre, rover, closing, assists, seconds)
                _find_grip(tyre, rover, assists, seconds)


@direct_kernel
def press(
    chassis: Table,
    rovers: Table,
    tyres: Table,
    bodies: Table,
    assists: int,
    seconds: float,
    wrenches: Table,
) -> None:
    """Adds to the `WRENCH` rows of the bodies that have tyres, and of those that they stand on."""
    for c in range(len(chassis)):
        own, rover = chassis[c], rovers[chassis[c]["rover"]]
        body, mass, wrench = bodies[own["body"]], own["mass"], wrenches[own["body"]]
        turn = quat(body["orientation"])
        weight = scale(vec(rover["gravity"]), own["burden"] * (1.0 + rover["trim"]))
        torque = add(vec(wrench["torque"]), cross(rotate(turn, vec(own["offset"])), weight))
        velocity = along(vec(body["velocity"]), add(weight, vec(wrench["force"])), seconds / mass)
        spin = along(vec(body["spin"]), times(own["inverse"], turn, torque), seconds)
        for look in range(PASSES + 1):
            for i in range(own["first"], own["end"]):
                tyre = tyres[i]
                if not tyre["touches"]:
                    continue
                rows = tyre["rows"]
                for k in range(3):
                    row = rows[k]
                    row["speed"] = dot(vec(row["line"]), velocity) + row["bias"]
                    row["speed"] += dot(vec(row["lever"]), spin)
                # The first pass only gives what each gave last time, to start from.
                wanted = _settle(tyre, rover, assists, seconds) if look else _resumed(tyre, seconds)
                for k in range(3):
                    row = rows[k]
                    change = wanted[k] - row["impulse"] * (look > 0)
                    velocity = along(velocity, vec(row["line"]), change / mass)
                    spin, row["impulse"] = along(spin, vec(row["turning"]), change), wanted[k]
        for i in range(own["first"], own["end"]):
            tyre = tyres[i]
            for k in range(3):
                row = tyre["rows"][k]
                tyre["forces"][k] = force = row["impulse"] / seconds if tyre["touches"] else 0.0
                line, lever = vec(row["line"]), vec(row["lever"])
                for side in range(1 + (tyre["below"] != STILL)):
                    into = wrenches[tyre["below"] if side else own["body"]]
                    if side:
                        force *= -1.0 if k == NORMAL else -tyre["yielding"]
                        apart = sub(vec(body["centre"]), vec(bodies[tyre["below"]]["centre"]))
                        lever = add(lever, cross(apart, line))
                    store(into["force"], along(vec(into["force"]), line, force))
                    store(into["torque"], along(vec(into["torque"]), lever, force))


@shared
def tyre_grip(surface: float, load: float, rated: float) -> float:
    """A tyre that carries more grips less for each newton of it."""
    sensitive = math.exp(-tuning.SENSITIVITY * math.log(load / rated + 1e-9))
    return surface * clamp(sensitive, tuning.LEAST_GRIP, tuning.MOST_GRIP)


@shared
def _find_grip(tyre: Row, rover: Row, assists: int, seconds: float) -> None:
    footing, resting = tyre["footing"], tyre["share"] * rover["weight"]
    load = clamp(tyre["load"], 0.1 * resting, 3.0 * resting)
    sliding = clamp(tyre["slip"] / tuning.SLIDE - 1.0, 0.0, 1.0)
    surface = grip_of(footing, length(vec(rover["gravity"])))
    grip = tyre_grip(surface * tyre["friction"], load, tyre["rated"])
    tyre["grip"] = grip * (1.0 - (1.0 - tuning.KINETIC) * sliding)
    tyre["resistance"] += ROLLING[footing] * load
    tyre["creep"] = 0.0 if assists & STATIC_FRICTION else tuning.CREEP / (load * seconds)
    tyre["compliance"] = tyre["creep"] + abs(tyre["speed"]) / (tuning.CORNERING * load * seconds)


@shared
def _resumed(tyre: Row, seconds: float) -> Vec:
    return scale(vec(tyre["forces"]), seconds)


@shared
def _settle(tyre: Row, rover: Row, assists: int, seconds: float) -> Vec:
    """The impulses that its rows should have, given the others'."""
    up, ahead, aside = tyre["rows"][NORMAL], tyre["rows"][ALONG], tyre["rows"][ACROSS]
    free, damper = up["speed"] - up["impulse"] / up["mass"], tyre["damper"]
    sprung = (tyre["spring"] - damper * free) / (1.0 + seconds * damper / up["mass"])
    most = tyre["spring"] + tuning.BLOW_OFF * resting_load(tyre, rover, assists)
    strength = tuning.ARRESTING * tyre["rated"] * tyre["strength"]
    arresting = min((tyre["arrest"] - free) * up["mass"], strength * seconds)
    load = max(clamp(sprung, 0.0, most) * seconds, arresting)

    budget = tyre["grip"] * load
    holding = (ahead["impulse"] - ahead["speed"] * ahead["mass"]) / (
        1.0 + tyre["creep"] * ahead["mass"]
    )
    drive, resistance = tyre["drive"] * seconds, tyre["resistance"] * seconds
    asked = clamp(holding, drive - resistance, drive + resistance)
    side = (aside["impulse"] - aside["speed"] * aside["mass"]) / (
        1.0 + tyre["compliance"] * aside["mass"]
    )
    if not rover["curvature"] and rover["helm"]:
        side = clamp(side, -tuning.SCRUB * budget, tuning.SCRUB * budget)
    size, push, across = math.hypot(asked, side), asked, side
    tyre["stuck"], tyre["surplus"] = size <= budget and asked == holding, 0.0
    if size > budget:
        push, across = asked * budget / size, side * budget / size
        if assists & TRACTION and not tyre["parked"]:
            # The turn has first call on the grip.
            least = tuning.LEAST_DRIVE if tyre["drive"] else tuning.LEAST_BRAKE
            left = max(math.sqrt(max(budget * budget - side * side, 0.0)), least * budget)
            push = clamp(asked, -left, left)
            left = math.sqrt(max(budget * budget - push * push, 0.0))
            across = clamp(side, -left, left)
        tyre["surplus"] = asked - push
    tyre["skid"] = (side - across) / aside["mass"]
    return load, push, across
