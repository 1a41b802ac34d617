"""What the benchmark does to a world between frames, untimed, so that a scene is what it claims."""

from collections.abc import Callable

import numpy as np

from vrgame.app.bench.scenes import PEN, Staging
from vrgame.frame.snapshot import NOBODY, TICK_RATE, row_of
from vrgame.sim.state import PLAYER_ROW
from vrgame.sim.world import World

DOOM = 13 * TICK_RATE
"""The tick at which the autopilot has the cruiser in its sights, and has not yet broken off."""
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
    """Leave the player's target, a cruiser, for the next bolt to sink."""
    ships = world.state.ships
    if world.tick == DOOM and (row := row_of(ships, ships[PLAYER_ROW]["target"])) != NOBODY:
        ships[row]["hull"], ships[row]["shield"] = LAST_POINT, 0.0


STAGINGS: dict[Staging, Callable[[World], None]] = {
    Staging.NONE: lambda _: None,
    Staging.PEN: pen,
    Staging.DOOM: doom,
}
