"""When a pilot launches a warhead, drops a decoy, shifts power or goes after a torpedo."""

from vrgame.frame.commands import Bus
from vrgame.frame.snapshot import NOBODY, TICK_RATE, Munition
from vrgame.maths.kernels import Row, shared
from vrgame.maths.noise import uniform
from vrgame.maths.vector import length, sub, vec
from vrgame.sim.ordnance.arsenal import Arsenal
from vrgame.sim.pilots.crew import Mode
from vrgame.sim.state import State, are_foes

MISSILE_SECONDS = (40.0, 12.0)
"""The mean time between missiles, for the worst pilot and the best."""
TORPEDO_SECONDS = 14.0
POINT_BLANK = 250.0
"""Nearer than this a warhead has no room to steer."""
WARNED_TICKS = 10
DECOY_TICKS = 2 * TICK_RATE
"""A pilot notices a missile, or fails to, once in this time."""
DULLEST = 0.35
"""The chance that a pilot with no skill does."""
SHAKEN = 0.5
"""The share of its shield below which a pilot under fire gives it the power."""
UNDER_FIRE_TICKS = 2 * TICK_RATE
INTERCEPT_RANGE = 900.0
TORPEDO_SHARE = 5
"""An interceptor leaves all but one in this many torpedoes to others, so that few chase each."""


@shared
def use_stores(state: State, arsenal: Arsenal, pilot: Row, target: int) -> None:
    """Set the pilot's `launch`, `release` and `bus`; `target` is a row."""
    ship, rack = state.ships[pilot["row"]], arsenal.racks[pilot["row"]]
    tick, attacking = state.clock[0]["tick"], pilot["mode"] == Mode.ATTACK.value
    distance = 0.0
    if attacking:
        distance = length(sub(vec(state.ships[target]["position"]), vec(ship["position"])))
    locked = rack["lock"] >= 1.0 and rack["locked_on"] == pilot["target"]
    if locked and distance > POINT_BLANK and tick >= max(pilot["next_launch"], rack["ready"]):
        seconds = MISSILE_SECONDS[0] + (MISSILE_SECONDS[1] - MISSILE_SECONDS[0]) * pilot["skill"]
        if arsenal.armaments[ship["kind"]]["what"] == Munition.TORPEDO.value:
            seconds = TORPEDO_SECONDS
        seconds *= 0.5 + uniform(pilot["seed"], tick)
        pilot["launch"], pilot["next_launch"] = True, tick + int(seconds * TICK_RATE)
    if tick - rack["warned_at"] < WARNED_TICKS and tick >= pilot["next_decoy"]:
        pilot["release"] = uniform(pilot["seed"], tick) < DULLEST + pilot["skill"]
        pilot["next_decoy"] = tick + DECOY_TICKS
    pilot["bus"] = _bus(state, pilot, attacking, distance)


@shared
def choose_torpedo(state: State, arsenal: Arsenal, pilot: Row) -> int:
    """The slot of the nearest that is the pilot's to stop, or NOBODY."""
    ship, nearest, chosen = state.ships[pilot["row"]], INTERCEPT_RANGE, NOBODY
    for i in range(arsenal.tally[0]["torpedoes"]):
        slot = arsenal.torpedoes[i]
        torpedo = arsenal.rounds[slot]
        distance = length(sub(vec(torpedo["position"]), vec(ship["position"])))
        alone = pilot["wing_size"] == 1
        own = alone or (torpedo["seed"] + pilot["row"]) % TORPEDO_SHARE == 0
        if distance < nearest and own and is_hostile_torpedo(torpedo, ship):
            nearest, chosen = distance, slot
    return chosen


@shared
def is_hostile_torpedo(shot: Row, ship: Row) -> bool:
    flying = shot["life"] > 0.0 and shot["what"] == Munition.TORPEDO.value
    return bool(flying and are_foes(shot["side"], ship["side"]))


@shared
def _bus(state: State, pilot: Row, attacking: bool, distance: float) -> int:
    ship = state.ships[pilot["row"]]
    kind = state.fleet.kinds[ship["kind"]]
    hit = state.clock[0]["tick"] - state.systems[pilot["row"]]["hit_at"] < UNDER_FIRE_TICKS
    if pilot["mode"] == Mode.FLEE.value:
        return Bus.ENGINES.value
    if hit and 0.0 < ship["shield"] < SHAKEN * kind["shield"]:
        return Bus.SHIELDS.value
    if attacking and not hit and distance < kind["gun_range"] / 2:
        return Bus.WEAPONS.value
    return Bus.BALANCED.value
