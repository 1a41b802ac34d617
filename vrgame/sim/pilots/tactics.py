"""When a pilot attacks, breaks off, jinks or runs. Every mode ends, so no duel circles for ever."""

import math

from vrgame.content.hulls import centre_of
from vrgame.content.parts import Role
from vrgame.frame.snapshot import NOBODY, TICK_RATE
from vrgame.maths.kernels import Row, shared
from vrgame.maths.noise import on_sphere, uniform
from vrgame.maths.quaternion import quat, rotate
from vrgame.maths.vector import FORWARD, Vec, along, dot, length, store, sub, unit, vec
from vrgame.sim.pilots.crew import Mode
from vrgame.sim.state import State, is_craft

# The shortest and longest that a mode lasts, in seconds.
ATTACK_SECONDS = (7.0, 11.0)
EXTEND_SECONDS = (3.5, 5.5)
BOMBER_EXTEND_SECONDS = (13.0, 17.0)
AFTER_KILL_SECONDS = (0.6, 1.2)
AFTER_JINK_SECONDS = (1.3, 2.0)
EVADE_SECONDS = (1.6, 2.6)
FLEE_SECONDS = (4.5, 6.0)

ENGAGED = 800.0
"""An attack's time runs only within this range."""
TOO_CLOSE = 70.0
BREAK_SECONDS = 0.9
"""A pilot breaks this long before coming too close."""
STAND_OFF = 110.0
"""From a large ship, besides."""
JINK_TICKS = 55
CALM_SECONDS = (9.0, 4.0)
"""Between evasions, for the worst pilot and the best."""
REACTION_TICKS = 6
HURT = 0.45
"""The share of its hull at which a fighter runs, once."""
RATTLED = 0.6
"""The share of its shield below which a hit makes a fighter jink."""
BREAK_ANGLE = math.radians(50.0)
JINK_ANGLE = math.radians(55.0)
WEAVE_ANGLE = math.radians(22.0)


@shared
def decide(state: State, pilot: Row, target: int) -> None:
    """Change a small craft's mode if it is time to; `target` is a row."""
    ship, tick = state.ships[pilot["row"]], state.clock[0]["tick"]
    kind, mode = state.fleet.kinds[ship["kind"]], pilot["mode"]
    nose = rotate(quat(ship["orientation"]), FORWARD)
    fighter, pace = kind["role"] == Role.FIGHTER.value, pilot["pace"]
    hit = fighter and tick - state.systems[pilot["row"]]["hit_at"] < REACTION_TICKS + pace - 1
    if hit and ship["hull"] < HURT * kind["hull"] and not pilot["has_fled"]:
        pilot["has_fled"] = True
        _begin(pilot, Mode.FLEE.value, tick, FLEE_SECONDS, _swerve(pilot, tick, nose, JINK_ANGLE))
    elif hit and ship["shield"] <= RATTLED * kind["shield"] and _may_evade(pilot, tick):
        calm = CALM_SECONDS[0] + (CALM_SECONDS[1] - CALM_SECONDS[0]) * pilot["skill"]
        pilot["next_evade"] = tick + int(calm * TICK_RATE)
        _begin(pilot, Mode.EVADE.value, tick, EVADE_SECONDS, _swerve(pilot, tick, nose, JINK_ANGLE))
    elif mode == Mode.ATTACK.value and target == NOBODY:
        _begin(pilot, Mode.EXTEND.value, tick, AFTER_KILL_SECONDS, nose)
    elif mode == Mode.ATTACK.value:
        _press_attack(state, pilot, state.ships[target], nose)
    elif tick >= pilot["until"] and mode == Mode.EVADE.value:
        # Without a straight run, jink and attack could follow each other round for ever.
        _begin(pilot, Mode.EXTEND.value, tick, AFTER_JINK_SECONDS, nose)
    elif tick >= pilot["until"] or mode == Mode.DUTY.value:
        following = Mode.DUTY.value if target == NOBODY else Mode.ATTACK.value
        _begin(pilot, following, tick, ATTACK_SECONDS, nose)
    elif mode != Mode.EXTEND.value and (pilot["until"] - tick) % JINK_TICKS < pace:
        angle = JINK_ANGLE if mode == Mode.EVADE.value else WEAVE_ANGLE
        store(pilot["heading"], _swerve(pilot, tick, nose, angle))


@shared
def _may_evade(pilot: Row, tick: int) -> bool:
    return bool(tick >= pilot["next_evade"] and pilot["mode"] != Mode.FLEE.value)


@shared
def _press_attack(state: State, pilot: Row, target: Row, nose: Vec) -> None:
    """Break off when the target is about to be rammed, or the attack has gone on too long."""
    ship, tick, kinds = state.ships[pilot["row"]], state.clock[0]["tick"], state.fleet.kinds
    offset = sub(centre_of(state.fleet, target, pilot["part"]), vec(ship["position"]))
    closing = dot(sub(vec(ship["velocity"]), vec(target["velocity"])), unit(offset))
    gap, large = length(offset), not is_craft(kinds[target["kind"]])
    if large:
        gap -= STAND_OFF + (kinds[target["kind"]]["radius"] if pilot["part"] == NOBODY else 0.0)
    if large or gap > ENGAGED:
        pilot["until"] += pilot["pace"]
    ramming = gap < TOO_CLOSE + BREAK_SECONDS * closing and dot(nose, offset) > 0.0
    if ramming or tick >= pilot["until"]:
        bomber = kinds[ship["kind"]]["role"] == Role.BOMBER.value
        away = _swerve(pilot, tick, nose, BREAK_ANGLE * (1.8 if large else 1.0))
        seconds = BOMBER_EXTEND_SECONDS if bomber else EXTEND_SECONDS
        _begin(pilot, Mode.EXTEND.value, tick, seconds, away)


@shared
def _begin(pilot: Row, mode: int, tick: int, seconds: tuple[float, float], heading: Vec) -> None:
    lasting = seconds[0] + (seconds[1] - seconds[0]) * uniform(pilot["seed"], tick)
    pilot["mode"], pilot["until"] = mode, tick + int(lasting * TICK_RATE)
    store(pilot["heading"], heading)


@shared
def _swerve(pilot: Row, tick: int, nose: Vec, angle: float) -> Vec:
    """A direction at an angle to the nose, to a side chosen at random."""
    side = on_sphere(pilot["seed"], tick)
    side = unit(along(side, nose, -dot(side, nose)))
    return unit(along(along(nose, nose, math.cos(angle) - 1.0), side, math.sin(angle)))
