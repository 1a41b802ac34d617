"""How often a pilot thinks. In a large battle it is less often the farther from the player."""

from vrgame.frame.snapshot import SLOTS
from vrgame.maths.kernels import Row, Table, shared
from vrgame.maths.vector import length, sub, vec
from vrgame.sim.state import PLAYER_ROW

CROWD = 64
"""With no more pilots than this, each thinks in every tick."""
NEAR, FAR = 400.0, 1200.0
"""Metres from the player at which the pace halves."""
CLOSEST_PACE, SLOWEST_PACE = 2, 8
EVERY_TICK = (1 << SLOWEST_PACE) - 1
STAGGER = 7
"""Ticks between the moments at which neighbours choose, so that each sees what the last chose."""


@shared
def pace_of(ships: Table, pilot: Row, pilots: int) -> int:
    """Ticks from one thought to the next: a power of two."""
    if pilots <= CROWD:
        return 1
    player = ships[PLAYER_ROW]
    distance = length(sub(vec(ships[pilot["row"]]["position"]), vec(player["position"])))
    duelling = pilot["target"] % SLOTS == PLAYER_ROW or player["target"] % SLOTS == pilot["row"]
    if duelling or distance < NEAR:
        return CLOSEST_PACE
    return 2 * CLOSEST_PACE if distance < FAR else SLOWEST_PACE


@shared
def phase_of(pilot: Row, tick: int) -> int:
    """A pilot's own count of ticks, so that the same share of them thinks in each."""
    return int(tick + STAGGER * pilot["row"])


@shared
def turns_of(pilot: Row) -> int:
    """A bit for each tick of `SLOWEST_PACE`, set if the pilot thinks in it."""
    turns = 0
    for tick in range(SLOWEST_PACE):
        turns |= (phase_of(pilot, tick) & (pilot["pace"] - 1) == 0) << tick
    return turns


@shared
def look_ticks(pace: int) -> int:
    """Between looks for a collision. This and the next are multiples of the pace."""
    return 6 if pace == 1 else max(4 * pace, 12)


@shared
def choice_ticks(pace: int) -> int:
    return 45 if pace == 1 else 96
