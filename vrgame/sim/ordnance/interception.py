"""Bolts against torpedoes. A hashed grid spares nearly every bolt the list of them."""

import math

from vrgame.frame.snapshot import TICK
from vrgame.maths.kernels import Row, shared
from vrgame.maths.rays import enter_sphere
from vrgame.maths.vector import Vec, along, scale, sub, vec
from vrgame.sim.ordnance.arsenal import CELLS, Arsenal
from vrgame.sim.ordnance.bursts import shoot_at
from vrgame.sim.state import State

GIRTH = 6.0
"""A bolt that passes this many metres from a torpedo hits it."""
CELL = 64.0
REACH = CELL / 2
"""Metres. It covers the girth and a tick of any bolt up to 1.4 km/s; a faster one may miss."""


@shared
def intercept_torpedoes(state: State, arsenal: Arsenal) -> None:
    if arsenal.tally[0]["torpedoes"] == 0:
        return
    _mark(arsenal, True)
    for index in range(state.clock[0]["bolts"]):
        bolt = state.bolts[index]
        if arsenal.cells[_cell(vec(bolt["position"]))]:
            _try(state, arsenal, bolt)
    _mark(arsenal, False)


@shared
def _mark(arsenal: Arsenal, value: bool) -> None:
    """Set the eight cells that lie within reach of each torpedo."""
    for i in range(arsenal.tally[0]["torpedoes"]):
        centre = vec(arsenal.rounds[arsenal.torpedoes[i]]["position"])
        for n in range(8):
            corner = ((n & 1) * 2.0 - 1.0, (n & 2) - 1.0, (n & 4) / 2.0 - 1.0)
            arsenal.cells[_cell(along(centre, corner, REACH))] = value


@shared
def _cell(point: Vec) -> int:
    x, y, z = math.floor(point[0] / CELL), math.floor(point[1] / CELL), math.floor(point[2] / CELL)
    return (x + 131 * y + 2_503 * z) & (CELLS - 1)


@shared
def _try(state: State, arsenal: Arsenal, bolt: Row) -> None:
    """Sweep the bolt through the tick to come. One that hits is spent."""
    for i in range(arsenal.tally[0]["torpedoes"]):
        torpedo = arsenal.rounds[arsenal.torpedoes[i]]
        if torpedo["side"] != bolt["side"] and torpedo["life"] > 0.0:
            path = scale(sub(vec(bolt["velocity"]), vec(torpedo["velocity"])), TICK)
            if enter_sphere(vec(bolt["position"]), path, vec(torpedo["position"]), GIRTH) <= 1.0:
                shoot_at(state, arsenal, torpedo, float(bolt["damage"]), int(bolt["shooter"]))
                bolt["life"] = 0.0
                return
