"""Warns a player who leaves the play area, and then decides that the ship must turn back."""

from vrgame.frame.snapshot import TICK, Boundary
from vrgame.maths.kernels import Row, shared
from vrgame.maths.vector import dot, length, vec

GRACE = 5.0
"""Seconds outside, and not on the way back, before the ship takes over."""


@shared
def watch_boundary(ship: Row, systems: Row, radius: float) -> None:
    position = vec(ship["position"])
    if length(position) <= radius:
        systems["boundary"], systems["straying"] = Boundary.INSIDE.value, 0.0
    elif systems["straying"] >= GRACE:
        systems["boundary"] = Boundary.TURNING_BACK.value
    else:
        systems["boundary"] = Boundary.WARNED.value
        if dot(position, vec(ship["velocity"])) >= 0.0:
            systems["straying"] += TICK
