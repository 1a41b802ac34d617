"""Whom a pilot fights. Each foe has a cost, in metres, and the cheapest is chosen."""

import math

from vrgame.content.hulls import centre_of, strike
from vrgame.content.parts import Role
from vrgame.frame.snapshot import NOBODY, TICK_RATE, row_of
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.vector import length, sub, vec
from vrgame.sim.sightings import glance
from vrgame.sim.state import PLAYER_ROW, State, are_foes, is_craft, is_flying

LEASH = 1600.0
"""An escort fights only this near its leader, and a pilot with a route only this near the way."""
CROWDING = 600.0
"""For each other pilot who is already after the same foe."""
PLAYERS_HUNTERS = 2
"""More than this many go after the player only if there is nobody else."""
LAST_RESORT = 20_000.0
THREAT_RANGE = 700.0
GRUDGE_TICKS = 3 * TICK_RATE
HIDDEN = 1000.0
"""For a part that the rest of its ship hides."""

# The cost of a foe is multiplied by each of these that applies.
ORDERED = 0.25
PRESENT = 0.5
SHOT_ME = 0.4
THREATENS_FRIEND = 0.5
UNCHALLENGED_PLAYER = 0.3
PLAYERS_PREY = 2.5


@shared
def leader_of(ships: Table, pilot: Row) -> int:
    for row in range(pilot["leader"], pilot["leaders_end"]):
        if is_flying(ships[row]):
            pilot["leader"] = row
            return row
    return NOBODY


@shared
def choose_target(state: State, pilot: Row) -> None:
    ships, clock = state.ships, state.clock[0]
    leader, chosen = leader_of(ships, pilot), row_of(ships, pilot["target"])
    best = math.inf if chosen == NOBODY else _cost(state, pilot, leader, chosen)
    for i in glance(clock["living"], pilot["seed"], clock["tick"]):
        row = state.living[i]
        if is_flying(ships[row]) and _is_prey(pilot, ships[pilot["row"]], ships[row]):
            cost = _cost(state, pilot, leader, row)
            if cost < best:
                best, chosen = cost, row
    handle = ships[chosen]["handle"] if best < math.inf else NOBODY
    if handle != pilot["target"]:
        pilot["target"], pilot["part"] = handle, NOBODY
    if handle != NOBODY and _is_fought_by_parts(state, ships[pilot["row"]], ships[chosen]):
        pilot["part"] = _choose_part(state, pilot, ships[chosen])


@shared
def can_see(state: State, ship: Row, target: Row, mount: int) -> bool:
    """Whether a shot at one of the target's mounts would land on it, or just beside it."""
    start = vec(ship["position"])
    path = sub(centre_of(state.fleet, target, mount), start)
    radius = state.fleet.mounts[state.fleet.kinds[target["kind"]]["first_mount"] + mount]["radius"]
    short = (1.0 - strike(state.fleet, target, state.parts, start, path)[0]) * length(path)
    return bool(short <= radius)


@shared
def _is_ordered(pilot: Row, other: Row) -> bool:
    ordered = False
    for group in pilot["attack"]:
        ordered |= group == other["group"]
    return ordered


@shared
def _is_prey(pilot: Row, ship: Row, other: Row) -> bool:
    return are_foes(ship["side"], other["side"]) or _is_ordered(pilot, other)


@shared
def _is_fought_by_parts(state: State, ship: Row, target: Row) -> bool:
    fighter = state.fleet.kinds[ship["kind"]]["role"] == Role.FIGHTER.value
    return bool(fighter and not is_craft(state.fleet.kinds[target["kind"]]))


@shared
def _cost(state: State, pilot: Row, leader: int, row: int) -> float:
    """Infinite for a foe that the pilot leaves alone."""
    ships, kinds = state.ships, state.fleet.kinds
    ship, other = ships[pilot["row"]], ships[row]
    cost = length(sub(vec(other["position"]), vec(ship["position"])))
    loyalty = PRESENT if other["handle"] == pilot["target"] else 1.0
    if _is_ordered(pilot, other):
        return cost * ORDERED * loyalty
    role, small = kinds[ship["kind"]]["role"], is_craft(kinds[other["kind"]])
    shot_me = small and _has_shot(state.systems[pilot["row"]], other, state.clock[0]["tick"])
    if not (shot_me or _is_in_reach(ships, pilot, leader, other)):
        return math.inf
    if role == Role.BOMBER.value:
        return (cost + (LAST_RESORT if small else 0.0)) * loyalty
    if role != Role.FIGHTER.value or not small:
        return math.inf
    cost = _shared_out(state, pilot, leader, row, cost) * (SHOT_ME if shot_me else 1.0)
    return cost * (THREATENS_FRIEND if _is_threatening(ships, other) else 1.0) * loyalty


@shared
def _shared_out(state: State, pilot: Row, leader: int, row: int, cost: float) -> float:
    """Pilots spread over the foes. The player is never ignored or mobbed, and keeps their prey."""
    if pilot["row"] == PLAYER_ROW:
        return cost
    handle = state.ships[row]["handle"]
    rivals = int(state.systems[row]["hunters"] - (handle == pilot["target"]))
    cost += CROWDING * rivals
    if row == PLAYER_ROW and rivals == 0:
        return cost * UNCHALLENGED_PLAYER
    if row == PLAYER_ROW and rivals >= PLAYERS_HUNTERS:
        return cost + LAST_RESORT
    taken = leader == PLAYER_ROW and state.ships[PLAYER_ROW]["target"] == handle
    return cost * (PLAYERS_PREY if taken else 1.0)


@shared
def _has_shot(systems: Row, foe: Row, tick: int) -> bool:
    return bool(systems["attacker"] == foe["handle"] and tick - systems["hit_at"] < GRUDGE_TICKS)


@shared
def _is_in_reach(ships: Table, pilot: Row, leader: int, other: Row) -> bool:
    if leader == NOBODY and pilot["waypoint"] >= pilot["route_end"]:
        return True
    post = ships[pilot["row"] if leader == NOBODY else leader]
    return length(sub(vec(other["position"]), vec(post["position"]))) <= LEASH


@shared
def _is_threatening(ships: Table, foe: Row) -> bool:
    row = row_of(ships, foe["target"])
    if row == NOBODY:
        return False
    return length(sub(vec(ships[row]["position"]), vec(foe["position"]))) < THREAT_RANGE


@shared
def _choose_part(state: State, pilot: Row, target: Row) -> int:
    ship, best, chosen = state.ships[pilot["row"]], math.inf, NOBODY
    kind = state.fleet.kinds[target["kind"]]
    for mount in range(kind["mounts"]):
        health = state.parts[target["first_part"] + mount]["health"]
        if health > 0.0:
            cost = length(sub(centre_of(state.fleet, target, mount), vec(ship["position"])))
            cost *= PRESENT if mount == pilot["part"] else 1.0
            cost *= health / state.fleet.mounts[kind["first_mount"] + mount]["health"]
            cost += 0.0 if can_see(state, ship, target, mount) else HIDDEN
            if cost < best:
                best, chosen = cost, mount
    return chosen
