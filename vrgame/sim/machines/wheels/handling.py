"""Turns a driver's controls into each wheel's angle, and the forces of its motor and its brake."""

import math

from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import quat, rotate
from vrgame.maths.vector import ZERO, Vec, add, clamp, dot, length, scale, store, unit, vec
from vrgame.sim.machines.wheels import tuning
from vrgame.sim.machines.wheels.tables import (
    DOWNFORCE,
    LANDING,
    LEVELLING,
    LOW_CENTRE,
    NARROW_STEERING,
    REVERSE_GUARD,
)


@direct_kernel
def handle(
    rovers: Table,
    tyres: Table,
    bodies: Table,
    signals: Table,
    powered: Table,
    assists: int,
    seconds: float,
) -> None:
    for r in range(len(rovers)):
        rover = rovers[r]
        body = bodies[rover["body"]]
        forward = rotate(quat(body["orientation"]), vec(rover["forward"]))
        rover["speed"] = dot(vec(body["velocity"]), forward)
        is_against = _guard(rover, assists)
        if not rover["sprung"]:
            continue
        standing, grip, sag, fall, normals = 0, 0.0, 0.0, 0.0, ZERO
        for i in range(rover["first"], rover["end"]):
            tyre = tyres[i]
            if tyre["sprung"] and tyre["load"] > 0.0:
                standing, grip = standing + 1, grip + tyre["grip"]
                normals = add(normals, vec(tyre["normal"]))
            if tyre["sprung"]:
                sag += tyre["travel"] / (tyre["stroke"] * rover["sprung"])
            fall = max(fall, -dot(vec(body["velocity"]), vec(tyre["normal"])))
        rover["flight"] = 0.0 if standing else min(rover["flight"] + seconds, tuning.LONG)
        if standing:
            change = grip / standing - rover["traction"]
            rover["traction"] += change * min(seconds / tuning.FEEL, 1.0)
        _weigh_down(rover, normals, sag, assists)
        _level(rover, sag * (standing == rover["sprung"]), assists, seconds)
        _jump(rover, 2 * standing >= rover["sprung"], seconds)
        _brace(rover, fall, assists, seconds)
        _steer(rover, max(rover["brake"], abs(rover["throttle"]) * is_against), assists, seconds)
        yaw = dot(vec(body["spin"]), rotate(quat(body["orientation"]), vec(rover["up"])))
        is_skidding = rover["helm"] != 0.0 and not rover["curvature"]
        skew = clamp(tuning.SKEWING * (rover["yaw"] - yaw), -1.0, 1.0) * is_skidding
        for i in range(rover["first"], rover["end"]):
            if tyres[i]["sprung"]:
                part, side = tyres[i]["part"], math.copysign(1.0, tyres[i]["aside"])
                _work(tyres[i], rover, signals[part], skew * side, powered[part] != 0, is_against)


@shared
def _guard(rover: Row, assists: int) -> bool:
    """Whether its throttle is braking it."""
    throttle, speed = rover["throttle"], rover["speed"]
    is_guarded = throttle < 0.0 and (speed > tuning.GUARDED or rover["guarded"] != 0)
    rover["guarded"] = is_guarded = is_guarded and assists & REVERSE_GUARD != 0
    return bool(is_guarded or (throttle * speed < 0.0 and abs(speed) > tuning.STANDSTILL))


@shared
def _weigh_down(rover: Row, normals: Vec, sag: float, assists: int) -> None:
    """Where things weigh little it is pressed to the ground, and harder as it starts to rise."""
    gravity, least, holding = length(vec(rover["gravity"])), 0.0, 0.0
    if assists & DOWNFORCE and not rover["flies"]:
        clinging = max(1.0 - rover["flight"] / tuning.CLINGING, 0.0) * (not rover["launch"])
        least = tuning.LEAST_FALL * rover["driven"]
        least += (tuning.LEAST_WEIGHT - least) * clinging
        holding = clinging * clamp(-sag, 0.0, 1.0) * max(tuning.HOLDING_DOWN - gravity, 0.0)
    rover["weight"] = max(gravity, least, 1e-3)
    down = scale(unit(normals), -1.0) if length(normals) else unit(vec(rover["gravity"]))
    store(rover["pull"], scale(down, max(least - gravity, 0.0) + holding))


@shared
def _level(rover: Row, sag: float, assists: int, seconds: float) -> None:
    """Take up a load that is not its own, such as cargo."""
    beyond = sag - clamp(sag, 0.0, tuning.LEVEL)
    if assists & LEVELLING and not (rover["charge"] or rover["brace"]):
        trim = rover["trim"] + tuning.TRIMMING * beyond * (1.0 + rover["trim"]) * seconds
        rover["trim"] = clamp(trim, 0.0, tuning.MOST_TRIM)


@shared
def _jump(rover: Row, is_standing: bool, seconds: float) -> None:
    rover["launch"] *= rover["leap"] > 0.0 or not is_standing
    rover["leap"] = max(rover["leap"] - seconds, 0.0)
    if rover["flight"] > tuning.SKIP:
        rover["charge"] = 0.0
    elif rover["jump"]:
        rover["charge"] = min(rover["charge"] + is_standing * seconds / tuning.CHARGING, 1.0)
    elif rover["charge"]:
        # A jump is higher where things weigh less, but not by as much as they do.
        falling = max(length(vec(rover["gravity"])), min(rover["weight"], tuning.LEAST_FALL))
        full = tuning.LEAP * math.exp(math.log(falling / tuning.EARTH) / 3)
        rover["launch"], rover["leap"] = full * math.sqrt(rover["charge"]), tuning.PUSH
        rover["charge"] = 0.0


@shared
def _brace(rover: Row, fall: float, assists: int, seconds: float) -> None:
    if not assists & LANDING or fall < tuning.SOFT:
        rover["brace"] = max(rover["brace"] - seconds / tuning.BRACING, 0.0)
    elif rover["flight"] and fall > tuning.HARD:
        rover["brace"] = min(rover["brace"] + seconds / tuning.BRACING, 1.0)


@shared
def _steer(rover: Row, braking: float, assists: int, seconds: float) -> None:
    most = seconds / tuning.STEERING
    rover["helm"] += clamp(rover["steering"] - rover["helm"], -most, most)
    curvature = rover["curvature"] if rover["curvature"] else tuning.SKIDDING
    if assists & NARROW_STEERING:
        is_lowered = assists & LOW_CENTRE != 0
        limit = cornering(rover["traction"], rover["track"], rover["height"], is_lowered)
        limit *= rover["weight"] * (1.0 - tuning.TRAILING * braking)
        curvature = min(curvature, limit / max(rover["speed"] ** 2, 1e-3))
    rover["bend"] = rover["helm"] * curvature
    speed = rover["speed"] if rover["curvature"] else max(abs(rover["speed"]), tuning.PIROUETTE)
    rover["yaw"] = -rover["bend"] * speed


@shared
def lowering(height: float) -> float:
    """How much nearer the ground the tyres take a centre of mass to be."""
    return min(tuning.LOWERING * height, tuning.MOST_LOWERING)


@shared
def cornering(grip: float, track: float, height: float, is_lowered: bool) -> float:
    """What full lock asks for at speed, as a share of a rover's weight."""
    tipping = track / (height - lowering(height) * is_lowered)
    return min(tuning.SLIDING * grip, tuning.TIPPING * tipping)


@shared
def _work(
    tyre: Row, rover: Row, signal: float, skew: float, is_powered: bool, is_against: bool
) -> None:
    """`skew` is added to its throttle, to turn a rover that cannot steer."""
    bend, speed = rover["bend"] * (tyre["lock"] > 0.0), abs(tyre["speed"])
    tyre["steer"] = -math.atan2(bend * tyre["ahead"], 1.0 - bend * tyre["aside"])
    throttle = clamp(rover["throttle"] * (not is_against) + signal + skew, -1.0, 1.0)
    is_parked = rover["parking"] != 0 and signal == 0.0
    braking = max(rover["brake"], abs(rover["throttle"]) * is_against)
    weight = tyre["share"] * rover["weight"] * (1.0 + rover["trim"])
    # A pedal's travel is a share of what the tyre can take, so it feels alike on every world.
    usable = tuning.BITE * tyre["grip"] * max(tyre["load"], weight)
    motor = motor_force(tyre["power"], speed) * is_powered
    motor *= 1.0 - clamp(tyre["wading"] / tyre["radius"] - tuning.DROWNING, 0.0, 1.0)
    top = tuning.TOP_SPEED if throttle > 0.0 else tuning.TOP_REVERSE
    eager = clamp((top - tyre["speed"] * math.copysign(1.0, throttle)) / tuning.FADE, 0.0, 1.0)
    drive = throttle * min(motor, usable) * eager * (1.0 - braking) * (not is_parked)
    regeneration = tuning.REGENERATION * motor
    if throttle:
        regeneration *= braking
    elif speed > tuning.STANDSTILL:
        regeneration = min(regeneration, tuning.COASTING * weight + braking * usable)
    tyre["drive"], tyre["regeneration"] = drive, regeneration
    tyre["resistance"] = tuning.LOCKED if is_parked else max(regeneration, braking * usable)
    tyre["braking"], tyre["parked"] = 1.0 if is_parked else braking, is_parked
    tyre["charge"] = rover["charge"]


@shared
def motor_force(power: float, speed: float) -> float:
    return power / max(speed, tuning.BASE_SPEED)
