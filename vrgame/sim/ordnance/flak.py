"""Flak: shells timed to burst where a torpedo or a small craft will be if it holds its course."""

from vrgame.content.hulls import centre_of, is_fitted, outward_of
from vrgame.frame.snapshot import NOBODY, SLOTS, TICK_RATE, row_of
from vrgame.maths.kernels import Row, shared
from vrgame.maths.noise import on_sphere, scramble, uniform
from vrgame.maths.rays import lead
from vrgame.maths.vector import Vec, add, along, dot, length, store, sub, unit, vec
from vrgame.sim.broadphase import ships_near
from vrgame.sim.ordnance.arsenal import FLAK_VICTIMS, Arsenal
from vrgame.sim.ordnance.bursts import blast, report_burst, shoot_at
from vrgame.sim.state import State, are_foes, is_craft, is_flying

SCATTER = 0.06
"""The most that a shell bursts off its mark, as a share of the range."""
IDLE_TICKS = TICK_RATE // 2
"""Between looks, with nothing to fire at."""


@shared
def work_flak(state: State, arsenal: Arsenal) -> None:
    tick = state.clock[0]["tick"]
    for index in range(len(arsenal.batteries)):
        battery = arsenal.batteries[index]
        if tick < battery["due"]:
            continue
        gun = state.turrets[battery["turret"]]
        ship, seed = state.ships[gun["row"]], scramble(state.clock[0]["seed"] + tick, index)
        if battery["fired"]:
            _burst(state, arsenal, battery, gun["row"])
            battery["fired"], battery["due"] = False, tick + battery["reload"]
            continue
        battery["due"] = tick + IDLE_TICKS + seed % IDLE_TICKS
        if is_flying(ship) and is_fitted(state.fleet, ship, state.parts, gun["mount"]):
            _fire(state, arsenal, battery, ship, seed)


@shared
def _fire(state: State, arsenal: Arsenal, battery: Row, ship: Row, seed: int) -> None:
    """At the nearest torpedo on the gun's side of the ship, or else at its turret's small craft."""
    fleet, gun = state.fleet, state.turrets[battery["turret"]]
    index = gun["mount"]
    mount = fleet.mounts[fleet.kinds[ship["kind"]]["first_mount"] + index]
    muzzle, outward = centre_of(fleet, ship, index), outward_of(fleet, ship, index)
    nearest, offset, velocity = float(mount["range"]), muzzle, muzzle
    for i in range(arsenal.tally[0]["torpedoes"]):
        torpedo = arsenal.rounds[arsenal.torpedoes[i]]
        to = sub(vec(torpedo["position"]), muzzle)
        near = dot(to, to) < nearest * nearest
        if near and are_foes(ship["side"], torpedo["side"]) and dot(to, outward) > 0:
            nearest, offset, velocity = length(to), to, vec(torpedo["velocity"])
    row = row_of(state.ships, gun["target"])
    if nearest == mount["range"] and row != NOBODY:
        target = state.ships[row]
        if is_craft(fleet.kinds[target["kind"]]):
            offset, velocity = sub(vec(target["position"]), muzzle), vec(target["velocity"])
            nearest = length(offset)
    if nearest < mount["range"]:
        ahead = lead(offset, velocity, mount["bolt_speed"])
        error = SCATTER * length(ahead) * uniform(seed, 0)
        store(battery["point"], along(add(muzzle, ahead), on_sphere(seed, 1), error))
        flight = round(length(ahead) / mount["bolt_speed"] * TICK_RATE)
        battery["fired"], battery["due"] = True, state.clock[0]["tick"] + flight


@shared
def _burst(state: State, arsenal: Arsenal, battery: Row, row: int) -> None:
    point, shooter, victims = vec(battery["point"]), SLOTS + row, 0
    side = state.ships[row]["side"]
    mount = state.turrets[battery["turret"]]["mount"]
    report_burst(state, shooter, point, battery["blast"])["part"] = mount
    for i in range(ships_near(state, point, point, battery["blast"], len(state.found))):
        ship = state.ships[state.found[i]]
        damage = _damage(battery, vec(ship["position"]))
        foe = is_flying(ship) and are_foes(side, ship["side"])
        if foe and damage > 0.0 and is_craft(state.fleet.kinds[ship["kind"]]):
            normal = unit(sub(point, vec(ship["position"])))
            blast(state, state.found[i], NOBODY, damage, shooter, vec(ship["position"]), normal)
            victims += 1
            if victims == FLAK_VICTIMS:
                break
    for i in range(arsenal.tally[0]["torpedoes"]):
        torpedo = arsenal.rounds[arsenal.torpedoes[i]]
        to = sub(vec(torpedo["position"]), point)
        near = dot(to, to) < battery["blast"] ** 2
        if near and torpedo["life"] > 0.0 and are_foes(side, torpedo["side"]):
            shoot_at(state, arsenal, torpedo, _damage(battery, vec(torpedo["position"])), shooter)


@shared
def _damage(battery: Row, position: Vec) -> float:
    share = 1.0 - length(sub(position, vec(battery["point"]))) / battery["blast"]
    return float(battery["damage"] * max(share, 0.0))
