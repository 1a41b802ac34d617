"""`Site`: where a level's map is in this frame, for its trees and its water."""

from typing import TYPE_CHECKING

import numpy as np

from vrgame.content.place import Place
from vrgame.content.terrain.relief import map_on
from vrgame.frame.scene import Scene
from vrgame.gpu import layout
from vrgame.gpu.buffers import Ring, Turns
from vrgame.gpu.names import Owner
from vrgame.maths.quaternion import IDENTITY, Quat, unrotate
from vrgame.maths.vector import ZERO, Vec, add, length, smoothstep, sub
from vrgame.render.nature.bindings import Holding

if TYPE_CHECKING:
    from vrgame.content.landscaping.laying import LaidMap

FARTHEST = 3000.0
"""Metres from a map's origin at which its trees and its water have faded away."""
LAP = 0.1
"""How far above the sea's level its waves wet the shore. Its mesh and its mirror are there."""

_SITE = np.dtype([("turn", "f4", 4), ("seat", "f4", 3), ("share", "f4"), ("sea", "f4")])
SITED = layout.uniform_block("Site", _SITE, Holding.SITE)
"""The declaration that `nature/site.glsl` needs."""


def map_of(place: Place) -> "LaidMap | None":
    return map_on(place.worlds, place.row)


class Site(Owner):
    def __init__(self, turns: Turns, laid: "LaidMap") -> None:
        super().__init__()
        self.laid = laid
        self.turn: Quat = IDENTITY
        """From the map's axes to the world's."""
        self.seat: Vec = ZERO
        """In the map."""
        self.share = 0.0
        """How much of it shows. While that is 0, nothing of it is chosen or drawn."""
        self.surface = (laid.sea_level or 0.0) + LAP
        """The height of its water's mesh."""
        self.sea_radius = length(laid.body_from_map.position) + self.surface
        self._reach = float(np.hypot(*np.abs(laid.bounds).max(axis=0)))
        self._ring = self.keep(Ring(turns, _SITE))

    @property
    def drowned(self) -> tuple[float, float]:
        """The sea's radius, and how far from the seat all ground within that is hidden by it."""
        if self.laid.sea_level is None or self.share < 1.0:
            return 0.0, 0.0
        return self.sea_radius, length(self.seat) + self._reach

    def follow(self, scene: Scene) -> None:
        self.share = 0.0
        if scene.sky and scene.sky.near == self.laid.body:
            level_from_map = scene.sky.level_from_body @ self.laid.body_from_map
            seat = sub(add(scene.origin, scene.local_from_seat.position), level_from_map.position)
            self.turn = level_from_map.orientation
            self.seat = unrotate(self.turn, seat)
            self.share = 1.0 - smoothstep(0.6, 1.0, length(seat) / FARTHEST)
        self._ring.pack(*self.turn, *self.seat, self.share, self.surface)

    def bind(self) -> None:
        self._ring.bind_uniform(Holding.SITE)
