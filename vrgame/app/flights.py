"""Which flight the player is in: it loads a level, and starts or resumes a sortie on it."""

import sys
from dataclasses import replace
from pathlib import Path

from vrgame.app.display import Display
from vrgame.app.interruption import Interruption
from vrgame.app.laps import Laps
from vrgame.app.mods import switch_mods
from vrgame.app.plan import Plan
from vrgame.app.saves import Saves
from vrgame.app.session import Session
from vrgame.app.sortie import Sortie
from vrgame.content.enclosures import Enclosure
from vrgame.content.level import LoadedLevel
from vrgame.content.settings import Settings
from vrgame.content.skirmish import trial_level
from vrgame.modes.prompts import Prompts
from vrgame.replay.kits import unpack_kit
from vrgame.replay.saves import SAVE, Save, saved_level, unpack
from vrgame.sim.world import World


class Flights:
    """Loading draws frames of its own, so none of this may be done within one."""

    def __init__(
        self,
        display: Display,
        settings: Settings,
        loaded: LoadedLevel,
        plan: Plan,
        prompts: Prompts,
        laps: Laps,
    ) -> None:
        self.interruption, self.saves = Interruption(), Saves()
        self._display, self._plan, self._prompts, self._laps = display, plan, prompts, laps
        self._settings = settings
        self._workshop: tuple[Sortie, Path | None] | None = None
        display.load(loaded)
        self._board(self._session(loaded))

    @property
    def level(self) -> LoadedLevel:
        return self.sortie.session.loaded

    @property
    def on_trial(self) -> bool:
        """A construction is being flown, and its workshop waits."""
        return self._workshop is not None

    def apply(self, settings: Settings) -> None:
        self._settings = settings
        self.sortie.suit(settings)
        self.sortie.listen(settings.sound)
        switch_mods(self.sortie.session, settings, self.sortie.building)

    def start(self, loaded: LoadedLevel) -> None:
        self._display.load(loaded)
        if not self._display.closing:
            # Only the first attempt is recorded, so that a retry cannot overwrite it.
            self._plan = replace(self._plan, seed=self._plan.seed + 1, record=None)
            workshop = self._workshop if loaded is self.level else None
            self._change_to(self._session(loaded))
            self._workshop = workshop

    def start_trial(self, construction: Enclosure) -> None:
        """The workshop stays in memory too, since no save holds its tools or its history."""
        workshop, loaded = (self.sortie, self.saves.last), trial_level(construction)
        self.start(loaded)
        self._workshop = workshop if self.level is loaded else None

    def end_trial(self) -> None:
        if self._workshop:
            sortie, save = self._workshop
            self._display.load(sortie.session.loaded)
            if not self._display.closing:
                sortie.wear(self._display.attire)
                self._change_to(sortie, save)

    def resume(self) -> bool:
        """False if the game is closed meanwhile. Raises `BadInputError` or `DivergedError`."""
        chunk_size = self._settings.space.chunk_size
        if session := self.interruption.restore(self._display, chunk_size, self._laps):
            self._change_to(session)
        return session is not None

    def keep(self) -> bool:
        """The flight, since its headset is lost. False if it has not been kept."""
        if self.saves.possible:
            return self.saves.leave()
        return self.interruption.save(self.sortie.session)

    def load(self, path: Path) -> bool:
        """False if the game is closed meanwhile. Raises `BadInputError`."""
        save = SAVE.read(path, Save)
        loaded = saved_level(path, save)
        self._display.load(loaded)
        if self._display.closing:
            return False
        world, chunk_size = World(loaded.level, save.seed), self._settings.space.chunk_size
        unpack(path, save, world)
        self._change_to(Session(loaded, Plan(seed=save.seed), chunk_size, self._laps, world), path)
        self.sortie.face(save.facing)
        if save.kit and save.yards:
            try:
                self.sortie.resume_kit(unpack_kit(save.kit, save.yards))
            except ValueError as error:
                print(f"{path}: its kit is left out: {error}", file=sys.stderr)
        return True

    def _session(self, loaded: LoadedLevel) -> Session:
        return Session(loaded, self._plan, self._settings.space.chunk_size, self._laps)

    def _change_to(self, flight: Session | Sortie, save: Path | None = None) -> None:
        ended, self._workshop = self.sortie.session, None
        self._board(flight, save)
        ended.close()

    def _board(self, flight: Session | Sortie, save: Path | None = None) -> None:
        if isinstance(flight, Session):
            flight = Sortie(flight, self._display.attire, self._prompts)
        self.sortie: Sortie = flight
        session = flight.session
        self.saves.follow(session, save, self.sortie.facing, self.sortie.kit)
        self.apply(self._settings)
        if self._display.audio:
            self._display.audio.follow(self.sortie)
        self._display.await_viewer(self.sortie.shown, session.loaded.level)
