"""Draws the holograms straight into the surface, so that they are sharp and true in hue."""

from collections.abc import Iterator, Sequence

import numpy as np

from vrgame.content.font import SPREAD, load_font
from vrgame.content.language import language
from vrgame.content.mesh import Model
from vrgame.content.miniatures import miniature_map
from vrgame.content.place import Place
from vrgame.content.system import load_system
from vrgame.frame.album import LEVELS, MOST_PICTURES, SIDE, Album, Picture
from vrgame.frame.scene import HOLOGRAM, Figure, Scene
from vrgame.gpu import layout
from vrgame.gpu.buffers import Buffer
from vrgame.gpu.names import Owner
from vrgame.gpu.programs import Program
from vrgame.gpu.state import Blend, DrawState
from vrgame.gpu.textures import Format, Kind, Texture, Wrap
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
        self._programs = {False: self._build(globes=False)}
        self._program = self._programs[False]
        self._level = self.keep(Owner())
        self._globes: Texture | None = None
        self._pictures: Texture | None = None
        self._held: dict[int, Picture] = {}
        self._album: Album = ()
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

    def load(self, models: Sequence[Model], place: Place) -> Iterator[None]:
        """Only an expedition pays for globes and pictures, which slow a software rasteriser."""
        roaming = self.stage.roaming
        self._level.close()
        self._globes, self._program = None, self._programs[False]
        self._pictures, self._held, self._album = None, {}, ()
        if not roaming:
            return
        leaves = Texture(Format.SRGBA8, SIDE, SIDE, MOST_PICTURES, kind=Kind.LAYERS, mipmaps=True)
        self._pictures = self._level.keep(leaves)
        self._pictures.limit_levels(LEVELS)
        system, maps = load_system(place.system), []
        for body in range(len(system.bodies)):
            maps.append(miniature_map(system, body))
            yield
        pixels = np.concatenate(maps)
        size, wrap = (pixels.shape[1], pixels.shape[0]), (Wrap.REPEAT, Wrap.CLAMP)
        self._globes = self._level.keep(Texture(Format.SRGBA8, *size, mipmaps=True, wrap=wrap))
        self._globes.upload(pixels)
        self._globes.make_mipmaps()
        if roaming not in self._programs:
            self._programs[roaming] = self._build(globes=True)
        self._program = self._programs[roaming]
        yield

    def feed(self, scene: Scene) -> None:
        quads = scene.holograms
        if self._pieces > 1:
            quads = quads.repeat(np.where(quads["figure"] == Figure.ARC, self._pieces, 1))
        self._quads.write(quads)
        if scene.pictures is not self._album and self._pictures:
            self._mount(scene.pictures, self._pictures)
        if scene.histogram and language() not in self._charts:
            chart = as_table(draw_histogram(BINS, DARKEST, STOPS, Palette.of(self.stage.look)))
            self._charts[language()] = self.keep(Buffer(chart)), len(chart)

    def record(self) -> None:
        self._quads.bind_storage(Block.OWN)
        self._atlas.bind(Unit.OWN)
        if self._globes and self._pictures:
            self._globes.bind(Unit.OWN + 1)
            self._pictures.bind(Unit.OWN + 2)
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

    def _mount(self, album: Album, texture: Texture) -> None:
        self._album = album
        for place, picture in enumerate(album):
            if self._held.get(place) is not picture:
                self._held[place] = picture
                for level, pixels in enumerate(picture):
                    texture.upload(pixels, level, layer=place)

    def _build(self, globes: bool) -> Program:
        return self.program(
            "holograms/hologram.vert",
            "holograms/hologram.frag",
            layout.enum(Figure),
            layout.constants(GLOBES=int(globes), PICTURES=int(globes)),
            layout.constants(AIM_PANEL=AIM_PANEL, SPREAD=float(SPREAD), PIECES=self._pieces),
            layout.constants(
                KEYLINE=KEYLINE,
                KEYLINE_PIXELS=KEYLINE_PIXELS,
                MARGIN=MARGINS[self.stage.quality.detail],
            ),
            layout.storage_block("Hologram", HOLOGRAM, Block.OWN),
        )
