"""The shape of a world's ground. Points are in the body's own axes, from its centre.

The work is done by `sampler`, which is compiled once and called by its address. So a kernel that
asks for a height compiles none of it, and Python may ask too.
"""

from functools import cache
from typing import TYPE_CHECKING, NamedTuple

import numba
import numpy as np
from numpy.typing import NDArray

from vrgame.content.surfaces import Makings
from vrgame.content.system import System
from vrgame.maths.addresses import caller, code_address
from vrgame.maths.kernels import kernel, shared
from vrgame.maths.noise import on_sphere
from vrgame.maths.vector import Vec, length, unit

if TYPE_CHECKING:
    from vrgame.content.landscaping.laying import LaidMap

FOOTSTEP = 0.5
"""The `finest` of the ground that is stood on."""
SOUNDINGS = 3000
HEADROOM = 1.3
"""`highest` is so many times the highest of the soundings."""
UNSQUEEZED = 0.9
"""Beyond this share of it, heights are squeezed so as never to reach it."""

Sample = tuple[float, float, float, float, float, float, float]
SIGNATURE = numba.types.UniTuple(numba.float64, 7)(numba.int64, *[numba.float64] * 5)
call_sampler = caller(SIGNATURE)
_KEPT: list[object] = []
"""All that a `Relief` points to."""


class Relief(NamedTuple):
    """It holds addresses, so it is good only in the process that made it."""

    radius: float
    highest: float
    """No ground is farther above the radius, or below it."""
    seed: int
    code: int
    world: int


@cache
def relief_of(system: System, body: int, solid: bool = False) -> Relief:
    """If `solid`, a map's sea gives way to the bed that things sink to."""
    if laid := map_on(system, body):
        return laid.solid if solid else laid.seen
    return natural_relief(system, body)


def map_on(system: System, body: int) -> "LaidMap | None":
    if not system.laying or system.laying.body != body:
        return None
    from vrgame.content.landscaping.laying import laid_map

    return laid_map(system.laying, natural_relief(system, body))


def natural_relief(system: System, body: int) -> Relief:
    """Without any map."""
    return _relief(system.makings(body))


@cache
def _relief(makings: Makings) -> Relief:
    # Imported late, so that the kernels which import this module are not keyed by their source.
    from vrgame.content.terrain import sampler
    from vrgame.content.terrain.plan import plan_world

    table, maps = plan_world(makings)
    _KEPT.append((table, maps))
    world, code, address = table[0], code_address(sampler.sample, SIGNATURE), table.ctypes.data
    features = world["features"][world["features"]["count"] > 0]
    marks = np.ascontiguousarray(
        features["points"][np.arange(len(features)), features["count"] // 2]
    )
    world["highest"] = HEADROOM * _farthest(code, address, marks) + 500.0
    relief = Relief(
        float(world["radius"]), float(world["highest"]), int(world["seed"]), code, address
    )
    height(relief, (0.0, 1.0, 0.0), FOOTSTEP)
    return relief


@shared
def height(relief: Relief, up: Vec, finest: float) -> float:
    """Of the ground or the sea above the radius, less the detail that is under `finest` wide."""
    return sampled(relief, up, finest, -1.0)[0]


@shared
def clearance(relief: Relief, point: Vec) -> float:
    """The signed distance from the ground, measured straight down."""
    return length(point) - relief.radius - height(relief, unit(point), FOOTSTEP)


@shared
def sampled(relief: Relief, up: Vec, finest: float, slope: float) -> Sample:
    x, y, z = float(up[0]), float(up[1]), float(up[2])
    return _sampled(relief.code, relief.world, x, y, z, float(finest), float(slope))


@kernel
def _sampled(
    code: int, world: int, x: float, y: float, z: float, finest: float, slope: float
) -> Sample:
    found: Sample = call_sampler(code, (world, x, y, z, finest, slope))
    return found


@kernel
def _farthest(code: int, world: int, marks: NDArray[np.float64]) -> float:
    """From the radius, of the ground at its features and at places all over."""
    farthest = 0.0
    for index in range(SOUNDINGS + len(marks)):
        x, y, z = on_sphere(0, index)
        if index < len(marks):
            x, y, z = marks[index, 0], marks[index, 1], marks[index, 2]
        farthest = max(farthest, abs(call_sampler(code, (world, x, y, z, 1000.0, -1.0))[0]))
    return farthest
