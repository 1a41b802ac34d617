"""What the thrusters that a ship still has can do."""

from vrgame.content.fleet import Tables
from vrgame.content.hulls import is_fitted
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.vector import ZERO, store

SLIGHT = 1e-3
"""An acceleration, in m/s², that is only the rounding of a thruster's angle."""


@shared
def rate_thrusters(fleet: Tables, ship: Row, parts: Table, systems: Row) -> None:
    """Sum their forces over the ship's mass, and their moments over its inertia."""
    kind = fleet.kinds[ship["kind"]]
    store(systems["push"], ZERO)
    store(systems["pull"], ZERO)
    store(systems["twist"], ZERO)
    for index in range(kind["mounts"]):
        mount = fleet.mounts[kind["first_mount"] + index]
        if is_fitted(fleet, ship, parts, index):
            for axis in range(3):
                systems["push"][axis] += mount["push"][axis] / kind["mass"]
                systems["pull"][axis] += mount["pull"][axis] / kind["mass"]
                systems["twist"][axis] += mount["torque"][axis] / kind["inertia"][axis]
    for axis in range(3):
        systems["push"][axis] *= systems["push"][axis] > SLIGHT
        systems["pull"][axis] *= systems["pull"][axis] > SLIGHT
        allowed = kind["turn"][axis] / kind["response"] if kind["response"] else 0.0
        systems["twist"][axis] = min(systems["twist"][axis], allowed)


@shared
def has_engines(systems: Row) -> bool:
    return bool(systems["pull"][2] > SLIGHT)
