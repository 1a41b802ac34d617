"""Gravity and air on a ship near the ground, and the thrust that holds it up."""

from vrgame.frame.snapshot import TICK
from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table
from vrgame.maths.quaternion import quat, rotate, unrotate
from vrgame.maths.vector import UP, ZERO, Vec, along, clamp, length, scale, store, vec
from vrgame.sim.flight.thrusters import SLIGHT, has_engines
from vrgame.sim.state import PLAYER_ROW
from vrgame.sim.voyage.air import kept_by_drag

CUSHION = 0.5
"""The share of its height over a giant's floor by which a ship can sink in a second."""


@direct_kernel
def bear_weight(
    ships: Table, systems: Table, pull: float, density: float, over_floor: float, hovers: bool
) -> Vec:
    """Change the player's velocity, and return the share of each axis's thrust that hovering takes.

    `pull` is down the level's Y. A ship whose thrusters are too weak, or are idle, falls.
    """
    ship, own, lift, shares = ships[PLAYER_ROW], systems[PLAYER_ROW], ZERO, ZERO
    orientation = quat(ship["orientation"])
    if hovers and has_engines(own) and not own["drifting"]:
        (x, y, z), push, brake = unrotate(orientation, scale(UP, pull)), own["push"], own["pull"]
        x, y = clamp(x, -brake[0], push[0]), clamp(y, -brake[1], push[1])
        lift = x, y, clamp(z, -brake[2], push[2])
        shares = (
            x / max(push[0] if x > 0.0 else brake[0], SLIGHT),
            y / max(push[1] if y > 0.0 else brake[1], SLIGHT),
            lift[2] / max(push[2] if z > 0.0 else brake[2], SLIGHT),
        )
    velocity = along(vec(ship["velocity"]), along(rotate(orientation, lift), UP, -pull), TICK)
    x, y, z = scale(velocity, kept_by_drag(density, length(velocity), TICK))
    store(ship["velocity"], (x, max(y, -CUSHION * over_floor), z))
    return shares
