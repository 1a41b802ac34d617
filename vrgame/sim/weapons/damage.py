"""Shields, hulls and parts: what harms them, and what mends them."""

from vrgame.content.hulls import centre_of
from vrgame.frame.snapshot import NOBODY, SLOTS, TICK, Happening, row_of
from vrgame.maths.extremes import lesser
from vrgame.maths.kernels import Row, shared
from vrgame.maths.vector import store
from vrgame.sim.events import report
from vrgame.sim.flight.thrusters import rate_thrusters
from vrgame.sim.state import PLAYER_ROW, State, are_foes


@shared
def harm(state: State, row: int, mount: int, damage: float, culprit: int) -> None:
    """The shield takes what it can. The rest falls on the mount if it has health, or the hull."""
    ship, systems, clock = state.ships[row], state.systems[row], state.clock[0]
    systems["hit_at"] = clock["tick"]
    damage *= (1.0 if row == PLAYER_ROW else potency(clock, culprit)) / systems["armour"]
    on_part = mount != NOBODY and state.parts[ship["first_part"] + mount]["health"] > 0.0
    first_mount = state.fleet.kinds[ship["kind"]]["first_mount"]
    absorbed = 0.0
    if not (on_part and state.fleet.mounts[first_mount + mount]["generator"]):
        absorbed = min(ship["shield"] * systems["shields"], damage)
        ship["shield"] = max(ship["shield"] - damage / systems["shields"], 0.0)
    if on_part:
        _harm_part(state, row, mount, damage - absorbed, culprit)
    elif damage > absorbed:
        ship["hull"] = max(ship["hull"] - (damage - absorbed), 0.0)
        if ship["hull"] == 0.0:
            remove(state, row, Happening.DEATH.value)["other"] = culprit
            killer = row_of(state.ships, culprit)
            if killer != NOBODY and are_foes(state.ships[killer]["side"], ship["side"]):
                state.systems[killer]["kills"] += 1


@shared
def potency(clock: Row, culprit: int) -> float:
    """What multiplies a ship's damage to anything but the player."""
    return 1.0 if culprit % SLOTS == PLAYER_ROW else float(clock["attrition"])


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
        gain = kind["recharge"] * systems["shields"] * systems["mending"] * TICK
        ship["shield"] = lesser(ship["shield"] + gain, kind["shield"] * systems["generators"])


@shared
def _harm_part(state: State, row: int, mount: int, damage: float, culprit: int) -> None:
    fleet, ship, clock = state.fleet, state.ships[row], state.clock[0]
    part = state.parts[ship["first_part"] + mount]
    part["health"] = max(part["health"] - damage, 0.0)
    if part["health"] == 0.0:
        kind, systems = fleet.kinds[ship["kind"]], state.systems[row]
        built = fleet.mounts[kind["first_mount"] + mount]
        if built["generator"]:
            standing = round(systems["generators"] * kind["generators"]) - 1
            systems["generators"] = standing / kind["generators"]
            ship["shield"] = min(ship["shield"], kind["shield"] * systems["generators"])
        event = report(state.events, clock, Happening.PART_LOST.value, ship, built["radius"])
        event["other"], event["part"] = culprit, mount
        store(event["position"], centre_of(fleet, ship, mount))
        rate_thrusters(fleet, ship, state.parts, systems)
        clock["losses"] += 1
