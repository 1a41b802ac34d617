"""Draws the holograms straight into the surface, so that they are sharp and true in hue."""

import numpy as np

from vrgame.content.font import SPREAD, load_font
from vrgame.content.language import language
from vrgame.frame.scene import HOLOGRAM, Figure, Scene
from vrgame.gpu import layout
from vrgame.gpu.buffers import Buffer
from vrgame.gpu.state import Blend, DrawState
from vrgame.gpu.textures import Format, Texture
from vrgame.render.bindings import Block, Unit
from vrgame.render.stage import Pass, Stage
from vrgame.render.vision import BINS, DARKEST, STOPS
from vrgame.ui.histogram import Row, draw_histogram
from vrgame.ui.palette import Palette
from vrgame.ui.quads import as_table

AIM_PANEL = 1.6
"""The radius of the sphere round the seat that distant marks are laid on. It is just outside the
cabin, which therefore hides them as it hides the ships that they mark; nothing else does."""

PIECES = (8, 1, 1)
"""Quads to an arc, at each level of detail. With several, its middle is not shaded."""

KEYLINE, KEYLINE_PIXELS = 0.07, 1.4
"""The black round a figure is at least so many degrees wide, and so many pixels."""
MARGINS = (0.05, 0.26, 0.26)
"""Degrees over which that fades, at each level of detail."""

_STATE = DrawState(blend=Blend.OVER)


class Holograms(Pass):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._pieces = PIECES[stage.quality.detail]
        self._program = self.program(
            "holograms/hologram.vert",
            "holograms/hologram.frag",
            layout.enum(Figure),
            layout.constants(AIM_PANEL=AIM_PANEL, SPREAD=float(SPREAD), PIECES=self._pieces),
            layout.constants(
                KEYLINE=KEYLINE, KEYLINE_PIXELS=KEYLINE_PIXELS, MARGIN=MARGINS[stage.quality.detail]
            ),
            layout.storage_block("Hologram", HOLOGRAM, Block.OWN),
        )
        self._quads = self.ring(HOLOGRAM, 8192)
        atlas = load_font().atlas
        self._atlas = self.keep(Texture(Format.R8, atlas.shape[1], atlas.shape[0]))
        self._atlas.upload(atlas)
        self._charts: dict[str, tuple[Buffer, int]] = {}
        """The histogram's quads and their number, in each language that it has been shown in."""
        self._plot = self.compute(
            "exposure/chart.comp",
            layout.enum(Row),
            layout.constants(BINS=BINS),
            layout.storage_block("Hologram", HOLOGRAM, Block.OWN, access="restrict"),
        )

    def feed(self, scene: Scene) -> None:
        quads = scene.holograms
        if self._pieces > 1:
            quads = quads.repeat(np.where(quads["figure"] == Figure.ARC, self._pieces, 1))
        self._quads.write(quads)
        if scene.histogram and language() not in self._charts:
            chart = as_table(draw_histogram(BINS, DARKEST, STOPS, Palette.of(self.stage.look)))
            self._charts[language()] = self.keep(Buffer(chart)), len(chart)

    def record(self) -> None:
        self._quads.bind_storage(Block.OWN)
        self._atlas.bind(Unit.OWN)
        self.stage.display.bind()
        self._program.use()
        _STATE.apply()
        self.stage.draw_quads(self._quads.count)
        if self.stage.setup.histogram:
            chart, rows = self._charts[language()]
            chart.bind_storage(Block.OWN)
            self._plot.run(1)
            self._program.use()
            self.stage.draw_quads(rows)
