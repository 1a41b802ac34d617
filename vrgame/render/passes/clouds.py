"""Draws a world's clouds at their own height, for a seat that is low enough to tell."""

from collections.abc import Iterator, Sequence

from vrgame.content.mesh import Model
from vrgame.content.place import Place
from vrgame.content.system import load_system
from vrgame.frame.scene import Scene
from vrgame.gpu import layout
from vrgame.gpu.state import Blend, Depth, DrawState
from vrgame.gpu.tape import Live
from vrgame.render.heavens.globes import DECKED
from vrgame.render.stage import Pass

FAN, BANDS = 48, 14
"""Quads round and out across the web that they are drawn on."""

_OVER = DrawState(depth=Depth.NEARER, blend=Blend.OVER)


class Clouds(Pass):
    @staticmethod
    def serves(place: Place, roaming: bool) -> bool:
        atmosphere = load_system(place.system).atmospheres[place.row]
        ceiling = DECKED[1] * atmosphere.air.scale_height if atmosphere else 0.0
        return roaming or (place.altitude < ceiling and bool(atmosphere and atmosphere.weather))

    def load(self, models: Sequence[Model], place: Place) -> Iterator[None]:
        web = layout.constants(FAN=FAN, BANDS=BANDS)
        name = "deck" if self.stage.quality.detail else "sheet"
        self._program = self.program(f"sky/{name}.vert", f"sky/{name}.frag", web)
        self._shown, self._rehearsed = Live(0), False
        yield

    def feed(self, scene: Scene) -> None:
        assert self.stage.firmament
        front = self.stage.firmament.own[0]
        low = front["opacity"] > 0.0 and front["deck"] * front["loaded"] > 0.0
        self._shown.value, self._rehearsed = bool(low or not self._rehearsed), True

    def record(self) -> None:
        if self.stage.setup.has_sky:
            self.stage.images.scene.target.bind()
            self._program.use()
            _OVER.apply()
            self.stage.draw_quads(self._shown, 1 if self.stage.quality.detail else FAN * BANDS + 1)
