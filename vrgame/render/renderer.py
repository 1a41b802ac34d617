"""`Renderer`: runs the passes of a frame in their fixed order."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from vrgame.content.mesh import Model
from vrgame.content.place import Place
from vrgame.content.settings import Preset
from vrgame.frame.scene import Scene, Surface
from vrgame.gpu.device import is_software, require
from vrgame.gpu.names import Owner
from vrgame.gpu.programs import LAYERING
from vrgame.gpu.state import conventions, few_pixels
from vrgame.gpu.timers import Sampler, Stopwatch
from vrgame.maths.vector import add
from vrgame.render.daylight import DARKNESS, Surroundings
from vrgame.render.passes.bloom import Bloom
from vrgame.render.passes.culling import Culling
from vrgame.render.passes.depth_copy import DepthCopy
from vrgame.render.passes.glass import Glass
from vrgame.render.passes.holograms import Holograms
from vrgame.render.passes.hulls import Hulls
from vrgame.render.passes.mask import Mask
from vrgame.render.passes.miniatures import Miniatures
from vrgame.render.passes.resolve import Resolve
from vrgame.render.passes.shadows import Shadows
from vrgame.render.passes.sky import Sky
from vrgame.render.passes.specks import Specks
from vrgame.render.passes.sprites import Sprites
from vrgame.render.passes.tone_map import ToneMap
from vrgame.render.quality import QUALITIES
from vrgame.render.rehearsal import SLIVER, rehearsal, warm_up
from vrgame.render.resolution import Resolution
from vrgame.render.stage import Pass, Stage
from vrgame.render.uniforms import MOST_VIEWS

__all__ = ["Renderer", "warm_up"]

WORLD_PASSES: tuple[type[Pass], ...] = (
    Culling,
    Shadows,
    Mask,
    Hulls,
    Sky,
    Specks,
    Sprites,
    Glass,
    Miniatures,
)
"""They draw radiance into `stage.images.scene`. They are made afresh for each level."""

DISPLAY_PASSES: tuple[type[Pass], ...] = (
    Resolve,
    Bloom,
    ToneMap,
    Holograms,
    DepthCopy,
)
"""They run from the first frame, so they must be quick to make and may call no kernel."""


class Renderer(Owner):
    def __init__(self, preset: Preset) -> None:
        super().__init__()
        require(LAYERING)
        if preset is Preset.AUTO:
            preset = Preset.LOW if is_software() else Preset.HIGH
        self.preset = preset
        self.resolution = Resolution()
        self._sampler, self._watched = self.keep(Sampler()), False
        self._stage = self.keep(Stage(QUALITIES[preset]))
        self._display = [self.keep(kind(self._stage)) for kind in DISPLAY_PASSES]
        self._level = self.keep(Owner())
        self._world: list[Pass] = []
        self._surroundings: Surroundings | None = None

    @property
    def gpu_ms(self) -> dict[str, float]:
        """Each pass's time in a recent frame. Reading it never waits, and asks for a newer one."""
        self._watched = True
        return self._sampler.latest

    def load(self, models: Sequence[Model], place: Place) -> Iterator[None]:
        """Prepare a level in short steps. Until the last, `draw` shows only holograms."""
        self._world = []
        self._level.close()
        self._surroundings = Surroundings(place)
        yield from self._stage.geometry.load(models)
        warm_up()
        world = []
        for kind in WORLD_PASSES:
            yield
            world.append(self._level.keep(kind(self._stage)))
            yield from world[-1].load(models, place)
            # Drivers finish compiling a shader only when it first draws.
            scene = rehearsal(self._stage.geometry.meshes, self._stage.views)
            with few_pixels(), self._frame(scene, replace(self._stage.surface, hidden=SLIVER)):
                for each in world:
                    each.draw(scene)
        self._world = world

    def draw(self, scene: Scene, surface: Surface) -> None:
        if not 1 <= len(scene.views) <= MOST_VIEWS:
            raise ValueError(f"a scene has one or two views, not {len(scene.views)}")
        stopwatch = self._sampling(surface)
        with self._frame(scene, surface):
            for each in self._world + self._display:
                if stopwatch is None:
                    each.draw(scene)
                else:
                    with stopwatch.timing(type(each).__name__):
                        each.draw(scene)

    def _sampling(self, surface: Surface) -> Stopwatch | None:
        """Adapt to the last timing, if it has come; and say whether to time this frame."""
        period = None if self._stage.quality.stretched else surface.period
        if self._sampler.collect() and period:
            self.resolution.follow(sum(self._sampler.latest.values()) / (1000 * period))
        stopwatch = self._sampler.due() if period or self._watched else None
        self._watched &= stopwatch is None
        return stopwatch

    @contextmanager
    def _frame(self, scene: Scene, surface: Surface) -> Iterator[None]:
        daylight = DARKNESS
        if scene.sky is not None and self._surroundings is not None:
            seat = add(scene.origin, scene.local_from_seat.position)
            daylight = self._surroundings.daylight(scene.sky, seat)
        if self._stage.quality.stretched and surface.srgb:
            # Encoding the small picture costs a software rasteriser far less than the large one.
            surface = replace(surface, srgb=False)
        with conventions(surface.srgb), self._stage.turns.taken():
            scale = self.resolution.scale if surface.period else 1.0
            self._stage.begin(scene, surface, daylight, scale)
            yield
