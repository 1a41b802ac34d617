"""`land`, the uniform of the ground's shaders, and the counts in its draws' commands."""

import math

import numpy as np
from numpy.typing import NDArray

from vrgame.maths.direct import direct_kernel
from vrgame.maths.kernels import Table
from vrgame.maths.quaternion import quat
from vrgame.maths.vector import length, store, unit, vec
from vrgame.render.terrain.bindings import Shelf

SHADED_CASCADES = 3
"""Rocks cast shadows in the first so many."""

LAND = np.dtype(
    [
        ("seat", "i4", 3),  # in the body's axes, in quanta
        ("quantum", "f4"),
        ("rest", "f4", 3),  # what rounding left over, in metres
        ("radius", "f4"),
        ("up", "f4", 3),  # at the seat
        ("altitude", "f4"),  # above the radius
        ("world_from_body", "f4", 4),
        ("lift", "f4"),
        ("share", "f4"),
        ("airless", "i4"),
        ("deepest", "i4"),  # the finest level
    ]
)


@direct_kernel
def write_land(
    mapped: Table, outlooks: Table, givens: Table, quantum: float, share: float, airless: bool
) -> None:
    land, outlook = mapped[0], outlooks[0]
    seat = vec(outlook["seat"])
    for axis in range(3):
        quanta = math.floor(seat[axis] / quantum)
        land["seat"][axis], land["rest"][axis] = quanta, seat[axis] - quanta * quantum
    land["quantum"], land["radius"], land["lift"] = quantum, outlook["radius"], outlook["lift"]
    land["altitude"] = length(seat) - outlook["radius"]
    land["share"], land["airless"], land["deepest"] = share, airless, outlook["deepest"]
    store(land["up"], unit(seat))
    store(land["world_from_body"], quat(givens[0]["planet_turn"]))


@direct_kernel
def write_commands(mapped: Table, pieces: int, stones: NDArray[np.int64], views: int) -> None:
    """The ground's is first, and then one for each `Shelf`."""
    mapped[0]["instances"] = pieces * views
    for shelf in range(len(stones)):
        times = SHADED_CASCADES if shelf == Shelf.CASTING else views
        mapped[1 + shelf]["instances"] = stones[shelf] * times
