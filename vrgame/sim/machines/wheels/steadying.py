"""What acts on a rover as a whole: drag, downforce, and the torques that keep it straight."""

from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import quat, rotate, unrotate
from vrgame.maths.vector import (
    ZERO,
    Vec,
    along,
    clamp,
    cross,
    dot,
    length,
    scale,
    store,
    unit,
    vec,
)
from vrgame.sim.machines.wheels import tuning
from vrgame.sim.machines.wheels.tables import POISE, TRACTION


@direct_kernel
def steady(
    rovers: Table,
    tyres: Table,
    bodies: Table,
    masses: Table,
    assists: int,
    seconds: float,
    wrenches: Table,
) -> None:
    """Starts the step's `WRENCH` rows, one for each body."""
    for b in range(len(wrenches)):
        store(wrenches[b]["force"], ZERO)
        store(wrenches[b]["torque"], ZERO)
    for r in range(len(rovers)):
        rover = rovers[r]
        body, mass, wrench = bodies[rover["body"]], masses[rover["body"]], wrenches[rover["body"]]
        velocity, drag = vec(body["velocity"]), 0.5 * rover["air"] * rover["area"]
        for i in range(rover["first"], rover["end"]):
            tyre = tyres[i]
            drag += tuning.WADING * tyre["width"] * min(tyre["wading"], 4.0 * tyre["radius"])
        # However light the body, drag at most stops it.
        force = scale(velocity, -min(drag * length(velocity), mass["mass"] / seconds))
        store(wrench["force"], along(force, vec(rover["pull"]), rover["mass"]))
        if rover["driven"] and rover["sprung"]:
            if not rover["flight"]:
                if assists & TRACTION and not rover["parking"]:
                    store(wrench["torque"], _straightening(rover, body, mass))
            elif assists & POISE and rover["flight"] > tuning.POISE_DELAY and not rover["flies"]:
                store(wrench["torque"], _poising(rover, body, mass))


@shared
def times(matrix: Table, turn: Row, vector: Vec) -> Vec:
    """By a symmetric matrix of the design's space, which is turned so."""
    own = unrotate(turn, vector)
    return rotate(
        turn, (dot(vec(matrix[0]), own), dot(vec(matrix[1]), own), dot(vec(matrix[2]), own))
    )


@shared
def _straightening(rover: Row, body: Row, mass: Row) -> Vec:
    """As single brakes would: towards the yaw that is steered for, and out of a slide."""
    turn, speed = quat(body["orientation"]), rover["speed"]
    up, forward = rotate(turn, vec(rover["up"])), rotate(turn, vec(rover["forward"]))
    yaw, wanted = dot(vec(body["spin"]), up), rover["yaw"]
    sliding = dot(vec(body["velocity"]), cross(forward, up)) + yaw * rover["lead"]
    wanted -= tuning.RECOVERY * sliding * speed / (speed * speed + tuning.PIROUETTE**2)
    inertia = dot(times(mass["inertia"], turn, up), up)
    most = rover["traction"] * rover["mass"] * rover["weight"] * rover["track"]
    most *= tuning.STEADYING_SHARE
    return scale(up, clamp(tuning.STEADYING * inertia * (wanted - yaw), -most, most))


@shared
def _poising(rover: Row, body: Row, mass: Row) -> Vec:
    """Towards level, unless it is already over."""
    turn = quat(body["orientation"])
    up, down = rotate(turn, vec(rover["up"])), unit(vec(rover["gravity"]))
    if dot(up, down) > -tuning.OVER:
        return ZERO
    wanted = along(scale(cross(down, up), tuning.POISING), vec(body["spin"]), -tuning.POISE_DAMPING)
    wanted = scale(wanted, tuning.MOST_POISE / max(length(wanted), tuning.MOST_POISE))
    return times(mass["inertia"], turn, wanted)
