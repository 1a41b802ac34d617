"""Counts what is left of the groups that a script names."""

import numpy as np

from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Row, Table, shared
from vrgame.sim.state import State, is_flying

CENSUS = np.dtype(
    [
        ("flying", "i8"),  # or waiting in a hangar
        ("departed", "i8"),
        ("hull", "f8"),  # the sum of each ship's share
        ("turrets", "i8"),  # this and the next count only parts that can be shot off
        ("engines", "i8"),
    ]
)


@direct_kernel
def take_census(state: State, spans: Table, census: Table) -> None:
    """Count the ships between each pair of rows. One that has departed keeps its hull and parts."""
    for n in range(len(census)):
        group = census[n]
        group["flying"] = group["departed"] = group["turrets"] = group["engines"] = 0
        group["hull"] = 0.0
        for row in range(spans[n, 0], spans[n, 1]):
            ship, systems = state.ships[row], state.systems[row]
            if is_flying(ship) or systems["stowed"] or systems["departed"]:
                group["flying"] += 1 - systems["departed"]
                group["departed"] += systems["departed"]
                _add_condition(state, ship, group)


@shared
def _add_condition(state: State, ship: Row, group: Row) -> None:
    kind = state.fleet.kinds[ship["kind"]]
    group["hull"] += ship["hull"] / kind["hull"] if kind["hull"] else 1.0
    for index in range(kind["mounts"]):
        mount = state.fleet.mounts[kind["first_mount"] + index]
        if mount["health"] > 0.0 and state.parts[ship["first_part"] + index]["health"] > 0.0:
            group["turrets"] += mount["slew"] > 0.0
            group["engines"] += mount["force"] > 0.0
