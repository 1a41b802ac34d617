"""After the forces: how each wheel turns and slides, what its motor draws, and what Rapier gets."""

import math

from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import quat, rotate
from vrgame.maths.vector import clamp, cross, dot, length, sub, vec
from vrgame.sim.machines.drive.meters import EFFICIENCY, RECOVERED
from vrgame.sim.machines.wheels import tuning
from vrgame.sim.machines.wheels.handling import motor_force
from vrgame.sim.machines.wheels.springs import droop_of
from vrgame.sim.machines.wheels.tables import ACROSS, ALONG, NORMAL, TRACTION

RESTLESS = 0.02
"""The change in a body's force, as a share of it, that wakes the body."""
GRAZING = 0.03
"""The gap within which a plain wheel is taken to touch."""
EXTENDING = 4.0
"""Metres a second at which a wheel falls to full droop."""


@direct_kernel
def roll(
    rovers: Table, tyres: Table, bodies: Table, assists: int, seconds: float, draws: Table
) -> None:
    """`draws` are in watts, by construction."""
    for r in range(len(rovers)):
        rover, watts = rovers[r], 0.0
        for i in range(rover["first"], rover["end"]):
            tyre = tyres[i]
            if tyre["sprung"]:
                _spin(tyre, assists, seconds)
                watts += _draw(tyre)
            else:
                _watch(tyre, rover, bodies[tyre["body"]])
        draws[rover["part"]] = watts


@direct_kernel
def hang(rovers: Table, tyres: Table, seconds: float) -> None:
    """Once the ground has been felt: where each road wheel is on its strut."""
    for r in range(len(rovers)):
        for i in range(rovers[r]["first"], rovers[r]["end"]):
            tyre = tyres[i]
            lowest = max(tyre["travel"] - EXTENDING * seconds, -droop_of(tyre, rovers[r]))
            tyre["travel"] = clamp(-tyre["gap"], lowest, tyre["stroke"]) * tyre["sprung"]


@direct_kernel
def deal(wrenches: Table, is_first: bool, orders: Table) -> int:
    """Lists what must be added to the forces that Rapier has, which a tick starts without: a body,
    a force, a torque, and whether to wake it. Returns how many."""
    count = 0
    for b in range(len(wrenches)):
        wrench, order = wrenches[b], orders[count]
        force, torque = vec(wrench["force"]), vec(wrench["torque"])
        before, change = wrench["before"], 0.0
        for k in range(6):
            row, axis = k // 3, k % 3
            value = torque[axis] if row else force[axis]
            order[1 + k] = value - before[row, axis] * (not is_first)
            before[row, axis], change = value, change + abs(value - before[2 + row, axis])
        order[0], order[7] = b, change > RESTLESS * length(force)
        for k in range(6 if order[7] else 0):
            before[2 + k // 3, k % 3] = before[k // 3, k % 3]
        count += length(force) + length(torque) + order[7] > 0.0
    return count


@shared
def _spin(tyre: Row, assists: int, seconds: float) -> None:
    speed, surplus = tyre["speed"], tyre["surplus"]
    tread = tyre["rate"] * tyre["radius"] * tyre["hand"]
    winding, tyre["load"] = min(tuning.WINDING * seconds, 1.0), tyre["forces"][NORMAL]
    if not tyre["load"]:
        tyre["stuck"] = 0
        wanted = speed + math.copysign(tuning.SPINNING, tyre["drive"]) if tyre["drive"] else tread
        tread += (wanted * (not tyre["braking"]) - tread) * winding
    elif not surplus:
        tread = speed * (not tyre["stuck"])
    elif assists & TRACTION and not tyre["parked"]:
        tread = speed + math.copysign(min(tuning.HUNTING, abs(speed) + abs(tyre["drive"])), surplus)
    elif tyre["drive"]:
        tread += (speed + math.copysign(tuning.SPINNING, tyre["drive"]) - tread) * winding
    else:
        tread = speed * (tyre["braking"] < 1.0 / tuning.BITE)
    tyre["slip"] = math.hypot(tread - speed, tyre["skid"]) if tyre["load"] else 0.0
    tyre["rate"] = tread / tyre["radius"] * tyre["hand"]
    turn = tyre["turn"] + tyre["rate"] * seconds
    tyre["turn"] = turn - math.tau * math.floor(turn / math.tau)


@shared
def _draw(tyre: Row) -> float:
    speed, force = tyre["speed"], tyre["forces"][ALONG]
    strength = motor_force(tyre["power"], abs(speed)) + 1e-9
    if tyre["drive"]:
        force = min(abs(force), abs(tyre["drive"])) if tyre["load"] else tuning.IDLING * strength
        tyre["effort"] = force / strength
        return float(force * max(abs(speed), tuning.STANDSTILL) / EFFICIENCY)
    force = min(abs(force), tyre["regeneration"]) * (not tyre["stuck"] and not tyre["parked"])
    tyre["effort"] = -force / strength
    return float(-force * abs(speed) * RECOVERED)


@shared
def _watch(tyre: Row, rover: Row, body: Row) -> None:
    """A plain wheel's contact is Rapier's, so its load is only its share of the weight."""
    spin, arm = vec(body["spin"]), sub(vec(tyre["point"]), vec(body["centre"]))
    axle, tread = rotate(quat(body["orientation"]), vec(tyre["axle"])), cross(spin, arm)
    ahead, aside = tyre["rows"][ALONG], tyre["rows"][ACROSS]
    sliding = ahead["speed"] + dot(vec(ahead["line"]), tread)
    touches = tyre["gap"] < GRAZING
    tyre["load"] = tyre["share"] * length(vec(rover["gravity"])) * touches
    tyre["slip"] = math.hypot(sliding, aside["speed"] + dot(vec(aside["line"]), tread)) * touches
    tyre["rate"] = -dot(spin, axle) * tyre["hand"]
