"""`Stage`: what the passes share. `Pass`: what each of them is."""

from collections.abc import Iterator, Sequence

import numpy as np

from vrgame.content.mesh import Model
from vrgame.content.place import Place
from vrgame.frame.scene import Scene, Style, Surface
from vrgame.gpu import layout
from vrgame.gpu.buffers import Ring, Turns
from vrgame.gpu.drawing import VertexArray
from vrgame.gpu.names import Owner
from vrgame.gpu.programs import Program
from vrgame.gpu.targets import Target
from vrgame.maths.frustum import NEAR
from vrgame.render.bindings import Block, Unit
from vrgame.render.daylight import DARKNESS, Daylight
from vrgame.render.geometry import Geometry
from vrgame.render.images import Images
from vrgame.render.quality import Quality
from vrgame.render.uniforms import FRAME, Encoding, write_frame


class Stage(Owner):
    def __init__(self, quality: Quality) -> None:
        super().__init__()
        self.quality = quality
        self.turns = self.keep(Turns())
        self.geometry = self.keep(Geometry(self.turns, quality))
        self.images = Images((16, 16), 1, quality)
        self.display = self.keep(Target())
        """Draws into the surface's colour."""
        self.surface = Surface(0, 16, 16, srgb=True)
        self.daylight = DARKNESS
        self.declarations = (
            layout.constants(
                NEAR=NEAR, DETAIL=quality.detail, SAMPLES=quality.samples, PI=3.14159265
            ),
            *(layout.enum(kind) for kind in (Block, Unit, Encoding, Style)),
            layout.uniform_block("Frame", FRAME, Block.FRAME),
        )
        self.frame = np.zeros(1, layout.padded(FRAME))
        """The shaders' `frame`, for kernels to read."""
        self._frames = self.keep(Ring(self.turns, FRAME))
        self._no_vertices = self.keep(VertexArray())

    @property
    def views(self) -> int:
        return self.images.views

    def begin(self, scene: Scene, surface: Surface, daylight: Daylight, scale: float) -> None:
        """Set `frame`, and clear the scene's image, of which `scale` each way will be drawn."""
        self.surface, self.daylight = surface, daylight
        size, views = self.quality.scene_size(surface.width, surface.height), len(scene.views)
        if (size, views) != (self.images.size, self.images.views):
            self.images.close()
            self.images = Images(size, views, self.quality)
        drawn = self.images.confine(scale)
        write_frame(self.frame, scene, surface, drawn, size, daylight)
        self._frames.write(self.frame)
        self._frames.bind_uniform(Block.FRAME)
        self.images.scene.target.clear()

    def cover(self) -> None:
        """Draw one triangle over each view, for `common/cover.vert`."""
        self._no_vertices.draw(3, self.views)

    def draw_quads(self, count: int) -> None:
        """Draw quads in order, in every view, for `quad_index` and `quad_corner` in view.glsl."""
        self._no_vertices.draw(6 * count, self.views)

    def draw_corners(self, count: int) -> None:
        """Draw triangles once, each in the view that its shader sends it to."""
        self._no_vertices.draw(count)

    def close(self) -> None:
        self.images.close()
        super().close()


class Pass(Owner):
    """Binds its own target, program and state before it draws. What it keeps is closed with it."""

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.stage = stage

    def program(self, vertex: str, fragment: str, *declarations: str) -> Program:
        """A program that has `frame` and the shared macros, besides `declarations`."""
        return self.keep(Program(vertex, fragment, *self.stage.declarations, *declarations))

    def ring(self, dtype: layout.Dtype, capacity: int = 1) -> Ring:
        return self.keep(Ring(self.stage.turns, dtype, capacity))

    def load(self, models: Sequence[Model], place: Place) -> Iterator[None]:
        """A world pass's slow preparation, yielding between short steps."""
        yield

    def draw(self, scene: Scene) -> None:
        raise NotImplementedError
