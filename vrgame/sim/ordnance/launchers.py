"""Locks, and the letting go of warheads and decoys."""

import math

from vrgame.content.hulls import centre_of, is_fitted
from vrgame.frame.snapshot import NOBODY, TICK, Happening, Munition, row_of
from vrgame.maths.kernels import Row, shared
from vrgame.maths.noise import on_sphere, uniform
from vrgame.maths.quaternion import quat, rotate
from vrgame.maths.vector import FORWARD, add, along, clamp, dot, length, store, sub, vec
from vrgame.sim.events import report
from vrgame.sim.ordnance.arsenal import Arsenal
from vrgame.sim.state import PLAYER_ROW, State, is_craft, is_flying

SERVICE_TICKS = 8
"""Every rack but the player's is worked only this often."""
LOCK_CONE = math.cos(math.radians(22.0))
LOCK_DECAY = 2.0
"""A lock is lost this many times as fast as it is gained."""
EJECTION = 45.0
"""M/s."""
ENDURANCE = 1.8
"""A warhead flies for this many times as long as its range takes at full speed."""
DECOY_SECONDS = 3.0
DECOY_SCATTER = 25.0
"""M/s."""


@shared
def work_launchers(state: State, arsenal: Arsenal) -> None:
    _service(state, arsenal, PLAYER_ROW, TICK)
    first = PLAYER_ROW + 1 + state.clock[0]["tick"] % SERVICE_TICKS
    for row in range(first, len(arsenal.racks), SERVICE_TICKS):
        _service(state, arsenal, row, SERVICE_TICKS * TICK)


@shared
def _service(state: State, arsenal: Arsenal, row: int, seconds: float) -> None:
    rack, ship = arsenal.racks[row], state.ships[row]
    armament, tick = arsenal.armaments[ship["kind"]], state.clock[0]["tick"]
    launch, release, lock = rack["launch"], rack["release"], 0.0
    if rack["warheads"] and is_flying(ship):
        lock = _lock(state, ship, rack, armament, seconds)
    rack["launch"], rack["release"], rack["lock"] = False, False, lock
    if (
        launch
        and rack["warheads"]
        and tick >= rack["ready"]
        and _has(state, ship, armament["tube"])
    ):
        rack["warheads"] -= 1
        rack["ready"] = tick + armament["reload"]
        warhead = arsenal.rounds[_let_go(state, arsenal, ship, armament["what"], armament["tube"])]
        warhead["life"] = ENDURANCE * armament["range"] / armament["speed"]
        warhead["health"] = armament["health"]
        if lock >= 1.0:
            warhead["target"], warhead["part"] = ship["target"], ship["target_part"]
    ready = rack["decoys"] and tick >= rack["decoy_ready"]
    if release and ready and _has(state, ship, armament["chute"]):
        rack["decoys"] -= 1
        rack["decoy_ready"] = tick + armament["decoy_reload"]
        _release(state, arsenal, ship, armament)


@shared
def _has(state: State, ship: Row, mount: int) -> bool:
    return is_flying(ship) and is_fitted(state.fleet, ship, state.parts, mount)


@shared
def _lock(state: State, ship: Row, rack: Row, armament: Row, seconds: float) -> float:
    """It builds while the target is ahead and in range. A torpedo locks only on a large ship."""
    lock = rack["lock"] if rack["locked_on"] == ship["target"] else 0.0
    rack["locked_on"], row = ship["target"], row_of(state.ships, ship["target"])
    if row == NOBODY or state.ships[row]["side"] == ship["side"]:
        return 0.0
    target = state.ships[row]
    if armament["what"] == Munition.TORPEDO.value and is_craft(state.fleet.kinds[target["kind"]]):
        return 0.0
    offset = sub(centre_of(state.fleet, target, ship["target_part"]), vec(ship["position"]))
    distance, nose = length(offset), rotate(quat(ship["orientation"]), FORWARD)
    held = distance <= armament["range"] and dot(offset, nose) >= LOCK_CONE * distance
    return clamp(lock + (1.0 if held else -LOCK_DECAY) * seconds / armament["lock"], 0.0, 1.0)


@shared
def _release(state: State, arsenal: Arsenal, ship: Row, armament: Row) -> None:
    """Each missile that is after the ship has one chance to be drawn off. No torpedo is."""
    slot = _let_go(state, arsenal, ship, Munition.DECOY.value, armament["chute"])
    decoy = arsenal.rounds[slot]
    scattered = along(vec(decoy["velocity"]), on_sphere(decoy["seed"], 0), DECOY_SCATTER)
    store(decoy["velocity"], scattered)
    decoy["life"] = DECOY_SECONDS
    for index in range(arsenal.tally[0]["rounds"]):
        missile = arsenal.rounds[index]
        after = missile["what"] == Munition.MISSILE.value and missile["target"] == ship["handle"]
        if after and uniform(decoy["seed"], missile["seed"]) < armament["chance"]:
            missile["target"], missile["lure"] = NOBODY, slot


@shared
def _let_go(state: State, arsenal: Arsenal, ship: Row, what: int, index: int) -> int:
    """Put a round in the first empty slot, homing on nothing, and return the slot."""
    tally, slot = arsenal.tally[0], 0
    while slot < tally["rounds"] and arsenal.rounds[slot]["life"] > 0.0:
        slot += 1
    tally["rounds"] = max(tally["rounds"], slot + 1)
    mount = state.fleet.mounts[state.fleet.kinds[ship["kind"]]["first_mount"] + index]
    orientation = quat(ship["orientation"])
    position = add(vec(ship["position"]), rotate(orientation, vec(mount["position"])))
    way = rotate(orientation, rotate(quat(mount["orientation"]), FORWARD))
    event = report(state.events, state.clock[0], Happening.LAUNCH.value, ship, float(what))
    event["part"] = index
    store(event["position"], position)
    store(event["normal"], way)

    shot = arsenal.rounds[slot]
    shot["what"], shot["seed"], shot["age"], shot["health"] = what, event["seed"], 0.0, 0.0
    shot["side"], shot["shooter"], shot["kind"] = ship["side"], ship["handle"], ship["kind"]
    shot["target"] = shot["part"] = shot["lure"] = NOBODY
    store(shot["position"], position)
    store(shot["velocity"], along(vec(ship["velocity"]), way, EJECTION))
    return slot
