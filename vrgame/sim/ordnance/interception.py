"""Bolts against torpedoes. Through a hashed grid, each bolt meets only those beside it."""

import math

from vrgame.frame.snapshot import NOBODY, TICK
from vrgame.maths.kernels import Row, shared
from vrgame.maths.prefetch import prefetch
from vrgame.maths.rays import enter_sphere
from vrgame.maths.vector import Vec, along, scale, sub, vec
from vrgame.sim.ordnance.arsenal import CELLS, CORNERS, Arsenal
from vrgame.sim.ordnance.bursts import shoot_at
from vrgame.sim.state import State

GIRTH = 6.0
"""A bolt that passes this many metres from a torpedo hits it."""
CELL = 64.0
REACH = CELL / 2
"""Metres. It covers the girth and a tick of any bolt up to 1.4 km/s; a faster one may miss."""


@shared
def intercept_torpedoes(state: State, arsenal: Arsenal) -> None:
    cells, links = arsenal.cells, CORNERS * arsenal.tally[0]["torpedoes"]
    if links == 0:
        return
    prefetch(cells, 0, CELLS)
    for link in range(links):
        cell = _cell_of(arsenal, link)
        arsenal.links[link], cells[cell] = cells[cell], link
    for index in range(state.clock[0]["bolts"]):
        bolt = state.bolts[index]
        link = cells[_cell(vec(bolt["position"]))]
        while link != NOBODY and not _hits(state, arsenal, bolt, _torpedo_of(arsenal, link)):
            link = arsenal.links[link]
    for link in range(links):
        cells[_cell_of(arsenal, link)] = NOBODY


@shared
def _torpedo_of(arsenal: Arsenal, link: int) -> Row:
    return arsenal.rounds[arsenal.torpedoes[link // CORNERS]]


@shared
def _cell_of(arsenal: Arsenal, link: int) -> int:
    """One of the eight cells that lie within reach of a torpedo."""
    corner = ((link & 1) * 2.0 - 1.0, (link & 2) - 1.0, (link & 4) / 2.0 - 1.0)
    return _cell(along(vec(_torpedo_of(arsenal, link)["position"]), corner, REACH))


@shared
def _cell(point: Vec) -> int:
    x, y, z = math.floor(point[0] / CELL), math.floor(point[1] / CELL), math.floor(point[2] / CELL)
    return (x + 131 * y + 2_503 * z) & (CELLS - 1)


@shared
def _hits(state: State, arsenal: Arsenal, bolt: Row, torpedo: Row) -> bool:
    """Sweep the bolt through the tick to come. One that hits is spent."""
    if torpedo["side"] == bolt["side"] or torpedo["life"] <= 0.0:
        return False
    path = scale(sub(vec(bolt["velocity"]), vec(torpedo["velocity"])), TICK)
    if enter_sphere(vec(bolt["position"]), path, vec(torpedo["position"]), GIRTH) > 1.0:
        return False
    shoot_at(state, arsenal, torpedo, float(bolt["damage"]), int(bolt["shooter"]))
    bolt["life"] = 0.0
    return True
