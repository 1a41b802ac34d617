"""Turns the scene's radiance into what the display shows, and leaves the display bound."""

from vrgame.frame.scene import WINDOW
from vrgame.gpu import layout
from vrgame.gpu.state import PLAIN
from vrgame.render.bindings import Unit
from vrgame.render.stage import Pass, Stage


class ToneMap(Pass):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        quality = stage.quality
        choices = layout.constants(BLOOM=quality.bloom_levels > 0, STRETCHED=quality.stretched)
        self._grade = self.program("common/cover.vert", "post/tone_map.frag", choices)
        self._stretch = self.program("common/cover.vert", "post/stretch.frag")

    def record(self) -> None:
        setup, display = self.stage.setup, self.stage.display
        # Attached every frame: a name that was seen before may now be another texture's.
        colour = WINDOW if setup.windowed else self.stage.colour
        display.attach_colour(colour, setup.width, setup.height)
        PLAIN.apply()
        self._grade.use()
        if graded := self.stage.images.graded:
            graded.target.bind()
            self.stage.cover()
            graded.texture.bind(Unit.OWN)
            self._stretch.use()
        display.bind()
        self.stage.cover()
