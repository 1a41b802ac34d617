"""Turns each pilot's wishes into the position of the controls."""

import math

from vrgame.content.hulls import centre_of
from vrgame.content.parts import Doctrine
from vrgame.frame.commands import Duty
from vrgame.frame.snapshot import NOBODY, SLOTS, TICK_RATE, row_of
from vrgame.maths.direct import direct_kernel
from vrgame.maths.extremes import greater, lesser
from vrgame.maths.kernels import Row, shared
from vrgame.maths.prefetch import prefetch
from vrgame.maths.quaternion import quat, unrotate
from vrgame.maths.vector import (
    FORWARD,
    Vec,
    along,
    dot,
    length,
    lerp,
    scale,
    smoothstep,
    store,
    sub,
    unit,
    vec,
)
from vrgame.sim.flight.attitude import bank_of, spin_towards, stick_for
from vrgame.sim.flight.helm import SIDEWAYS
from vrgame.sim.ordnance.arsenal import Arsenal
from vrgame.sim.pilots.attention import (
    SLOWEST_PACE,
    choice_ticks,
    look_ticks,
    pace_of,
    phase_of,
    turns_of,
)
from vrgame.sim.pilots.avoidance import look_ahead
from vrgame.sim.pilots.choosing import choose_target
from vrgame.sim.pilots.crew import Crew, Mode
from vrgame.sim.pilots.manoeuvres import Wish, attack, chase, duty, run
from vrgame.sim.pilots.stores import choose_torpedo, is_hostile_torpedo, use_stores
from vrgame.sim.pilots.tactics import decide
from vrgame.sim.state import PLAYER_ROW, State, is_craft, is_flying
from vrgame.sim.weapons.aiming import lead_on, waver

EDGE = (0.8, 0.95)
"""The shares of the play area's radius between which a fighting pilot is drawn back in."""
LAZIEST = 0.6
"""The share of the stick that a pilot with no skill uses."""
ROLL_GAIN = 2.5
HARD_TURN = (0.15, 0.6)
"""The radians off the nose between which a pilot comes to bank fully into a turn."""
BURST_TICKS = 2 * TICK_RATE
SHORTEST_BURST = 0.22
"""The share of that time for which a pilot with no skill holds the trigger."""
FIRING_RANGE = 0.75
"""Of the guns' range, against a small craft."""
TOO_HOT = 0.9


@direct_kernel
def fly_pilots(state: State, crew: Crew, arsenal: Arsenal) -> int:
    """Let those whose turn it is think, and count them in `crew.thinkers`.

    It writes only to the crew's own tables, so that a pilot outside the world can use it too.
    """
    turn, due, count = state.clock[0]["tick"] % SLOWEST_PACE, 0, 0
    for index in range(len(crew.pilots)):
        crew.thinkers[due] = index
        due += crew.turns[index] >> turn & 1
    for n in range(due):
        prefetch(crew.pilots, crew.thinkers[min(n + 2, due - 1)], 1)
        _prepare_for(state, crew, arsenal, crew.thinkers[min(n + 1, due - 1)])
        index = crew.thinkers[n]
        pilot = crew.pilots[index]
        ship = state.ships[pilot["row"]]
        able = is_flying(ship) and state.fleet.kinds[ship["kind"]]["cruise"] > 0.0
        if able:
            _think(state, crew, arsenal, pilot, crew.controls[index])
            pace = pace_of(state.ships, pilot, len(crew.pilots))
            if pace != pilot["pace"]:
                pilot["pace"] = pace
                crew.turns[index] = turns_of(pilot)
        if able or pilot["declared"] != NOBODY:
            crew.thinkers[count] = index
            count += 1
    return count


@shared
def _prepare_for(state: State, crew: Crew, arsenal: Arsenal, index: int) -> None:
    pilot = crew.pilots[index]
    prefetch(crew.controls, index, 1)
    prefetch(state.ships, pilot["row"], 1)
    prefetch(state.systems, pilot["row"], 1)
    prefetch(arsenal.racks, pilot["row"], 1)
    prefetch(state.ships, max(pilot["target"], 0) % SLOTS, 1)


@shared
def _think(state: State, crew: Crew, arsenal: Arsenal, pilot: Row, controls: Row) -> None:
    ship, phase = state.ships[pilot["row"]], phase_of(pilot, state.clock[0]["tick"])
    kind = state.fleet.kinds[ship["kind"]]
    looking = phase % look_ticks(pilot["pace"]) == 0
    _choose(state, crew, arsenal, pilot, phase, looking)
    if looking:
        store(pilot["dodge"], look_ahead(state, pilot))
    target = row_of(state.ships, pilot["target"])
    if is_craft(kind):
        decide(state, pilot, target)
    if pilot["ordnance"] and is_craft(kind):
        use_stores(state, arsenal, pilot, target)
    if pilot["torpedo"] != NOBODY:
        wish = chase(ship, kind, arsenal.rounds[pilot["torpedo"]])
    elif pilot["mode"] == Mode.DUTY.value:
        wish = duty(state, pilot, crew.waypoints, target)
    elif pilot["mode"] == Mode.ATTACK.value:
        wish = attack(state, pilot, state.ships[target])
    else:
        wish = run(ship, kind, pilot)
    safe = _kept_safe(wish, ship, kind, pilot, state.clock[0]["radius"])
    _steer(ship, kind, state.systems[pilot["row"]], pilot, safe, controls)
    if pilot["torpedo"] != NOBODY:
        _shoot_torpedo(ship, kind, arsenal.rounds[pilot["torpedo"]], wish.facing, controls)
    else:
        _shoot(state, pilot, target, controls)


@shared
def _choose(
    state: State, crew: Crew, arsenal: Arsenal, pilot: Row, phase: int, looking: bool
) -> None:
    """Pick a foe when it is time to, on a new order, or when a free pilot in a crowd has none."""
    ship = state.ships[pilot["row"]]
    kind = state.fleet.kinds[ship["kind"]]
    order = state.systems[PLAYER_ROW]["duty"] if pilot["wingman"] else Duty.COVER_ME.value
    due = phase % choice_ticks(pilot["pace"]) == 0 or order != pilot["duty"]
    if looking and pilot["pace"] > 1 and pilot["leader"] == pilot["leaders_end"]:
        due |= row_of(state.ships, pilot["target"]) == NOBODY
    pilot["duty"] = order
    if due and (kind["fire_rate"] > 0.0 or not is_craft(kind)):
        choose_target(state, crew.rolls, pilot)
    free = pilot["row"] != PLAYER_ROW and order == Duty.COVER_ME.value
    if pilot["torpedo"] != NOBODY:
        if not (free and is_hostile_torpedo(arsenal.rounds[pilot["torpedo"]], ship)):
            pilot["torpedo"] = NOBODY
    elif looking and free and kind["doctrine"] == Doctrine.INTERCEPT.value:
        pilot["torpedo"] = choose_torpedo(state, arsenal, pilot)


@shared
def _kept_safe(wish: Wish, ship: Row, kind: Row, pilot: Row, radius: float) -> Wish:
    """Bend a wish back into the play area, and then away from a collision."""
    facing, position = wish.facing, vec(ship["position"])
    if pilot["mode"] > Mode.ATTACK.value:
        outside = smoothstep(EDGE[0], EDGE[1], length(position) / radius)
        facing = unit(along(facing, unit(position), -2.0 * outside))
    urgency, way = length(vec(pilot["dodge"])), unit(vec(pilot["dodge"]))
    if urgency < 0.05:
        return Wish(facing, wish.velocity, wish.boost)
    speed = max(length(wish.velocity), 0.2 * kind["cruise"])
    velocity = lerp(wish.velocity, scale(way, speed), urgency)
    return Wish(unit(lerp(facing, way, urgency)), velocity, False)


@shared
def _steer(ship: Row, kind: Row, systems: Row, pilot: Row, wish: Wish, controls: Row) -> None:
    orientation, stabilised = quat(ship["orientation"]), systems["stabilisers"] != 0
    right, up, back = scale(unrotate(orientation, wish.velocity), 1.0 / kind["cruise"])
    back = greater(back, back / SIDEWAYS)
    store(controls["move"], (_held(right / SIDEWAYS), _held(up / SIDEWAYS), _held(back)))
    controls["boost"] = wish.boost

    pitch, yaw, _ = spin_towards(orientation, wish.facing, vec(systems["twist"]), stabilised)
    bank = bank_of(orientation) - pilot["bank"]
    roll = _roll(unrotate(orientation, wish.facing), bank, is_craft(kind))
    stick = stick_for((pitch, yaw, roll), vec(kind["turn"]))
    store(controls["turn"], scale(stick, LAZIEST + (1.0 - LAZIEST) * pilot["skill"]))


@shared
def _held(share: float) -> float:
    return lesser(greater(share, -1.0), 1.0)


@shared
def _roll(way: Vec, bank: float, craft: bool) -> float:
    """A small craft banks into a hard turn, where its strongest thrusters are, and levels after."""
    hard = into_turn = 0.0
    if craft and -way[2] < math.cos(HARD_TURN[0]):
        hard = smoothstep(HARD_TURN[0], HARD_TURN[1], math.acos(_held(-way[2])))
        into_turn = math.atan2(-way[0], abs(way[1]))
        into_turn = into_turn if way[1] > -0.5 * abs(way[0]) else -into_turn
    return ROLL_GAIN * (hard * into_turn - (1.0 - hard) * 0.3 * bank)


@shared
def _shoot(state: State, pilot: Row, row: int, controls: Row) -> None:
    """Aim at the lead, as well as the pilot can, and fire in bursts while the guns bear."""
    ship, tick = state.ships[pilot["row"]], state.clock[0]["tick"]
    kind, aim, fire = state.fleet.kinds[ship["kind"]], FORWARD, False
    if row != NOBODY and kind["fire_rate"] > 0.0:
        target = state.ships[row]
        point = centre_of(state.fleet, target, pilot["part"])
        ahead = lead_on(ship, vec(ship["position"]), target, point, kind["bolt_speed"])
        small = is_craft(state.fleet.kinds[target["kind"]])
        near = length(ahead) < kind["gun_range"] * (FIRING_RANGE if small else 1.0)
        pressing = not small or _is_in_burst(pilot, row, state.systems[row]["hunters"], tick)
        eager = near and pressing and ship["heat"] < TOO_HOT
        # Only the player's guns follow the aim between shots.
        if eager or pilot["row"] == PLAYER_ROW:
            wavering = waver(unit(ahead), pilot["seed"], tick, pilot["skill"])
            way = unrotate(quat(ship["orientation"]), wavering)
            if dot(way, FORWARD) >= math.cos(max(kind["gimbal"], 0.03)):
                aim, fire = way, eager
    store(controls["aim"], aim)
    controls["fire"] = fire


@shared
def _shoot_torpedo(ship: Row, kind: Row, torpedo: Row, ahead: Vec, controls: Row) -> None:
    way = unrotate(quat(ship["orientation"]), ahead)
    distance = length(sub(vec(torpedo["position"]), vec(ship["position"])))
    bears = dot(way, FORWARD) >= math.cos(kind["gimbal"])
    store(controls["aim"], way if bears else FORWARD)
    controls["fire"] = bears and distance < FIRING_RANGE * kind["gun_range"]


@shared
def _is_in_burst(pilot: Row, row: int, hunters: int, tick: int) -> bool:
    """A crowd that has only the player to fight shares out the fire of a few."""
    share = SHORTEST_BURST + (1.0 - SHORTEST_BURST) * pilot["skill"]
    if row == PLAYER_ROW and hunters > pilot["mob"]:
        share *= pilot["mob"] / hunters
    return bool((tick + pilot["seed"]) % BURST_TICKS < share * BURST_TICKS)
