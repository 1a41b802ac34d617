"""Where a pilot's guns converge: along the sight, or on the target that auto-aim finds."""

import math

from vrgame.content.hulls import centre_of
from vrgame.frame.snapshot import NOBODY, TICK, row_of
from vrgame.maths.kernels import Row, shared
from vrgame.maths.noise import on_sphere
from vrgame.maths.quaternion import quat, rotate, unrotate
from vrgame.maths.rays import lead
from vrgame.maths.vector import (
    FORWARD,
    ZERO,
    Vec,
    add,
    along,
    angle_between,
    clamp,
    dot,
    length,
    lerp,
    scale,
    store,
    sub,
    unit,
    vec,
    within_cone,
)
from vrgame.sim.state import State, are_foes, is_craft, is_flying

AUTO_AIM_CONE = math.radians(8.0)
"""At full strength."""
CHOSEN = 0.25
"""The pilot's own target counts as this share of its angle from the sight."""
HARMONISED = 400.0
"""The range at which the guns' fire crosses when no target is in front of them."""
NEAREST_CROSSING = 40.0
IN_FRONT = math.cos(math.radians(15.0))
WAVER = math.radians(2.6)
"""How far the aim of a gunner with no skill strays."""
WAVER_SECONDS = 0.5


@shared
def lay_guns(state: State, row: int) -> Vec:
    """Point a ship's guns, and return where their fire crosses, in the ship's own space."""
    ship, systems = state.ships[row], state.systems[row]
    kind, orientation = state.fleet.kinds[ship["kind"]], quat(ship["orientation"])
    seat = ZERO
    if kind["seat"] != NOBODY:
        seat = vec(state.fleet.mounts[kind["first_mount"] + kind["seat"]]["position"])
    gimbal = 0.0 if systems["fixed_guns"] else kind["gimbal"]
    aim = within_cone(vec(state.controls[row]["aim"]), FORWARD, gimbal)
    eye, sight = add(vec(ship["position"]), rotate(orientation, seat)), rotate(orientation, aim)
    mark = scale(sight, _range_ahead(state, ship, eye, sight))
    if systems["auto_aim"] > 0.0 and gimbal > 0.0:
        mark = _assisted(state, ship, eye, mark, AUTO_AIM_CONE * systems["auto_aim"])
        aim = within_cone(unit(unrotate(orientation, mark)), FORWARD, gimbal)
    store(ship["aim"], aim)
    return along(seat, aim, max(length(mark), NEAREST_CROSSING))


@shared
def lead_on(shooter: Row, muzzle: Vec, target: Row, point: Vec, speed: float) -> Vec:
    """From the muzzle to where a shot must be aimed to meet a point of the target."""
    return lead(sub(point, muzzle), sub(vec(target["velocity"]), vec(shooter["velocity"])), speed)


@shared
def waver(direction: Vec, seed: int, tick: int, skill: float) -> Vec:
    """A direction as a gunner holds it: the error wanders, so that near misses walk on to hits."""
    phase = tick * TICK / WAVER_SECONDS
    step = int(phase)
    error = lerp(on_sphere(seed, step), on_sphere(seed, step + 1), phase - step)
    return unit(along(direction, error, WAVER * (1.0 - skill)))


@shared
def _range_ahead(state: State, ship: Row, eye: Vec, sight: Vec) -> float:
    target = row_of(state.ships, ship["target"])
    if target == NOBODY:
        return HARMONISED
    offset = sub(centre_of(state.fleet, state.ships[target], ship["target_part"]), eye)
    if dot(unit(offset), sight) < IN_FRONT:
        return HARMONISED
    return clamp(length(offset), NEAREST_CROSSING, state.fleet.kinds[ship["kind"]]["gun_range"])


@shared
def _assisted(state: State, ship: Row, eye: Vec, sight: Vec, cone: float) -> Vec:
    """The lead on the foe nearest the sight, whether the pilot aims at it or already leads it."""
    fleet, own = state.fleet, state.fleet.kinds[ship["kind"]]
    best, mark, widest = cone, sight, math.cos(cone)
    for row in state.living[: state.clock[0]["living"]]:
        other = state.ships[row]
        if not (is_flying(other) and are_foes(ship["side"], other["side"])):
            continue
        kind = fleet.kinds[other["kind"]]
        offset = sub(vec(other["position"]), eye)
        if dot(offset, offset) > (own["gun_range"] + kind["radius"]) ** 2:
            continue
        # A small craft is one mark; a large ship offers each part that can be shot off.
        first, last = (NOBODY, 0) if is_craft(kind) else (0, kind["mounts"])
        for mount in range(first, last):
            if mount == NOBODY or state.parts[other["first_part"] + mount]["health"] > 0.0:
                point = centre_of(fleet, other, mount)
                ahead = lead_on(ship, eye, other, point, own["bolt_speed"])
                angle = min(_off(sight, sub(point, eye), widest), _off(sight, ahead, widest))
                chosen = other["handle"] == ship["target"] and mount == ship["target_part"]
                if chosen and angle < cone:
                    angle *= CHOSEN
                if angle < best:
                    best, mark = angle, ahead
    return mark


@shared
def _off(sight: Vec, way: Vec, widest: float) -> float:
    """The angle between two directions, or infinity if its cosine is less than `widest`."""
    inside = dot(sight, way) >= widest * math.sqrt(dot(sight, sight) * dot(way, way))
    return angle_between(sight, way) if inside else math.inf
