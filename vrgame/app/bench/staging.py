"""What the benchmark does to a world between frames, untimed, so that a scene is what it claims."""

from collections.abc import Callable

import numpy as np

from vrgame.app.bench.scenes import PEN, Staging
from vrgame.frame.snapshot import TICK_RATE
from vrgame.maths.quaternion import facing
from vrgame.maths.vector import vec
from vrgame.sim.state import PLAYER_ROW
from vrgame.sim.world import World

DOOM = 13 * TICK_RATE
"""The tick at which the fleets have met, so that the cruiser is under fire."""
LAST_POINT = 0.01


def pen(world: World) -> None:
    """Pilots left alone would scatter, and be too busy dodging to fire.

    So a ship that leaves the ball comes in again on its far side, and every trigger is held.
    """
    places = world.state.ships["position"]
    distances = np.linalg.norm(places, axis=1)
    outside = distances > PEN
    places[outside] *= -PEN / distances[outside, None]
    world.state.controls["fire"] = True


def doom(world: World) -> None:
    """Keep the player's nose on one cruiser, and in time leave that for the next bolt to sink."""
    ships = world.state.ships
    cruisers = ships[world.roster.rows[world.roster.index["enemy-cruisers"]]]
    player, cruiser = ships[PLAYER_ROW], cruisers[len(cruisers) // 2]
    player["orientation"] = facing(vec(cruiser["position"] - player["position"]))
    if world.tick == DOOM:
        cruiser["hull"], cruiser["shield"] = LAST_POINT, 0.0


def heal(world: World) -> None:
    player = world.state.ships[PLAYER_ROW]
    player["hull"] = world.fleet.tables.kinds[player["kind"]]["hull"]


STAGINGS: dict[Staging, Callable[[World], None]] = {
    Staging.NONE: lambda _: None,
    Staging.PEN: pen,
    Staging.DOOM: doom,
    Staging.HEAL: heal,
}
