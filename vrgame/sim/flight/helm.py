"""The flight computer, which fires the thrusters to do what the controls ask, and free motion."""

import math

from vrgame.frame.snapshot import NOBODY, TICK, Boundary, row_of
from vrgame.maths.direct import direct_kernel
from vrgame.maths.extremes import greater, lesser
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.quaternion import Quat, multiply, normalise, quat, rotate, unrotate
from vrgame.maths.vector import (
    ZERO,
    Vec,
    add,
    along,
    clamp,
    dot,
    length,
    scale,
    store,
    sub,
    unit,
    vec,
)
from vrgame.sim.flight.attitude import GENTLE, at_most, spin_for, spin_towards, stick_for
from vrgame.sim.flight.boundary import watch_boundary
from vrgame.sim.flight.thrusters import SLIGHT, has_engines
from vrgame.sim.state import PLAYER_ROW, State, is_flying

SIDEWAYS = 0.55
"""The share of cruising speed at which a ship slides or backs."""
TRIM = 0.6
"""How far a held throttle moves in a second."""
EASE = 0.12
"""Seconds over which the last of an error in velocity is taken up, so thrusters do not flicker."""
SPIN_EASE = 0.04
SECOND_WIND = 0.3
"""The reserve that a boost needs after it has run out."""


@direct_kernel
def fire_thrusters(state: State) -> None:
    ships = state.ships
    watch_boundary(ships[PLAYER_ROW], state.systems[PLAYER_ROW], state.clock[0]["radius"])
    for row in state.living[: state.clock[0]["living"]]:
        ship, controls, systems = ships[row], state.controls[row], state.systems[row]
        kind = state.fleet.kinds[ship["kind"]]
        if not (is_flying(ship) and has_engines(systems) and kind["cruise"] > 0.0):
            store(ship["thrust"], ZERO)
            store(ship["torque"], ZERO)
            continue
        turned_back = systems["boundary"] == Boundary.TURNING_BACK.value
        boosting = _boost(ship, systems, kind, controls["boost"] != 0 and not turned_back)
        if turned_back:
            velocity, spin = _way_home(ship, systems, kind)
        else:
            velocity = _wanted_velocity(ships, ship, controls, systems, kind, boosting)
            turn, stabilised = vec(controls["turn"]), systems["stabilisers"] != 0
            spin = spin_for(quat(ship["orientation"]), turn, vec(kind["turn"]), stabilised)
        _thrust(ship, systems, velocity, kind["surge"] if boosting else 1.0)
        _torque(ship, systems, spin, scale(vec(kind["veer"]), greater(-ship["thrust"][2], 0.0)))


@direct_kernel
def coast(state: State) -> None:
    """Move every ship that no contact world has moved, and let the rocks tumble."""
    for row in state.living[: state.clock[0]["living"]]:
        ship = state.ships[row]
        if not state.systems[row]["resident"]:
            store(ship["position"], along(vec(ship["position"]), vec(ship["velocity"]), TICK))
            store(ship["orientation"], spun(ship, TICK))
    for row in state.rocks[: state.clock[0]["rocks"]]:
        store(state.ships[row]["orientation"], spun(state.ships[row], TICK))


@shared
def spun(ship: Row, seconds: float) -> Quat:
    """A ship's orientation a moment from now."""
    # The first terms of the tangent of half the angle: a tick at 360°/s is out by 1e-7 rad.
    half = scale(vec(ship["spin"]), seconds / 2)
    x, y, z = scale(half, 1.0 + dot(half, half) * (1.0 / 3.0))
    return normalise(multiply(quat(ship["orientation"]), (x, y, z, 1.0)))


@shared
def _boost(ship: Row, systems: Row, kind: Row, asked: bool) -> bool:
    """Spend or refill the reserve, and say whether the ship boosts."""
    if ship["boost"] <= 0.0 or ship["boost"] >= SECOND_WIND:
        systems["winded"] = ship["boost"] <= 0.0
    boosting = asked and not systems["winded"]
    change = TICK / (-kind["reserve"] if boosting else kind["refill"])
    ship["boost"] = lesser(greater(ship["boost"] + change, 0.0), 1.0)
    return boosting


@shared
def _wanted_velocity(
    ships: Table, ship: Row, controls: Row, systems: Row, kind: Row, boosting: bool
) -> Vec:
    """In the ship's own space."""
    right, up, back = vec(controls["move"])
    ahead, cruise = 1.0 if boosting else -back, kind["cruise"] * systems["engines"]
    fastest = kind["boost"] * systems["engines"]
    if systems["drifting"]:
        velocity = unrotate(quat(ship["orientation"]), vec(ship["velocity"]))
        push, pull = systems["push"], systems["pull"]
        burn = (
            right * (push[0] if right > 0.0 else pull[0]),
            up * (push[1] if up > 0.0 else pull[1]),
            -ahead * (pull[2] if ahead > 0.0 else push[2]),
        )
        wanted = along(velocity, burn, EASE * (kind["surge"] if boosting else 1.0))
        return at_most(wanted, max(fastest, length(velocity)))
    slide = (right * SIDEWAYS * cruise, up * SIDEWAYS * cruise, 0.0)
    if boosting:
        return at_most(add(slide, (0.0, 0.0, -fastest)), fastest)
    target = row_of(ships, ship["target"]) if systems["matching"] else NOBODY
    if target != NOBODY:
        ahead = length(vec(ships[target]["velocity"])) / cruise + ahead * SIDEWAYS
    elif systems["holding"]:
        ahead = systems["throttle"] = clamp(systems["throttle"] + ahead * TRIM * TICK, 0.0, 1.0)
    else:
        ahead = greater(ahead, ahead * SIDEWAYS)
    return at_most(add(slide, (0.0, 0.0, -ahead * cruise)), cruise)


@shared
def _way_home(ship: Row, systems: Row, kind: Row) -> tuple[Vec, Vec]:
    """The velocity and the gentle spin that take a ship back to the play area."""
    orientation, rates = quat(ship["orientation"]), vec(kind["turn"])
    home, stabilised = unit(scale(vec(ship["position"]), -1.0)), systems["stabilisers"] != 0
    turn = stick_for(spin_towards(orientation, home, vec(systems["twist"]), stabilised), rates)
    spin = at_most(spin_for(orientation, turn, rates, stabilised), GENTLE)
    return scale(unrotate(orientation, home), kind["cruise"]), spin


@shared
def _thrust(ship: Row, systems: Row, wanted: Vec, surge: float) -> None:
    orientation, velocity = quat(ship["orientation"]), vec(ship["velocity"])
    error = sub(wanted, unrotate(orientation, velocity))
    change = (
        _burn(ship, systems, 0, error[0], surge),
        _burn(ship, systems, 1, error[1], surge),
        _burn(ship, systems, 2, error[2], surge),
    )
    store(ship["velocity"], along(velocity, rotate(orientation, change), TICK))


@shared
def _burn(ship: Row, systems: Row, axis: int, error: float, surge: float) -> float:
    """Set the thrust along one axis, and return the acceleration that it gives."""
    way = math.copysign(1.0, error)
    full = greater(way * systems["push"][axis], -way * systems["pull"][axis])
    change = way * lesser(abs(error) * (1.0 / EASE), surge * full)
    ship["thrust"][axis] = change / greater(full, SLIGHT)
    return change


@shared
def _torque(ship: Row, systems: Row, wanted: Vec, veer: Vec) -> None:
    twist, spin = vec(systems["twist"]), vec(ship["spin"])
    x, y, z = torque_for(sub(wanted, spin), twist)
    store(ship["torque"], (x, y, z))
    store(ship["spin"], along(spin, add((x * twist[0], y * twist[1], z * twist[2]), veer), TICK))


@shared
def torque_for(error: Vec, twist: Vec) -> Vec:
    """All three axes are held back together, so that a turn starts about the axis asked for."""
    x, y, z = _share(error[0], twist[0]), _share(error[1], twist[1]), _share(error[2], twist[2])
    return scale((x, y, z), 1.0 / greater(greater(abs(x), abs(y)), greater(abs(z), 1.0)))


@shared
def _share(error: float, full: float) -> float:
    """Of the full torque about one axis, to take up an error in spin."""
    return error / (SPIN_EASE * full) if full > 1e-9 else 0.0
