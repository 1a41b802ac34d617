"""Shields, hulls and parts: what harms them, and what mends them."""

from vrgame.content.hulls import centre_of
from vrgame.frame.snapshot import NOBODY, TICK, Happening, row_of
from vrgame.maths.kernels import Row, shared
from vrgame.maths.vector import store
from vrgame.sim.events import report
from vrgame.sim.flight.thrusters import rate_thrusters
from vrgame.sim.state import State, are_foes


@shared
def harm(state: State, row: int, mount: int, damage: float, culprit: int) -> None:
    """The shield takes what it can. The rest falls on the mount if it has health, or the hull."""
    ship, clock = state.ships[row], state.clock[0]
    state.systems[row]["hit_at"] = clock["tick"]
    damage /= state.systems[row]["armour"]
    absorbed = min(ship["shield"], damage)
    ship["shield"] -= absorbed
    if mount != NOBODY and state.parts[ship["first_part"] + mount]["health"] > 0.0:
        _harm_part(state, row, mount, damage - absorbed, culprit)
    elif damage > absorbed:
        ship["hull"] = max(ship["hull"] - (damage - absorbed), 0.0)
        if ship["hull"] == 0.0:
            remove(state, row, Happening.DEATH.value)["other"] = culprit
            killer = row_of(state.ships, culprit)
            if killer != NOBODY and are_foes(state.ships[killer]["side"], ship["side"]):
                state.systems[killer]["kills"] += 1


@shared
def remove(state: State, row: int, what: int) -> Row:
    """Take a ship out of the level, and return the event that says so."""
    ship, clock = state.ships[row], state.clock[0]
    event = report(state.events, clock, what, ship, state.fleet.kinds[ship["kind"]]["radius"])
    ship["handle"] = NOBODY
    clock["losses"] += 1
    return event


@shared
def recharge(ship: Row, systems: Row, kind: Row, tick: int) -> None:
    if (tick - systems["hit_at"]) * TICK >= kind["recharge_delay"]:
        ship["shield"] = min(ship["shield"] + kind["recharge"] * TICK, kind["shield"])


@shared
def _harm_part(state: State, row: int, mount: int, damage: float, culprit: int) -> None:
    fleet, ship, clock = state.fleet, state.ships[row], state.clock[0]
    part = state.parts[ship["first_part"] + mount]
    part["health"] = max(part["health"] - damage, 0.0)
    if part["health"] == 0.0:
        radius = fleet.mounts[fleet.kinds[ship["kind"]]["first_mount"] + mount]["radius"]
        event = report(state.events, clock, Happening.PART_LOST.value, ship, radius)
        event["other"], event["part"] = culprit, mount
        store(event["position"], centre_of(fleet, ship, mount))
        rate_thrusters(fleet, ship, state.parts, state.systems[row])
        clock["losses"] += 1
