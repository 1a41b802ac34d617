"""The loop. The world runs whenever no menu is up."""

import sys
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import repeat
from pathlib import Path

from vrgame.app import switches
from vrgame.app.aftermath import Aftermath
from vrgame.app.display import Display
from vrgame.app.flights import Flights
from vrgame.app.laps import Laps, Phase
from vrgame.app.menus.pages import Pages
from vrgame.app.menus.welcome import Welcome
from vrgame.app.meter import Meter
from vrgame.app.plan import Pilot, Plan
from vrgame.app.reloading import Reloader
from vrgame.app.senses import Senses
from vrgame.app.sortie import Sortie
from vrgame.app.tally import Report
from vrgame.content.enclosures import Enclosure
from vrgame.content.fields import FieldError
from vrgame.content.level import Kind, Level, LoadedLevel, load_level
from vrgame.content.look import Look, use_look
from vrgame.content.settings import GazeFlight, Settings, Value, changed, save_setting
from vrgame.errors import BadInputError
from vrgame.frame.input import FrameInput
from vrgame.maths.kernels import compiled_count
from vrgame.maths.vector import clamp
from vrgame.modes.bindings import Switch
from vrgame.modes.controls.layouts import Layouts
from vrgame.modes.prompts import Prompts
from vrgame.present.presenter import Overlay
from vrgame.replay.playback import DivergedError
from vrgame.ui.layout import main_sheet
from vrgame.ui.menu import Menu
from vrgame.ui.remark import draw_remark

LONGEST_FRAME = 0.25
"""Seconds. After a longer gap the world does not try to catch up."""


class Game:
    def __init__(
        self,
        display: Display,
        settings: Settings,
        loaded: LoadedLevel,
        plan: Plan,
        edits: deque[set[Path]] | None = None,
    ) -> None:
        """`edits` is where files that have been saved turn up."""
        self.laps = Laps()
        self.settings = self._applied = settings
        self.tracked = False
        self.frames = 0
        self.remark = ""
        """What is shown about a file that has been edited."""
        self.prompts = Prompts(Layouts.load(), display.keycap)
        display.apply(settings)
        palette = display.attire.palette
        self.menu = Menu(palette, main_sheet(palette.text_size))
        self._meter = Meter(self.laps, palette)
        self._edits, self._remark = edits, b""
        self._reloader = Reloader(
            display, self.wear, lambda: self.sortie.presenter.reread_effects()
        )
        self._display, self._plan = display, plan
        self._pages = Pages(self.menu, self)
        self._flights = Flights(display, settings, loaded, plan, self.prompts, self.laps)
        self.sortie: Sortie = self._flights.sortie
        self.interruption, self.saves = self._flights.interruption, self._flights.saves
        self._aftermath = Aftermath(self.sortie.session)
        self._senses = Senses(display, self.menu, plan.pilot)
        self._kernels = compiled_count()
        self._time: float | None = None
        self._clock = 0.0
        self._focused = self._is_introduced = False
        self._restart: Callable[[], None] | None = None

    def run(self, cues: Iterable[None] | None = None) -> Report:
        """Until it is closed, or for one frame at each of the `cues`."""
        if not self._display.closing:
            print(f"Flying in {self._display.frontend.mode} mode.", file=sys.stderr, flush=True)
        try:
            for _ in cues or repeat(None):
                if self._display.closing or self.sortie.session.time_is_up:
                    break
                self.frame()
            self.saves.leave()
        finally:
            self.sortie.session.close()
        return self.sortie.session.report() | {
            "mode": self._display.frontend.mode.value,
            "frames": self.frames,
            "compiled_in_flight": compiled_count() - self._kernels,
        }

    def frame(self) -> None:
        if self.settings.graphics.overlay:
            self._meter.watch(self._frame, self._display.renderer, self._clock)
        else:
            self._frame()

    def greet(self, faults: Sequence[str] = ()) -> None:
        """With the main menu or, the first time, with the welcome that leads to it."""
        if self.settings.interface.welcomed or self._display.closing:
            self.open_main_menu(faults)
        else:
            self.change("interface.welcomed", True)
            self.menu.show(Welcome(self.menu, self, partial(self.open_main_menu, faults)).page)

    def introduce(self) -> None:
        """A new game in a workshop, once in a run. One that has a script leads its own way."""
        level, plan = self._flights.level.level, self._plan
        is_open_ended = plan.pilot is Pilot.HUMAN and plan.seconds is None
        is_wanted = self.settings.interface.getting_started and not self._is_introduced
        if is_wanted and is_open_ended and level.kind is Kind.WORKSHOP and not level.script:
            self._is_introduced = True
            self.menu.show(self._pages.starting)

    def open_main_menu(self, faults: Sequence[str] = ()) -> None:
        """`faults`, of the player's files, are shown first."""
        self.menu.show(self._pages.main)
        untold, self.prompts.layouts.faults = self.prompts.layouts.faults, []
        if faults := [*faults, *untold]:
            self.menu.open(partial(self._pages.faults, faults))

    # What the menus ask for. Loading draws frames of its own, so it waits for this one to end.

    def launch(self, loaded: LoadedLevel) -> None:
        self._restart = partial(self._start, loaded)
        self.menu.show(None)

    def retry(self) -> None:
        self.launch(self._flights.level)

    def resume(self) -> None:
        self._restart = self._resume

    def load(self, path: Path) -> None:
        self._restart = partial(self._load, path)

    def leave(self) -> None:
        self.launch(self._pages.first_level())
        self.open_main_menu()

    def on_trial(self) -> bool:
        return self._flights.on_trial

    def end_trial(self) -> None:
        self._switch(self._flights.end_trial)

    def wait_on(self, work: Callable[[], None], level: Level) -> None:
        def restart() -> None:
            self._display.wait_on(work, level)
            self.menu.refresh()

        self._restart = restart

    def recentre(self) -> None:
        self._senses.recentre = True

    def change(self, setting: str, value: Value) -> None:
        try:
            self.settings = changed(self.settings, setting, value)
            save_setting(setting, value)
        except FieldError as error:  # As when a mod's language has been deleted meanwhile.
            print(f"The setting was not changed: {setting}: {error}", file=sys.stderr)
        except (OSError, BadInputError) as error:
            print(f"The setting holds for now, but was not saved: {error}", file=sys.stderr)

    def wear(self, look: Look) -> None:
        use_look(look)
        self._apply()

    def sound_devices(self) -> tuple[str, ...]:
        return self._display.audio.devices if self._display.audio else ()

    def simulating(self) -> bool:
        return self.tracked and self._display.simulated is not None

    def quit(self) -> None:
        self._display.closing = True

    def _frame(self) -> None:
        frame, lap = self._display.begin_frame(), self.laps.lap
        elapsed = self._take_in(frame)
        frame = self.sortie.view(frame, self.settings.graphics.camera, not self.menu.page)
        if self.menu.page:
            self.sortie.activity.let_go(self.settings.controls)
            steered = self.prompts.presence.joystick_works_menus
            self.menu.operate(frame, self._clock, self.settings.controls.gaze_dwell and not steered)
            lap(Phase.INPUT)
        else:
            self._fly(frame, elapsed)

        sortie, flying = self.sortie, self.menu.page is None
        figures = self._meter.quads if self.settings.graphics.overlay else b""
        more = (figures if flying else self.menu.draw()) + self._remark
        overlay = sortie.instruments(frame, more) if flying else Overlay(more)
        lap(Phase.INTERFACE)
        comfort, shake = self.settings.comfort, self.settings.effects.shake
        scene = sortie.scene(frame, overlay, comfort, elapsed, flying, shake)
        if self.settings.graphics.histogram:
            scene = replace(scene, histogram=True)
        lap(Phase.SCENE)
        feedback = self._senses.feedback(sortie, frame, self.settings.controls, elapsed)
        lap(Phase.SOUND)
        self._display.show(scene, feedback)
        self.frames += 1
        if self._edits:
            self._reloader.take(self._edits.popleft())
            self._catch_up()
        elif self._restart or self._applied is not self.settings:
            self._catch_up()
        lap(Phase.SUBMISSION)

    def _take_in(self, frame: FrameInput) -> float:
        """Returns the seconds since the last frame."""
        elapsed = 0.0 if self._time is None else clamp(frame.time - self._time, 0.0, LONGEST_FRAME)
        self._time = frame.time
        if frame.tracked != self.tracked:
            self.tracked = frame.tracked
            self.menu.refresh()
        self._clock += elapsed
        self._display.closing |= frame.closing
        controls = self.settings.controls
        self.prompts.presence.notice(
            frame, controls.hand, controls.gaze_flight is not GazeFlight.OFF
        )
        if frame.interrupted and self._flights.keep():
            self._pause(saved=True)
        for change in switches.keyed(frame, self.settings):
            self.change(*change)
        return elapsed

    def _fly(self, frame: FrameInput, elapsed: float) -> None:
        session, human = self.sortie.session, self._plan.pilot is Pilot.HUMAN
        left = frame.interrupted or (self._focused and not frame.focused)
        self._focused = frame.focused
        doing = self.sortie.activity
        asked = doing.pauses(frame, self.settings.controls) and not self.sortie.fixtures.dismiss()
        if asked or (human and left):
            self._pause()
        elif frame.focused or not human:
            self.sortie.fly(frame, elapsed, self.settings.controls)
            for change in switches.switched(
                self.sortie.answers.switched, self.settings, self.tracked
            ):
                self.change(*change)
            if Switch.OPTIONS in self.sortie.answers.switched:
                self.menu.show(self._pages.options)
            self._senses.recentre |= self.sortie.take_recentre()
            self.saves.watch()
            if self.saves.has_begun_to_fail():
                self._pause()
                self.menu.open(self._pages.saves.unwritten)
            if self.sortie.building and (trial := self.sortie.building.bench.take_trial()):
                self._try_out(trial)
            if self._aftermath.is_over(elapsed):
                self.interruption.ended(session)
                self.menu.show(partial(self._pages.debrief, session))
                self._display.closing |= not human or self._plan.seconds is not None

    def _try_out(self, construction: Enclosure) -> None:
        """It asks first if the workshop cannot be saved."""
        start = partial(self._switch, partial(self._flights.start_trial, construction))
        self._pause()
        self._pages.saves.leaving("", start).choose()

    def _switch(self, change: Callable[[], None]) -> None:
        def restart() -> None:
            change()
            self._take_seat()

        self._restart = restart
        self.menu.show(None)

    def _apply(self) -> None:
        """The settings and the look."""
        self._display.apply(self.settings)
        palette = self._display.attire.palette
        if palette != self.menu.palette:
            self.menu.palette = self._meter.palette = palette
            self.menu.sheet = main_sheet(palette.text_size)
            self.menu.refresh()
        self.sortie.wear(self._display.attire)
        self._flights.apply(self.settings)
        if self.sortie.session.scripts:
            self.menu.refresh()

    def _pause(self, saved: bool = False) -> None:
        self.menu.show(partial(self._pages.pause, self._flights.level.level.title, saved))

    def _catch_up(self) -> None:
        """With the settings, the files and the level that was asked for."""
        before, self._applied = compiled_count(), self.settings
        self._reloader.attempt("settings", self._apply)
        asked, self._restart = self._restart, None
        if not (asked and self._reloader.attempt("launch", asked)):
            self._reloader.attempt("level", partial(self._display.load, self._flights.level))
        self.remark, is_fault = self._reloader.remark
        self._remark = draw_remark(self.remark, is_fault, self.menu.palette) if self.remark else b""
        self._kernels += compiled_count() - before

    def _start(self, loaded: LoadedLevel) -> None:
        if self._reloader.forget_outdated() and loaded.path:
            loaded = load_level(str(loaded.path))
        self._flights.start(loaded)
        self._take_seat()
        self.introduce()

    def _resume(self) -> None:
        try:
            if self._flights.resume():
                self._take_seat()
                self._pause()
        except (BadInputError, DivergedError) as error:
            print(error, file=sys.stderr)
            self.menu.open(self._pages.unresumable)
            self._display.load(self._flights.level)

    def _load(self, path: Path) -> None:
        try:
            if self._flights.load(path):
                self._take_seat()
                self._pause()
        except BadInputError as error:
            print(error, file=sys.stderr)
            self.menu.open(partial(self._pages.saves.unreadable, path, str(error)))
            self._display.load(self._flights.level)

    def _take_seat(self) -> None:
        self.sortie = self._flights.sortie
        self.sortie.piloting.looking.engagement.launcher = self.menu.chooser
        self._time, self._aftermath = None, Aftermath(self.sortie.session)
