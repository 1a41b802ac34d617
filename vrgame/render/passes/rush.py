"""Draws what speed makes of the sky: the streaks of a warp, and the plasma of an entry."""

from collections.abc import Iterator, Sequence

import numpy as np

from vrgame.content.mesh import Model
from vrgame.content.place import Place
from vrgame.frame.scene import Scene
from vrgame.gpu import layout
from vrgame.gpu.state import Blend, Depth, DrawState
from vrgame.gpu.tape import Live
from vrgame.maths.vector import FORWARD, length, lerp, sub, unit
from vrgame.render.bindings import Block
from vrgame.render.stage import Pass

STREAKS = 420
AROUND, ALONG = 32, 14
"""Quads round and along a sheath of plasma, or the glow ahead of a warp."""
SHEATHS = (1, 3, 3)
"""One inside another, at each level of detail."""
TURNING = 0.4
"""Seconds in which they follow a change of course."""

RUSH = np.dtype(
    [("axis", "f4", 3), ("heat", "f4"), ("ship", "f4", 3), ("radius", "f4"), ("warp", "f4")]
)

_SHINING = DrawState(depth=Depth.NEARER, blend=Blend.ADD)


class Rush(Pass):
    @staticmethod
    def serves(place: Place, roaming: bool) -> bool:
        return roaming

    def load(self, models: Sequence[Model], place: Place) -> Iterator[None]:
        shared = (
            layout.uniform_block("Rush", RUSH, Block.OWN),
            layout.constants(AROUND=AROUND, ALONG=ALONG),
        )
        self._row, self._axis, self._rehearsed = self.ring(RUSH), FORWARD, False
        self._warping, self._burning = Live(0), Live(0)
        sheaths = AROUND * ALONG * SHEATHS[self.stage.quality.detail]
        self._draws = [
            (self.program(f"rush/{name}.vert", f"rush/{fragment}.frag", *shared), gate, quads)
            for name, fragment, gate, quads in (
                ("bow", "glow", self._warping, AROUND * ALONG),
                ("streak", "glow", self._warping, STREAKS),
                ("sheath", "sheath", self._burning, sheaths),
            )
        ]
        yield

    def feed(self, scene: Scene) -> None:
        if not scene.sky:
            return
        rush, rehearsing, self._rehearsed = scene.sky.rush, not self._rehearsed, True
        was_shown = self._warping.value or self._burning.value
        self._warping.value = rush.warp > 0.0 or rehearsing
        self._burning.value = rush.heat > 0.0 or rehearsing
        if self._warping.value or self._burning.value:
            if length(rush.velocity) > 1.0:
                share = min(float(self.stage.frame["elapsed"][0]) / TURNING, 1.0)
                share = share if was_shown and not self.stage.setup.cut else 1.0
                self._axis = unit(lerp(self._axis, unit(rush.velocity), share))
            ship = sub(sub(rush.ship, scene.origin), scene.local_from_seat.position)
            self._row.pack(*self._axis, rush.heat, *ship, rush.radius, rush.warp)

    def record(self) -> None:
        if self.stage.setup.has_sky:
            self.stage.images.scene.target.bind()
            self._row.bind_uniform(Block.OWN)
            _SHINING.apply()
            for program, gate, quads in self._draws:
                program.use()
                self.stage.draw_quads(gate, quads)
