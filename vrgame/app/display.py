"""A frontend and its renderer: loads a level behind a tracked view, and shows scenes."""

import gc
import time
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from typing import TYPE_CHECKING, NamedTuple

from msgspec import structs

from vrgame.app.attire import Attire
from vrgame.app.cushion import raised
from vrgame.app.preparation import prepare, rehearse
from vrgame.content.language import tr, use_language
from vrgame.content.level import Level, LoadedLevel
from vrgame.content.likeness import drawn_models
from vrgame.content.props import props_of
from vrgame.content.settings import Settings
from vrgame.frame.feedback import Feedback
from vrgame.frame.input import FrameInput
from vrgame.frame.moment import Moment
from vrgame.frame.scene import Scene
from vrgame.frontend.interface import Frontend
from vrgame.frontend.joysticks.hub import Hub
from vrgame.frontend.simulator.headset import SimulatedHeadset
from vrgame.gpu.device import is_software
from vrgame.modes.controls.names import KeyName, no_keycaps
from vrgame.render.renderer import Renderer
from vrgame.sim import world
from vrgame.ui.loading import draw_loading
from vrgame.ui.quads import as_table

if TYPE_CHECKING:
    from vrgame.app.audio import Audio

UNNOTICED = 0.05
"""Seconds for which a menu may stand still."""


class Progress(NamedTuple):
    doing: str
    share: float


class Display:
    def __init__(
        self,
        frontend: Frontend,
        settings: Settings,
        audio: "Audio | None" = None,
        joysticks: Hub | None = None,
        keycap: KeyName = no_keycaps,
    ) -> None:
        self.frontend, self.audio = frontend, audio
        self.simulated: SimulatedHeadset | None = None
        """The headset that the frontend shows, if it is the simulator's."""
        self.joysticks, self.keycap, self._rumble = joysticks, keycap, settings.controls.rumble
        self.closing = False
        """The player, or the system, has asked the game to end."""
        use_language(settings.interface.language)
        self.renderer = Renderer(settings.graphics.preset, settings.effects)
        self.attire = Attire.of(settings)
        self.renderer.adjust(self.attire.look, settings.effects)
        self.renderer.reflect(settings.graphics.water)
        self._graphics, self._seat_height = settings.graphics, settings.comfort.seat_height
        self._loaded: object = None
        self._tracked = self._interrupted = False
        if audio:
            audio.apply(settings.sound)

    def apply(self, settings: Settings) -> None:
        """A change of preset leaves the level to be loaded again."""
        graphics = settings.graphics
        if graphics.preset is not self._graphics.preset:
            self.renderer.close()
            self.renderer, self._loaded = Renderer(graphics.preset, settings.effects), None
        use_language(settings.interface.language)
        self.attire = Attire.of(settings)
        self.renderer.adjust(self.attire.look, settings.effects)
        self.renderer.reflect(graphics.water)
        self._graphics, self._seat_height = graphics, settings.comfort.seat_height
        self._rumble = settings.controls.rumble
        self.frontend.apply(graphics)
        if self.simulated:
            self.simulated.apply(settings.simulator)
        if self.audio:
            self.audio.apply(settings.sound)

    def begin_frame(self) -> FrameInput:
        frame = raised(self.frontend.begin_frame(), self._seat_height)
        if self._interrupted:  # It came behind the loading view, and the game has yet to hear.
            frame, self._interrupted = structs.replace(frame, interrupted=True), False
        return self.joysticks.add_to(frame) if self.joysticks else frame

    def show(self, scene: Scene, feedback: Feedback) -> None:
        """End the frame that was begun."""
        if self.joysticks:
            self.joysticks.rumble(feedback.pulses, self._rumble)
        if surface := self.frontend.surface():
            self.renderer.draw(scene, surface)
        self.frontend.end_frame(feedback)

    def load(self, loaded: LoadedLevel, watched: bool = True) -> None:
        """Make a level ready to fly, unless the game is closed meanwhile."""
        level = loaded.level
        needs = level.ship_names, level.built, level.place, level.explores
        if needs != self._loaded and self.wait_for(self._steps(loaded), level, watched):
            self._loaded = needs
            gc.freeze()  # What has been loaded stays, so no collection in flight need walk it.

    def await_viewer(self, moment: Moment, level: Level) -> None:
        """Behind the loading view, so that no frame of the flight has to wait for the ground."""
        steps = enumerate(self.renderer.await_viewer(moment))
        self.wait_for((Progress(tr("Loading the ground"), 1 - 0.98**n) for n, _ in steps), level)

    def wait_for(
        self, steps: Generator[Progress, None, None], level: Level, watched: bool = True
    ) -> bool:
        """Show the loading view between `steps`. False if the game is closed meanwhile."""
        # A software rasteriser draws with the very cores that are loading.
        rest, shown = (0.2 if is_software() else 0.0), 0.0
        with closing(steps):
            for progress in steps:
                if watched and time.monotonic() - shown > rest:
                    self._show_progress(level, progress)
                    shown = time.monotonic()
                if self.closing:
                    return False
        return True

    def wait_on(self, work: Callable[[], None], level: Level) -> None:
        """The loading view is shown only if it takes a while."""

        def steps() -> Generator[Progress, None, None]:
            with ThreadPoolExecutor(1) as thread:
                working, patience = thread.submit(work), UNNOTICED
                while wait([working], timeout=patience).not_done:
                    patience = 0.004
                    yield Progress(tr("Loading ships"), 0.3)
                working.result()

        self.wait_for(steps(), level)

    def forget_level(self) -> None:
        """Its files have changed, so the next `load` starts afresh."""
        self._loaded = None

    def close(self) -> None:
        if self.audio:
            self.audio.close()
        if self.joysticks:
            self.joysticks.close()
        self.renderer.close()
        self.frontend.close()

    def _steps(self, loaded: LoadedLevel) -> Generator[Progress, None, None]:
        level, share = loaded.level, 0.0
        yield Progress(tr("Starting"), 0.0)
        with closing(prepare(loaded, audible=self.audio is not None)) as preparing:
            for done in preparing:
                share = 0.9 * done
                yield Progress(tr("Compiling, only this once"), share)
                time.sleep(0.004)
        with ThreadPoolExecutor(1) as thread:
            reading = thread.submit(self._read_cache, loaded)
            while wait([reading], timeout=0.004).not_done:
                yield Progress(tr("Loading ships"), max(share, 0.3))
            reading.result()
        models = drawn_models(level.fleet, props_of(level))
        for _ in self.renderer.load(models, level.place, level.explores):
            share = max(share, 0.6)
            share += (1 - share) / 8
            yield Progress(tr("Loading the sky"), share)

    def _show_progress(self, level: Level, progress: Progress) -> None:
        frame = self.begin_frame()
        self.closing |= frame.closing
        self._tracked, self._interrupted = frame.tracked, frame.interrupted
        quads = draw_loading(
            tr(level.title), tr(level.briefing), *progress, frame.time, self.attire.palette
        )
        self.show(Scene(time=0.0, views=frame.views, holograms=as_table(quads)), Feedback())

    def _read_cache(self, loaded: LoadedLevel) -> None:
        world.warm_up(loaded.level)
        rehearse(loaded)
        if self.audio:
            self.audio.open(headphones=self._tracked)
