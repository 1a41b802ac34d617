"""Lists of who is flying, by side and by size, from which pilots pick their foes."""

from typing import NamedTuple

import numpy as np

from vrgame.content.fields import Side
from vrgame.content.parts import Role
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table, shared
from vrgame.sim.state import State, is_flying

LARGE = Role.CAPITAL.value
"""The size of every ship but a fighter or a bomber, whose sizes are their roles."""
SIZES = LARGE + 1


class Rolls(NamedTuple):
    counts: Table
    rows: Table
    """Each roll's, end to end, with room in each for every ship."""


def new_rolls(ships: int) -> Rolls:
    rolls = len(Side) * SIZES
    return Rolls(np.zeros(rolls, np.int64), np.zeros(rolls * ships, np.int64))


@shared
def roll_of(side: int, size: int) -> int:
    return side * SIZES + size


@shared
def first_of(rolls: Rolls, roll: int) -> int:
    """Where a roll starts in `rolls.rows`."""
    return roll * (len(rolls.rows) // len(rolls.counts))


@direct_kernel
def call_rolls(state: State, rolls: Rolls) -> None:
    """A ship that is lost stays on its roll until the next call."""
    for roll in range(len(rolls.counts)):
        rolls.counts[roll] = 0
    for row in range(first_of(rolls, 1)):
        ship = state.ships[row]
        if is_flying(ship):
            roll = roll_of(ship["side"], min(state.fleet.kinds[ship["kind"]]["role"], LARGE))
            rolls.rows[first_of(rolls, roll) + rolls.counts[roll]] = row
            rolls.counts[roll] += 1
