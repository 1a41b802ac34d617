"""Keeps the quadtree of the nearest world supplied with tiles, built on a worker thread."""

import math
import os
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from vrgame.content.system import System
from vrgame.content.terrain.lattice import FACES, level_within
from vrgame.content.terrain.relief import Relief, map_on, relief_of
from vrgame.content.terrain.rocks import WIDEST_SQUARE
from vrgame.content.terrain.tiles import ORDER, Plan, build, notes_for
from vrgame.maths.kernels import Table
from vrgame.render.quality import Tiling
from vrgame.render.terrain.quadtree import LEVELS, State, plant, survey

FINEST_CELL = 0.6
"""Metres, at most. The body's size decides how much smaller, by up to half."""
_THICK_AIR = 0.1
"""Kilograms to the cubic metre. Under such air, relief does not show from orbit."""
_CEILING, _CEILING_IN_AIR = 0.22, 0.0063
"""The altitude, in radii, at which the ground starts to show. It is whole at half of that."""
_PREPARING = 1.6
"""Tiles are built from so many times that altitude."""
_JOBS = 2


class Batch(NamedTuple):
    orders: Table
    samples: Table


class Land(NamedTuple):
    """One world's ground."""

    relief: Relief
    plan: Plan
    ceiling: float
    """Metres above the radius."""
    airless: bool


def land_of(system: System, body: int, cells: int) -> Land:
    laid, air = map_on(system, body), float(system.table[body]["air_density"])
    relief = laid.drained if laid else relief_of(system, body)
    share = _CEILING_IN_AIR if air > _THICK_AIR else _CEILING
    ceiling = max(share * relief.radius, 4.0 * relief.highest)
    deepest = level_within(relief.radius, min(FINEST_CELL * cells, WIDEST_SQUARE))
    quantum = (relief.radius + _PREPARING * ceiling) / 2**30
    return Land(relief, Plan(cells, min(deepest, LEVELS - 2), quantum), ceiling, not air)


class Streamer:
    def __init__(self, system: System, tiling: Tiling) -> None:
        self._system, self._tiling = system, tiling
        self.notes = notes_for(tiling.slots, tiling.cells)
        self.tree = plant(self.notes.quarters)
        self.lift, self._states = self.tree.outlooks["lift"], self.tree.nodes["state"]
        self.land: Land | None = None
        self._body = -1
        self._worker = ThreadPoolExecutor(1, "terrain")
        self._finding: Future[Land] | None = None
        self.jobs: deque[Future[Batch]] = deque()
        self._orders = np.zeros(tiling.batch, ORDER)

    @property
    def rooted(self) -> bool:
        """There is a tile, however coarse, for all of the ground."""
        return bool(self._states[FACES - 1] == State.READY.value)

    def approach(self, body: int, distance: float, cut: bool) -> Land | None:
        """Say which body is nearest, and how far its centre is. Returns its land, if near."""
        if body != self._body:
            self._body, self.land, self._finding = body, None, None
            self.jobs.clear()
            if self._system.bodies[body].solid:
                self._finding = self._worker.submit(land_of, self._system, body, self._tiling.cells)
        if self._finding and (cut or self._finding.done()):
            self._begin(self._finding.result())
        land = self.land
        return land if land and distance < land.relief.radius + _PREPARING * land.ceiling else None

    def follow(self, given: Table, elapsed: float) -> Batch | None:
        """One frame's share of the work. What it returns must reach the pool before any drawing."""
        arrived = None
        if self.jobs and self.jobs[0].done():
            arrived = self._accept(self.jobs.popleft().result())
        room = self._orders if len(self.jobs) < _JOBS else self._orders[:0]
        if count := survey(self.tree, given, elapsed, False, room):
            self.jobs.append(
                self._worker.submit(self._build, self.land, room[:count].copy(), False)
            )
        return arrived

    def complete(self, given: Table, most: int = 256) -> Iterator[Batch]:
        """Build all that could be seen from the seat now, on every core, in lots of `most`."""
        while self.jobs:
            yield self._accept(self.jobs.popleft().result())
        orders, cores = np.zeros(most, ORDER), os.cpu_count() or 1
        with ThreadPoolExecutor(cores) as threads:
            while count := survey(self.tree, given, 0.0, True, orders):
                shares = np.array_split(orders[:count].copy(), min(cores, count))
                yield from map(self._accept, threads.map(self._build, [self.land] * cores, shares))

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)

    def _begin(self, land: Land) -> None:
        """The one worker found this after its last job for the world before, so it is idle."""
        self.land, self._finding = land, None
        self._states[:] = State.FREE.value
        self.tree.outlooks[:] = np.zeros(1, self.tree.outlooks.dtype)
        outlook, radius, highest = self.tree.outlooks[0], land.relief.radius, land.relief.highest
        outlook["radius"], outlook["deepest"] = radius, land.plan.deepest
        outlook["reach"] = self._tiling.reach
        arc = sum(math.acos((radius - highest) / (radius + top)) for top in (land.ceiling, highest))
        outlook["farthest"] = 2.0 * radius * math.sin(arc / 2)

    def _build(self, land: Land | None, orders: Table, urgent: bool = True) -> Batch:
        assert land
        return Batch(orders, build(land.relief, land.plan, orders, self.notes, urgent))

    def _accept(self, batch: Batch) -> Batch:
        self._states[batch.orders["slot"]] = State.READY.value
        return batch
