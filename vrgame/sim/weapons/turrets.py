"""Turrets, which choose a foe, lead it within their arcs and hold fire across their own hull."""

import math

from vrgame.content.hulls import is_fitted, sweep
from vrgame.frame.snapshot import NOBODY, TICK, TICK_RATE, row_of
from vrgame.maths.kernels import Row, kernel, shared
from vrgame.maths.noise import scramble
from vrgame.maths.quaternion import (
    Quat,
    from_angles,
    multiply,
    pitch_and_yaw,
    quat,
    rotate,
    unrotate,
)
from vrgame.maths.rays import MISS
from vrgame.maths.vector import (
    FORWARD,
    UP,
    Vec,
    add,
    along,
    clamp,
    cross,
    dot,
    length,
    sub,
    unit,
    vec,
)
from vrgame.sim.sightings import glance
from vrgame.sim.state import State, are_foes, is_craft, is_flying
from vrgame.sim.weapons.aiming import lead_on, waver
from vrgame.sim.weapons.bolts import launch

ON_TARGET = math.cos(math.radians(3.0))
CHOICE_TICKS = TICK_RATE
ALERT = 1.3
"""A turret starts to track at this multiple of its range."""
BAFFLING = 120.0
"""A target that crosses this fast, in m/s, takes a whole point off the gunner's skill."""
LOYALTY = 0.7
"""Its present target counts as this share of its distance."""


@kernel
def work_turrets(state: State) -> None:
    fleet = state.fleet
    for row in range(len(state.ships)):
        ship = state.ships[row]
        kind = fleet.kinds[ship["kind"]]
        if kind["turrets"] and is_flying(ship):
            for index in range(kind["mounts"]):
                mount = fleet.mounts[kind["first_mount"] + index]
                armed = mount["slew"] > 0.0 and mount["damage"] > 0.0
                if armed and is_fitted(fleet, ship, state.parts, index):
                    _work(state, ship, index, mount, state.systems[row]["skill"])


@shared
def _work(state: State, ship: Row, index: int, mount: Row, skill: float) -> None:
    clock, own = state.clock[0], ship["first_part"] + index
    part, gun, seed = state.parts[own], state.guns[own], scramble(clock["seed"] + 1, own)
    orientation = quat(ship["orientation"])
    base = multiply(orientation, quat(mount["orientation"]))
    foot = add(vec(ship["position"]), rotate(orientation, vec(mount["position"])))
    pivot = along(foot, rotate(base, UP), mount["pivot"])
    if clock["tick"] >= gun["next_choice"]:
        gun["next_choice"] = clock["tick"] + CHOICE_TICKS + seed % 16
        gun["target"] = _choose(state, ship, index, base, pivot, seed)
    row = row_of(state.ships, gun["target"])
    if row == NOBODY:
        _slew(part, mount, FORWARD)
        return
    target = state.ships[row]
    ahead = lead_on(ship, pivot, target, vec(target["position"]), mount["bolt_speed"])
    crossing = length(cross(sub(vec(target["velocity"]), vec(ship["velocity"])), unit(ahead)))
    wanted = waver(unit(ahead), seed, clock["tick"], skill - min(crossing / BAFFLING, 1.0))
    _slew(part, mount, unrotate(base, wanted))
    if clock["tick"] >= gun["ready"] and length(ahead) <= mount["range"]:
        barrel = rotate(multiply(base, from_angles(part["pitch"], part["yaw"], 0.0)), FORWARD)
        if dot(barrel, wanted) >= ON_TARGET and _is_clear(state, ship, index, pivot, barrel):
            launch(state, ship, index, along(pivot, barrel, mount["muzzle"]), barrel)


@shared
def _slew(part: Row, mount: Row, direction: Vec) -> None:
    pitch, yaw = pitch_and_yaw(direction)
    step = mount["slew"] * TICK
    pitch = clamp(pitch, mount["elevation"][0], mount["elevation"][1])
    part["pitch"] += clamp(pitch - part["pitch"], -step, step)
    turn = clamp(yaw, -mount["traverse"], mount["traverse"]) - part["yaw"]
    # Only a turret that turns all the way round may take the short way through its back.
    if mount["traverse"] >= math.pi and abs(turn) > math.pi:
        turn -= math.copysign(math.tau, turn)
    part["yaw"] += clamp(turn, -step, step)
    if abs(part["yaw"]) > math.pi:
        part["yaw"] -= math.copysign(math.tau, part["yaw"])


@shared
def _choose(state: State, ship: Row, index: int, base: Quat, pivot: Vec, seed: int) -> int:
    """The nearest foe that the turret can bear on. Small craft come first."""
    fleet, clock = state.fleet, state.clock[0]
    mount = fleet.mounts[fleet.kinds[ship["kind"]]["first_mount"] + index]
    present = state.guns[ship["first_part"] + index]["target"]
    best, chosen = math.inf, NOBODY
    for i in glance(clock["living"], seed, clock["tick"]):
        other = state.ships[state.living[i]]
        offset = sub(vec(other["position"]), pivot)
        near = length(offset) <= ALERT * mount["range"]
        if near and is_flying(other) and are_foes(ship["side"], other["side"]):
            cost = length(offset) * (LOYALTY if other["handle"] == present else 1.0)
            cost += 0.0 if is_craft(fleet.kinds[other["kind"]]) else mount["range"] / 2
            bears = cost < best and _in_arc(mount, unrotate(base, unit(offset)))
            if bears and _is_clear(state, ship, index, pivot, unit(offset)):
                best, chosen = cost, other["handle"]
    return chosen


@shared
def _in_arc(mount: Row, direction: Vec) -> bool:
    pitch, yaw = pitch_and_yaw(direction)
    low, high = mount["elevation"][0], mount["elevation"][1]
    return bool(low <= pitch <= high and abs(yaw) <= mount["traverse"])


@shared
def _is_clear(state: State, ship: Row, index: int, pivot: Vec, direction: Vec) -> bool:
    return sweep(state.fleet, ship, state.parts, pivot, direction, 0.0, index)[0] == MISS
