"""Whom a pilot fights. Each foe has a cost, in metres, and the cheapest is chosen."""

import math

from vrgame.content.fields import Side
from vrgame.content.hulls import centre_of, strike
from vrgame.content.level_sections import MAX_ATTACKS
from vrgame.content.parts import Doctrine, Role
from vrgame.frame.commands import Duty
from vrgame.frame.snapshot import NOBODY, TICK_RATE, row_of
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.noise import scramble
from vrgame.maths.vector import length, sub, vec
from vrgame.sim.pilots.rolls import LARGE, SIZES, Rolls, first_of, roll_of
from vrgame.sim.state import PLAYER_ROW, State, are_foes, is_craft, is_flying

LEASH = 1600.0
"""An escort fights only this near its leader, and a pilot with a route only this near the way."""
CROWDING = 600.0
"""For each other pilot who is already after the same foe."""
RAID = 12.0
"""The same, for a bomber and a large ship."""
PRIZE = 60.0
"""A bomber weighs distance against the root of a ship's radius over this: great ships draw more."""
SAMPLE = 16
"""From each roll a choice weighs a fresh sample of this many at most, so its cost never grows."""
WING_REACH = 3
"""A squadron takes on the ships within this many rows of its leader's foe: that foe's squadron."""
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
INTERCEPTED_BOMBER = 0.35
GENERATOR = 0.05


@shared
def leader_of(ships: Table, pilot: Row) -> int:
    for row in range(pilot["leader"], pilot["leaders_end"]):
        if is_flying(ships[row]):
            pilot["leader"] = row
            return row
        if row == pilot["leader"] and ships[row]["hull"] == 0.0:
            pilot["leader"] += 1
    return NOBODY


@shared
def players_mark(ships: Table) -> int:
    """The row of the player's target, if it is a foe."""
    row = row_of(ships, ships[PLAYER_ROW]["target"])
    return row if row != NOBODY and ships[row]["side"] == Side.ENEMY.value else NOBODY


@shared
def choose_target(state: State, rolls: Rolls, pilot: Row) -> None:
    ships, part = state.ships, NOBODY
    if pilot["duty"] == Duty.FORM_UP.value:
        chosen = NOBODY
    elif pilot["duty"] == Duty.ATTACK_MY_TARGET.value and players_mark(ships) != NOBODY:
        chosen, part = players_mark(ships), ships[PLAYER_ROW]["target_part"]
    else:
        chosen = _cheapest(state, rolls, pilot)
    handle = NOBODY if chosen == NOBODY else ships[chosen]["handle"]
    if handle != pilot["target"] or part != NOBODY:
        pilot["target"], pilot["part"] = handle, part
    free = handle != NOBODY and part == NOBODY
    if free and _is_fought_by_parts(state, ships[pilot["row"]], ships[chosen]):
        pilot["part"] = _choose_part(state, pilot, ships[chosen])


@shared
def is_ordered(pilot: Row, other: Row) -> bool:
    ordered = False
    for n in range(MAX_ATTACKS):
        ordered |= pilot["attack"][n] == other["group"]
    return ordered


@shared
def _cheapest(state: State, rolls: Rolls, pilot: Row) -> int:
    """Of the foe that it has, its attacker and the player, and its squadron's or else a sample."""
    ships, leader = state.ships, leader_of(state.ships, pilot)
    ship, attacker = ships[pilot["row"]], state.systems[pilot["row"]]["attacker"]
    best = (math.inf, NOBODY)
    for row in (row_of(ships, pilot["target"]), row_of(ships, attacker), PLAYER_ROW):
        best = _cheaper(state, pilot, leader, row, best)
    quarry = _quarry(ships, pilot)
    if quarry != NOBODY:
        small = is_craft(state.fleet.kinds[ships[quarry]["kind"]])
        reach = WING_REACH if small else 0
        for row in range(max(quarry - reach, 0), min(quarry + reach + 1, len(ships))):
            best = _cheaper(state, pilot, leader, row, best)
        if best[0] < LAST_RESORT:
            return best[1]
    seed = scramble(pilot["seed"], state.clock[0]["tick"])
    for side in range(Side.ENEMY.value + 1):
        if are_foes(ship["side"], side) or (side != ship["side"] and pilot["attack"][0] != NOBODY):
            for size in range(SIZES):
                roll = roll_of(side, size)
                first, count = first_of(rolls, roll), rolls.counts[roll]
                stride = max(-(-count // (SAMPLE * (3 if size == LARGE else 1))), 1)
                for i in range(seed % stride, count, stride):
                    best = _cheaper(state, pilot, leader, rolls.rows[first + i], best)
    return best[1]


@shared
def _cheaper(
    state: State, pilot: Row, leader: int, row: int, best: tuple[float, int]
) -> tuple[float, int]:
    if row == NOBODY or not is_flying(state.ships[row]):
        return best
    other = state.ships[row]
    if not (are_foes(state.ships[pilot["row"]]["side"], other["side"]) or is_ordered(pilot, other)):
        return best
    cost = _cost(state, pilot, leader, row)
    return (cost, row) if cost < best[0] else best


@shared
def _quarry(ships: Table, pilot: Row) -> int:
    """The row that the first of its squadron who still flies is after. A leader has none."""
    for row in range(pilot["wing"], pilot["row"]):
        if is_flying(ships[row]):
            return row_of(ships, ships[row]["target"])
    return NOBODY


@shared
def can_see(state: State, ship: Row, target: Row, mount: int) -> bool:
    """Whether a shot at one of the target's mounts would land on it, or just beside it."""
    start = vec(ship["position"])
    path = sub(centre_of(state.fleet, target, mount), start)
    radius = state.fleet.mounts[state.fleet.kinds[target["kind"]]["first_mount"] + mount]["radius"]
    short = (1.0 - strike(state.fleet, target, state.parts, start, path)[0]) * length(path)
    return bool(short <= radius)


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
    if is_ordered(pilot, other):
        return cost * ORDERED * loyalty
    own, theirs = kinds[ship["kind"]], kinds[other["kind"]]
    small = is_craft(theirs)
    if not is_craft(own):
        willing = own["battery_range"] > 0.0 or pilot["attack"][0] != NOBODY
        return (cost + LAST_RESORT) * loyalty if willing and not small else math.inf
    shot_me = small and _has_shot(state.systems[pilot["row"]], other, state.clock[0]["tick"])
    if not (shot_me or _is_in_reach(ships, pilot, leader, other)):
        return math.inf
    if own["role"] == Role.BOMBER.value:
        raiders = RAID * state.systems[row]["hunters"]
        prize = (cost + raiders) * math.sqrt(PRIZE / theirs["radius"])
        return float((cost + LAST_RESORT if small else prize) * loyalty)
    if not small:
        return (cost + 4.0 * LAST_RESORT) * loyalty if pilot["wing_size"] > 1 else math.inf
    if own["doctrine"] == Doctrine.INTERCEPT.value and theirs["role"] == Role.BOMBER.value:
        cost *= INTERCEPTED_BOMBER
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
    if row == PLAYER_ROW:
        return float(cost + LAST_RESORT if rivals >= pilot["mob"] else cost * pilot["allure"])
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
            built = state.fleet.mounts[kind["first_mount"] + mount]
            cost *= health / built["health"] * (GENERATOR if built["generator"] else 1.0)
            cost += 0.0 if can_see(state, ship, target, mount) else HIDDEN
            if cost < best:
                best, chosen = cost, mount
    return chosen
