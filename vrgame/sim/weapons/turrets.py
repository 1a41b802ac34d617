"""Turrets, which choose a foe, lead it within their arcs and hold fire across their own hull."""

import math

from vrgame.content.hulls import is_fitted, sweep
from vrgame.frame.snapshot import NOBODY, TICK, TICK_RATE, row_of
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, shared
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
from vrgame.sim.flight.helm import spun
from vrgame.sim.sightings import glance
from vrgame.sim.state import State, are_foes, is_craft, is_flying
from vrgame.sim.weapons.aiming import lead_on, waver
from vrgame.sim.weapons.bolts import launch

ON_TARGET = math.radians(5.0)
"""A turret fires while it has no farther than this to turn before it next takes aim."""
CHOICE_TICKS = TICK_RATE
AIM_TICKS = 6
"""A gunner takes aim this often, and turns evenly to where the guns must point by the next time."""
ALERT = 1.3
"""A turret starts to track at this multiple of its range."""
BAFFLING = 120.0
"""A target that crosses this fast, in m/s, takes a whole point off the gunner's skill."""
LOYALTY = 0.7
"""Its present target counts as this share of its distance."""


@direct_kernel
def work_turrets(state: State) -> None:
    fleet, tick = state.fleet, state.clock[0]["tick"]
    for number in range(len(state.turrets)):
        gun = state.turrets[number]
        ship = state.ships[gun["row"]]
        if not (is_flying(ship) and is_fitted(fleet, ship, state.parts, gun["mount"])):
            continue
        mount = fleet.mounts[fleet.kinds[ship["kind"]]["first_mount"] + gun["mount"]]
        part = state.parts[ship["first_part"] + gun["mount"]]
        if (tick + number) % AIM_TICKS == 0:
            _take_aim(state, gun, mount, part, scramble(state.clock[0]["seed"] + 1, number))
        low, high = mount["elevation"][0], mount["elevation"][1]
        part["pitch"] = clamp(part["pitch"] + gun["pitch_step"], low, high)
        part["yaw"] = _wrapped(part["yaw"] + gun["yaw_step"])
        if gun["bears"] and tick >= gun["ready"]:
            _fire(state, gun, mount, part)


@shared
def _take_aim(state: State, gun: Row, mount: Row, part: Row, seed: int) -> None:
    ship, tick = state.ships[gun["row"]], state.clock[0]["tick"]
    seconds = (AIM_TICKS - 1) * TICK
    base, pivot = _seat(ship, spun(ship, seconds), mount)
    if tick >= gun["next_choice"]:
        gun["next_choice"] = tick + CHOICE_TICKS + scramble(seed, tick) % 16
        gun["target"] = _choose(state, gun, mount, base, pivot, seed)
    row, gun["bears"] = row_of(state.ships, gun["target"]), False
    if row == NOBODY:
        _turn_towards(gun, mount, part, 0.0, 0.0)
        return
    target = state.ships[row]
    velocity = sub(vec(target["velocity"]), vec(ship["velocity"]))
    point = along(vec(target["position"]), velocity, seconds)
    ahead = lead_on(ship, pivot, target, point, mount["bolt_speed"])
    baffled = min(length(cross(velocity, unit(ahead))) / BAFFLING, 1.0)
    wanted = waver(unit(ahead), seed, tick, state.systems[gun["row"]]["skill"] - baffled)
    pitch, yaw = pitch_and_yaw(unrotate(base, wanted))
    off = math.hypot(pitch - part["pitch"], _wrapped(yaw - part["yaw"]) * math.cos(pitch))
    follows = _turn_towards(gun, mount, part, pitch, yaw) and off <= ON_TARGET
    gun["bears"] = follows and length(ahead) <= mount["range"]


@shared
def _turn_towards(gun: Row, mount: Row, part: Row, pitch: float, yaw: float) -> bool:
    """Set the turret turning, and say whether those angles are within its arc."""
    most = mount["slew"] * TICK
    rise = clamp(pitch, mount["elevation"][0], mount["elevation"][1]) - part["pitch"]
    turn = clamp(yaw, -mount["traverse"], mount["traverse"]) - part["yaw"]
    # Only a turret that turns all the way round may take the short way through its back.
    turn = _wrapped(turn) if mount["traverse"] >= math.pi else turn
    gun["pitch_step"] = clamp(rise / AIM_TICKS, -most, most)
    gun["yaw_step"] = clamp(turn / AIM_TICKS, -most, most)
    return _in_arc(mount, pitch, yaw)


@shared
def _wrapped(angle: float) -> float:
    return angle - math.copysign(math.tau, angle) if abs(angle) > math.pi else angle


@shared
def _fire(state: State, gun: Row, mount: Row, part: Row) -> None:
    ship = state.ships[gun["row"]]
    base, pivot = _seat(ship, quat(ship["orientation"]), mount)
    barrel = rotate(multiply(base, from_angles(part["pitch"], part["yaw"], 0.0)), FORWARD)
    gun["bears"] = _is_clear(state, ship, gun["mount"], pivot, barrel)
    if gun["bears"]:
        launch(state, gun, along(pivot, barrel, mount["muzzle"]), barrel)


@shared
def _seat(ship: Row, orientation: Quat, mount: Row) -> tuple[Quat, Vec]:
    """How a turret's base is turned, and where its barrel pivots."""
    base = multiply(orientation, quat(mount["orientation"]))
    foot = add(vec(ship["position"]), rotate(orientation, vec(mount["position"])))
    return base, along(foot, rotate(base, UP), mount["pivot"])


@shared
def _choose(state: State, gun: Row, mount: Row, base: Quat, pivot: Vec, seed: int) -> int:
    """The nearest foe that the turret can bear on. Small craft come first."""
    fleet, clock, ship = state.fleet, state.clock[0], state.ships[gun["row"]]
    if mount["heavy"]:
        return int(ship["target"])
    best, chosen = math.inf, NOBODY
    for i in glance(clock["living"], seed, clock["tick"]):
        other = state.ships[state.living[i]]
        offset = sub(vec(other["position"]), pivot)
        near = dot(offset, offset) <= (ALERT * mount["range"]) ** 2
        if near and is_flying(other) and are_foes(ship["side"], other["side"]):
            cost = length(offset) * (LOYALTY if other["handle"] == gun["target"] else 1.0)
            cost += 0.0 if is_craft(fleet.kinds[other["kind"]]) else mount["range"] / 2
            bears = cost < best and _in_arc(mount, *pitch_and_yaw(unrotate(base, unit(offset))))
            if bears and _is_clear(state, ship, gun["mount"], pivot, unit(offset)):
                best, chosen = cost, other["handle"]
    return chosen


@shared
def _in_arc(mount: Row, pitch: float, yaw: float) -> bool:
    low, high = mount["elevation"][0], mount["elevation"][1]
    return bool(low <= pitch <= high and abs(yaw) <= mount["traverse"])


@shared
def _is_clear(state: State, ship: Row, index: int, pivot: Vec, direction: Vec) -> bool:
    return sweep(state.fleet, ship, state.parts, pivot, direction, 0.0, index)[0] == MISS
