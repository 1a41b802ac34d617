"""Carries out the player's `Command`s. They may come from a file, so no number is trusted."""

import math
from collections.abc import Sequence

from vrgame.frame.commands import (
    Aid,
    Command,
    Configure,
    Divert,
    Fly,
    Launch,
    Select,
    Store,
    Target,
    Toggle,
)
from vrgame.frame.snapshot import NOBODY, Goal, Outcome, row_of
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table, shared
from vrgame.maths.quaternion import unrotate
from vrgame.maths.vector import Vec, clamp, store, unit, vec
from vrgame.sim import targeting
from vrgame.sim.ordnance.arsenal import Arsenal
from vrgame.sim.power import divert
from vrgame.sim.state import PLAYER_ROW, State

PLAYER_SENDER = 0


def obey(state: State, arsenal: Arsenal, command: Command, goals: Sequence[Goal]) -> None:
    """Any command but `Direct`, which is for the wingmen."""
    match command:
        case Fly():
            move, turn, aim = vec(command.move), vec(command.turn), vec(command.aim)
            _set_controls(state.controls, move, turn, aim, command.boost, command.fire)
        case Launch():
            rack = arsenal.racks[PLAYER_ROW]
            rack["launch" if command.store is Store.WARHEAD else "release"] = True
        case Target():
            named = [g.group for g in goals if g.outcome is Outcome.RUNNING and g.group >= 0]
            targeting.pick(state, command.pick, _direction(command.look), named)
        case Select():
            targeting.select(state, command.ship)
        case Toggle():
            _toggle(state, command.aid)
        case Divert():
            divert(state.systems[PLAYER_ROW], command.bus)
        case Configure():
            systems = state.systems[PLAYER_ROW]
            systems["stabilisers"], systems["fixed_guns"] = command.stabilisers, command.fixed_guns
            systems["auto_aim"] = max(_axis(command.auto_aim), 0.0)


def _toggle(state: State, aid: Aid) -> None:
    """A held throttle and a matched speed replace each other. Drift suspends either."""
    ship, systems = state.ships[PLAYER_ROW], state.systems[PLAYER_ROW]
    if aid is Aid.DRIFT:
        systems["drifting"] = not systems["drifting"]
    elif aid is Aid.HOLD_THROTTLE:
        speed = -unrotate(ship["orientation"], ship["velocity"])[2]
        cruise = state.fleet.kinds[ship["kind"]]["cruise"]
        systems["throttle"] = clamp(speed / cruise, 0.0, 1.0) if cruise else 0.0
        systems["holding"], systems["matching"] = not systems["holding"], False
    elif row_of(state.ships, ship["target"]) != NOBODY:
        systems["matching"], systems["holding"] = not systems["matching"], False


@direct_kernel
def _set_controls(controls: Table, move: Vec, turn: Vec, aim: Vec, boost: bool, fire: bool) -> None:
    own = controls[PLAYER_ROW]
    store(own["move"], sane_axes(move))
    store(own["turn"], sane_axes(turn))
    store(own["aim"], _direction(aim))
    own["boost"], own["fire"] = boost, fire


@shared
def _axis(value: float) -> float:
    return clamp(value, -1.0, 1.0) if math.isfinite(value) else 0.0


@shared
def sane_axes(values: Vec) -> Vec:
    return _axis(values[0]), _axis(values[1]), _axis(values[2])


@shared
def _direction(values: Vec) -> Vec:
    return unit(sane_axes(unit(values)))
