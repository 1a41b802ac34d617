"""Turns the scene's radiance into what the display shows, and leaves the display bound."""

from vrgame.frame.scene import Scene
from vrgame.gpu import layout
from vrgame.gpu.state import PLAIN
from vrgame.render.stage import Pass, Stage


class ToneMap(Pass):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        bloom = layout.constants(BLOOM=stage.quality.bloom_levels > 0)
        self._program = self.program("common/cover.vert", "post/tone_map.frag", bloom)

    def draw(self, scene: Scene) -> None:
        surface, display = self.stage.surface, self.stage.display
        # Attached every frame: a name that was seen before may now be another texture's.
        display.attach_colour(surface.colour, surface.width, surface.height)
        display.bind()
        self._program.use()
        PLAIN.apply()
        self.stage.cover()
