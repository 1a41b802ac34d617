"""Gives the parts that are in the ship's cargo bay the light of that room."""

import numpy as np

from vrgame.content.decks import Deck
from vrgame.frame.built import BUILT
from vrgame.frame.indoors import room_number
from vrgame.frame.moment import Moment
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table
from vrgame.maths.quaternion import IDENTITY, Quat, unrotate
from vrgame.maths.vector import ZERO, Vec, smoothstep, sub, vec
from vrgame.present.decks import RAMP_DAYLIGHT, lowered_share

SILL = 0.3
"""Metres under the floor that still count, for the wheels."""
GLOAMING = 1.5
"""Metres before the hinge at which the light begins to become that of the outside."""


class Shelter:
    def __init__(self, deck: Deck, bay: int) -> None:
        self._deck, self._bay, self._room = deck, bay, deck.room[bay]
        _mark(np.zeros(0, BUILT), ZERO, IDENTITY, ZERO, 0.0, (0.0, 0.0))

    def mark(self, rows: Table, moment: Moment, origin: Vec) -> None:
        journey, room, ship = moment.snapshot.journey, self._room, moment.level_from_ship
        lowered = lowered_share(self._deck, journey.hatches.ramp if journey else 0.0)
        daylight = room.daylight + RAMP_DAYLIGHT * lowered
        numbers = room_number(self._bay, daylight), room_number(self._bay, max(daylight, lowered))
        middle, gloaming = sub(ship.apply(room.at), origin), self._deck.ramp.hinge[2] - GLOAMING
        _mark(rows, middle, ship.orientation, vec(room.box), gloaming - room.at[2], numbers)


@direct_kernel
def _mark(
    rows: Table, middle: Vec, turn: Quat, size: Vec, gloaming: float, numbers: tuple[float, float]
) -> None:
    """`numbers` are the room's, deep within and at its mouth."""
    for i in range(len(rows)):
        x, y, z = unrotate(turn, sub(vec(rows[i]["position"]), middle))
        is_over_floor = -size[1] / 2 - SILL < y < size[1] / 2
        if is_over_floor and abs(x) < size[0] / 2 and abs(z) < size[2] / 2:
            share = smoothstep(gloaming, size[2] / 2, z)
            rows[i]["glow"][3] = -numbers[0] - share * (numbers[1] - numbers[0])
