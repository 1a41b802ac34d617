"""`Leeway`: where a camera has room in the yard that runs. No tick depends on what it asks."""

import math
from collections.abc import Hashable

from vrgame.content.workshop.catalogue import Catalogue
from vrgame.content.workshop.vehicle import Vehicle
from vrgame.maths.vector import Vec, add, along, length
from vrgame.sim.contact.rapier.scenery import Scenery
from vrgame.sim.contact.rapier.shapes import ball
from vrgame.sim.machines.yards import Yards
from vrgame.workshop.picking import pick

SHORTEST, STRIDE = 8.0, 3.0
"""Metres of path round which solids are gathered, at the least, and how far it may then move."""


class Leeway:
    def __init__(self, yards: Yards, catalogue: Catalogue) -> None:
        self._yards, self._catalogue = yards, catalogue
        self.vehicle: Vehicle | None = None
        """Its own parts are in nobody's way."""
        self._key: Hashable = None
        self._middle, self._reach = (0.0, 0.0, 0.0), 0.0
        self._scenery = Scenery(self._middle, ())

    def gap(self, point: Vec) -> float:
        return self._yards.here.grounds.gap(point) if self._yards.here else math.inf

    def clear(self, start: Vec, path: Vec, radius: float) -> float:
        here, works, metres = self._yards.here, self._yards.works, length(path)
        if not (here and works and metres):
            return 1.0
        key = here.number, here.grounds.locality(self._middle)
        farthest = max(math.dist(end, self._middle) for end in (start, add(start, path)))
        if key != self._key or farthest + radius > self._reach:
            middle, reach = along(start, path, 0.5), max(metres, SHORTEST) / 2 + STRIDE
            self._middle, self._reach = middle, reach
            self._key = here.number, here.grounds.locality(middle)
            self._scenery = Scenery(middle, [*here.grounds.fixtures(middle, reach).values()])
        hit = self._scenery.sweep(ball(radius), start, path)
        share = hit.share if hit else 1.0
        if self.vehicle and self.vehicle.others is not None:
            part = pick(self._catalogue, works.live, start, path, metres, self.vehicle.others)
            share = min(share, max(part.distance - radius, 0.0) / metres) if part else share
        return share
