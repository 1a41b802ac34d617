"""The shape of a world's ground. Points are in the body's own axes, from its centre."""

import math
from functools import cache
from typing import NamedTuple

from vrgame.content.system import System
from vrgame.maths.kernels import shared
from vrgame.maths.noise import on_sphere
from vrgame.maths.vector import Vec, dot, length, unit

FOOTSTEP = 0.5
"""The `finest` of the ground that is stood on."""


class Relief(NamedTuple):
    """Its fields have the same types for every world, so that a kernel is compiled once."""

    radius: float
    highest: float
    """No ground is farther above the radius, or below it."""
    seed: int


@cache
def relief_of(system: System, body: int) -> Relief:
    return Relief(float(system.bodies[body].radius), 4000.0, body)


@shared
def height(relief: Relief, up: Vec, finest: float) -> float:
    """Of the ground or the sea above the radius, less the detail that is under `finest` wide."""
    total, width, wave = 0.0, 200_000.0, 0
    while width > finest:
        phase = dot(up, on_sphere(relief.seed, wave)) * relief.radius / width
        total += math.sin(math.tau * phase) * width * 0.004
        width, wave = width * 0.7, wave + 1
    return total


@shared
def clearance(relief: Relief, point: Vec) -> float:
    """The signed distance from the ground, measured straight down."""
    return length(point) - relief.radius - height(relief, unit(point), FOOTSTEP)
