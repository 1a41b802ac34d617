"""Lets the world see what its pilots have decided."""

from vrgame.frame.snapshot import NOBODY, Happening, row_of
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.sim.power import divert
from vrgame.sim.state import State, is_flying
from vrgame.sim.weapons.damage import remove


@direct_kernel
def declare_intentions(
    state: State, pilots: Table, thinkers: Table, count: int, racks: Table
) -> None:
    """Show whom each is after, pass on what they ask for, and warp out those at a route's end."""
    for index in thinkers[:count]:
        pilot = pilots[index]
        row = pilot["row"]
        ship, systems = state.ships[row], state.systems[row]
        if is_flying(ship) and pilot["depart"] and pilot["waypoint"] == pilot["route_end"]:
            systems["departed"] = True
            remove(state, row, Happening.DEPARTURE.value)
        _declare_target(state, pilot, ship)
        if pilot["launch"] or pilot["release"]:
            racks[row]["launch"] |= pilot["launch"]
            racks[row]["release"] |= pilot["release"]
            pilot["launch"] = pilot["release"] = False
        if pilot["bus"] != systems["bus"]:
            divert(systems, pilot["bus"])


@shared
def _declare_target(state: State, pilot: Row, ship: Row) -> None:
    target = row_of(state.ships, pilot["target"]) if is_flying(ship) else NOBODY
    ship["target"] = NOBODY if target == NOBODY else pilot["target"]
    ship["target_part"] = NOBODY if target == NOBODY else pilot["part"]
    if target != pilot["declared"]:
        if pilot["declared"] != NOBODY:
            state.systems[pilot["declared"]]["hunters"] -= 1
        if target != NOBODY:
            state.systems[target]["hunters"] += 1
        pilot["declared"] = target
