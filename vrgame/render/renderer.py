"""`Renderer`: runs the passes of a frame in their fixed order."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace

from vrgame.content.look import Look, load_look
from vrgame.content.mesh import Model
from vrgame.content.place import Place
from vrgame.content.settings import Effects, Preset, Reflections
from vrgame.frame.moment import Moment
from vrgame.frame.scene import WINDOW, Scene, Surface
from vrgame.gpu.device import is_software, require
from vrgame.gpu.names import Owner
from vrgame.gpu.programs import LAYERING, rebuild
from vrgame.gpu.state import conventions, few_pixels
from vrgame.gpu.tape import Tape
from vrgame.gpu.timers import Sampler, Stopwatch
from vrgame.render.heavens.outlook import Outlook
from vrgame.render.passes.adaptation import Adaptation
from vrgame.render.passes.air import Air
from vrgame.render.passes.beams import Beams
from vrgame.render.passes.bloom import Bloom
from vrgame.render.passes.clouds import Clouds
from vrgame.render.passes.culling import Culling
from vrgame.render.passes.decals import Decals
from vrgame.render.passes.depth_copy import DepthCopy
from vrgame.render.passes.glares import Glares
from vrgame.render.passes.glass import Glass
from vrgame.render.passes.grass import Grass
from vrgame.render.passes.ground import Ground, GroundDepth, GroundFading, Tiles
from vrgame.render.passes.holograms import Holograms
from vrgame.render.passes.hulls import Hulls
from vrgame.render.passes.lamps import Lamps
from vrgame.render.passes.mask import Mask
from vrgame.render.passes.miniatures import Miniatures
from vrgame.render.passes.occlusion import Occlusion
from vrgame.render.passes.particles import Particles
from vrgame.render.passes.parts import PartDepth, PartGlass, PartMarks, Parts, PartShadows
from vrgame.render.passes.prepass import Prepass
from vrgame.render.passes.probe import Probe
from vrgame.render.passes.resolve import Resolve
from vrgame.render.passes.rush import Rush
from vrgame.render.passes.shadows import Shadows
from vrgame.render.passes.siting import Siting
from vrgame.render.passes.sky import Sky
from vrgame.render.passes.specks import Specks
from vrgame.render.passes.sprites import Sprites
from vrgame.render.passes.tone_map import ToneMap
from vrgame.render.passes.tracks import TyreTracks
from vrgame.render.passes.trees import Trees, TreeShadows
from vrgame.render.passes.water import Mirror, Water
from vrgame.render.quality import QUALITIES
from vrgame.render.rehearsal import SLIVER, rehearsal, warm_up
from vrgame.render.resolution import Resolution
from vrgame.render.stage import Pass, Setup, Stage
from vrgame.render.uniforms import MOST_VIEWS

__all__ = ["Renderer", "warm_up"]

Timing = Callable[[str], AbstractContextManager[object]]

WORLD_PASSES: tuple[type[Pass], ...] = (
    Air,
    Culling,
    Particles,
    Lamps,
    Decals,
    Shadows,
    Siting,
    Tiles,
    PartShadows,
    TreeShadows,
    Probe,
    Mask,
    Prepass,
    PartDepth,
    GroundDepth,
    Occlusion,
    Parts,
    Hulls,
    Trees,
    Grass,
    Ground,
    Sky,
    GroundFading,
    TyreTracks,
    Clouds,
    Mirror,
    Water,
    Rush,
    Specks,
    Beams,
    Sprites,
    Glass,
    PartGlass,
    Adaptation,
    PartMarks,
    Miniatures,
    Glares,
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
    def __init__(self, preset: Preset, effects: Effects) -> None:
        super().__init__()
        require(LAYERING)
        if preset is Preset.AUTO:
            preset = Preset.LOW if is_software() else Preset.HIGH
        self.preset = preset
        self.resolution = Resolution()
        self._sampler, self._watched = self.keep(Sampler()), False
        self._stage = self.keep(Stage(QUALITIES[preset], load_look(), effects))
        self._display = [self.keep(kind(self._stage)) for kind in DISPLAY_PASSES]
        self._level = self.keep(Owner())
        self._tapes: dict[tuple[Setup, bool], Tape] = {}
        self._growths = 0
        self._run([])
        self.adjust(load_look(), effects)

    @property
    def gpu_ms(self) -> dict[str, float]:
        """Each pass's time in a recent frame. Reading it never waits, and asks for a newer one."""
        self._watched = True
        return self._sampler.latest

    def adjust(self, look: Look, effects: Effects) -> None:
        """It holds from the next frame, and compiles nothing."""
        self._wanted = effects
        allowed = self._stage.quality.effects(effects)
        self._stage.adjust(look, self.resolution.effects(allowed))
        self._tapes.clear()

    def reflect(self, wanted: Reflections) -> None:
        """Choose what a sea mirrors. It too holds from the next frame, and compiles nothing."""
        stage = self._stage
        stage.reflections = stage.quality.water if wanted is Reflections.AUTO else wanted

    def reload_shaders(self) -> None:
        """A faulty file raises `ShaderError`, and leaves every shader as it was."""
        self._tapes.clear()
        rebuild([program for program in self._stage.programs if program.name])

    def load(self, models: Sequence[Model], place: Place, roaming: bool = False) -> Iterator[None]:
        """Prepare a level in short steps. Until the last, `draw` shows only holograms."""
        stage = self._stage
        stage.roaming = roaming
        self._run([])
        self._level.close()
        yield from stage.geometry.load(models)
        warm_up()
        stage.outlook = Outlook(place, roaming, stage.look)
        self.adjust(stage.look, self._wanted)
        for each in self._display:
            yield from each.load(models, place)
        world = stage.passes = []
        for kind in (kind for kind in WORLD_PASSES if kind.serves(place, roaming)):
            yield
            world.append(self._level.keep(kind(stage)))
            yield from world[-1].load(models, place)
            # Drivers finish compiling a shader only when it first draws.
            scene = rehearsal(stage.geometry.meshes, stage.views)
            with few_pixels(), stage.turns:
                self._feed(world, scene, replace(stage.surface, hidden=SLIVER))
                self._record(world)
        self._run(world)

    def await_viewer(self, moment: Moment) -> Iterator[None]:
        """In short steps, make ready the ground round a moment's seat, if there is any."""
        if landscape := self._stage.landscape:
            yield from landscape.await_viewer(moment.snapshot.sky, moment.level_from_seat.position)

    def draw(self, scene: Scene, surface: Surface) -> None:
        if not 1 <= len(scene.views) <= MOST_VIEWS:
            raise ValueError(f"a scene has one or two views, not {len(scene.views)}")
        stage = self._stage
        stopwatch = self._sampling(surface)
        timing: Timing = stopwatch.timing if stopwatch else nullcontext
        with stage.turns:
            self._feed(self._fed, scene, surface)
            key = stage.setup, stopwatch is None
            if tape := self._tapes.get(key):
                tape.play()
            elif self._world:
                with (tape := Tape()).recording():
                    self._record(self._passes, timing)
                self._tapes[key] = tape
            else:
                self._record(self._passes, timing)

    def draw_watched(self, scene: Scene, surface: Surface, timing: Timing) -> None:
        """Draw slowly, with no tape, each pass inside a `with timing(name)`."""
        with self._stage.turns:
            self._feed(self._fed, scene, surface)
            self._record(self._passes, timing)

    def _run(self, world: list[Pass]) -> None:
        self._world, self._passes = world, world + self._display
        self._fed = [each for each in self._passes if type(each).feed is not Pass.feed]
        self._names = [type(each).__name__ for each in self._passes]
        self._tapes.clear()
        self._fresh = True

    def _sampling(self, surface: Surface) -> Stopwatch | None:
        """Adapt to the last timing, if it has come; and say whether to time this frame."""
        period = None if self._stage.quality.stretched else surface.period
        if self._sampler.collect() and period:
            shed = self.resolution.shed
            self.resolution.follow(sum(self._sampler.latest.values()) / (1000 * period))
            if self.resolution.shed != shed:
                self.adjust(self._stage.look, self._wanted)
        stopwatch = self._sampler.due(self._names) if period or self._watched else None
        self._watched &= stopwatch is None
        return stopwatch

    def _feed(self, passes: list[Pass], scene: Scene, surface: Surface) -> None:
        stage = self._stage
        size = surface.width, surface.height, len(scene.views)
        cut, self._fresh = scene.cut or self._fresh or size != stage.setup[:3], False
        setup = (
            *size,
            # Encoding the small picture costs a software rasteriser far less than the large one.
            surface.srgb and not stage.quality.stretched,
            *(surface.linear, surface.colour == WINDOW, surface.depth is not None),
            *(scene.sky is not None, cut, scene.histogram),
            self.resolution.scale if surface.period else 1.0,
            stage.mirror.reflections(scene) if stage.mirror else Reflections.PROBE,
        )
        if setup != stage.setup:
            images = stage.images
            stage.arrange(Setup(*setup))
            if stage.images is not images:
                self._tapes.clear()
        stage.feed(scene, surface)
        for each in passes:
            each.feed(scene)
        if stage.turns.growths != self._growths:
            self._growths = stage.turns.growths
            self._tapes.clear()

    def _record(self, passes: list[Pass], timing: Timing = nullcontext) -> None:
        with conventions(self._stage.setup.srgb):
            self._stage.record()
            for each in passes:
                with timing(type(each).__name__):
                    each.record()
