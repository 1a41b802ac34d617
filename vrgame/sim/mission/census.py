"""Counts what is left of each group."""

import numpy as np

from vrgame.maths.kernels import Table, kernel
from vrgame.sim.fittings import PLAIN
from vrgame.sim.state import State, is_flying

CENSUS = np.dtype(
    [
        ("flying", "i8"),
        ("departed", "i8"),
        ("hull", "f8"),  # the sum of each ship's share
        ("turrets", "i8"),  # this and the next count only parts that can be shot off
        ("engines", "i8"),
    ]
)


@kernel
def take_census(state: State, census: Table) -> None:
    """A ship that has departed is gone, but keeps its hull and its parts."""
    for group in census:
        group["flying"] = group["departed"] = group["turrets"] = group["engines"] = 0
        group["hull"] = 0.0
    for row in range(len(state.ships)):
        ship, departed = state.ships[row], state.systems[row]["departed"]
        group, kind = census[ship["group"]], state.fleet.kinds[ship["kind"]]
        if is_flying(ship) or departed:
            group["flying"] += 1 - departed
            group["departed"] += departed
            group["hull"] += ship["hull"] / kind["hull"] if kind["hull"] else 1.0
            for index in range(0 if ship["first_part"] == PLAIN else kind["mounts"]):
                mount = state.fleet.mounts[kind["first_mount"] + index]
                if state.parts[ship["first_part"] + index]["health"] > 0.0:
                    group["turrets"] += mount["slew"] > 0.0
                    group["engines"] += mount["force"] > 0.0
