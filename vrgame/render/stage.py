"""`Stage`: what the passes share. `Pass`: what each of them is."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeVar

import numpy as np

from vrgame.content.look import Look
from vrgame.content.mesh import Model
from vrgame.content.place import Place
from vrgame.content.settings import Effects, Reflections
from vrgame.frame.scene import LIGHT, SPRITE, Scene, Style, Surface
from vrgame.gpu import layout
from vrgame.gpu.buffers import Buffer, Ring, Turns
from vrgame.gpu.drawing import VertexArray
from vrgame.gpu.names import Owner
from vrgame.gpu.programs import Program
from vrgame.gpu.tape import Live, Number
from vrgame.gpu.targets import Target
from vrgame.maths.frustum import NEAR
from vrgame.maths.kernels import Table
from vrgame.render.bindings import Block, Unit
from vrgame.render.cascades import CASCADES
from vrgame.render.daylight import SUNWARD
from vrgame.render.dials import Dials
from vrgame.render.geometry import Geometry
from vrgame.render.heavens.firmament import Firmament
from vrgame.render.heavens.globes import SKY_TOP
from vrgame.render.heavens.outlook import Outlook
from vrgame.render.heavens.rows import GLOBE
from vrgame.render.images import Images
from vrgame.render.lamps import PARTICLE_LIGHTS, lamp_declarations
from vrgame.render.pool import Pool
from vrgame.render.quality import Quality
from vrgame.render.uniforms import (
    FRAME,
    GIVEN,
    Encoding,
    describe,
    note_scene,
    write_frame,
    write_sizes,
)
from vrgame.render.vision import VISION

if TYPE_CHECKING:
    from vrgame.render.nature.site import Site
    from vrgame.render.parts.lists import PartLists
    from vrgame.render.passes.water import Mirror
    from vrgame.render.terrain.landscape import Landscape

Made = TypeVar("Made", bound="Pass")


class Setup(NamedTuple):
    """All that may change which GL calls a frame makes."""

    width: int
    height: int
    """Of the surface."""
    views: int
    srgb: bool
    linear: bool
    windowed: bool
    wants_depth: bool
    has_sky: bool
    cut: bool
    """See `Scene.cut`. The first frame after anything is loaded or resized is one too."""
    histogram: bool
    scale: float
    """How much of the scene's images is drawn, each way."""
    reflections: Reflections = Reflections.PROBE
    """What a sea mirrors in this frame."""


class Stage(Owner):
    def __init__(self, quality: Quality, look: Look, effects: Effects) -> None:
        super().__init__()
        self.quality, self.look, self.effects = quality, look, effects
        self.programs: list[Program] = []
        """Those of every pass, for reloading."""
        self.turns = self.keep(Turns())
        self._dials = self.keep(Dials(self.turns, look, effects))
        self.geometry = self.keep(Geometry(self.turns, quality))
        self.images = Images((16, 16), 1, quality)
        self.display = self.keep(Target())
        """Draws into the surface's colour."""
        self.setup = Setup(16, 16, 0, True, False, False, False, False, True, False, 1.0)
        self.surface = Surface(0, 16, 16, srgb=True)
        self.colour, self.depth = Live(0), Live(0)
        """The names of the surface's textures, which a runtime changes every frame."""
        self.outlook: Outlook | None = None
        self.firmament: Firmament | None = None
        """These two are None until a level is loaded."""
        self.shadow_atlas: Target | None = None
        self.landscape: Landscape | None = None
        self.parts: PartLists | None = None
        self.mirror: Mirror | None = None
        self.site: Site | None = None
        """These five are made by one of a level's passes, for those after it."""
        self.passes: list[Pass] = []
        """The level's, as far as they have been made."""
        self.reflections = quality.water
        self.roaming = False
        """The level may leave its place, for any body of its system."""
        self.declarations = (
            layout.constants(
                NEAR=NEAR, DETAIL=quality.detail, SAMPLES=quality.samples, PI=3.14159265
            ),
            layout.constants(SUNWARD=SUNWARD, SKY_TOP=SKY_TOP),
            *(layout.enum(kind) for kind in (Block, Unit, Encoding, Style)),
            layout.uniform_block("Frame", FRAME, Block.FRAME),
            layout.uniform_block("Globe", GLOBE, Block.GLOBE),
            layout.uniform_block("Vision", VISION, Block.EYE),
            *self._dials.declarations,
            lamp_declarations(quality),
        )
        self.frame = np.zeros(1, layout.padded(FRAME))
        self.cascades = np.zeros(1, layout.padded(CASCADES))
        """These two are the shaders' own, for kernels to read."""
        self.given = np.zeros(2, GIVEN)
        self.particle_lights = self.keep(Buffer(np.zeros(PARTICLE_LIGHTS, LIGHT)))
        """In the world, the one that matters most first. One of no reach is unused."""
        self.pool = self.keep(Pool(self.turns, quality.particles))
        self.sprites = self.keep(Ring(self.turns, SPRITE, 16_384))
        self.vision = self.keep(Buffer(np.ones(1, layout.padded(VISION))))
        self.frames = self.keep(Ring(self.turns, FRAME))
        self._no_vertices = self.keep(VertexArray())

    @property
    def views(self) -> int:
        return self.images.views

    def made(self, kind: type[Made]) -> Made:
        """The level's pass of a kind."""
        return next(each for each in self.passes if isinstance(each, kind))

    def adjust(self, look: Look, effects: Effects) -> None:
        self.look, self.effects = look, effects
        self._dials.set(look, effects)
        if self.outlook:
            self.outlook.restyle(look)

    def arrange(self, setup: Setup) -> None:
        self.setup, surface = setup, (setup.width, setup.height)
        size = self.quality.scene_size(*surface)
        if (size, setup.views) != (self.images.size, self.images.views):
            self.images.close()
            self.images = Images(size, setup.views, self.quality)
        encoding = Encoding.LINEAR if setup.srgb or setup.linear else Encoding.SRGB
        write_sizes(self.frame[0], self.images.confine(setup.scale), size, surface, encoding)

    def feed(self, scene: Scene, surface: Surface) -> None:
        self.surface = surface
        self.colour.value, self.depth.value = surface.colour, surface.depth or 0
        self._dials.feed()
        note_scene(self.given, scene)
        if self.outlook:
            if scene.sky:
                self.outlook.follow(scene.sky, self.frame, self.given, scene.time, self.setup.cut)
            write_frame(self.frame, self.frames.rows(), self.given)
        else:
            describe(self.frame[0], self.given[0])
            self.frames.write(self.frame)

    def bind(self) -> None:
        self.frames.bind_uniform(Block.FRAME)
        self._dials.bind()

    def record(self) -> None:
        self.bind()
        self.vision.bind_uniform(Block.EYE)
        self.images.scene.target.clear()

    def cover(self) -> None:
        """Draw one triangle over each view, for `common/cover.vert`."""
        self._no_vertices.draw(3, self.views)

    def draw_quads(self, count: int | Live, each: int = 1, besides: int = 0) -> None:
        """Draw quads in order, in every view, for `quad_index` and `quad_corner` in view.glsl."""
        live = count if isinstance(count, Live) else Live(count)
        self._no_vertices.draw(live.times(6 * each, 6 * besides), self.views)

    def draw_corners(self, count: Number, times: int = 1) -> None:
        """Draw triangles, each in the view that its shader sends it to."""
        self._no_vertices.draw(count, times)

    def close(self) -> None:
        self.images.close()
        super().close()


class Pass(Owner):
    """Binds its own target, program and state before it draws. What it keeps is closed with it."""

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.stage = stage

    @staticmethod
    def serves(place: Place, roaming: bool) -> bool:
        """If not, a level that starts there goes without this world pass."""
        return True

    def program(self, vertex: str, fragment: str, *declarations: str) -> Program:
        """A program that has `frame` and the shared macros, besides `declarations`."""
        return self._program_of((vertex, fragment), declarations)

    def compute(self, path: str, *declarations: str) -> Program:
        return self._program_of((path,), declarations)

    def ring(self, dtype: layout.Dtype, capacity: int = 1) -> Ring:
        return self.keep(Ring(self.stage.turns, dtype, capacity))

    def load(self, models: Sequence[Model], place: Place) -> Iterator[None]:
        """A world pass's slow preparation, yielding between short steps."""
        yield

    def feed(self, scene: Scene) -> None:
        """Write this frame's rings and `Live` numbers. It runs every frame, and draws nothing."""

    def record(self) -> None:
        """Make the GL calls. They are taped, so they may depend on `stage.setup` but no scene."""
        raise NotImplementedError

    def load_mirror(self) -> None:
        """These three are for a pass that a sea reflects. It draws with the programs it has."""

    def feed_mirror(self, scene: Scene, frame: Table) -> None:
        """Choose what the views of `frame` see."""

    def record_mirror(self) -> None:
        """Draw that into whatever target is bound."""

    def _program_of(self, paths: tuple[str, ...], declarations: tuple[str, ...]) -> Program:
        program = self.keep(Program(paths, *self.stage.declarations, *declarations))
        self.stage.programs[:] = [*(each for each in self.stage.programs if each.name), program]
        return program
