"""The whole game, offscreen and in stereo, stepped and timed a frame at a time."""

import time
from collections.abc import Callable
from functools import partial

from vrgame.app.audio import Audio
from vrgame.app.bench.convoy import Convoy
from vrgame.app.bench.hands import BusyHands
from vrgame.app.bench.labours import Labour
from vrgame.app.bench.scenes import BenchScene
from vrgame.app.bench.staging import STAGINGS
from vrgame.app.display import Display
from vrgame.app.game import Game
from vrgame.app.laps import PROCESS_CLOCK
from vrgame.app.plan import Pilot, Plan
from vrgame.app.sortie import Sortie
from vrgame.content.settings import Preset, Settings, changed
from vrgame.frame.snapshot import TICK_RATE, Snapshot
from vrgame.frontend.offscreen import Offscreen
from vrgame.gpu import device
from vrgame.gpu.context import offscreen_context
from vrgame.sound.device import Loopback

EYE = (2064, 2208)
"""A current headset's, on a graphics card."""
SOFTWARE_EYE = (480, 540)
"""Without one, pictures live in main memory, which is no measure of the game's."""


class Rig:
    def __init__(self, scene: BenchScene, settings: Settings, seed: int = 0) -> None:
        """Loads the scene, and flies to the end of its lead-in."""
        with offscreen_context():
            self.eye = SOFTWARE_EYE if device.is_software() else EYE
        if settings.graphics.preset is Preset.AUTO:
            settings = changed(settings, "graphics.preset", Preset.HIGH.value)
        if scene.chunk_size:
            settings = changed(settings, "space.chunk_size", scene.chunk_size)
        self._period = 1 / scene.rate
        self._mixer, self._paced, self._due = Loopback(), scene.paced, 0.0
        frontend = BusyHands if scene.by_hand else Offscreen
        pilot = Pilot.HUMAN if scene.by_hand or scene.builds or scene.drives else Pilot.AUTO
        offscreen = frontend(*self.eye, True, settings.graphics, scene.rate)
        self.display = Display(offscreen, settings, Audio(lambda _: self._mixer))
        self._game = Game(self.display, settings, scene.loaded, Plan(pilot=pilot, seed=seed))
        self._game.frame()
        self.first_frame_at = time.time()
        self._stage: Callable[[], None] = partial(
            STAGINGS[scene.staging], self.sortie.session.world
        )
        self.labour = Labour(self.sortie, scene.edits) if scene.builds else None
        self.convoy = Convoy(self.sortie) if scene.drives else None
        if self.convoy:
            self._stage = self.convoy.steer
        while self.latest.tick < round(scene.lead_in * TICK_RATE):
            self._stage()
            self.sortie.tick()
        self._game.frame()

    @property
    def sortie(self) -> Sortie:
        return self._game.sortie

    @property
    def latest(self) -> Snapshot:
        return self.sortie.session.latest

    def frame(self) -> dict[str, float]:
        """Run one frame, and return its milliseconds by phase."""
        self._stage()
        device.finish()  # Waiting for the graphics card is not the frame's work.
        self._mixer.render(self._period)  # Nor is mixing, which has a thread of its own in play.
        if self._paced:
            time.sleep(max(self._due - time.monotonic(), 0.0))
            self._due = time.monotonic() + self._period
        laps = self._game.laps
        laps.clock = time.perf_counter if self._paced else PROCESS_CLOCK
        laps.start()
        if self.labour:
            self.labour.work()
        self._game.frame()
        laps.clock = None
        return laps.spent()

    def calls(self) -> int:
        """Run one frame, and count its GL calls."""
        with device.counted_calls() as counted:
            self._game.frame()
        return counted.total()

    def close(self) -> None:
        self.display.close()
