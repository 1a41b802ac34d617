"""Suits a saved world to ships whose files have changed since."""

from typing import NamedTuple

from vrgame.content.fleet import Fleet
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table
from vrgame.sim.broadphase import map_ships
from vrgame.sim.flight.thrusters import rate_thrusters
from vrgame.sim.state import State


class Outfit(NamedTuple):
    breakable: tuple[dict[str, int], ...]
    """For each class of ship, the place among its mounts of each part that can be shot off."""
    first_parts: tuple[int, ...]
    guns: tuple[int, int]
    """How many pilots fire, and how many are turrets."""


def outfit_of(fleet: Fleet, state: State) -> Outfit:
    breakable = tuple(
        {fitted.id: index for index, fitted in enumerate(each.parts) if fitted.part.health}
        for each in fleet.assemblies
    )
    first_parts = *state.ships["first_part"].tolist(), len(state.parts)
    return Outfit(breakable, first_parts, (len(state.guns), len(state.turrets)))


def carry_parts(fleet: Fleet, state: State, before: Outfit, health: Table) -> None:
    """Each part keeps its damage by its id, and a new one is whole."""
    now = outfit_of(fleet, state)
    state.ships["target_part"] = -1
    for row, kind in enumerate(state.ships["kind"].tolist()):
        for name, index in now.breakable[kind].items():
            whole, was = fleet.assemblies[kind].parts[index].part.health, before.breakable[kind]
            left = health[before.first_parts[row] + was[name]] if name in was else whole
            state.parts["health"][now.first_parts[row] + index] = min(left, whole)


def refit(state: State) -> None:
    """Work out again what a save leaves out."""
    _rate_all(state)
    map_ships(state)


@direct_kernel
def _rate_all(state: State) -> None:
    for row in range(len(state.ships)):
        rate_thrusters(state.fleet, state.ships[row], state.parts, state.systems[row])
