"""Rearms and mends the player's ship while it rests in a hangar."""

import numpy as np

from vrgame.frame.snapshot import TICK, Munition
from vrgame.sim.flight.thrusters import rate_thrusters
from vrgame.sim.ordnance.arsenal import Arsenal
from vrgame.sim.state import PLAYER_ROW, State

SERVICE_TICKS = 30
MENDING = 0.1
"""The share of a whole hull that is mended in a second."""


def service(state: State, arsenal: Arsenal, *, armed: bool) -> bool:
    """Do `SERVICE_TICKS` of the work, and say whether that was the last of it."""
    ship, systems, rack = (
        table[PLAYER_ROW] for table in (state.ships, state.systems, arsenal.racks)
    )
    kind, full = state.fleet.kinds[ship["kind"]], arsenal.armaments[ship["kind"]]
    whole = state.fleet.mounts["health"][kind["first_mount"] :][: kind["mounts"]]
    health = state.parts["health"][ship["first_part"] :][: kind["mounts"]]
    # A round keeps its slot while it flies, so it is not replaced until it is spent.
    rounds = arsenal.rounds[: arsenal.tally[0]["rounds"]]
    own = rounds["what"][(rounds["life"] > 0.0) & (rounds["shooter"] == ship["handle"])]
    decoys = np.count_nonzero(own == Munition.DECOY)
    flying = {"warheads": len(own) - decoys, "decoys": decoys}

    def lacking() -> list[str]:
        return [name for name in flying if armed and rack[name] + flying[name] < full[name]]

    def is_done() -> bool:
        return not (lacking() or ship["hull"] < kind["hull"] or (health < whole).any())

    if is_done():
        return False
    for name in lacking():
        rack[name] += 1
    ship["hull"] = min(ship["hull"] + kind["hull"] * MENDING * SERVICE_TICKS * TICK, kind["hull"])
    if (health < whole).any():
        health[:], systems["generators"] = whole, 1.0
        rate_thrusters(state.fleet, ship, state.parts, systems)
    return is_done()
